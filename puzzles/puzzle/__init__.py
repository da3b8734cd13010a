"""One hat puzzle, from its text. The ladder, the live modes and people's own are all made here.

reading.py turns the text into an outline (outline.py), and validating.py turns that into rules,
with its deals (dealing.py) and its formulas (formulas.py). See docs/puzzle-text.md.
"""
