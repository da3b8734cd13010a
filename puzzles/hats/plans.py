"""The best plan for a line in which everyone hears the earlier calls."""

from collections.abc import Sequence


def shout_call(ahead: Sequence[int], heard: Sequence[int], colours: int) -> int:
    """Seat 1 calls the sum of the hats ahead; everyone else finds their own hat missing from it."""
    if not heard:
        return sum(ahead) % colours
    total, *known = heard
    return (total - sum(known) - sum(ahead)) % colours
