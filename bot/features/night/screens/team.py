"""Shows a team's own view of the night: the board in its thread, and a member's private panel."""

from functools import partial

from bot.features.night import ids
from bot.features.night.ids import Verb
from bot.features.night.rules import scoring
from bot.features.night.rules.night import TOO_LATE, Night, Room, Step, Team
from bot.features.night.rules.rounds import Guess, Guessed, Plan, Play, Solve
from bot.features.night.screens import labels, results, tasks
from bot.features.night.screens.board import SECONDS_BETWEEN_EDITS
from bot.games.logic.screens import posed
from bot.panels.plans.screens import about
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.riddles import screens as solving
from bot.screens import words
from bot.screens.board_content import BoardContent
from bot.screens.event_frame import Body
from bot.screens.parts import Button, Form, Part, Row, Screen, notice, rows
from bot.tables.activity import Closure
from puzzles.hats.plans.problem import Grade
from puzzles.language import _
from puzzles.questions.written import LONGEST_CHOICE

LONGEST_PLAN = 600
MOST_TO_CROSS_OUT = 20
"""With more buttons, the panel would not fit in a message."""


def content(room: Room) -> BoardContent:
    night = room.night
    assert night is not None
    team = night.teams[room.team_number]
    return BoardContent(
        room,
        partial(_board, night, team),
        words.dotted(labels.night(night), labels.team(team)),
        # Without its thread, it would be posted where the other teams could read it.
        None if team.thread_id == room.channel_id else Closure.CHANNEL_GONE,
        night.stage,
        if_ended=_("The team goes on without its thread."),
        seconds_between_edits=SECONDS_BETWEEN_EDITS,
        needs_its_thread=team.thread_id == room.channel_id,
    )


def panel(
    night: Night,
    user_id: int,
    table_link: str = "",
    *,
    is_seated: bool = False,
    in_notes: bool = False,
    has_just_joined: bool = False,
) -> Screen:
    team = night.require_team(user_id)
    chosen = night.require_member(user_id).guesses.get(night.number)
    parts, buttons = _body(
        night, team, chosen=chosen, in_notes=in_notes, is_late=night.came_too_late(user_id)
    )
    where = words.lines(
        _("💬 Your team's thread: <#{thread_id}>", thread_id=team.thread_id)
        if team.thread_id
        else None,
        _way_to_the_table(table_link, is_seated=is_seated) if table_link else None,
        _(labels.HOST_SEES) if has_just_joined and night.notes_answers else None,
    )
    if night.is_open and not in_notes:
        parts.append(
            _("-# When the night's board has news, press **Refresh** here, or **My team** there.")
        )
        buttons.append(Button(_("Refresh"), ids.night(night.id, Verb.MINE)))
    if night.is_open and not night.is_rehearsal and not night.is_in_a_round:
        buttons.append(Button(_("Leave"), ids.night(night.id, Verb.LEAVE)))
    return _screen([words.lines(_heading(night, team), where), *parts], buttons)


def joined(night: Night) -> Screen:
    """Whoever joins late gets their team's panel, which tells them the same."""
    told = _(labels.HOST_SEES) if night.notes_answers else None
    return notice(words.lines(_("✅ You're in. You get your team when the night starts."), told))


def number_form(night: Night, number: int) -> Form:
    night.require_round(number)
    form_id = ids.night(night.id, Verb.TYPED, number)
    return Form(form_id, _("Your guess"), _("A number"), LONGEST_CHOICE, "42")


def left() -> Screen:
    return notice(_("You have left this night. **Join** on its board brings you back."))


def guessed(night: Night, user_id: int) -> Screen:
    task, chosen = night.round.task, night.require_member(user_id).guesses[night.number]
    assert isinstance(task, Guess)
    text = _(
        "✅ Your guess is **{guess}**. You can change it until the round closes.",
        guess=labels.guess(task, chosen),
    )
    return Screen([text, *tasks.guess_buttons(night, task, chosen)])


def graded(night: Night, user_id: int, number: int, grade: Grade, edit: Button) -> Screen:
    team, problem = night.require_team(user_id), night.rounds[number].problem
    if grade.exact:
        points = labels.points(scoring.points(night, team, number))
        note = _("Your team's best plan so far gets **{points}**.", points=points)
    else:
        note = _("Only a plan that can be checked on every deal counts for your team.")
    return grade_screen.graded(problem, grade, note, [edit, tasks.my_team(night.id)])


def _way_to_the_table(link: str, *, is_seated: bool) -> str:
    if is_seated:
        return _("👉 [Go to your table](<{link}>)", link=link)
    return _(
        "👀 You have no seat just now, but your team needs your ideas. "
        "[Help at its table](<{link}>).",
        link=link,
    )


def _board(night: Night, team: Team) -> Screen:
    parts, buttons = _body(night, team)
    if (
        night.is_in_a_round
        and isinstance(night.round.task, Play)
        and not night.work_of(team).played
    ):
        parts.append(_("👉 **My team** takes you to your table."))
        buttons.insert(0, tasks.my_team(night.id))
    return _screen([_heading(night, team), *parts], buttons)


def _screen(parts: list[Part], buttons: list[Button]) -> Screen:
    return Screen([*parts, *(rows(buttons, widest=3) if buttons else [])], labels.ACCENT)


def _heading(night: Night, team: Team) -> str:
    names = labels.names(night.present_in(team))
    return words.lines(f"## {labels.team(team)}", names and f"-# {names}")


def _body(
    night: Night,
    team: Team,
    *,
    chosen: Guessed | None = None,
    in_notes: bool = False,
    is_late: bool = False,
) -> Body:
    if not night.is_in_a_round:
        return [_between_rounds(night, team)], []
    work = night.work_of(team)
    match night.round.task:
        case Guess() as task:
            parts: list[Part] = tasks.question(night, task, chosen)
            buttons = list[Button]()
        case Play() as task:
            parts, buttons = [tasks.game(task)], []
            if work.played:
                parts.append(
                    _("✅ Your table got **{points}**.", points=labels.points(work.played.points))
                )
        case Plan() if is_late:
            parts, buttons = [*tasks.puzzle(night.round), _(TOO_LATE)], []
        case Solve() as task if is_late:
            parts, buttons = [*posed(tasks.telling_of(task), work.crossed), _(TOO_LATE)], []
        case Plan():
            parts, buttons = _planning(night, team)
        case Solve() as task:
            parts, buttons = _solving(night, team, task, in_notes=in_notes), []
    can_ask = night.host and not isinstance(night.round.task, Guess) and not in_notes
    if can_ask and not work.is_stuck and not work.is_done:
        buttons.append(Button(_("Ask for a hint"), ids.night(night.id, Verb.STUCK, night.number)))
    status = words.lines(
        tasks.hint(night.hint),
        tasks.hint(work.hint),
        _("🙋 You have asked the host for a hint.") if work.is_stuck else None,
        _("-# The other teams may still be playing.") if work.played else labels.clock(night),
    )
    return [tasks.heading(night), *parts, status], buttons


def _between_rounds(night: Night, team: Team) -> str:
    channel = f"<#{night.channel_id}>"
    if night.step is Step.MEET:
        in_a_thread = _(
            "You are a team! Each round comes up in your thread, and its answer in {channel}.",
            channel=channel,
        )
        without = _(
            "You are a team! Each round comes up on the board in {channel}.", channel=channel
        )
        return words.lines(in_a_thread if team.room_id else without, labels.clock(night))
    if night.closure:
        return _(words.ENDED_EARLY)
    place = next(p for p in scoring.standings(night) if p.team.number == team.number)
    if not night.is_open:
        over = _("The night is over. The podium is in {channel}.", channel=channel)
        return words.lines(results.line(place, is_final=True), over)
    return words.lines(
        _(
            "That round got you **{points}**. Its answer is in {channel}.",
            points=labels.points(place.points[-1]),
            channel=channel,
        ),
        results.line(place),
        labels.clock(night),
    )


def _planning(night: Night, team: Team) -> Body:
    work, parts = night.work_of(team), tasks.puzzle(night.round)
    buttons = about.ways_in(ids.plan_target(night.id, night.number))
    if entry := work.entry:
        best = _(
            "**Your team's best plan:** {score}, for {points}",
            score=about.score(night.round.problem, entry.mean, entry.worst),
            points=labels.points(scoring.points(night, team, night.number)),
        )
        parts.append(
            words.lines(best, entry.plan and tasks.plan(night.round, entry.plan, LONGEST_PLAN))
        )
        if not work.is_done:
            buttons.append(Button(_("We're done"), ids.night(night.id, Verb.DONE, night.number)))
    done = _("✅ Your team has finished.")
    return [*parts, done if work.is_done else about.prompt()], buttons


def _solving(night: Night, team: Team, task: Solve, *, in_notes: bool) -> list[Part]:
    work, telling = night.work_of(team), tasks.telling_of(task)
    prefix = ids.night(night.id, Verb.RIDDLE, night.number)
    parts = solving.unsolved(telling, work.crossed, prefix, in_notes=in_notes)
    if len(telling.deck) > MOST_TO_CROSS_OUT:
        parts = [part for part in parts if not isinstance(part, Row)]
    if work.choice is None:
        return [
            *parts,
            _(
                "One answer counts for the whole team. A right one gets {most} points.",
                most=scoring.FULL,
            ),
        ]
    answer = _(
        "✅ Your team's answer is **{answer}**. Any of you can change it until the round closes.",
        answer=telling.choices()[work.choice],
    )
    return [*parts, answer]
