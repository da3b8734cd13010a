"""The two ways to write a plan, typing and tapping, and the guide to the language."""

from importlib import resources

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.features.strategy.screens.about import deal_picture
from bot.games.hats.colours import named
from bot.screens import user_text, words
from bot.screens.parts import Button, Form, Part, Row, Screen, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.colours import EMOJI
from puzzles.hats.game import ANSWERS
from puzzles.hats.rules import PASS, Rules, Situation
from puzzles.strategy import tapping
from puzzles.strategy.problem import Problem, as_cards, spelled
from puzzles.strategy.tidying import LONGEST_PLAN


def guide() -> Screen:
    return Screen([(resources.files(__package__) / "guide.md").read_text("utf-8")], palette.VIOLET)


def form(target: str, problem: Problem, draft: str) -> Form:
    return Form(
        ids.plan(target, PlanVerb.TYPED),
        problem.title,
        "Your team's plan",
        LONGEST_PLAN,
        example="seat 1: hat[2]\notherwise black",
        text=draft,
        many_lines=True,
    )


def tapped_plan(rules: Rules, taps: str) -> str:
    """`taps` has a digit for each situation: the place of its answer among the legal ones."""
    return tapping.written(rules, [rules.answers[int(tap)] for tap in taps])


def tap(target: str, problem: Problem, taps: str) -> Screen:
    rules = problem.rules
    situations = tapping.situations(rules)
    if situations is None:
        raise PuzzleError("This puzzle has too many situations to tap. Use **Type**.")
    undo = [Button("Undo", ids.plan(target, PlanVerb.ANSWER, taps[:-1]))] if taps else []
    if len(taps) == len(situations):
        send = Button("Grade it", ids.plan(target, PlanVerb.TAPPED, taps), Style.GO)
        plan = user_text.code_block(tapped_plan(rules, taps), 3000)
        return Screen([f"### Your plan\n{plan}", Row([send, *undo])], palette.VIOLET)
    at = situations[len(taps)]
    answers = [
        Button(
            f"Level {answer}" if rules.score.levels else ANSWERS[answer].title(),
            ids.plan(target, PlanVerb.ANSWER, f"{taps}{place}"),
            Style.CHOICE,
            None if answer == PASS or rules.score.levels else EMOJI[answer],
        )
        for place, answer in enumerate(rules.answers)
    ]
    question = _question(rules, at)
    parts: list[Part] = [
        f"### {problem.title}\n-# Question {len(taps) + 1} of {len(situations)}",
        deal_picture(rules, at.seen, at.heard, question.replace("*", ""), lit=at.seat),
        question,
        *rows([*answers, *undo], widest=3),
    ]
    return Screen(parts, palette.VIOLET)


def _question(rules: Rules, at: Situation) -> str:
    def hat(colour: int) -> str:
        return f"{spelled(rules, [colour])}, from level 0," if rules.score.levels else named(colour)

    seen = [f"{hat(colour)} on seat {seat + 1}" for seat, colour in at.seen.items()]
    heard = f" You heard {words.listed([*map(named, at.heard)])}." if at.heard else ""
    sight = words.listed(seen) if seen else "nothing"
    fits = [deal for deal in rules.deck or () if all(deal[s] == hat for s, hat in at.seen.items())]
    return words.lines(
        f"You are **seat {at.seat + 1}**. You see {sight}.{heard} **You say?**",
        f"-# Deals that fit what you see: {as_cards(rules, fits)}" if fits else None,
    )
