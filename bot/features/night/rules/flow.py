"""Moves a night from step to step, by the clock or at its host's word."""

from dataclasses import replace

from bot.features.night.rules import teams
from bot.features.night.rules.night import FEWEST_PEOPLE, Night, Step, Team, Work
from bot.features.night.rules.rounds import HUDDLE_MINUTES, REVEAL_MINUTES, Kind
from bot.tables.activity import Closure
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.language import _
from puzzles.typed import tidy

LOBBY_SECONDS, LOBBY_SECONDS_BY_CLOCK = 2 * 60 * 60, 5 * 60
MEET_SECONDS, ALL_DONE_SECONDS, ADDED_SECONDS, MOST_SECONDS_LEFT = 45, 15, 60, 30 * 60
PATIENCE_SECONDS = 10 * 60
"""A reveal waits this long for the host, after which the night runs by the clock."""
LONGEST_PAUSE = 30 * 60
LONGEST_HINT = 300


def start(night: Night, now: int) -> Night:
    night.require_lobby()
    if not night.is_rehearsal:
        if len(night.people) < FEWEST_PEOPLE:
            raise PuzzleError(
                _(
                    "A night needs at least {fewest} players. To try one alone, use "
                    "`/night mode: rehearsal`.",
                    fewest=FEWEST_PEOPLE,
                )
            )
        drawn = teams.drawn(night)
        members = (replace(m, team=number) for number, team in enumerate(drawn) for m in team)
        made = (Team(number, (Work(),) * len(night.rounds)) for number in range(len(drawn)))
        removed = (member for member in night.members if member.is_struck_off)
        night = replace(night, members=(*members, *removed), teams=tuple(made))
    return _at(night, Step.MEET, now + MEET_SECONDS)


def timed_out(night: Night, now: int) -> Night:
    if night.step is Step.LOBBY:
        if night.starts_by_itself and (night.is_rehearsal or len(night.people) >= FEWEST_PEOPLE):
            return replace(start(night, now), was_started_by_clock=True)
        return closed(night, Closure.EXPIRED, now)
    if night.paused_with is not None:
        return replace(resume(night, now), by_clock=True)
    if night.step is Step.REVEAL:
        night = replace(night, by_clock=True)
    elif night.step is Step.OPEN and night.round.kind is Kind.GUESS:
        night = _with_the_silent_noted(night)
    return moved_on(night, now)


def next_step(night: Night, now: int, *, stage: str) -> Night:
    """Nothing happens if the night has moved on since the host saw it."""
    if stage != night.stage or not night.is_open:
        return night
    return start(night, now) if night.step is Step.LOBBY else moved_on(night, now)


def moved_on(night: Night, now: int) -> Night:
    match night.step:
        case Step.MEET:
            return _opened(night, now)
        case Step.HUDDLE:
            return hurried(_at(night, Step.OPEN, now + 60 * night.round.minutes), now)
        case Step.OPEN:
            revealed = replace(night, rounds_scored=night.number + 1)
            return _at(revealed, Step.REVEAL, now + _seconds_to_reveal(night))
        case _ if night.number + 1 < len(night.rounds):
            return _opened(replace(night, number=night.number + 1, hint=""), now)
        case _:
            return closed(night, None, now)


def end(night: Night, now: int) -> Night:
    night.require_open()
    return closed(night, None if night.rounds_scored else Closure.ENDED, now)


def closed(night: Night, why: Closure | None, now: int) -> Night:
    return replace(_at(night, Step.OVER, None), closure=why, ended_at=now, hint="", barred=())


def hurried(night: Night, now: int) -> Night:
    """Once nobody is left to wait for, only a moment remains, in which to change an answer."""
    if not night.is_in_a_round or night.paused_with is not None or not is_all_done(night):
        return night
    assert night.due_at is not None
    cut = max(0, night.due_at - now - ALL_DONE_SECONDS)
    return replace(night, due_at=night.due_at - cut, seconds_cut=night.seconds_cut + cut)


def paced(night: Night, before: Night, now: int) -> Night:
    """After a change within a round's step, cut its time short or give that back."""
    if not is_all_done(night):
        return replace(_extended(night, night.seconds_cut), seconds_cut=0)
    # Only as the last answer comes, or a changed one would take back time that the host added.
    return night if is_all_done(before) else hurried(night, now)


def is_all_done(night: Night) -> bool:
    awaited = [member for member in night.people if not member.is_silent] or night.people
    if night.round.kind is Kind.GUESS:
        return all(night.number in member.guesses for member in awaited)
    return all(night.teams[member.team or 0].work[night.number].is_done for member in awaited)


def pause(night: Night, now: int) -> Night:
    _require_running(night)
    if night.paused_with is not None or night.due_at is None:
        return night
    return replace(night, paused_with=max(0, night.due_at - now), due_at=now + LONGEST_PAUSE)


def resume(night: Night, now: int) -> Night:
    _require_running(night)
    if night.paused_with is None:
        return night
    due_at = now + max(night.paused_with, ALL_DONE_SECONDS)
    return hurried(replace(night, paused_with=None, due_at=due_at), now)


def add_time(night: Night, now: int) -> Night:
    _require_running(night)
    assert night.due_at is not None
    left = night.due_at - now if night.paused_with is None else night.paused_with
    if left + ADDED_SECONDS > MOST_SECONDS_LEFT:
        raise PuzzleError(_("That is all the time that one step can have. **Pause** gives more."))
    return _extended(night, ADDED_SECONDS)


def run_by_clock(night: Night, now: int, *, by_clock: bool) -> Night:
    _require_running(night)
    night = replace(night, by_clock=by_clock)
    if night.step is Step.REVEAL:
        return _at(night, Step.REVEAL, now + _seconds_to_reveal(night))
    return night


def take_over(night: Night, player: Player, now: int) -> Night:
    """The notes give the answers away, so a player who takes over leaves, and earns nothing."""
    night.require_open()
    if night.is_rehearsal:
        raise PuzzleError(_("This is only a rehearsal. `/games` can end it."))
    if any(member.player.id == player.id for member in night.people):
        night = teams.leave(night, player)
    if member := night.member(player.id):
        night = night.with_member(replace(member, has_played=False))
    if night.host and night.host not in night.earlier_hosts and night.step is not Step.LOBBY:
        night = replace(night, earlier_hosts=(*night.earlier_hosts, night.host))
    if night.host is None and night.step is not Step.LOBBY:
        # Its players joined a night with nobody to read their answers.
        night = replace(night, notes_answers=False)
    # /privacy could not find an earlier host's words again.
    unhinted = (replace(t, work=tuple(replace(w, hint="") for w in t.work)) for t in night.teams)
    night = replace(night, host=player, hint="", teams=tuple(unhinted), by_clock=False)
    return run_by_clock(night, now, by_clock=False) if night.step is Step.REVEAL else night


def give_hint(night: Night, now: int, *, number: int, team: int | None, text: str) -> Night:
    night.require_round(number)
    if len(text) > LONGEST_HINT or not tidy(text, LONGEST_HINT, ""):
        raise PuzzleError(_("A hint has 1 to {most} characters.", most=LONGEST_HINT))
    for each in night.teams:
        if team in (None, each.number):
            work = replace(night.work_of(each), is_stuck=False)
            own = work if team is None else replace(work, hint=text, hinted_at=now)
            night = night.with_work(each, own)
    return replace(night, hint=text) if team is None else night


def _opened(night: Night, now: int) -> Night:
    if night.round.kind is Kind.PLAY:
        return _at(night, Step.HUDDLE, now + 60 * HUDDLE_MINUTES)
    return _at(night, Step.OPEN, now + 60 * night.round.minutes)


def _at(night: Night, step: Step, due_at: int | None) -> Night:
    return replace(night, step=step, due_at=due_at, paused_with=None, seconds_cut=0)


def _extended(night: Night, seconds: int) -> Night:
    assert night.due_at is not None
    if night.paused_with is None:
        return replace(night, due_at=night.due_at + seconds)
    return replace(night, paused_with=night.paused_with + seconds)


def _seconds_to_reveal(night: Night) -> int:
    return 60 * REVEAL_MINUTES if night.by_clock else PATIENCE_SECONDS


def _with_the_silent_noted(night: Night) -> Night:
    members = (
        replace(m, is_silent=night.number not in (*m.guesses, m.seen_in)) for m in night.members
    )
    return replace(night, members=tuple(members))


def _require_running(night: Night) -> None:
    night.require_open()
    if night.step is Step.LOBBY:
        raise PuzzleError(_("This night hasn't started yet."))
