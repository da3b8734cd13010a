"""A server turns features off under these names. They are stored, so they never change."""

DAILY = "daily"
NIGHT = "night"
PUZZLES = "puzzle"
RIDDLES = "riddle"
STRATEGY = "strategy"
TOURNAMENT = "tournament"
