"""/riddle has endless rated practice, and races."""
