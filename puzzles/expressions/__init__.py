"""The small language of plans and of puzzles' own formulas. See docs/strategies.md.

reading.py reads it as people type it, into the trees of syntax.py, and strict.py stores those.
checks.py looks them over, and compiling.py turns them into a graph (graph.py).
sentences.py reads a line in English as a rule (rule.py), which wording.py can say back.
A graph is run on columns of deals (columns.py) or, where they are too many, as a decision diagram.
"""
