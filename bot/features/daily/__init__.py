"""The daily has three timed questions for each player, and one riddle for the whole server."""
