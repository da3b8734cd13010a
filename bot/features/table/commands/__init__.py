"""A table's buttons, and /replay."""
