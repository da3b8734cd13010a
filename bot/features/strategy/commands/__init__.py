"""/strategy, and the buttons of plans and contests."""
