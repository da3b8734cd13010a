"""The small language of plans and of puzzles' own formulas. See docs/strategies.md.

syntax.py parses it, checks.py looks it over, and compiling.py turns it into a graph (graph.py).
sentences.py reads a line in English as a rule (rule.py), which wording.py can say back.
A graph is run on columns of deals (columns.py) or, where they are too many, as a decision diagram.
"""
