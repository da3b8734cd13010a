"""/puzzle, and the buttons of the builder and of a puzzle."""
