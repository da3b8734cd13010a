"""The names under which a server turns features off. They are stored, so they never change."""

DAILY = "daily"
NIGHT = "night"
PUZZLES = "puzzle"
RIDDLES = "riddle"
STRATEGY = "strategy"
TOURNAMENT = "tournament"
