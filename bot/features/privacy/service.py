"""One person's data, in every server: as a file, or deleted."""

from typing import Any

from bot.features.daily import service as dailies
from bot.features.strategy.rules import Contest
from bot.league import server
from bot.league.services import League
from bot.store import personal, subjects
from bot.store.database import Transaction
from bot.tables import lobby, mint
from bot.tables.keeper import Subject
from bot.tables.player import Player
from bot.tables.table import Phase, Table

SUBJECTS_AT_A_TIME = 100
"""In one transaction, so that other games never wait long."""


async def export(league: League, user_id: int) -> dict[str, Any]:
    """It holds nothing that the person may not know: no seed, and nobody else's move or plan."""
    reader, servers = league.house.database.reader, {}
    for server_id in await personal.servers_of(reader, user_id):
        named_in = await subjects.naming(reader, server_id, user_id)
        found = [await league.find(reader, subject_id) for subject_id in named_in]
        servers[str(server_id or "direct messages")] = {
            **await personal.rows_of(reader, server_id, user_id),
            "dailies": await dailies.answers_of(reader, server_id, user_id),
            "games": [
                {"id": str(subject.id), "kind": keeper.kind, **_own_part(subject, user_id)}
                for keeper, subject in found
            ],
        }
    return {"user_id": str(user_id), "servers": servers}


async def delete(league: League, player: Player) -> None:
    """If it is cut short, asking again finishes it."""
    house = league.house
    for server_id in await personal.servers_of(house.database.reader, player.id):
        stand_in, is_done = Player(-mint.new_id(), ""), False
        while not is_done:
            async with house.database.write(server_id) as tx:
                named_in = await subjects.naming(tx, server_id, player.id)
                for subject_id in named_in[:SUBJECTS_AT_A_TIME]:
                    await _take_out(league, tx, subject_id, player, stand_in)
                if is_done := len(named_in) <= SUBJECTS_AT_A_TIME:
                    await personal.delete_person(tx, server_id, player.id, stand_in.id)
                    here = await server.load(tx, server_id)
                    await league.dailies.forget(tx, here, player.id)
                    # Today's meetings stay until midnight, or deleting would reset a pair's limit.
                    await league.midnight.forget_meetings(tx, here)


async def _take_out(
    league: League, tx: Transaction, subject_id: int, player: Player, stand_in: Player
) -> None:
    keeper, before = await league.find(tx, subject_id)
    subject = before
    if isinstance(before, Table):
        is_theirs_alone = all(p.id == player.id or not p.is_known for p in before.players)
        if is_theirs_alone and before.tournament_id is None:
            await subjects.delete(tx, subject_id)
            return
        if before.phase is Phase.LOBBY:
            subject = lobby.leave(before, player, league.house.clock())
    store = keeper.save if before.is_open else keeper.write
    await store(tx, subject.with_stand_in(player.id, stand_in), before)


def _own_part(subject: Subject, user_id: int) -> dict[str, Any]:
    part: dict[str, Any] = {"channel_id": str(subject.channel_id), "is_open": subject.is_open}
    if isinstance(subject, Table):
        seat = subject.seat_of(user_id)
        moves = [move.move for move in subject.moves if move.seat == seat and not move.by_bot]
        part |= {"game": subject.game.name, "seat": seat, "moves": moves}
    if isinstance(subject, Contest) and (team := subject.team_of(user_id)):
        part |= {"team": team.name, "plans": [entry.plan for entry in team.entries]}
    return part
