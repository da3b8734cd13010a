"""/puzzle has the hat puzzles that players write, and a shelf of classics."""
