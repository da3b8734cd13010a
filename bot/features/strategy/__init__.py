"""/strategy has the ladder and contests, for both of which players write hat plans."""
