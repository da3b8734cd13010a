"""A plan's score over every deal."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.formulas.columns import BATCH, Column, Runner, every_deal
from puzzles.hats.formulas.diagram import MOST_BYTES, Diagram, OutgrownError
from puzzles.hats.formulas.tidying import LONGEST_PLAN, LONGEST_TABLE, as_meant
from puzzles.hats.model.deck import Deck
from puzzles.hats.model.rules import PASS, Deal, Rules
from puzzles.hats.plans.classics import classics
from puzzles.hats.plans.compiler import TOO_LONG, Program, compile_plan
from puzzles.hats.plans.problem import Grade, Problem, spelled
from puzzles.language import _
from puzzles.simulation import generator

MOST_LISTED_DEALS = 2**22
MOST_WORK = 2 * 10**9
"""This limits steps times deals, where a batch counts as a few more deals than it has."""
BATCH_OVERHEAD = 10_000
"""Starting a step takes as long as running it on this many deals."""
BYTES_AT_ONCE = MOST_BYTES // 8
"""The widest plans run on part of a batch at a time, which leaves room for a large deck."""
SAMPLED_DEALS = 20_000


class _Batch(NamedTuple):
    columns: Sequence[Column]
    size: int
    weights: Column = None

    def split(self, most_deals: int) -> Iterator["_Batch"]:
        for first in range(0, self.size, most_deals):
            weights, *columns = (
                column[first : first + most_deals] if np.ndim(column) else column
                for column in (self.weights, *self.columns)
            )
            yield _Batch(columns, min(most_deals, self.size - first), weights)


def grade_by_rules(text: str, rules: Rules, longest: int = LONGEST_PLAN) -> Grade:
    program = compile_plan(text, rules, longest)
    return _by_closed_form(text, program, rules) or graded(program, rules)


def _by_closed_form(text: str, program: Program, rules: Rules) -> Grade | None:
    """A classic's score is known at sizes where the diagram runs out."""
    if rules.deck or rules.colours**rules.seats <= MOST_LISTED_DEALS:
        return None
    words = as_meant(text, LONGEST_TABLE).split()
    for classic in classics(rules):
        if (outcomes := classic.outcomes) and as_meant(
            classic.plan, LONGEST_TABLE
        ).split() == words:
            grade = _on_columns(program, rules, [_Batch(_sample(rules), SAMPLED_DEALS)])
            if grade.worst == min(rules.score.points(*count) for count in outcomes):
                return replace(grade, mean=outcomes.mean(rules))
    return None


def graded(program: Program, rules: Rules, is_late: Callable[[], bool] = lambda: False) -> Grade:
    """Once it `is_late`, a puzzle too large to list gets only an estimate."""
    if rules.deck is not None:
        return _on_columns(program, rules, _in_batches(rules.deck))
    values = np.array(rules.hats, np.int16)
    if rules.colours**rules.seats <= MOST_LISTED_DEALS:
        batches = [
            _Batch([values[hat] for hat in hats] if rules.values else hats, size)
            for hats, size in every_deal(rules.seats, rules.colours)
        ]
        return _on_columns(program, rules, batches)
    sample = _sample(rules)
    # Most fouls show at once in a sample, and the diagram can take seconds.
    runner = Runner(program.graph, [program.foul])
    _require_affordable(runner, [SAMPLED_DEALS])
    [fouls] = runner.run(sample, SAMPLED_DEALS)
    _require_no_foul(program, rules, sample, fouls)
    with suppress(OutgrownError):
        return on_diagram(program, rules, is_late)
    return replace(_on_columns(program, rules, [_Batch(sample, SAMPLED_DEALS)]), exact=False)


def _sample(rules: Rules) -> list[Column]:
    """The seed is fixed, so that a plan gets the same estimate each time."""
    size, kind = (rules.seats, SAMPLED_DEALS), np.int8 if rules.colours < 128 else np.int16
    places = generator(0).integers(rules.colours, size=size, dtype=kind)
    return list(np.array(rules.hats, np.int16)[places])


def on_diagram(
    program: Program, rules: Rules, is_late: Callable[[], bool] = lambda: False
) -> Grade:
    diagram = Diagram(rules.seats, rules.hats, is_late)
    fouled, deal = diagram.extreme(diagram.run(program.graph, program.foul), end=max)
    if fouled:
        raise _foul(program, rules, deal)
    score = diagram.run(program.graph, program.score)
    worst, deal = diagram.extreme(score, end=min)
    return _grade(program, rules, diagram.mean(score), worst, deal)


def grade_and_play(text: str, rules: Rules, deal: Deal) -> tuple[Grade, tuple[int, ...]]:
    program = compile_plan(text, rules)
    return graded(program, rules), answers_on(program, rules, deal)


def answers_on(program: Program, rules: Rules, deal: Deal) -> tuple[int, ...]:
    deck = rules.deck
    told = [value for seat in deck.told for value in deck.told_on(deal, seat)] if deck else []
    columns = Runner(program.graph, program.answers).run([*deal, *told], 1)
    return tuple(int(column[0]) for column in columns)


def guesses_on(program: Program, deck: Deck) -> int:
    """Counts the answers that are not passes, each deal by its weight."""
    runner = Runner(program.graph, program.answers)
    return sum(
        int((answers != PASS) @ weights)
        for columns, size, weights in _in_batches(deck)
        for answers in runner.run(columns, size)
    )


def _in_batches(deck: Deck) -> list[_Batch]:
    columns = [*deck.hats, *(column for told in deck.told.values() for column in told)]
    return [*_Batch(columns, len(deck), deck.weights).split(BATCH)]


def _on_columns(program: Program, rules: Rules, batches: Sequence[_Batch]) -> Grade:
    runner = Runner(program.graph, [program.foul, program.score])
    _require_affordable(runner, [batch.size for batch in batches])
    total, whole, lows = 0, 0, []
    most_deals = BYTES_AT_ONCE // max(1, runner.bytes_per_deal())
    for columns, size, weights in (part for batch in batches for part in batch.split(most_deals)):
        fouls, scores = runner.run(columns, size)
        hats = columns[: rules.seats]
        _require_no_foul(program, rules, hats, fouls)
        total += int(scores.sum() if weights is None else scores @ weights)
        whole += size if weights is None else int(weights.sum())
        lows.append((int(scores.min()), _deal_at(hats, int(scores.argmin()))))
    worst, deal = min(lows)
    return _grade(program, rules, Fraction(total, whole), worst, deal)


def _grade(program: Program, rules: Rules, mean: Fraction, worst: int, deal: Deal) -> Grade:
    """Makes a grade from the scores' numerators."""
    score, answers = rules.score, answers_on(program, rules, deal)
    return Grade(
        mean / score.denominator, score.in_points(worst), deal, answers, True, program.size
    )


def _require_affordable(runner: Runner, batch_sizes: Sequence[int]) -> None:
    work = len(runner) * sum(size + BATCH_OVERHEAD for size in batch_sizes)
    if work > MOST_WORK or runner.bytes_per_deal() * max(batch_sizes) > MOST_BYTES:
        raise PuzzleError(_(TOO_LONG))


def _require_no_foul(program: Program, rules: Rules, hats: Sequence[Column], fouls: Column) -> None:
    if fouls.any():
        raise _foul(program, rules, _deal_at(hats, int(fouls.argmax())))


def _deal_at(hats: Sequence[Column], place: int) -> Deal:
    return tuple(int(column[place] if np.ndim(column) else column) for column in hats)


def _foul(program: Program, rules: Rules, deal: Deal) -> PuzzleError:
    answers = answers_on(program, rules, deal)
    seat, answer = next(
        (seat, answer)
        for seat, answer in enumerate(answers)
        if answer not in rules.answers or (not rules.may_repeat and answer in answers[:seat])
    )
    if answer in rules.answers:
        fault = _(
            "Seat {seat} repeats an earlier answer, which this puzzle doesn't allow.", seat=seat + 1
        )
    elif answer == PASS:
        fault = _(
            "Seat {seat} passes, or has no line that fits, but this puzzle allows no pass.",
            seat=seat + 1,
        )
    elif rules.values:
        fault = _(
            "Seat {seat} answers {answer}, which is no hat in this puzzle.",
            seat=seat + 1,
            answer=answer,
        )
    else:
        fault = _(
            "Seat {seat} answers {answer}, but the answers go from 0 to {highest}. (`% {count}` "
            "may help: it gives the remainder after dividing by {count}.)",
            seat=seat + 1,
            answer=answer,
            highest=max(rules.answers),
            count=max(rules.answers) + 1,
        )
    return PuzzleError(
        _(
            "{fault} The plan fails like that when the hats, from seat 1, are `{hats}`.",
            fault=fault,
            hats=_as_typed(rules, deal),
        )
    )


def _as_typed(rules: Rules, deal: Deal) -> str:
    """Words an error as the plan does, unless the line is too long for that."""
    if rules.numbered:
        return " ".join(map(str, deal))
    return spelled(rules, deal) if len(deal) > 15 else " ".join(map(rules.word, deal))


def grade_on(plan: str, problem: Problem, longest: int = LONGEST_PLAN) -> Grade:
    """A worker calls this, since a problem's rules may be slow to read."""
    return grade_by_rules(plan, problem.rules, longest)
