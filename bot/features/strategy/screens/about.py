"""A strategy puzzle in words and pictures."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.games.hats.pictures import Figure, Paint, people
from bot.screens import numbers, words
from bot.screens.parts import Button, Picture, Style
from bot.screens.pictures import wheel
from puzzles.hats.colours import COLOURS
from puzzles.hats.rules import PASS, Rules, in_a_line, in_a_room
from puzzles.strategy import tapping
from puzzles.strategy.problem import Problem, spelled

MOST_SEATS_IN_A_WHEEL = 6


def facts(problem: Problem) -> str:
    rules = problem.rules
    hats = (
        words.listed(COLOURS[: rules.colours], "or") if not rules.score.levels else "a stack each"
    )
    answering = "in turn, and all hear" if rules.hears else "at once"
    return words.lines(
        problem.story,
        f"🎩 **Hats:** {hats}",
        f"👀 **Sight:** {_sight(rules)}",
        f"🗣️ **Answers:** {answering}{', or pass' if rules.may_pass else ''}",
        f"🎯 **Score:** {_goal(problem)}",
    )


def score(problem: Problem, mean: Fraction, worst: int) -> str:
    if problem.rules.score.at_least is not None:
        return f"wins {_exactly(mean)}"
    if problem.ranked_by == "worst":
        return f"{worst} sure, {numbers.average(mean)} on average"
    return f"{numbers.amount(mean)} right on average"


def target(problem: Problem) -> str:
    """The best score, and whether it is proved to be."""
    best = problem.best
    figure = (
        _exactly(best)
        if problem.rules.score.at_least
        else f"{best} {'sure' if problem.ranked_by == 'worst' else 'on average'}"
    )
    return f"Best {'possible' if problem.proven else 'known'}: {figure}"


def prompt(rules: Rules) -> str:
    if tapping.situations(rules):
        return "👉 **Tap** out a plan, one question at a time, or **Type** one."
    return "👉 **Type** a plan. The **Guide** shows how."


def ways_in(rules: Rules, target_id: str) -> list[Button]:
    buttons = [Button("Type", ids.plan(target_id, PlanVerb.TYPE), Style.GO)]
    if tapping.situations(rules):
        buttons.append(Button("Tap", ids.plan(target_id, PlanVerb.TAP), Style.GO))
    return [*buttons, Button("Guide", ids.plan(target_id, PlanVerb.GUIDE))]


def who_sees_whom(rules: Rules) -> Picture:
    """Arrows for a few seats. For more, what one of them sees."""
    if 2 < rules.seats <= MOST_SEATS_IN_A_WHEEL:
        arrows = [
            wheel.Arrow(str(seat + 1), str(other + 1))
            for seat, seen in enumerate(rules.sees)
            for other in seen
        ]
        return wheel.circle(
            [str(seat + 1) for seat in range(rules.seats)], arrows, f"Sight: {_sight(rules)}."
        )
    seat = rules.seats // 3
    seen = {other: other * other // 3 % rules.colours for other in rules.sees[seat]}
    return deal_picture(
        rules, seen, [], f"What seat {seat + 1} sees. Sight: {_sight(rules)}.", lit=seat
    )


def played(rules: Rules, hats: Sequence[int], answers: Sequence[int]) -> tuple[str, Picture]:
    said = " ".join(
        "-" if answer == PASS else str(answer) if rules.score.levels else spelled(rules, [answer])
        for answer in answers
    )
    text = f"Hats `{_compact(spelled(rules, hats))}`\nAnswers `{_compact(said)}`"
    return text, deal_picture(rules, dict(enumerate(hats)), answers, text.replace("`", ""))


def deal_picture(
    rules: Rules, hats: Mapping[int, int], answers: Sequence[int], alt: str, lit: int | None = None
) -> Picture:
    figures, numbered = [], bool(rules.score.levels)
    for seat in range(rules.seats):
        hat, answer = hats.get(seat), answers[seat] if seat < len(answers) else None
        judged = hat is not None and answer is not None and answer != PASS
        right = rules.score.is_right(hat or 0, answer or 0) if judged else None
        call = None if answer is None else Paint.of(answer, numbered=numbered)
        figures.append(Figure(seat + 1, Paint.of(hat, numbered=numbered), call, right, seat == lit))
    in_order = all(other > seat for seat, seen in enumerate(rules.sees) for other in seen)
    return people(figures, alt, in_a_line=in_order)


def _compact(letters: str) -> str:
    """A long line goes in tens."""
    each = letters.split()
    if len(each) <= 20:
        return letters
    return " ".join("".join(each[first : first + 10]) for first in range(0, len(each), 10))


def _exactly(chance: Fraction) -> str:
    """Records turn on the last digit, so a fraction is shown however long it is."""
    return f"{chance} ({numbers.percent(chance)})" if 0 < chance < 1 else numbers.percent(chance)


def _sight(rules: Rules) -> str:
    if rules.sees == in_a_room(rules.seats):
        return "every hat but your own"
    if rules.sees == in_a_line(rules.seats):
        return "every higher seat"
    seen = (words.listed([str(other + 1) for other in s]) if s else "nobody" for s in rules.sees)
    return "; ".join(f"{seat} sees {others}" for seat, others in enumerate(seen, 1))


def _goal(problem: Problem) -> str:
    rules = problem.rules
    if rules.score.none_wrong:
        return "how often someone is right and nobody is wrong"
    needed = rules.score.at_least
    if needed is None:
        over = "on the worst deal" if problem.ranked_by == "worst" else "on average"
        return f"how many are right {over}"
    if needed == rules.seats:
        return "how often everyone is right"
    return f"how often at least {needed} {'is' if needed == 1 else 'are'} right"
