"""A team's written hat strategy, graded on every deal. See docs/strategies.md.

syntax.py parses a plan, checks.py looks it over, and compiler.py turns all its seats into one graph
(graph.py). That is run on columns of deals (columns.py) or, where they are too many, as a decision
diagram (diagram.py).
"""

from puzzles.strategy.grading import grade

__all__ = ["grade"]
