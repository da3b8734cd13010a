"""What `oddhat solve` and `oddhat grade` print for a puzzle's file."""

import textwrap
from fractions import Fraction

from bot.games.hats import describing
from bot.games.logic import verdicts
from bot.games.logic.telling import Telling
from bot.screens import numbers, user_text, words
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.knowledge import dialogue, settling
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.problem import Grade, spelled
from puzzles.hats.plans.saying import said_back
from puzzles.hats.solver.retelling import idea_of, plainest
from puzzles.hats.solver.solving import BestPlan
from puzzles.hats.text.validating import Puzzle

MOST_LINES_SAID, IDEA_WIDTH = 40, 78

MOST_ANSWERS, MOST_WORK_FOR_A_TALK = 20, 10**8


def rules_said(puzzle: Puzzle) -> str:
    """Saying the rules back shows up a misreading. As comments, they can be saved with a plan."""
    if puzzle.outline.is_for_logicians:
        telling = Telling(puzzle)
        said = [*telling.reminder(), *map(telling.said, range(len(puzzle.outline.statements)))]
    else:
        said = describing.facts(puzzle).splitlines()
    lines = ["I read the puzzle like this:", *(f"  {line}" for line in said)]
    return user_text.in_full("\n".join(f"# {line}" for line in lines)).replace("**", "")


def solved(best: BestPlan) -> str:
    """The verdict is a comment, so that the whole can be saved as a plan and graded."""
    rules, verdict = best.rules, "Proved best."
    if not best.is_proved:
        verdict = f"Best found, and no plan can beat {_figure(rules, best.bound)}."
    if rules.score.is_win and best.bound < 1:
        verdict += " No plan can always win."
    idea = user_text.in_full(idea_of(best.plan, rules) or "")
    return words.lines(
        f"# This plan {_result(rules, best.score)}. {verdict}",
        *(f"# {line}" for line in textwrap.wrap(idea, IDEA_WIDTH)),
        plainest(best.plan, rules),
    )


def progress(rules: Rules, score: Fraction, bound: Fraction, seconds: float) -> str:
    best, most = (_decimal(rules, each) for each in (score, bound))
    return f"Best so far {best}, bound {most}, {seconds:.0f} s. Ctrl-C stops here."


def for_logicians(puzzle: Puzzle) -> str:
    outline = puzzle.outline
    if outline.talks:
        return verdicts.of_talk(puzzle, MOST_WORK_FOR_A_TALK)
    verdict = dialogue.verdict(puzzle)
    asks, rest = outline.asks, len(verdict.answers) - MOST_ANSWERS
    label = f"Seat {asks + 1}'s hat" if isinstance(asks, int) else "Hats, from seat 1"
    report = words.lines(
        verdicts.of_riddle(outline, verdict),
        *(f"{label}: {' '.join(map(outline.word, a))}" for a in verdict.answers[:MOST_ANSWERS]),
        f"And {rest:,} more." if rest > 0 else None,
        verdicts.offer(settled) if (settled := settling.settled(puzzle)) else None,
    )
    return user_text.in_full(report)


def graded(rules: Rules, grade: Grade) -> str:
    answers = (
        "-" if answer == PASS else str(answer) if rules.numbered else spelled(rules, [answer])
        for answer in grade.worst_answers
    )
    return words.lines(
        f"Your plan {_result(rules, grade.mean)}.",
        "That is exact." if grade.exact else "That is an estimate, from a sample of the deals.",
        f"Its lowest score is {grade.worst}, on this deal:",
        f"Hats, from seat 1: {spelled(rules, grade.worst_deal)}",
        f"Answers: {' '.join(answers)}",
    )


def as_read(plan: str, rules: Rules) -> str:
    said = said_back(plan, rules, LONGEST_TABLE)
    return words.lines(
        "I read your plan like this:",
        *(f"  {line}" for line in said[:MOST_LINES_SAID]),
        f"  And so on, for {len(said):,} lines in all." if said[MOST_LINES_SAID:] else None,
    )


def _result(rules: Rules, mean: Fraction) -> str:
    figure = _figure(rules, mean)
    return f"wins {figure} of the time" if rules.score.is_win else f"scores {figure} on average"


def _figure(rules: Rules, mean: Fraction) -> str:
    decimal = _decimal(rules, mean)
    return decimal if mean.denominator == 1 else f"{mean} ({decimal})"


def _decimal(rules: Rules, mean: Fraction) -> str:
    return numbers.percent(mean) if rules.score.is_win else numbers.amount(mean)
