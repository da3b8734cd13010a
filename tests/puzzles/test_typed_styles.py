"""Random dice and runs, written in random styles, are read back or refused, and never changed."""

from random import Random

import pytest

from puzzles import PuzzleError
from puzzles.dice.reading import read_dice
from puzzles.penney.reading import read_runs

TRIES = 2000

WITHIN = (" ", " ", ",", ", ", ", ", "/", ";", "; ", "-", "|", " | ")
BETWEEN = (" / ", "/", "; ", ", ", " vs ", " vs. ", " and ", " | ", "\n", " ", "  ", ". ", " & ")
WRAPS = ("{}", "{}", "{}", "[{}]", "({})", "**{}**", "‘{}’", "`{}`")
HEADS = (
    "",
    "",
    "",
    "",
    "{name}: ",
    "{name}=",
    "**{name}:** ",
    "- {name}: ",
    "{n}. ",
    "{n}) ",
    "• ",
)


def written(random, items, within):
    """A person's style has one mark inside each item, and a mark unlike it between items."""
    mark, wrap, head = random.choice(within), random.choice(WRAPS), random.choice(HEADS)
    between = random.choice([b for b in BETWEEN if b.strip(" ") != mark.strip(" ") or not mark])
    is_prose = mark == ", " and min(map(len, items)) > 2
    last_mark = random.choice((mark, mark, " and ", ", and ")) if is_prose else mark
    texts = [
        head.format(name=name, n=n) + wrap.format(mark.join(item[:-1]) + last_mark + item[-1])
        for n, (name, item) in enumerate(zip("ABCD", items, strict=False), 1)
    ]
    last_between = random.choice((between, " and ")) if between == ", " else between
    return between.join(texts[:-1]) + last_between + texts[-1] + random.choice(("", "", ".", " "))


def some_dice(random):
    size, lowest = random.randint(2, 6), random.choice((0, 0, 0, -5))
    sizes = [random.choice((size,) * 5 + (2, 3, 6)) for _ in range(random.randint(2, 4))]
    dice = [tuple(sorted(random.choices(range(lowest, 13), k=size))) for size in sizes]
    within = [mark for mark in WITHIN if mark != "-" or lowest == 0]
    return dice, written(random, [[*map(str, faces)] for faces in dice], within)


def some_runs(random):
    size = random.randint(2, 5)
    runs = ["".join(random.choices("HT", k=size)) for _ in range(random.randint(2, 4))]
    runs = list(dict.fromkeys(runs))
    if len(runs) == 1:
        return some_runs(random)
    spelling = random.choice(("TH", "th", "01", ("tails", "heads")))
    items = [[spelling[toss == "H"] for toss in run] for run in runs]
    return runs, written(random, items, ("",) * 5 + WITHIN)


@pytest.mark.parametrize(
    ("write", "read"),
    [(some_dice, lambda text: [die.faces for die in read_dice(text)]), (some_runs, read_runs)],
    ids=["dice", "runs"],
)
def test_what_is_written_is_read_back_or_refused(write, read):
    random, changed, refused = Random(1), [], []
    for _ in range(TRIES):
        meant, text = write(random)
        try:
            if read(text) != meant:
                changed.append(text)
        except PuzzleError:
            refused.append(text)
    assert changed == []
    assert len(refused) < TRIES / 10
