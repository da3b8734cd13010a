"""/riddle: endless rated practice, and races."""
