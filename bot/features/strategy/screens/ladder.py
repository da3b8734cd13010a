from bot.features.strategy import ids
from bot.features.strategy.rules import SHUT, Progress
from bot.games.hats import describing, told_plans
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import about
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.records import screens as records
from bot.panels.records.rules import Division, Entry, Standings
from bot.screens import words
from bot.screens.parts import Button, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles.hats.catalogue.ladder import Rung, rungs
from puzzles.hats.plans.problem import Grade
from puzzles.language import _

RUNGS_IN_A_MENU = 20


def next_rung(progress: Progress, after: int = 0) -> Rung:
    """Find the first rung that is still to be passed, going round from a rung's number."""
    order = sorted(rungs().values(), key=lambda other: other.number <= after)
    return next((other for other in order if not progress.is_passed(other.id)), order[0])


def overview(progress: Progress) -> Screen:
    listed = list(rungs().values())
    marks = {rung.id: _mark(rung, progress) for rung in listed}
    earned, upcoming = sum(map(progress.is_earned, marks)), next_rung(progress)
    meanings = {
        "✅": _("earned"),
        "📖": _("learnt from its solution"),
        "✏️": _("tried"),
        "▫️": _("not tried yet"),
    }
    key = (
        words.unbroken(f"{mark} {meanings[mark]}") for mark in meanings if mark in marks.values()
    )
    tens = (
        "".join(list(marks.values())[first : first + 10]) for first in range(0, len(listed), 10)
    )
    parts: list[Part] = [
        words.lines(
            _("## 📜 The strategy ladder"),
            _("-# {earned} of {all} rungs earned", earned=earned, all=len(listed)),
        ),
        _(
            "Each rung is a puzzle about a team who must guess their own hats. You write their "
            "plan, and I try it on every way to deal the hats. Reach the best score to earn the "
            "rung."
        ),
        words.lines(*tens, f"-# {words.dotted(*key)}"),
    ]
    for half, first in enumerate(range(0, len(listed), RUNGS_IN_A_MENU)):
        stretch = listed[first : first + RUNGS_IN_A_MENU]
        labels = {rung.id: f"{marks[rung.id]} {about.rung_title(rung)}" for rung in stretch}
        prompt = _("Rungs {first} to {last}", first=first + 1, last=stretch[-1].number)
        parts.append(Menu(ids.ladder(half), prompt, labels))
    return Screen([*parts, Row([_open(upcoming)])], palette.VIOLET)


def puzzle(rung: Rung, progress: Progress, record: Entry | None, *, is_shut: bool) -> Screen:
    problem, mine = rung.problem, progress.best.get(rung.id)
    standing = words.lines(
        f"🏁 **{about.target(problem)}**",
        _(
            "{mark} Your best: {score}",
            mark="✅" if mine.earned else "✏️",
            score=about.score(problem, mine.mean, mine.worst),
        )
        if mine
        else None,
        _since_the_solution(rung, progress),
        _("🏆 Server record: {record}", record=records.record(problem, record, problem.score))
        if record
        else None,
        f"-# {_(SHUT)}" if is_shut else None,
    )
    reveal = Button(
        _("Solution") if problem.is_proved else _("Best known"),
        plan_ids.plan(rung.id, PlanVerb.SOLUTION),
    )
    play = Button(_("Play"), plan_ids.plan(rung.id, PlanVerb.PLAY))
    parts: list[Part] = [
        f"## 📜 {about.rung_title(rung)}",
        words.lines(about.facts(problem), standing),
        *describing.who_sees_whom(problem.rules),
        about.prompt(),
        Row(about.ways_in(rung.id)),
        Row(
            [
                Button(_("Hint"), plan_ids.plan(rung.id, PlanVerb.HINT, 1)),
                *([] if is_shut else [reveal, play]),
                *([records.button(rung.id)] if rung.keeps_a_record and not is_shut else []),
                Button(_("Ladder"), ids.ladder()),
            ]
        ),
    ]
    return Screen(parts, palette.VIOLET)


def hint(rung: Rung, number: int) -> Screen:
    more = [Button(_("Another hint"), plan_ids.plan(rung.id, PlanVerb.HINT, number + 1))]
    text = _(rung.hints[number - 1])
    return notice(f"💡 {text}", *(more if number < len(rung.hints) else []), _back_to(rung))


def solution_warning(rung: Rung, progress: Progress) -> Screen:
    cost = (
        _(
            "You have earned this rung here, and you keep it. But once you have seen the "
            "solution, no new plan of yours for this rung counts for a leaderboard, in any server."
        )
        if progress.is_earned(rung.id)
        else _(
            "Once you have seen it, passing this rung counts as **learnt**. You still move up "
            "the ladder, but the rung won't count for the leaderboard, in any "
            "server. You can't undo this. Hints are free."
        )
    )
    heading = words.lines(
        _("### Open the solution to “{title}”?", title=_(rung.problem.title)),
        _("-# It is a rung of the ladder: the hat puzzles in `/strategy`, from easy to hard."),
    )
    buttons = [
        Button(_("Keep trying"), plan_ids.plan(rung.id, PlanVerb.OPEN), Style.CHOICE),
        Button(_("Show the solution"), plan_ids.plan(rung.id, PlanVerb.REVEAL), Style.DANGER),
    ]
    return Screen([words.lines(heading, cost), Row(buttons)], palette.VIOLET)


def solution(rung: Rung) -> Screen:
    """This needs a worker."""
    heading = words.lines(f"### {about.rung_title(rung)}", _(rung.idea))
    return Screen(
        [*told_plans.solution(rung.problem, heading), Row([_back_to(rung)])], palette.VIOLET
    )


def graded(
    rung: Rung, grade: Grade, progress: Progress, led: list[Division], edit: Button
) -> Screen:
    buttons, note = [edit], _since_the_solution(rung, progress)
    if rung.problem.is_met_by(grade):
        is_record = grade.mean > rung.problem.score and not rung.problem.is_proved
        note = words.lines(
            note or _("**You've earned this rung!**"),
            _("Your plan beats the best known score.") if is_record else None,
            _("💡 {idea}", idea=_(rung.idea)) if rung.is_lesson else None,
        )
        buttons.insert(0, _open(next_rung(progress, after=rung.number)))
    else:
        buttons.append(Button(_("Hint"), plan_ids.plan(rung.id, PlanVerb.HINT, 1)))
    if rung.keeps_a_record:
        note = words.lines(note, records.entered(grade, led, rung.problem.score))
        buttons.append(records.button(rung.id))
    return grade_screen.graded(rung.problem, grade, note, buttons)


def board(rung: Rung, standings: Standings) -> Screen:
    heading, marks = (
        f"### {about.rung_title(rung)}",
        records.marks(rung.problem, records.BEST_KNOWN),
    )
    return records.board(rung.id, heading, rung.problem, standings, marks)


def _mark(rung: Rung, progress: Progress) -> str:
    if progress.is_passed(rung.id):
        return "✅" if progress.is_earned(rung.id) else "📖"
    return "✏️" if rung.id in progress.best else "▫️"


def _since_the_solution(rung: Rung, progress: Progress) -> str | None:
    if rung.id not in progress.opened:
        return None
    return words.lines(
        _("**You've learnt this rung!**") if rung.id in progress.learnt else None,
        _(
            "📖 You have opened its solution, so the plans that you have written since don't "
            "count for the leaderboard."
        ),
    )


def _back_to(rung: Rung) -> Button:
    return Button(_("Back to the puzzle"), plan_ids.plan(rung.id, PlanVerb.OPEN), Style.CHOICE)


def _open(rung: Rung) -> Button:
    return Button(
        _("Try rung {number}", number=rung.number), plan_ids.plan(rung.id, PlanVerb.OPEN), Style.GO
    )
