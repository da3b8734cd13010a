"""The one error that bad input raises."""

from collections.abc import Sequence
from numbers import Integral


class PuzzleError(ValueError):
    """Input or a move was refused. The message is fit to show to the player who caused it."""


def require_between(what: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int | Integral) or not lowest <= value <= highest:
        raise PuzzleError(f"{what} must be a whole number from {lowest:,} to {highest:,}.")


def require_among(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise PuzzleError(f"{what} must be one of these: {', '.join(choices)}.")
