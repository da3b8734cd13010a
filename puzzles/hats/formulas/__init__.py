"""The expression language of plans and puzzles, and the two ways to run it.

reading.py reads it as people type it, into the trees of syntax.py, and strict.py stores those.
checks.py looks them over, and compiling.py turns them into a graph. A graph is run on columns of
deals (columns.py) or, where the deals are too many, as a decision diagram (diagram.py).
"""
