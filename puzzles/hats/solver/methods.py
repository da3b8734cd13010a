"""The ways to search. Each works for a turn and then yields, so that they can share the time."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice

from puzzles.hats.solver import bounds, covering, programs, sure_wins
from puzzles.hats.solver.annealing import Annealer
from puzzles.hats.solver.cases import Cases
from puzzles.hats.solver.in_hand import InHand, Method
from puzzles.hats.solver.symmetry import Orbits, Symmetries
from puzzles.hats.solver.writing import can_be_written

FIRST_SWEEPS, MOST_SWEEPS = 24, 2400
HEAD_START_FOR_A_SURE_WIN = 0.5
FEW_DEALS = 250
"""HiGHS settles most puzzles with no more deals than this, if it is left in peace."""
SHARE_FOR_PROOF, FIRST_SECONDS_FOR_PROOF = 0.7, 0.5
DEALS_OF_SMALLER_PUZZLES = 2**12, 2**15
ORBITS_FOR_HIGHS, SECONDS_FOR_A_GROUP = range(8, 120), 0.1
ORBITS_FOR_A_COVER, FIRST_GROUPS = (range(8, 320), range(8, 800)), 500
"""Large groups give a good cover soon, and smaller ones may give a better one later."""
TURNS_FOR_A_GROUP = 3


def for_all_seats(cases: Cases, hand: InHand) -> Iterator[Method]:
    """The methods come in the order of their first turns, with the quickest first."""
    methods = [*_annealing(cases, hand)]
    if can_be_written(cases):
        methods += [_proving(cases, hand), *_under_symmetry(cases, hand)]
        if hand.bound == 1 and sure_wins.can_be_asked(cases):
            yield from (_sure_win(cases, hand), _symmetric_sure_win(cases, hand))
            methods = [chain([HEAD_START_FOR_A_SURE_WIN], each) for each in methods]
    yield from methods


def for_fewer_seats(hand: InHand) -> Iterator[Method]:
    """A plan for the first few seats is a plan for all, if the rest may pass."""
    rules = hand.rules
    is_guessing_free = rules.score.is_win and not (rules.score.none_wrong or rules.score.formula)
    if not rules.may_pass or rules.hears or is_guessing_free:
        return
    sizes = {
        max((n for n in range(rules.seats) if rules.colours**n <= most), default=0)
        for most in DEALS_OF_SMALLER_PUZZLES
    }
    for seats in sorted(sizes):
        if rules.colours**seats > FEW_DEALS and (cases := Cases.of_first(seats, rules)):
            yield _while_it_may_pay(cases, hand)


def _while_it_may_pay(cases: Cases, hand: InHand) -> Method:
    """All the methods for a smaller puzzle share one method's time."""
    bound = bounds.bound(cases.rules, cases)
    methods = [*_annealing(cases, hand)][:1]
    methods += _under_symmetry(cases, hand) if can_be_written(cases) else ()
    turns = hand.sharing(methods)
    while bound > hand.best.score and next(turns, False):
        yield 0


def _annealing(cases: Cases, hand: InHand) -> Iterator[Method]:
    rules = cases.rules
    if not rules.may_repeat:
        return
    if not (rules.numbered or rules.hears) and max(map(len, rules.sees)) > 1:
        yield _anneal(cases.counting(), hand)
    if can_be_written(cases):
        yield _anneal(cases, hand)


def _anneal(cases: Cases, hand: InHand) -> Method:
    annealer, sweeps = Annealer(cases), FIRST_SWEEPS
    while True:
        for run in (annealer.cool, annealer.reweigh)[: 1 if cases.by_counts else 2]:
            before = annealer.points
            run(sweeps, int(hand.bound * cases.total), hand.is_late)
            if annealer.points > max(before, hand.points(cases)):
                hand.offer_tables(cases, annealer.tables)
            yield 0
        sweeps = min(2 * sweeps, MOST_SWEEPS)


def _sure_win(cases: Cases, hand: InHand) -> Method:
    for found in sure_wins.search(cases, Orbits.none(cases)):
        if hand.bound < 1:
            return
        if found:
            hand.offer_tables(cases, found)
        elif found is not None:
            hand.offer_bound(1 - Fraction(int(cases.deck.weights.min()), cases.total))
        yield 0


def _proving(cases: Cases, hand: InHand) -> Method:
    """HiGHS cannot go on from where it stopped, so it has one short turn and one long one."""
    share = SHARE_FOR_PROOF if cases.rules.may_repeat else 1
    if len(cases.deck) > FEW_DEALS and not cases.rules.hears:
        _prove(cases, hand, min(FIRST_SECONDS_FOR_PROOF, hand.seconds_left()))
        share /= 2
        yield hand.seconds_left() * share / 4
    _prove(cases, hand, hand.seconds_left() * share)
    yield 0


def _prove(cases: Cases, hand: InHand, seconds: float) -> None:
    if outcome := programs.improve(cases, hand.points(cases), seconds):
        if outcome.tables:
            hand.offer_tables(cases, outcome.tables)
        if outcome.bound is not None:
            hand.offer_bound(Fraction(outcome.bound, cases.total))


def _under_symmetry(cases: Cases, hand: InHand) -> Iterator[Method]:
    if not cases.rules.hears and len(cases.deck) > FEW_DEALS:
        yield (_symmetric_best if cases.rivals is None else _symmetric_cover)(cases, hand)


def _symmetric_best(cases: Cases, hand: InHand) -> Method:
    for orbits in Symmetries(cases).drawn(ORBITS_FOR_HIGHS):
        seconds = min(SECONDS_FOR_A_GROUP, hand.seconds_left())
        if orbits and (
            tables := programs.improve_within(orbits, cases, hand.points(cases), seconds)
        ):
            hand.offer_tables(cases, tables)
        yield 0


def _symmetric_cover(cases: Cases, hand: InHand) -> Method:
    first, later = map(Symmetries(cases).drawn, ORBITS_FOR_A_COVER)
    for orbits in chain(islice(first, FIRST_GROUPS), later):
        if orbits and (tables := covering.improve_within(orbits, cases, hand.points(cases))):
            hand.offer_tables(cases, tables)
        yield 0


def _symmetric_sure_win(cases: Cases, hand: InHand) -> Method:
    for orbits in Symmetries(cases).drawn(range(len(cases.deck) // 2 + 1)):
        if hand.bound < 1:
            return
        for found in islice(sure_wins.search(cases, orbits), TURNS_FOR_A_GROUP) if orbits else ():
            if found:
                hand.offer_tables(cases, found)
        yield 0
