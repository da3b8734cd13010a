"""Players write hat puzzles of their own, and every server has a shelf of classics."""
