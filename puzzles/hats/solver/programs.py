"""Finds a better plan than one in hand, or proves that there is none, by integer programs."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor, inf, isfinite
from typing import Any

import highspy
import numpy as np
from numpy.typing import ArrayLike, NDArray

from puzzles.hats.model.deck import Numbers, group
from puzzles.hats.solver.cases import Cases, Tables

MOST_ENTRIES, ENTRIES_A_SECOND = 400_000, 20_000
"""HiGHS would spend all its time only on preparing a larger model."""
MOST_ENTRIES_FOR_A_TIE = 4000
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
            *np.array(self._limits).T.copy(),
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
    rules, score, program = cases.rules, cases.rules.score, _Program()
    most = min(MOST_ENTRIES, ENTRIES_A_SECOND * seconds)
    cells = len(cases.deck) * rules.seats * cases.answers
    if rules.hears or score.at_least is None:
        if _entries_for_every_run(cases) > most:
            return None
        tables_from = _by_every_run_of_answers(program, cases)
    elif cells > most:
        return None
    elif score.none_wrong and score.at_least == 1 and not score.levels:
        tables_from = _by_deals_given_up(program, cases)
    else:
        tables_from = _by_deals_won(program, cases)
    values, bound = program.solve(to_beat, seconds)
    is_trusted = cases.total * int(np.abs(cases.scores).max()) <= MOST_POINTS
    return Outcome(None if values is None else tables_from(values), bound if is_trusted else None)


def guess_less(cases: Cases, points: int, guesses: int, seconds: float) -> Tables | None:
    """Finds the plan with so many points that guesses least, if it makes fewer than `guesses`."""
    if _entries_for_every_run(cases) > MOST_ENTRIES_FOR_A_TIE:
        return None
    tables_from = _by_every_run_of_answers(program := _Program(), cases, keeping=points)
    values, __ = program.solve(-guesses, seconds)
    return None if values is None else tables_from(values)


def _entries_for_every_run(cases: Cases) -> int:
    runs: int = cases.answers**cases.rules.seats
    return len(cases.deck) * cases.rules.seats * runs


def _choices(program: _Program, cases: Cases) -> tuple[list[Numbers], Reader]:
    """Adds a variable for each seat, situation and answer."""
    says = [
        program.variables(np.zeros((size, cases.answers), np.int64), whole=True)
        for size in cases.sizes
    ]
    for own in says:
        program.rows(len(own), 1, 1, (np.arange(len(own))[:, None], own, 1))
    return says, lambda values: [values[own].argmax(axis=1) for own in says]


def _by_deals_won(program: _Program, cases: Cases) -> Reader:
    """Models a puzzle whose answers come at once, and which is won if so many are right."""
    says, tables_from = _choices(program, cases)
    won, deals = program.variables(cases.deck.weights, whole=True), np.arange(len(cases.deck))
    rights = []
    for seat, own in enumerate(says):
        deal, answer = cases.right[seat].nonzero()
        rights.append((deal, own[cases.views[seat, deal], answer], 1))
        if cases.rules.score.none_wrong:
            deal, answer = cases.wrong[seat].nonzero()
            program.rows(
                len(deals),
                -inf,
                1,
                (deal, own[cases.views[seat, deal], answer], 1),
                (deals, won, 1),
            )
    program.rows(len(deals), 0, inf, *rights, (deals, won, -(cases.rules.score.at_least or 0)))
    return tables_from


def _by_deals_given_up(program: _Program, cases: Cases) -> Reader:
    """Models "one right and none wrong", where a seat wins a deal by losing all that look like it.

    So the deals that are lost settle the plan, and the answers need no variables of their own.
    """
    deck, deals = cases.deck, np.arange(len(cases.deck))
    won, sure, covers = program.variables(deck.weights, whole=True), np.zeros(len(deck), bool), []
    for seat, views in enumerate(cases.views):
        guesses = group([views, deck.hats[seat]], len(deck))
        rivals = np.bincount(views)[views] - np.bincount(guesses)[guesses]
        sure |= rivals == 0
        if rivals.max() == 1:
            # The only other deal that looks the same: the view's total, less this deal's share.
            rival = np.bincount(views, deals)[views] - np.bincount(guesses, deals)[guesses]
            covers.append((won[rival.astype(np.int64)], -1, 1))
        else:
            says = program.variables(
                np.zeros((views.max() + 1, cases.rules.colours), np.int64), whole=True
            )
            deal, answer = cases.wrong[seat].nonzero()
            program.rows(len(deck), -inf, 1, (deal, says[views[deal], answer], 1), (deals, won, 1))
            program.rows(len(says), -inf, 1, (np.arange(len(says))[:, None], says, 1))
            covers.append((says[views, cases.right[seat].argmax(axis=1)], 1, 0))
    unsure = ~sure
    rows = np.arange(unsure.sum())
    terms = [(rows, variables[unsure], factor) for variables, factor, __ in covers]
    program.rows(
        len(rows), -sum(cover[2] for cover in covers), inf, *terms, (rows, won[unsure], -1)
    )

    def tables_from(values: Values) -> Tables:
        is_won = values[won] > 0.5
        winning = (
            cases.weight_by_view(s, right & is_won[:, None]) > 0
            for s, right in enumerate(cases.right)
        )
        return [np.where(w.sum(axis=1) == 1, w.argmax(axis=1), cases.answers - 1) for w in winning]

    return tables_from


def _by_every_run_of_answers(program: _Program, cases: Cases, keeping: int | None = None) -> Reader:
    """Models any puzzle, with a variable for each deal and each run of answers.

    With `keeping`, the plan must have so many points, and each guess counts against it.
    """
    seats, count, deals = cases.rules.seats, cases.answers, np.arange(len(cases.deck))[:, None]
    runs = np.indices((count,) * seats).reshape(seats, -1)
    if not cases.rules.may_repeat:
        runs = runs[:, (np.diff(np.sort(runs, axis=0), axis=0) != 0).all(axis=0)]
    says, tables_from = _choices(program, cases)
    steps = sum(cases.steps[seat][:, said] for seat, said in enumerate(runs))
    weights = cases.deck.weights[:, None]
    points, guesses = cases.scores[steps] * weights, (runs != count - 1).sum(axis=0) * weights
    happens = program.variables(points if keeping is None else -guesses, whole=False)
    if keeping is not None:
        program.rows(1, keeping, inf, (0, happens, points))
    program.rows(len(deals), 1, 1, (deals, happens, 1))
    so_far = np.zeros(runs.shape[1], np.int64)
    for seat, said in enumerate(runs):
        so_far = so_far * count + said if cases.rules.hears else said
        ways = cases.histories(seat) * count
        own = says[seat].reshape(-1, ways)[cases.views[seat]]
        program.rows(
            len(deals) * ways,
            -inf,
            0,
            (deals * ways + so_far, happens, 1),
            (deals * ways + np.arange(ways), own, -1),
        )
    return tables_from
