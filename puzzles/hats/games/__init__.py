"""The live tables: a team's game, a talk between logicians, and the endless line."""
