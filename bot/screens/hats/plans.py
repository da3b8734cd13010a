"""The best plan, in words that a newcomer can follow."""

from puzzles.hats.colours import COLOURS


def shout(colours: int) -> str:
    if colours == 2:
        return (
            "Count the white hats that you see, plus the times that you have heard “white”. "
            "If that is odd, call white. If it is even, call black."
        )
    values = ", ".join(f"{name} {value}" for value, name in enumerate(COLOURS[:colours]))
    return (
        f"Colours are numbers: {values}. Seat 1 adds up the hats ahead. Everyone else starts from "
        "seat 1's call, and subtracts the other calls and the hats ahead. "
        f"Add or take away {colours} until you have a colour, and call it."
    )
