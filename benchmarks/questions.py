"""How often the best rule of thumb answers each kind of question in the bank."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from benchmarks.report import Table
from puzzles.chance import Draws
from puzzles.penney.odds import expected_tosses
from puzzles.questions import bank, bluff, duels, hats
from puzzles.questions.question import band

SAMPLE = 600
MOST_RIGHT = Fraction(1, 2)


def table() -> Table:
    found = Table("Kind", "Different", "A blind guess", "The best rule of thumb", "Gets")
    for kind in bank.KINDS:
        name, right, blind, different = best_thumb(kind)
        cells = str(different), f"{float(blind):.0%}", name, f"{float(right):.0%}"
        found.add(kind, *cells, met=right <= MOST_RIGHT)
    return found


def thumbs(asked: bank.Dealt) -> Iterator[tuple[str, str]]:
    """Yields each rule of thumb with its answer. None needs the idea behind the question."""
    options = asked.options
    yield from ((f"always option {place}", option) for place, option in enumerate(options, 1))
    match asked:
        case duels.CoinReply() | duels.Crowd() | duels.Wait():
            yield from _by_runs(asked)
        case duels.DieReply(board):
            dice = {name: board.faces(name) for name in options}
            yield from _by_faces(dice)
        case duels.Throw():
            yield from _by_faces({die.name: die.faces for die in asked.dice})
        case duels.Race(runs):
            ours, theirs = (expected_tosses([run]) for run in runs)
            yield "the quicker run", band(theirs / (ours + theirs))
        case duels.Roll((ours, theirs)):
            yield "as for one roll", duels.Roll(asked.dice, 1).answer
            yield "the higher average", "3" if ours.mean > theirs.mean else "1"
        case hats.Sail(eyes, clue, colour):
            yield "a subtraction", str(abs(eyes[colour] - clue.number) + 1)
            yield "their number", str(eyes[colour])
            yield "the smaller count", str(min(eyes))
            yield "the gap", str(abs(eyes[0] - eyes[1]))
        case bluff.Doubt(seat, (count, __)):
            yield "a third of the dice", "3" if 3 * count <= seat.shape.total else "0"
        case bluff.Safest(seat, bids):
            held = {option: seat.hand.count(bids[int(option)][1]) for option in options}
            yield "the lowest bid", str(bids.index(min(bids)))
            yield "the face that I hold", max(options, key=held.__getitem__)
        case hats.AtLeast(seats, __, wanted):
            yield "ignoring the clue", hats.AtLeast(seats, 0, wanted).answer


def _by_runs(asked: duels.CoinReply | duels.Crowd | duels.Wait) -> Iterator[tuple[str, str]]:
    for name, most in ("most", max), ("fewest", min):
        yield f"the {name} in a row", most(asked.options, key=_streak)
        yield f"the {name} changes", most(asked.options, key=lambda run: len([*groupby(run)]))
        yield f"the {name} heads", most(asked.options, key=lambda run: run.count("H"))
    if not isinstance(asked, duels.Wait):
        yield "the quickest alone", min(asked.options, key=_wait)


def _wait(run: str) -> Fraction:
    return expected_tosses([run])


def _streak(run: str) -> int:
    return max(len([*alike]) for __, alike in groupby(run))


def _by_faces(dice: dict[str, tuple[int, ...]]) -> Iterator[tuple[str, str]]:
    yield "the highest average", max(dice, key=lambda die: sum(dice[die]))
    yield "the highest face", max(dice, key=lambda die: max(dice[die]))
    yield "the highest middle", max(dice, key=lambda die: dice[die][2] + dice[die][3])
    yield "the highest lowest face", max(dice, key=lambda die: min(dice[die]))


def best_thumb(kind: str, sample: int = SAMPLE) -> tuple[str, Fraction, Fraction, int]:
    """Returns the best rule, its share right, a blind guess's, and how many questions differed."""
    dealt = [bank.deal(kind, Draws(str(seed), kind)) for seed in range(sample)]
    right = Counter(name for q in dealt for name, said in thumbs(q) if said == q.answer)
    [(name, times)] = right.most_common(1)
    return name, Fraction(times, sample), Fraction(1, len(dealt[0].options)), len({*dealt})
