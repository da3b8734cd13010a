"""Colours. The backdrop is a middle tone, so that it suits light and dark themes alike."""

BACKDROP = "#3a4466"
PANEL = "#47527a"
INK = "#1c2033"
PAPER = "#f7f4ec"
FAINT = "#b4bcdb"

GOLD = "#f5c044"
SILVER = "#cdd5e3"
TEAL = "#4fd1c0"
CORAL = "#ff8f7d"
VIOLET = "#b9a2ff"
SEA = "#7dbdff"
FACE = "#f3d9a4"
RIGHT = "#5fdc8c"
WRONG = "#ff6f6f"

SEATS = (TEAL, CORAL, VIOLET, "#b5e06a", "#7dbdff", "#ff9fd6", "#ffb86b", "#e6dcb8")
