"""Exact expected values, and the slow brute-force oracles that they were computed with."""

import json
from pathlib import Path

ODDS = json.loads((Path(__file__).parent / "odds.json").read_text())
WORKED = json.loads((Path(__file__).parent / "worked.json").read_text())
TYPED = json.loads((Path(__file__).parent / "typed.json").read_text("utf-8"))
LADDER = json.loads((Path(__file__).parent / "ladder.json").read_text())["puzzles"]
STATEMENTS = json.loads((Path(__file__).parent / "statements.json").read_text())
