"""Lets people join and leave a night, and makes its teams."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import ceil

from bot.features.night.rules import answers
from bot.features.night.rules.night import (
    MOST_PEOPLE,
    MOST_TEAMS,
    TEAM_SIZES,
    Member,
    Night,
    Step,
)
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.errors import require_between
from puzzles.language import _, listed


def join(night: Night, player: Player, *, rating: int, username: str = "") -> Night:
    """A latecomer goes to the smallest team. Someone who had left goes back to their own."""
    night.require_open()
    if night.is_host(player.id):
        raise PuzzleError(_("You are the host, so you don't play. Press **Host**."))
    if night.has_hosted(player.id):
        raise PuzzleError(_("You have hosted this night and seen its notes, so you can't play."))
    night.require_not_barred(player.id)
    member = night.member(player.id)
    if night.is_full and member not in night.people:
        raise PuzzleError(_("This night is full: the most is {most}.", most=MOST_PEOPLE))
    if night.is_rehearsal:
        raise PuzzleError(_("This is only a rehearsal, so nobody can join it."))
    if member:
        member = replace(member, has_left=False)
    else:
        smallest = min(night.teams, key=lambda team: len(night.present_in(team)), default=None)
        team = smallest.number if smallest else None
        came_in = night.number if night.step is Step.OPEN else None
        member = Member(player, team, rating, username=username, came_in=came_in)
    return answers.show_up(night.with_member(member), player.id)


def leave(night: Night, player: Player) -> Night:
    night.require_open()
    member = night.require_member(player.id)
    if night.step is Step.LOBBY:
        return replace(night, members=tuple(m for m in night.members if m is not member))
    return night.with_member(replace(member, has_left=True))


def remove(night: Night, user_id: int) -> Night:
    return night.with_member(_struck_off(night, removable(night, user_id)))


def removable(night: Night, user_id: int) -> Member:
    night.require_open()
    member = night.member(user_id)
    if member is None or night.is_host(user_id):
        raise PuzzleError(_("{name} hasn't joined this night.", name=f"<@{user_id}>"))
    return member


def resize(night: Night, size: int) -> Night:
    night.require_lobby()
    require_between(_("The team size"), size, TEAM_SIZES[0], TEAM_SIZES[-1])
    return replace(night, team_size=size)


def put_together(night: Night, user_ids: Collection[int]) -> Night:
    """The people leave any group that they were in before."""
    night.require_lobby()
    if strangers := [f"<@{id_}>" for id_ in user_ids if night.member(id_) not in night.people]:
        raise PuzzleError(
            _(
                "You can place only people who have pressed **Join**, so not {names}.",
                names=listed(strangers),
            )
        )
    group = 1 + max((m.team for m in night.members if m.team is not None), default=-1)
    members = (replace(m, team=group) if m.player.id in user_ids else m for m in night.members)
    return replace(night, members=tuple(members))


def mix_again(night: Night) -> Night:
    night.require_lobby()
    return replace(night, members=tuple(replace(member, team=None) for member in night.members))


def drawn(night: Night) -> list[list[Member]]:
    """Draw the teams that the night would start with now. Their sizes differ by one at most."""
    people = night.people
    labels = dict.fromkeys(member.team for member in people if member.team is not None)
    groups = sorted(
        ([m for m in people if m.team == each] for each in labels), key=len, reverse=True
    )
    sizes = _sizes(len(people), night.team_size, [*map(len, groups)])
    teams = [groups[n][:size] if n < len(groups) else [] for n, size in enumerate(sizes)]
    placed = {member.player.id for team in teams for member in team}
    others = (member for member in people if member.player.id not in placed)
    # The strongest who is left goes to the emptiest team, and among those to the weakest.
    for member in sorted(others, key=lambda member: -member.rating):
        with_room = (team for team, size in zip(teams, sizes, strict=True) if len(team) < size)
        min(with_room, key=lambda team: (len(team), sum(m.rating for m in team))).append(member)
    return teams


def splits_a_group(night: Night) -> bool:
    """Say whether even sizes keep apart some people whom the host has put together."""
    spread = Counter(group for team in drawn(night) for group in {m.team for m in team} - {None})
    return any(teams > 1 for teams in spread.values())


def _struck_off(night: Night, member: Member) -> Member:
    guesses = {n: choice for n, choice in member.guesses.items() if n < night.rounds_scored}
    team = member.team if night.teams else None
    return replace(member, team=team, guesses=guesses, has_left=True, is_struck_off=True)


def _sizes(people: int, wanted: int, groups: list[int]) -> list[int]:
    """The largest is first. There is a team more or fewer if that keeps the host's groups whole."""

    def evenly(count: int) -> list[int]:
        return [(people + place) // count for place in reversed(range(count))]

    # Four people are enough for a match, whatever the size that was asked for.
    usual = min(max(ceil(people / wanted), min(2, people // 2)), MOST_TEAMS)
    for count in (usual, usual - 1, usual + 1, len(groups)):
        is_possible = max(1, len(groups)) <= count <= min(people, MOST_TEAMS)
        if is_possible and all(map(int.__le__, groups, evenly(count))):
            return evenly(count)
    return evenly(usual)
