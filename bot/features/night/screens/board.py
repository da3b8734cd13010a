from functools import partial
from math import ceil

from bot.features.night import ids
from bot.features.night.ids import Verb
from bot.features.night.rules.night import MOST_TEAMS, Night, Step
from bot.features.night.rules.rounds import Guess, Plan, Play, Solve, minutes_in_all
from bot.features.night.screens import labels, pictures, results, reveal, tasks
from bot.games.logic import screens as logic_screens
from bot.league.rules import FEWEST_ENTRANTS
from bot.screens import host_controls, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.event_frame import Body
from bot.screens.parts import Button, Part, Screen, Style, rows
from bot.tables.private_threads import NoThread
from puzzles.language import N_, _, ngettext

SECONDS_BETWEEN_EDITS = 2
MOST_NAMES = 25

_WITHOUT_THREADS = {
    NoThread.PERMISSION: N_(
        "-# With **Create Private Threads** and **Send Messages in Threads**, I could give each "
        "team a thread in which to talk unheard. Tonight, use **My team**."
    ),
    NoThread.PLACE: N_(
        "-# In a plain text channel, I could give each team a private thread in which to talk "
        "unheard. Tonight, use **My team**."
    ),
    NoThread.REFUSED: N_("-# A team that has no thread can do everything through **My team**."),
}


def content(night: Night) -> BoardContent:
    has_surprised = night.step is Step.MEET and night.was_started_by_clock
    return BoardContent(
        night,
        partial(board, night),
        labels.night(night),
        night.closure,
        night.stage,
        [member.player.id for member in night.people] if has_surprised else (),
        ping=_ping,
        seconds_between_edits=SECONDS_BETWEEN_EDITS,
    )


def board(night: Night) -> Screen:
    if not night.is_open:
        return results.final(night)
    shown = {Step.LOBBY: _lobby, Step.MEET: _meeting, Step.REVEAL: reveal.body}
    parts, buttons = shown.get(night.step, _round)(night)
    heading = f"## 🎪 {labels.night(night)}"
    if night.step is not Step.LOBBY:
        parts.append(words.lines(labels.clock(night), *_about_threads(night)))
        buttons += [tasks.my_team(night.id), *_join(night, Style.PLAIN)]
    buttons.append(host_controls.host_button(ids.night(night.id)))
    return Screen([heading, *parts, *rows(buttons, widest=4)], labels.ACCENT)


def _lobby(night: Night) -> Body:
    minutes = sum(minutes_in_all(each.kind, each.minutes) for each in night.rounds)
    size = max(night.team_size, ceil(len(night.people) / MOST_TEAMS))
    terms = words.dotted(
        labels.length(len(night.rounds), minutes),
        words.unbroken(_("teams of up to {size}", size=size)),
    )
    about = words.lines(
        _(night.programme.story) if night.programme.story else None,
        f"-# {terms}",
        labels.left_out(night),
    )
    parts: list[Part] = [about, pictures.programme([each.kind for each in night.rounds])]
    start = Button(_("Start"), ids.night(night.id, Verb.START), Style.GO)
    if night.is_rehearsal:
        text = _(
            "👉 Press **Start**. You host, and you also play, as a team of one. The other teams "
            "are simulated, and nobody earns anything.\n-# Whoever can read this channel will see "
            "the answers."
        )
        return [*parts, text], [start]
    here = ngettext(
        "**{n} player:** {names}",
        "**{n} players:** {names}",
        len(night.people),
        names=labels.names(night.people, MOST_NAMES),
    )
    stakes = _(
        "-# This night is official: with {fewest} teams or more, it earns season points.",
        fewest=FEWEST_ENTRANTS,
    )
    text = words.lines(
        here if night.people else None,
        _how_it_starts(night),
        stakes if night.official else None,
        _(labels.HOST_SEES) if night.notes_answers else None,
    )
    leave = Button(_("Leave"), ids.night(night.id, Verb.LEAVE))
    return [*parts, text], [*_join(night, Style.CHOICE), *[leave] * bool(night.people), start]


def _how_it_starts(night: Night) -> str:
    assert night.due_at is not None
    starter, when = night.host or night.opener, words.when(night.due_at)
    if starter is None:
        return _("👉 Press **Join** to play. It starts {when}.", when=when)
    if night.starts_by_itself:
        return _(
            "👉 Press **Join** to play. It starts {when}, or sooner if {host} presses **Start**.",
            when=when,
            host=user_text.name(starter.name),
        )
    return _(
        "👉 Press **Join** to play. {host} is the host, and presses **Start**.",
        host=user_text.name(starter.name),
    )


def _meeting(night: Night) -> Body:
    teams = ((f"**{labels.team(t)}**", labels.names(night.present_in(t))) for t in night.teams)
    if any(team.room_id for team in night.teams):
        task = _("👉 Say hello in your team's private thread. **My team** takes you there.")
    else:
        task = _("👉 Press **My team** to see who is with you.")
    return [_("### The teams"), labels.by_team(teams), task], []


def _round(night: Night) -> Body:
    parts: list[Part] = [tasks.heading(night)]
    match night.round.task:
        case Guess() as task:
            parts += tasks.question(night, task)
            return [*parts, words.lines(*_hints(night), _answered(night))], []
        case Play() as task:
            parts.append(tasks.game(task))
            prompt = _("👉 **My team** takes you to your table.")
        case Plan():
            parts += tasks.puzzle(night.round)
            prompt = _("👉 Press **My team** to write a plan. Your team's best one counts.")
        case Solve() as task:
            parts += logic_screens.posed(tasks.telling_of(task))
            prompt = _("Talk it over, and give one answer through **My team**.")
    return [*parts, words.lines(*_hints(night), prompt, _finished(night))], []


def _hints(night: Night) -> list[str | None]:
    """A team with no thread would not otherwise know that it has one of its own."""
    hinted = [team for team in night.teams if not team.thread_id and night.work_of(team).hint]
    hinted.sort(key=lambda team: -night.work_of(team).hinted_at)
    if not hinted:
        return [tasks.hint(night.hint)]
    names = words.listed([f"**{labels.team(team)}**" for team in hinted])
    news = ngettext(
        "💡 {teams} got a hint {when}. Press **My team** to read it.",
        "💡 {teams} each got a hint, the latest {when}. Press **My team** to read yours.",
        len(hinted),
        teams=names,
        when=words.when(night.work_of(hinted[0]).hinted_at),
    )
    return [tasks.hint(night.hint), news]


def _answered(night: Night) -> str:
    guessers = [member for member in night.members if not member.has_left]
    answered = sum(night.number in member.guesses for member in guessers)
    return _("Guesses so far: {count} of {all}", count=answered, all=len(guessers))


def _finished(night: Night) -> str:
    playing = [team for team in night.teams if team.is_simulated or night.present_in(team)]
    done = sum(night.work_of(team).is_done for team in playing)
    stuck = [labels.team(team) for team in playing if night.work_of(team).is_stuck]
    return words.lines(
        _("Teams that have finished: {count} of {all}", count=done, all=len(playing)),
        _("🙋 Asking for a hint: {teams}", teams=words.listed(stuck)) if stuck else None,
    )


def _about_threads(night: Night) -> list[str]:
    if night.step is Step.REVEAL or (
        night.step is Step.OPEN and isinstance(night.round.task, Guess)
    ):
        return []
    reasons = {team.no_thread for team in night.teams}
    return [_(text) for why, text in _WITHOUT_THREADS.items() if why in reasons][:1]


def _join(night: Night, style: Style) -> list[Button]:
    has_room = not (night.is_full or night.is_rehearsal)
    return [Button(_("Join"), ids.night(night.id, Verb.JOIN), style)] * has_room


def _ping(user_ids: list[int], link: str) -> str:
    return _(
        "{players} The club night has started! {link}", players=words.mentions(user_ids), link=link
    )
