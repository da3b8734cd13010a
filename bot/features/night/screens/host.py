"""Shows the host's private panel: setting up, progress, notes and controls."""

from collections.abc import Sequence

from bot.features.night import ids
from bot.features.night.ids import Control
from bot.features.night.rules import flow, scoring, teams
from bot.features.night.rules.night import TEAM_SIZES, Night, Step, Team
from bot.features.night.rules.programme import Programme
from bot.features.night.rules.rounds import Guess, Plan, Round, Solve
from bot.features.night.screens import labels, programmes, tasks
from bot.panels.plans.screens import about
from bot.panels.questions.screens import questions
from bot.screens import host_controls, user_text, words
from bot.screens.parts import Button, Form, Menu, Part, PeopleMenu, Row, Screen, Style, notice
from puzzles.language import Language, _, ngettext, speaking

LONGEST_HINTS = 750


def setting_up(night: Night, listed: Sequence[Programme]) -> Screen:
    rounds = words.numbered(*(labels.round_(each) for each in night.rounds))
    text = words.lines(
        f"### {labels.night(night)}",
        _("-# Each round's notes will come up here, for you alone."),
        rounds,
        labels.left_out(night),
    )
    prefix = ids.night(night.id)
    buttons = [_next(night), host_controls.end_button(prefix)]
    if night.is_rehearsal:
        return Screen([text, Row(buttons)], labels.ACCENT)
    sizes = {str(size): _("Teams of up to {size}", size=size) for size in TEAM_SIZES}
    menus = [
        *programmes.menus(ids.night(night.id, Control.PROGRAMME), listed, night.host_id),
        Menu(ids.night(night.id, Control.SIZE), _("Team size"), sizes, [str(night.team_size)]),
    ]
    buttons[1:1] = [_button(night, _("Teams"), Control.TEAMS), *_remove(night)]
    return Screen([text, *menus, Row(buttons)], labels.ACCENT)


def choosing_teams(night: Night) -> Screen:
    drawn = teams.drawn(night) if night.people else []
    lines = (
        (
            _("**Team {number}**", number=number) + " 📌" * any(m.team is not None for m in team),
            labels.names(team),
        )
        for number, team in enumerate(drawn, 1)
    )
    text = words.lines(
        _("### The teams, if you start now"),
        labels.by_team(lines) or _("Nobody has joined yet."),
        _("⚠️ Teams differ in size by one at most, so a group of yours is split.")
        if drawn and teams.splits_a_group(night)
        else None,
        _("-# Everyone whom you don't put together (📌) is mixed by rating."),
    )
    together = PeopleMenu(
        ids.night(night.id, Control.GROUP), _("Put these people together"), TEAM_SIZES[-1]
    )
    buttons = [
        _back(night),
        _button(night, _("Refresh"), Control.TEAMS),
    ]
    if any(member.team is not None for member in night.members):
        buttons.append(_button(night, _("Mix everyone"), Control.UNGROUP))
    return Screen([text, together, Row(buttons)], labels.ACCENT)


def removing(night: Night) -> Screen:
    menu = PeopleMenu(ids.night(night.id, Control.ASK_TO_REMOVE), _("Choose a player"), 1)
    return Screen([_("### Who should not be here?"), menu, Row([_back(night)])], labels.ACCENT)


def confirm_removal(night: Night, user_id: int) -> Screen:
    member = teams.removable(night, user_id)
    name = user_text.name(member.player.name)
    text = _(
        "Remove {name}? They leave their team and its thread, earn nothing, and can't join this "
        "night again.",
        name=f"{name} ({user_text.plain(member.username)})" if member.username else name,
    )
    remove = Button(_("Remove"), ids.night(night.id, Control.REMOVE, user_id), Style.DANGER)
    return notice(text, remove, _back(night))


def running(night: Night, *, was_behind: bool = False) -> Screen:
    prefix = ids.night(night.id)
    if night.step is Step.MEET:
        parts: list[Part] = [words.lines(_("### The teams are meeting"), _up_next(night.round))]
    else:
        heading = f"### {labels.round_(night.round)}\n-# {labels.place_in(night)}"
        progress = labels.by_team(_progress(night, team) for team in night.teams)
        parts = [heading, _notes(night), words.lines(progress, *_hints_sent(night))]
        if night.step is Step.REVEAL and night.number + 1 < len(night.rounds):
            parts.append(_up_next(night.rounds[night.number + 1]))
    if night.paused_with is None:
        pause, left = _button(night, _("Pause"), Control.PAUSE), None
    else:
        pause = _button(night, _("Resume"), Control.RESUME)
        seconds = max(night.paused_with, flow.ALL_DONE_SECONDS)
        left = _("-# Left on the clock: {time}", time=f"{seconds // 60}:{seconds % 60:02}")
    behind = _("👉 That step was already over. Press **Next** again to go on from this one.")
    parts.append(
        words.lines(
            labels.clock(night), left, labels.left_out(night), behind if was_behind else None
        )
    )
    pace = _("Wait for me") if night.by_clock else _("Run by the clock")
    first = [_next(night), pause, host_controls.add_time_button(prefix)]
    second = [
        host_controls.refresh_button(prefix),
        _button(night, pace, Control.BY_CLOCK, int(not night.by_clock)),
        host_controls.end_button(prefix),
    ]
    if night.step is Step.REVEAL and not night.by_clock and night.paused_with is None:
        first.pop()
    parts += [Row(first), Row(second)]
    last = _remove(night)
    if night.is_in_a_round:
        choices = {str(team.number): labels.team(team) for team in night.teams}
        hinting = ids.night(night.id, Control.ASK_HINT, night.number)
        parts.append(Menu(hinting, _("Hint to one team"), choices))
        last.insert(
            0, _button(night, _("Hint to all"), Control.ASK_HINT, night.number, ids.ALL_TEAMS)
        )
    parts += [Row(last)] * bool(last)
    return Screen(parts, labels.ACCENT)


def hint_form(night: Night, number: int, to: str, for_teams: Language) -> Form:
    """The form offers the next of the round's own hints, in the language of the boards."""
    night.require_round(number)
    given = {night.hint, "" if to == ids.ALL_TEAMS else night.work_of(night.teams[int(to)]).hint}
    with speaking(for_teams):
        hints = [_(hint)[: flow.LONGEST_HINT] for hint in night.round.notes.hints]
    offered = hints[max((n for n, hint in enumerate(hints, 1) if hint in given), default=0) :]
    return Form(
        ids.night(night.id, Control.HINT, number, to),
        _("A hint for all teams") if to == ids.ALL_TEAMS else labels.team(night.teams[int(to)]),
        _("Your hint"),
        flow.LONGEST_HINT,
        example=_("Try the smallest case first."),
        text=offered[0] if offered else "",
        many_lines=True,
    )


def offer_to_take_over(night: Night, user_id: int) -> Screen:
    if night.is_rehearsal:
        return notice(_("This is only a rehearsal. `/games` can end it."))
    is_playing = any(member.player.id == user_id for member in night.people)
    text = words.lines(
        _("{name} is the host.", name=user_text.name(night.host.name))
        if night.host
        else _("This night runs by the clock, with no host."),
        _("If you take over, you get the controls and the notes."),
        _("The notes give answers away, so you would stop playing, and earn no points.")
        if is_playing
        else None,
    )
    return notice(text, _button(night, _("Take over"), Control.TAKE_OVER))


def confirm_end(night: Night) -> Screen:
    what_follows = ngettext(
        "The podium will count the {n} round whose answer has been shown.",
        "The podium will count the {n} rounds whose answers have been shown.",
        night.rounds_scored,
    )
    nothing = _("No round has closed yet, so it will have no result.")
    return host_controls.confirm_end(
        ids.night(night.id), what_follows if night.rounds_scored else nothing
    )


def ended(night: Night) -> Screen:
    if night.closure:
        return notice(_("It has ended."))
    text = _("The night is over, and its board shows the podium.")
    return notice(text, host_controls.results_button(ids.night(night.id)))


def _notes(night: Night) -> str:
    """The idea is hidden until it is tapped, since a class may be watching the host's screen."""
    notes, task, answer = night.round.notes, night.round.task, None
    if isinstance(task, Guess):
        answer = words.spoiler(questions.answer(task.question))
    elif isinstance(task, Solve):
        answer = words.spoiler(tasks.telling_of(task).choices()[task.riddle.answer])
    return words.lines(
        answer and _("**The answer:** {answer}", answer=answer),
        _("**Ask:** {question}", question=_(notes.ask)),
        _("**The idea to draw out:** {idea}", idea=words.spoiler(" ".join(_(notes.idea).split())))
        if notes.idea
        else None,
    )


def _up_next(round_: Round) -> str:
    title = words.dotted(
        labels.round_(round_), labels.kind(round_.kind), words.span(60 * round_.minutes)
    )
    return _("Up next: {round}", round=title)


def _progress(night: Night, team: Team) -> tuple[str, str]:
    work, task, waiting = night.work_of(team), night.round.task, ""
    here = [member for member in night.members_of(team) if not member.has_left]
    if not here:
        state = _("everyone has left")
    elif night.step is Step.REVEAL:
        state = labels.points(scoring.points(night, team, night.number))
    elif isinstance(task, Guess):
        silent = [member for member in here if night.number not in member.guesses]
        state = "✅" if not silent else f"⏳ {len(here) - len(silent)}/{len(here)}"
        waiting = _("nothing from {names}", names=labels.names(silent)) if silent else ""
    elif work.is_stuck:
        state = _("🙋 asks for a hint")
    else:
        state = _("✅ finished") if work.is_done else _("⏳ not finished")
    if isinstance(task, Plan) and here:
        entry = work.entry
        best = entry and about.score(night.round.problem, entry.mean, entry.worst)
        waiting = best or _("no plan yet")
    name = f"<#{team.thread_id}>" if team.thread_id else f"**{labels.team(team)}**"
    return words.dotted(name, _("no thread") if team.no_thread else None, state), waiting


def _hints_sent(night: Night) -> list[str]:
    """List the hint to all, and as many of the latest hints to single teams as fit."""
    lines = [
        _("💡 Sent to {team}: {hint}", team=labels.team(team), hint=user_text.plain(hint))
        for team in sorted(night.teams, key=lambda team: -night.work_of(team).hinted_at)
        if (hint := night.work_of(team).hint)
    ]
    if night.hint:
        lines.insert(0, _("💡 Sent to all teams: {hint}", hint=user_text.plain(night.hint)))
    while lines[1:] and sum(map(len, lines)) > LONGEST_HINTS:
        lines.pop()
    return lines


def _remove(night: Night) -> list[Button]:
    is_offered = bool(night.members) and not night.is_rehearsal
    return [_button(night, _("Remove…"), Control.ASK_TO_REMOVE)] * is_offered


def _back(night: Night) -> Button:
    return Button(_("Back"), host_controls.host_button(ids.night(night.id)).id)


def _next(night: Night) -> Button:
    is_last = night.number + 1 == len(night.rounds)
    label = {
        Step.LOBBY: _("Start"),
        Step.MEET: _("Next: round {number}", number=1),
        Step.HUDDLE: _("Next: play"),
        Step.OPEN: _("Next: answer"),
    }.get(
        night.step,
        _("Next: podium") if is_last else _("Next: round {number}", number=night.number + 2),
    )
    return Button(label, ids.night(night.id, Control.NEXT, night.stage), Style.GO)


def _button(night: Night, label: str, control: Control, *details: object) -> Button:
    return Button(label, ids.night(night.id, control, *details))
