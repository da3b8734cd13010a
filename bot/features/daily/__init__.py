"""The daily: three timed questions for each player."""
