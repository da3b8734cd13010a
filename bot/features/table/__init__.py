"""Every game's table has these boards and buttons, and /replay."""
