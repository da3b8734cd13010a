"""The ladder, and one rung of it."""

from collections.abc import Mapping

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.features.strategy.rules import BestPlan
from bot.features.strategy.screens import about
from bot.features.strategy.screens import grade as grade_screen
from bot.screens import user_text, words
from bot.screens.parts import Button, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles.strategy import tapping
from puzzles.strategy.ladder import Rung, find_rung, rungs
from puzzles.strategy.problem import Grade

Progress = Mapping[str, BestPlan]

RUNGS_IN_A_MENU = 15


def next_rung(progress: Progress, after: int = 0) -> Rung:
    """The first that is still to be earned, going round from a rung's number."""
    order = sorted(rungs().values(), key=lambda other: other.number <= after)
    return next((other for other in order if not _is_earned(other, progress)), order[0])


def overview(progress: Progress) -> Screen:
    listed = list(rungs().values())
    marks = {
        rung.id: "✅" if _is_earned(rung, progress) else "✏️" if rung.id in progress else "▫️"
        for rung in listed
    }
    earned, upcoming = sum(best.earned for best in progress.values()), next_rung(progress)
    tens = (
        "".join(list(marks.values())[first : first + 10]) for first in range(0, len(listed), 10)
    )
    parts: list[Part] = [
        f"## 📜 The strategy ladder\n-# {earned} of {len(listed)} rungs earned",
        "Write a team's plan, and I play it on every deal. The best score earns the rung.",
        words.lines(*tens),
    ]
    for half, first in enumerate(range(0, len(listed), RUNGS_IN_A_MENU)):
        stretch = listed[first : first + RUNGS_IN_A_MENU]
        labels = {rung.id: f"{marks[rung.id]} {_title(rung)}" for rung in stretch}
        parts.append(Menu(ids.ladder(half), f"Rungs {first + 1} to {stretch[-1].number}", labels))
    return Screen([*parts, Row([_open(upcoming)])], palette.VIOLET)


def puzzle(rung: Rung, mine: BestPlan | None, record: BestPlan | None) -> Screen:
    problem = rung.problem
    standing = words.lines(
        f"🏁 **{about.target(problem)}**",
        f"{'✅' if mine.earned else '✏️'} Your best: {about.score(problem, mine.mean, mine.worst)}"
        if mine
        else None,
        f"🏆 Server record: {server_record(record)}" if record else None,
    )
    reveal = Button(
        "Solution" if problem.proven else "Best known", ids.plan(rung.id, PlanVerb.SOLUTION)
    )
    parts: list[Part] = [
        f"## 📜 {_title(rung)}\n-# {problem.rules.seats} seats · `{rung.id}`",
        words.lines(about.facts(problem), standing),
        about.who_sees_whom(problem.rules),
        about.prompt(problem.rules),
        Row(about.ways_in(problem.rules, rung.id)),
        Row(
            [
                Button("Hint", ids.plan(rung.id, PlanVerb.HINT, 1)),
                reveal,
                Button("Ladder", ids.ladder()),
            ]
        ),
    ]
    return Screen(parts, palette.VIOLET)


def hint(rung: Rung, number: int) -> Screen:
    more = [Button("Another hint", ids.plan(rung.id, PlanVerb.HINT, number + 1))]
    return notice(f"💡 {rung.hints[number - 1]}", *(more if number < len(rung.hints) else []))


def solution(rung: Rung) -> Screen:
    model = rung.problem.model
    text = words.lines(
        f"### {_title(rung)}", rung.solution, user_text.code_block(model, 2000) if model else None
    )
    return Screen([text], palette.VIOLET)


def graded(rung: Rung, grade: Grade, progress: Progress) -> Screen:
    buttons, note = [grade_screen.mend(rung.id)], None
    if rung.problem.is_met_by(grade):
        note = "**You've earned this rung!**"
        if grade.mean > rung.problem.best and not rung.problem.proven:
            note += " And that beats the best known score."
        buttons.insert(0, _open(next_rung(progress, after=rung.number)))
    else:
        if tapping.situations(rung.problem.rules):
            buttons.append(Button("Tap again", ids.plan(rung.id, PlanVerb.TAP), Style.CHOICE))
        buttons.append(Button("Hint", ids.plan(rung.id, PlanVerb.HINT, 1)))
    return grade_screen.graded(rung.problem, grade, note, buttons)


def server_record(best: BestPlan) -> str:
    problem = find_rung(best.rung_id).problem
    return f"{user_text.name(best.name)} {about.score(problem, best.mean, best.worst)}"


def _is_earned(rung: Rung, progress: Progress) -> bool:
    return rung.id in progress and progress[rung.id].earned


def _title(rung: Rung) -> str:
    return f"{rung.number}. {rung.problem.title}"


def _open(rung: Rung) -> Button:
    return Button(f"Try rung {rung.number}", ids.plan(rung.id, PlanVerb.OPEN), Style.GO)
