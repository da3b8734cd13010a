"""The backdrop is a middle tone, so that it suits light and dark themes alike."""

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

SEATS = (TEAL, CORAL, VIOLET, "#b5e06a", SEA, "#ff9fd6", "#ffb86b", "#e6dcb8")

MUTED = "#8a93b5"
DARK_GOLD = "#c48f1b"
BRONZE = "#dd9a62"
OCEAN = "#2d5c8f"
SAND = "#e9d096"
GRASS = "#5c9e62"
HULL = "#8a5a33"

HATS = ("#14151c", "#ffffff", "#e5383b", "#1f9d55", "#2f7cf6", "#ffdd33", "#9b4fe0", "#ff9326")
EYES = {
    "blue": "#4d9bff", "green": "#3fc46e", "brown": "#b9763c", "grey": "#a9b1c2", "red": "#f25a5a",
    "hazel": "#b5a642", "amber": "#ffb638", "violet": "#b083f5", "yellow": "#ffdd33",
}  # fmt: skip

# Lightness rises all the way, so the scale reads without its colours.
HEAT = {0: "#140f33", 0.3: "#4a3a9c", 0.5: "#8b8fa8", 0.7: "#f0b440", 1: "#fff6d6"}

ALL = (
    BACKDROP, PANEL, INK, PAPER, FAINT, GOLD, SILVER, FACE, RIGHT, WRONG, MUTED, DARK_GOLD, BRONZE,
    OCEAN, SAND, GRASS, HULL, *SEATS, *HATS, *EYES.values(),
)  # fmt: skip
"""A picture may use only these colours."""
