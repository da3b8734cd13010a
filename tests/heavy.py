"""The heaviest puzzles and plans that are legal, for the tests and the benchmarks."""


def _told(seats, formula):
    return "\n".join(f"{n % seats + 1} is told {formula(n)}" for n in range(20))


PUZZLES = {
    "Wide": "seats: 100\nhats: 1..100\nscore: right",
    "Widest": "seats: 100\nhats: 1..1000\nanswers: in turn\npass: yes\nscore: right - wrong",
    "Million": "seats: 20\nhats: 2\npass: yes\nscore: right - wrong\n"
    + _told(20, lambda n: f"sum(hats) * {100_000 + n} + hat[{n + 1}]"),
    "Loops": "seats: 10\nhats: 2\nscore: right\n"
    + _told(10, lambda n: f"sum(hat[i % 10 + 1] * i % 7 for i in 1..{380 + n})"),
    "Program": "seats: 4\nhats: 3\nsees: ring\nanswers: in turn\npass: yes\n"
    "win: right >= 2 and wrong == 0",
}
_SENTENCES = "".join(
    f"Seat {seat}: If I see {white} white and some black, say black.\n"
    for seat in range(1, 10)
    for white in range(1, 9)
)
PLANS = {
    "Wide": "max(seen)",
    "Widest": "(1)",
    "Million": "let xs = [told + i for i in 1..230]\nseat 1: (xor(xs) + max(xs)) % 2",
    "Loops": _SENTENCES + "If no line above fits, say white.",
    "Program": "black",
}
"""By puzzle."""
