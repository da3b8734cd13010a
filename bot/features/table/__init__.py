"""The boards and buttons that every game's table has, and /replay."""
