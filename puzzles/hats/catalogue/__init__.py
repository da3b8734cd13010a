"""The puzzles that Oddhat poses: the ladder, fresh puzzles for contests, riddles and talks."""
