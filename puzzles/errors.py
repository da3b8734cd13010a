"""Bad input raises one kind of error."""

from collections.abc import Sequence
from numbers import Integral

from puzzles.language import _, in_english, listed


class PuzzleError(ValueError):
    """Input or a move was refused. `str()` says why in English, and `shown` to the player."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(in_english(arg) if isinstance(arg, str) else arg for arg in args))
        self.shown = args[0] if args and isinstance(args[0], str) else str(self)


def require_between(what: str, value: int, lowest: int, highest: int) -> None:
    """`what` names the value, and is already translated."""
    if not isinstance(value, int | Integral) or not lowest <= value <= highest:
        raise PuzzleError(
            _(
                "{what} must be a whole number from {lowest:,} to {highest:,}.",
                what=what,
                lowest=lowest,
                highest=highest,
            )
        )


def require_among(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        options = listed([f"`{choice}`" for choice in choices], "or")
        raise PuzzleError(_("{what} must be one of these: {options}.", what=what, options=options))
