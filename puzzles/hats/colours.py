"""Hat colours. Plans do arithmetic on them, so each is a number: its place in this list."""

COLOURS = ("black", "white", "red", "green", "blue", "yellow", "purple", "orange")
