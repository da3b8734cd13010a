"""Several features show these panels: the plan editor, and a riddle to solve.

Each has the same modules as a feature. It may import games/ and all below it, but no feature.
"""
