"""Applies what a player does in a round. A press names its round, so a late one does nothing."""

from dataclasses import replace

from bot.features.night.rules import scoring
from bot.features.night.rules.night import TOO_LATE, Entry, Night, Own, Step, Work
from bot.features.night.rules.rounds import Guess, Guessed, Kind, Solve
from bot.panels.riddles.rules import require_choice, toggled
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.language import _
from puzzles.questions.written import read_number

LONGEST_NOTED = 300
"""The host's sheet has this much of a person's plan."""


def show_up(night: Night, user_id: int) -> Night:
    """Any press shows that someone is there."""
    member = night.member(user_id)
    if member is None or member.has_left or not night.is_open:
        return night
    matters = night.is_in_a_round and (member.is_silent or night.round.kind is Kind.GUESS)
    seen_in = night.number if matters else member.seen_in
    return night.with_member(replace(member, is_silent=False, seen_in=seen_in))


def guess(night: Night, player: Player, *, number: int, choice: Guessed) -> Night:
    """A choice that is text is a number as it was typed."""
    night.require_round(number)
    member, task = night.require_member(player.id), night.round.task
    if isinstance(task, Guess) and task.typed and isinstance(choice, str):
        choice = str(read_number(choice, in_percent=task.typed.in_percent))
    elif (
        not isinstance(task, Guess) or task.typed or choice not in range(len(task.question.options))
    ):
        raise PuzzleError(_("That isn't one of this question's answers."))
    guesses = {**member.guesses, number: choice}
    return night.with_member(replace(member, guesses=guesses, has_played=True, is_silent=False))


def cross(night: Night, player: Player, *, number: int, place: int) -> Night:
    work, task = _work(night, player, number), night.round.task
    assert isinstance(task, Solve)
    crossed = toggled(task.riddle, work.crossed, place)
    return _with(night, player, replace(work, crossed=crossed))


def answer(night: Night, player: Player, *, number: int, choice: int) -> Night:
    work, task = _work(night, player, number), night.round.task
    assert isinstance(task, Solve)
    _require_in_time(night, player)
    require_choice(task.riddle, choice)
    work = replace(work, choice=choice, is_done=True, is_stuck=False)
    member = night.require_member(player.id)
    night = night.with_member(replace(member, guesses={**member.guesses, number: choice}))
    return _played_by_all(_with(night, player, work), player)


def enter(night: Night, player: Player, *, number: int, entry: Entry) -> Night:
    """A plan that was sent in time counts, even if the round closed while it was being graded."""
    if (night.number, night.step) != (number, Step.REVEAL):
        night.require_round(number)
    _require_in_time(night, player)
    work, problem = night.work_of(night.require_team(player.id)), night.round.problem
    best = max(filter(None, [work.entry, entry]), key=lambda e: problem.merit(e.mean, e.worst))
    is_done = work.is_done or problem.merit(best.mean, best.worst)[0] >= problem.score
    work = replace(work, entry=best, tries=work.tries + 1, is_done=is_done, is_stuck=False)
    member, points = night.require_member(player.id), scoring.for_a_plan(problem, entry)
    if number not in member.own or points >= member.own[number].got:
        own = Own(entry.plan[:LONGEST_NOTED], points, scoring.FULL)
        night = night.with_member(replace(member, own={**member.own, number: own}))
    return _played_by_all(_with(night, player, work), player)


def finish(night: Night, player: Player, *, number: int) -> Night:
    work = _work(night, player, number)
    return _with(night, player, replace(work, is_done=True, is_stuck=False))


def ask_for_a_hint(night: Night, player: Player, *, number: int) -> Night:
    return _with(night, player, replace(_work(night, player, number), is_stuck=True))


def _require_in_time(night: Night, player: Player) -> None:
    if night.came_too_late(player.id):
        raise PuzzleError(_(TOO_LATE))


def _work(night: Night, player: Player, number: int) -> Work:
    night.require_round(number)
    return night.work_of(night.require_team(player.id))


def _with(night: Night, player: Player, work: Work) -> Night:
    return night.with_work(night.require_team(player.id), work)


def _played_by_all(night: Night, player: Player) -> Night:
    """A team sends one answer, so it counts for all who are there and not just for its typist."""
    for member in night.present_in(night.require_team(player.id)):
        if not member.is_silent:
            night = night.with_member(replace(member, has_played=True))
    return night
