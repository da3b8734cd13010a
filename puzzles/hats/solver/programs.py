"""Finds a better plan than one in hand, or proves that there is none, by integer programs."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor, inf, isfinite
from typing import Any

import highspy
import numpy as np
from numpy.typing import ArrayLike, NDArray

from puzzles.hats.model.deck import Numbers
from puzzles.hats.solver.cases import Cases, Tables
from puzzles.hats.solver.symmetry import Orbits

MOST_ENTRIES, ENTRIES_A_SECOND = 400_000, 20_000
"""HiGHS would spend all its time only on preparing a larger model."""
MOST_ENTRIES_FOR_A_TIE = 4000
MOST_ENTRIES_FOR_A_GROUP = 20_000
MOST_POINTS = 10**6
"""Beyond this, HiGHS's tolerances could hide a whole point, so its word is no proof."""

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Outcome:
    tables: Tables | None
    """These are a better plan, if one was found."""
    bound: int | None
    """No plan can beat so many points, if HiGHS could tell."""


class _Program:
    """Every variable is from 0 to 1."""

    def __init__(self) -> None:
        self.points: list[ArrayLike] = []
        self._is_whole: list[bool] = []
        self._entries: list[NDArray[np.int64]] = []
        self._limits: list[tuple[float, float]] = []

    def variables(self, points: Numbers, *, whole: bool) -> Numbers:
        first = len(self._is_whole)
        self.points.append(points.ravel())
        self._is_whole += [whole] * points.size
        return np.arange(first, first + points.size).reshape(points.shape)

    def rows(
        self, count: int, low: float, high: float, *terms: tuple[ArrayLike, ArrayLike, ArrayLike]
    ) -> None:
        """Each term is rows from 0, variables and factors, which are broadcast together."""
        for rows, variables, factors in terms:
            parts = np.broadcast_arrays(np.add(rows, len(self._limits)), variables, factors)
            self._entries.append(np.array([part.ravel() for part in parts], np.int64))
        self._limits += [(low, high)] * count

    def solve(self, to_beat: int, seconds: float) -> tuple[Values | None, int | None]:
        points, size = np.concatenate(self.points), len(self._is_whole)
        rows, variables, factors = np.hstack(self._entries)
        cells, cell_of = np.unique(rows * size + variables, return_inverse=True)
        starts = np.searchsorted(cells // size, np.arange(len(self._limits)))
        solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.silent()
        options = {
            "threads": 1,
            "mip_rel_gap": 0.0,
            "mip_abs_gap": 0.5,
            "time_limit": max(seconds, 0.01),
            "objective_bound": -to_beat - 0.5,
        }
        for name, value in options.items():
            solver.setOptionValue(name, value)
        everything = np.arange(size)
        solver.addVars(size, np.zeros(size), np.ones(size))
        solver.changeColsCost(size, everything, -points)
        solver.changeColsIntegrality(size, everything, np.array(self._is_whole, np.uint8))
        solver.addRows(
            len(starts),
            *np.reshape(self._limits, (-1, 2)).T.copy(),
            len(cells),
            starts,
            cells % size,
            np.bincount(cell_of, factors),
        )
        solver.run()
        info, status = solver.getInfo(), solver.getModelStatus()
        is_better = (
            info.primal_solution_status == highspy.kSolutionStatusFeasible
            and -info.objective_function_value > to_beat + 0.5
        )
        values = np.array(solver.getSolution().col_value) if is_better else None
        if status in (
            highspy.HighsModelStatus.kInfeasible,
            highspy.HighsModelStatus.kObjectiveBound,
        ):
            return values, to_beat
        is_sound = status in (
            highspy.HighsModelStatus.kOptimal,
            highspy.HighsModelStatus.kTimeLimit,
        )
        if not is_sound or not isfinite(info.mip_dual_bound):
            return values, None
        return values, max(to_beat, floor(0.25 - info.mip_dual_bound))


Reader = Callable[[Values], Tables]


def improve(cases: Cases, to_beat: int, seconds: float) -> Outcome | None:
    """Returns None if the puzzle is too large for any of the programs in the time given."""
    most, program = min(MOST_ENTRIES, ENTRIES_A_SECOND * seconds), _Program()
    if not (tables_from := _model(program, cases, Orbits.none(cases), most)):
        return None
    values, bound = program.solve(to_beat, seconds)
    is_trusted = cases.total * int(np.abs(cases.scores).max()) <= MOST_POINTS
    return Outcome(None if values is None else tables_from(values), bound if is_trusted else None)


def improve_within(orbits: Orbits, cases: Cases, to_beat: int, seconds: float) -> Tables | None:
    """Searches only the plans that some symmetries leave unchanged, and so proves nothing."""
    if not (tables_from := _model(program := _Program(), cases, orbits, MOST_ENTRIES_FOR_A_GROUP)):
        return None
    values, __ = program.solve(to_beat, seconds)
    return None if values is None else tables_from(values)


def guess_less(cases: Cases, points: int, guesses: int, seconds: float) -> Tables | None:
    """Finds the plan with so many points that guesses least, if it makes fewer than `guesses`."""
    if len(cases.deck) * _entries_for_every_run(cases) > MOST_ENTRIES_FOR_A_TIE:
        return None
    program = _Program()
    tables_from = _by_every_run_of_answers(program, cases, Orbits.none(cases), keeping=points)
    values, __ = program.solve(-guesses, seconds)
    return None if values is None else tables_from(values)


def _model(program: _Program, cases: Cases, orbits: Orbits, most: float) -> Reader | None:
    """Each model has rows for one deal of each orbit, which stands for the others."""
    rules, score, deals = cases.rules, cases.rules.score, len(orbits.firsts)
    if rules.hears or score.at_least is None:
        fits = deals * _entries_for_every_run(cases) <= most
        return _by_every_run_of_answers(program, cases, orbits) if fits else None
    if deals * rules.seats * cases.answers > most:
        return None
    if cases.rivals is not None:
        return _by_deals_given_up(program, cases, orbits)
    return _by_deals_won(program, cases, orbits)


def _entries_for_every_run(cases: Cases) -> int:
    runs: int = cases.answers**cases.rules.seats
    return cases.rules.seats * runs


def _choices(program: _Program, orbits: Orbits) -> tuple[list[Numbers], Reader]:
    """Adds a variable for each seat, situation and answer."""
    choices = np.vstack(orbits.choices)
    variables = program.variables(np.zeros(choices.max() + 1, np.int64), whole=True)
    situations = variables[choices[np.unique(choices.min(axis=1), return_index=True)[1]]]
    program.rows(len(situations), 1, 1, (np.arange(len(situations))[:, None], situations, 1))
    says = [variables[own] for own in orbits.choices]
    return says, lambda values: [values[own].argmax(axis=1) for own in says]


def _by_deals_won(program: _Program, cases: Cases, orbits: Orbits) -> Reader:
    """Models a puzzle whose answers come at once, and which is won if so many are right."""
    says, tables_from = _choices(program, orbits)
    won, deals = program.variables(orbits.weights, whole=True), np.arange(len(orbits.firsts))
    rights = []
    for seat, own in enumerate(says):
        views = cases.views[seat, orbits.firsts]
        deal, answer = cases.right[seat, orbits.firsts].nonzero()
        rights.append((deal, own[views[deal], answer], 1))
        if cases.rules.score.none_wrong:
            deal, answer = cases.wrong[seat, orbits.firsts].nonzero()
            program.rows(len(deals), -inf, 1, (deal, own[views[deal], answer], 1), (deals, won, 1))
    program.rows(len(deals), 0, inf, *rights, (deals, won, -(cases.rules.score.at_least or 0)))
    return tables_from


def _by_deals_given_up(program: _Program, cases: Cases, orbits: Orbits) -> Reader:
    """Models "one right and none wrong", where a seat wins a deal by losing all that look like it.

    So the deals that are lost settle the plan, and the answers need no variables of their own.
    """
    assert cases.rivals is not None
    won, rivals = program.variables(orbits.weights, whole=True), cases.rivals[:, orbits.firsts]
    unsure = (rivals >= 0).all(axis=0)
    rows, losses = np.arange(unsure.sum()), won[orbits.deals[rivals[:, unsure]]]
    program.rows(len(rows), -inf, len(rivals), (rows, losses, 1), (rows, won[unsure], 1))
    return lambda values: cases.winning(values[won[orbits.deals]] > 0.5)


def _by_every_run_of_answers(
    program: _Program, cases: Cases, orbits: Orbits, keeping: int | None = None
) -> Reader:
    """Models any puzzle, with a variable for each deal and each run of answers.

    With `keeping`, the plan must have so many points, and each guess counts against it.
    """
    seats, count, deals = cases.rules.seats, cases.answers, np.arange(len(orbits.firsts))[:, None]
    runs = np.indices((count,) * seats).reshape(seats, -1)
    if not cases.rules.may_repeat:
        runs = runs[:, (np.diff(np.sort(runs, axis=0), axis=0) != 0).all(axis=0)]
    says, tables_from = _choices(program, orbits)
    steps = sum(cases.steps[seat, orbits.firsts][:, said] for seat, said in enumerate(runs))
    weights = orbits.weights[:, None]
    points, guesses = cases.scores[steps] * weights, (runs != count - 1).sum(axis=0) * weights
    happens = program.variables(points if keeping is None else -guesses, whole=False)
    if keeping is not None:
        program.rows(1, keeping, inf, (0, happens, points))
    program.rows(len(deals), 1, 1, (deals, happens, 1))
    so_far = np.zeros(runs.shape[1], np.int64)
    for seat, said in enumerate(runs):
        so_far = so_far * count + said if cases.rules.hears else said
        ways = cases.histories(seat) * count
        own = says[seat].reshape(-1, ways)[cases.views[seat, orbits.firsts]]
        program.rows(
            len(deals) * ways,
            -inf,
            0,
            (deals * ways + so_far, happens, 1),
            (deals * ways + np.arange(ways), own, -1),
        )
    return tables_from
