"""What each release left with its users, which every later release must accept.

A release's folder holds a database, a record of every game and mode, the command list and a sample
of button ids. Never edit them.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent for file in FOLDER.glob("*/commands.json"))
