"""Makes inputs at the stated limits. They are drawn afresh for each run, so none is tuned to."""

import random
from itertools import combinations

STORY = "at least 1 blue; given: blue * 9 > green or green % 7 == 0; day 40: remove green"


def runs(how_many: int, length: int) -> str:
    numbers = random.sample(range(2**length), how_many)
    return " ".join(f"{n:0{length}b}" for n in numbers).replace("0", "T").replace("1", "H")


def dice(how_many: int, faces: int) -> list[list[int]]:
    return [sorted(random.choices(range(-100, 101), k=faces)) for _ in range(how_many)]


def dice_text(how_many: int, faces: int) -> str:
    return " / ".join(" ".join(map(str, die)) for die in dice(how_many, faces))


def beats(how_many: int) -> list[tuple[int, int]]:
    """Of every two dice, one beats the other."""
    pairs = combinations(range(how_many), 2)
    return [random.choice([(a, b), (b, a)]) for a, b in pairs]


def beats_text(how_many: int) -> str:
    return ", ".join(f"{'ABCDEFGH'[a]} beats {'ABCDEFGH'[b]}" for a, b in beats(how_many))


def hats(seats: int, colours: int) -> list[int]:
    return random.choices(range(colours), k=seats)
