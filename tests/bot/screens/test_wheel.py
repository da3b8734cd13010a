import math
import random
from fractions import Fraction
from itertools import combinations
from unittest.mock import patch

import pytest

from bot.screens.pictures import wheel
from bot.screens.pictures.canvas import WIDTH, Canvas


@pytest.mark.parametrize("size", range(2, 11))
@pytest.mark.slow
def test_no_label_covers_another_or_the_middle_of_a_die(size):
    rng, names = random.Random(size), [*"ABCDEFGHIJ"[:size]]
    pairs = [*combinations(names, 2)]
    for _ in range(8):
        chosen = rng.sample(pairs, min(len(pairs), wheel.MOST_LABELS))
        arrows = [wheel.Arrow(*rng.sample(pair, 2), Fraction(5, 9)) for pair in chosen]
        with (
            patch.object(Canvas, "box") as box,
            patch.object(Canvas, "disc") as disc,
            patch.object(Canvas, "picture"),
        ):
            wheel.circle(names, arrows)
        labels = [call.args[0] for call in box.call_args_list]
        assert len(labels) == len(arrows)
        for (x, y), (other_x, other_y) in combinations(labels, 2):
            assert abs(x - other_x) >= 84 or abs(y - other_y) >= 42
        for at in labels:
            assert 42 <= at[0] <= WIDTH - 42
            assert all(math.dist(at, call.args[0]) > 70 for call in disc.call_args_list)
