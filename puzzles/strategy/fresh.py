"""A fresh puzzle from a secret seed, whose optimum an integer program has proved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

import highspy

from puzzles.chance import Draws
from puzzles.hats import plans
from puzzles.hats.rules import PASS, Deal, Plan, Rules, Sight, Situation, in_a_room
from puzzles.language import N_
from puzzles.puzzle.outline import Expression, Outline
from puzzles.puzzle.validating import Puzzle, validated
from puzzles.strategy import tapping
from puzzles.strategy.grading import grade_by_rules
from puzzles.strategy.problem import Problem


@dataclass(frozen=True)
class Family:
    seats: int
    colours: int
    deals: int
    at_least: int
    may_pass: bool
    random_sight: bool


FAMILIES = (
    Family(seats=3, colours=3, deals=14, at_least=1, may_pass=True, random_sight=False),
    Family(seats=4, colours=2, deals=11, at_least=1, may_pass=True, random_sight=True),
    Family(seats=3, colours=3, deals=16, at_least=2, may_pass=False, random_sight=True),
)


@dataclass(frozen=True)
class FreshPuzzle:
    family: Family
    sees: Sight
    deck: tuple[Deal, ...]
    best: Fraction = Fraction()
    model: str = ""

    @cached_property
    def puzzle(self) -> Puzzle:
        family = self.family
        goal = f"right >= {family.at_least}" + " and wrong == 0" * family.may_pass
        outline = Outline(
            family.seats,
            "deals",
            tuple(range(family.colours)),
            deals=self.deck,
            shape="nobody",
            sights=tuple(enumerate(self.sees)),
            may_pass=family.may_pass,
            goal=Expression(goal),
        )
        return validated(outline)

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @property
    def problem(self) -> Problem:
        story = N_(
            "One card is drawn at random from the deck below, and says who wears which hat. "
            "So the hats that you see are a clue to your own."
        )
        return Problem(
            N_("The short deck"), story, self.puzzle, "mean", self.best, True, self.model
        )


def generate(seed: str) -> FreshPuzzle:
    draws = Draws(seed, "puzzle")
    family = draws.choice(FAMILIES)
    while True:
        deals = draws.shuffled(product(range(family.colours), repeat=family.seats))
        puzzle = FreshPuzzle(family, _sight(family, draws), tuple(sorted(deals[: family.deals])))
        answers, wins = optimum(puzzle.rules)
        model = tapping.written(puzzle.rules, answers)
        # The solver works in floats, so its plan is graded again exactly.
        best = grade_by_rules(model, puzzle.rules).mean
        if best == Fraction(wins, family.deals) and wins > obvious_wins(puzzle.rules):
            return replace(puzzle, best=best, model=model)


def optimum(rules: Rules) -> tuple[list[int], int]:
    """The best answer to each situation, and the number of deals that those win."""
    situations = tapping.situations(rules)
    assert situations is not None
    assert rules.deck is not None
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    solver.setOptionValue("mip_rel_gap", 0)
    says = [{answer: solver.addBinary() for answer in rules.answers} for _ in situations]
    for choice in says:
        solver.addConstr(sum(choice.values()) == 1)
    won = [solver.addBinary() for _ in rules.deck]
    for deal, is_won in zip(rules.deck, won, strict=True):
        seats = range(rules.seats)
        choices = [says[situations.index(rules.situation(s, deal, ()))] for s in seats]
        rights = [choice[hat] for choice, hat in zip(choices, deal, strict=True)]
        solver.addConstr(rules.score.at_least * is_won <= sum(rights))
        if rules.score.none_wrong:
            for choice, right in zip(choices, rights, strict=True):
                solver.addConstr(is_won <= right + choice[PASS])
    solver.maximize(sum(won))
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    answers = [max(choice, key=lambda answer: solver.val(choice[answer])) for choice in says]
    return answers, round(solver.getObjectiveValue())


def obvious_wins(rules: Rules) -> int:
    """The most deals won by saying the likeliest colour: everyone, one seat, or whoever is sure."""
    deck = dict(rules.deck or {})

    def guessing(guessers: Sequence[int]) -> Plan:
        def plan(rules: Rules, at: Situation) -> int:
            fits = {d[at.seat] for d in deck if all(d[s] == hat for s, hat in at.seen.items())}
            return plans.likeliest(rules, at) if at.seat in guessers or len(fits) == 1 else PASS

        return plan

    everyone = range(rules.seats)
    teams = [everyone, *([[], *([seat] for seat in everyone)] if rules.may_pass else [])]
    return max(
        sum(rules.score.of(deal, rules.play(guessing(team), deal)) for deal in deck)
        for team in teams
    )


def _sight(family: Family, draws: Draws) -> Sight:
    room = in_a_room(family.seats)
    if not family.random_sight:
        return room
    return tuple(tuple(sorted(draws.shuffled(seen)[: 1 + draws.below(len(seen))])) for seen in room)
