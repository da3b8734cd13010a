"""The ladder, and one rung of it."""

from collections.abc import Mapping

from bot.screens import ids, words
from bot.screens.ids import PlanVerb
from bot.screens.parts import Button, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.screens.strategy import challenge as about
from bot.screens.strategy import grade as grade_screen
from bot.store.plans import Best
from puzzles.strategy.challenge import Grade
from puzzles.strategy.ladder import Rung, rung, rungs

Progress = Mapping[str, Best]

RUNGS_IN_A_MENU = 15


def next_rung(progress: Progress, after: int = 0) -> Rung:
    """The first that is still to be earned, going round from a rung's number."""
    order = sorted(rungs().values(), key=lambda other: other.number <= after)
    return next((other for other in order if not _is_earned(other, progress)), order[0])


def overview(progress: Progress) -> Screen:
    listed = list(rungs().values())
    marks = {
        step.id: "✅" if _is_earned(step, progress) else "✏️" if step.id in progress else "▫️"
        for step in listed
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
        labels = {step.id: f"{marks[step.id]} {_title(step)}" for step in stretch}
        parts.append(Menu(ids.ladder(half), f"Rungs {first + 1} to {stretch[-1].number}", labels))
    return Screen([*parts, Row([_open(upcoming)])], palette.VIOLET)


def puzzle(step: Rung, mine: Best | None, record: Best | None) -> Screen:
    challenge = step.challenge
    standing = words.lines(
        f"🏁 **{about.target(challenge)}**",
        f"{'✅' if mine.earned else '✏️'} Your best: {about.score(challenge, mine.mean, mine.worst)}"
        if mine
        else None,
        f"🏆 Server record: {server_record(record)}" if record else None,
    )
    reveal = Button(
        "Solution" if challenge.proven else "Best known", ids.plan(step.id, PlanVerb.SOLUTION)
    )
    parts: list[Part] = [
        f"## 📜 {_title(step)}\n-# {challenge.rules.seats} seats · `{step.id}`",
        words.lines(about.facts(challenge), standing),
        about.who_sees_whom(challenge.rules),
        Row(about.ways_in(challenge.rules, step.id)),
        Row(
            [
                Button("Hint", ids.plan(step.id, PlanVerb.HINT, 1)),
                reveal,
                Button("Ladder", ids.ladder()),
            ]
        ),
    ]
    return Screen(parts, palette.VIOLET)


def hint(step: Rung, number: int) -> Screen:
    more = [Button("Another hint", ids.plan(step.id, PlanVerb.HINT, number + 1))]
    return notice(f"💡 {step.hints[number - 1]}", *(more if number < len(step.hints) else []))


def solution(step: Rung) -> Screen:
    model = step.challenge.model
    text = words.lines(
        f"### {_title(step)}", step.solution, words.code_block(model, 2000) if model else None
    )
    return Screen([text], palette.VIOLET)


def graded(step: Rung, grade: Grade, progress: Progress) -> Screen:
    buttons, note = [grade_screen.mend(step.id)], None
    if step.challenge.is_met_by(grade):
        note = "**You've earned this rung!**"
        if grade.mean > step.challenge.best and not step.challenge.proven:
            note += " And that beats the best known score."
        buttons.insert(0, _open(next_rung(progress, after=step.number)))
    else:
        buttons.append(Button("Hint", ids.plan(step.id, PlanVerb.HINT, 1)))
    return grade_screen.graded(step.challenge, grade, note, buttons)


def server_record(best: Best) -> str:
    challenge = rung(best.rung_id).challenge
    return f"{words.name(best.name)} {about.score(challenge, best.mean, best.worst)}"


def _is_earned(step: Rung, progress: Progress) -> bool:
    return step.id in progress and progress[step.id].earned


def _title(step: Rung) -> str:
    return f"{step.number}. {step.challenge.title}"


def _open(step: Rung) -> Button:
    return Button(f"Try rung {step.number}", ids.plan(step.id, PlanVerb.OPEN), Style.GO)
