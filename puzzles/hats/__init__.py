"""Prisoners' hat puzzles: everyone sees some hats, and nobody sees their own."""
