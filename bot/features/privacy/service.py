"""One person's data, in every server: as a file, or deleted."""

from typing import Any

from bot.features.daily import service as dailies
from bot.features.strategy.rules import Contest
from bot.league import server
from bot.league.services import League
from bot.store import activities, personal
from bot.store.database import Transaction
from bot.tables import lobby, random_ids
from bot.tables.player import Player
from bot.tables.repository import Activity
from bot.tables.table import Phase, Table

ACTIVITIES_AT_A_TIME = 100
"""In one transaction, so that other games never wait long."""


async def export(league: League, user_id: int) -> dict[str, Any]:
    """It holds nothing that the person may not know: no seed, and nobody else's move or plan."""
    reader, servers = league.unit_of_work.database.reader, {}
    for server_id in await personal.servers_of(reader, user_id):
        named_in = await activities.naming(reader, server_id, user_id)
        found = [await league.find(reader, activity_id) for activity_id in named_in]
        servers[str(server_id or "direct messages")] = {
            **await personal.rows_of(reader, server_id, user_id),
            "dailies": await dailies.answers_of(reader, server_id, user_id),
            "games": [
                {"id": str(activity.id), "kind": repository.kind, **_own_part(activity, user_id)}
                for repository, activity in found
            ],
        }
    return {"user_id": str(user_id), "servers": servers}


async def delete(league: League, player: Player) -> None:
    """If it is cut short, asking again finishes it."""
    unit_of_work = league.unit_of_work
    for server_id in await personal.servers_of(unit_of_work.database.reader, player.id):
        stand_in, is_done = Player(-random_ids.new_id(), ""), False
        while not is_done:
            async with unit_of_work.database.write(server_id) as tx:
                named_in = await activities.naming(tx, server_id, player.id)
                for activity_id in named_in[:ACTIVITIES_AT_A_TIME]:
                    await _take_out(league, tx, activity_id, player, stand_in)
                if is_done := len(named_in) <= ACTIVITIES_AT_A_TIME:
                    await personal.delete_person(tx, server_id, player.id, stand_in.id)
                    here = await server.load(tx, server_id)
                    await league.dailies.forget(tx, here, player.id)
                    # Today's meetings stay until midnight, or deleting would reset a pair's limit.
                    await league.midnight.forget_meetings(tx, here)


async def _take_out(
    league: League, tx: Transaction, activity_id: int, player: Player, stand_in: Player
) -> None:
    repository, before = await league.find(tx, activity_id)
    activity = before
    if isinstance(before, Table):
        is_theirs_alone = all(p.id == player.id or not p.is_known for p in before.players)
        if is_theirs_alone and before.tournament_id is None:
            await activities.delete(tx, activity_id)
            return
        if before.phase is Phase.LOBBY:
            activity = lobby.leave(before, player, league.unit_of_work.clock())
    store = repository.save if before.is_open else repository.write
    await store(tx, activity.with_stand_in(player.id, stand_in), before)


def _own_part(activity: Activity, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {"channel_id": str(activity.channel_id), "is_open": activity.is_open}
    if isinstance(activity, Table):
        seat = activity.seat_of(user_id)
        moves = [move.move for move in activity.moves if move.seat == seat and not move.by_bot]
        part |= {"game": activity.game.name, "seat": seat, "moves": moves}
    if isinstance(activity, Contest) and (team := activity.team_of(user_id)):
        part |= {"team": team.name, "plans": [entry.plan for entry in team.entries]}
    return part
