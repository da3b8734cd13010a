"""The small language of plans and of puzzles' own formulas. See docs/strategies.md.

syntax.py parses it, checks.py looks it over, and compiling.py turns it into a graph (graph.py).
That is run on columns of deals (columns.py) or, where they are too many, as a decision diagram.
"""
