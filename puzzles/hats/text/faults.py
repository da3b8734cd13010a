"""Errors in a puzzle's text. Each names its line, and gives an example of a good one."""

from puzzles.errors import PuzzleError
from puzzles.language import _

EXAMPLES = {
    "title": "title: Four behind a wall",
    "story": "story: A wall hides the fourth from the rest.",
    "seats": "seats: 4",
    "hats": "hats: black, white",
    "odds": "odds: 2 black, 1 white",
    "bag": "bag: 3 black, 2 white",
    "deals": "deals: black white, white white",
    "stacks": "stacks: 3",
    "numbering": "numbering: fixed",
    "cycle": "cycle: 2, 3",
    "wears": "1 wears red, blue",
    "given": "given: count(hats, black) >= 1",
    "sees": "sees: line",
    "sight": "1 sees 2, 3",
    "told": "1 is told sum(hats)",
    "answers": "answers: in turn",
    "pass": "pass: yes",
    "repeat": "repeat: no",
    "win": "win: right >= 1 and wrong == 0",
    "says": "1 says I don't know",
    "learn": "all learn hat[1] != hat[2]",
    "ask": "ask: 3",
    "talk": "talk: in turn",
    "score": "score: right - wrong",
}


def fault(line: int | None, key: str, reason: str) -> PuzzleError:
    """A puzzle that was built from menus has no lines."""
    if not line:
        return PuzzleError(
            _("{reason} For example: `{example}`", reason=reason, example=EXAMPLES[key])
        )
    return PuzzleError(
        _(
            "Line {line}: {reason} For example: `{example}`",
            line=line,
            reason=reason,
            example=EXAMPLES[key],
        )
    )
