"""The one error that bad input raises."""


class PuzzleError(ValueError):
    """Input or a move was refused. The message is fit to show to the player who caused it."""


def require_between(what: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise PuzzleError(f"{what} must be a whole number from {lowest:,} to {highest:,}.")
