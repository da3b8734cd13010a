"""/riddle, and the buttons of practice and of races."""
