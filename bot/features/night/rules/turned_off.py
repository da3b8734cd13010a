"""Leaves out a night's rounds whose game the server has turned off."""

from collections.abc import Collection
from dataclasses import replace

from bot.features.night.rules.night import Night, Step
from bot.features.night.rules.rounds import Kind, Play, Round
from bot.league import switches
from puzzles import PuzzleError
from puzzles.language import _

_SWITCHES = {Kind.PLAN: switches.STRATEGY, Kind.RIDDLE: switches.RIDDLES}


def left_out(night: Night, games_off: Collection[str]) -> Night:
    """A round that has opened stays."""
    opened = 0 if night.step in (Step.LOBBY, Step.MEET) else night.number + 1
    kept = [n for n, each in enumerate(night.rounds) if n < opened or _is_on(each, games_off)]
    if len(kept) == len(night.rounds):
        return night
    if not kept:
        raise PuzzleError(
            _("Every round of this programme needs a game that is turned off in this server.")
        )
    # A rehearsal's simulated players have answered every round already.
    members = (
        replace(
            m, guesses={new: m.guesses[old] for new, old in enumerate(kept) if old in m.guesses}
        )
        for m in night.members
    )
    return replace(
        night,
        rounds=tuple(night.rounds[n] for n in kept),
        rounds_left_out=night.rounds_left_out + len(night.rounds) - len(kept),
        members=tuple(members),
        teams=tuple(replace(t, work=tuple(t.work[n] for n in kept)) for t in night.teams),
    )


def _is_on(round_: Round, games_off: Collection[str]) -> bool:
    task, is_own = round_.task, round_.source.author and round_.kind is not Kind.GUESS
    switch = task.switch if isinstance(task, Play) else _SWITCHES.get(round_.kind)
    return switch not in games_off and not (is_own and switches.PUZZLES in games_off)
