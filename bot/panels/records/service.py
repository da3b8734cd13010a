"""Keeps the plans on record boards, and reads the boards."""

import asyncio
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bot.league.rules import MOST_MEMBERS
from bot.panels.records import rules
from bot.panels.records.rules import Division, Entry, Place, Ranked, Standings
from bot.store import entries, entry_teams, players
from bot.store.database import Reader, Row, Transaction
from bot.store.entries import Board
from bot.tables.places import DMS
from bot.tables.player import Player, Press
from bot.tables.unit_of_work import UnitOfWork
from puzzles.hats.plans.problem import Grade

PLACES_SHOWN, LEADS_SHOWN = 10, 60


@dataclass(frozen=True)
class Records:
    unit_of_work: UnitOfWork

    async def enter(self, press: Press, puzzle: Ranked, plan: str, grade: Grade) -> list[Division]:
        """Returns the boards on which the plan has taken the lead. An estimate is not entered."""
        if not grade.exact:
            return []
        await self._measure_old_plans(press.server_id, puzzle)
        async with self.unit_of_work.database.write(press.server_id) as tx:
            return await enter(tx, puzzle.key, press.player, plan, grade, self.unit_of_work.clock())

    async def standings(self, press: Press, puzzle: Ranked, division: Division) -> Standings:
        await self._measure_old_plans(press.server_id, puzzle)
        reader, board = self.unit_of_work.reader, Board(press.server_id, puzzle.key, division)
        return await standings(reader, board, press.player.id)

    async def best(self, server_id: int, user_id: int, puzzle: Ranked) -> tuple[Entry, str] | None:
        """Returns the record that this person can see, with its plan."""
        await self._measure_old_plans(server_id, puzzle)
        reader, board = self.unit_of_work.reader, Board(server_id, puzzle.key, Division.OPEN)
        first = [(user_id,)] if server_id == DMS else await entries.in_order(reader, board, 1)
        return await plan_of(reader, board, first[0][0]) if first else None

    async def _measure_old_plans(self, server_id: int, puzzle: Ranked) -> None:
        if not (old := await entries.unmeasured(self.unit_of_work.reader, server_id, puzzle.key)):
            return
        plans = [plan for *__, plan in old]
        measured = await self.unit_of_work.think(partial(rules.sizes_of, plans, puzzle.problem))
        sizes = dict(zip(plans, measured, strict=True))
        async with self.unit_of_work.database.write(server_id) as tx:
            for user_id, mean, set_at, plan in await entries.unmeasured(tx, server_id, puzzle.key):
                entry = Entry(user_id, Player(user_id, ""), Fraction(mean), sizes[plan], set_at)
                await _keep(tx, puzzle.key, entry, plan)
                await asyncio.sleep(0)
            await entries.delete_unmeasured(tx, server_id, puzzle.key)


async def enter(
    tx: Transaction, key: str, player: Player, plan: str, grade: Grade, now: int
) -> list[Division]:
    await players.note_name(tx, tx.server_id, player.id, player.name)
    holder_id = await entry_teams.holder_id(tx, tx.server_id, key, player.id)
    return await _keep(tx, key, Entry(holder_id, player, grade.mean, grade.size, now), plan)


async def standings(reader: Reader, board: Board, user_id: int) -> Standings:
    division = Division(board.board)
    holder_id = await entry_teams.holder_id(reader, board.server_id, board.puzzle, user_id)
    own, __ = await plan_of(reader, board, holder_id) or (None, "")
    if board.server_id == DMS:
        # All DMs share one server's number, and nobody may see into another's.
        alone = [Place(1, own)] if own else []
        return Standings(division, alone, next(iter(alone), None), len(alone), [])
    return Standings(
        division,
        (await places(reader, board, PLACES_SHOWN * MOST_MEMBERS))[:PLACES_SHOWN],
        Place(1 + await entries.holders_above(reader, board, own.merit), own) if own else None,
        await entries.holders_above(reader, board, ""),
        await leads(reader, board, LEADS_SHOWN),
    )


async def places(reader: Reader, board: Board, most_rows: int) -> list[Place]:
    return rules.places(map(_entry, await entries.in_order(reader, board, most_rows)))


async def leads(reader: Reader, board: Board, most: int) -> list[Entry]:
    return [*map(_entry, await entries.leads(reader, board, most))]


async def plan_of(reader: Reader, board: Board, holder_id: int) -> tuple[Entry, str] | None:
    row = await entries.best_of(reader, board, holder_id)
    return (_entry(row[:-1]), row[-1]) if row else None


async def _keep(tx: Transaction, key: str, entry: Entry, plan: str) -> list[Division]:
    row: dict[str, str | int] = {"user_id": entry.entrant.id, "set_at": entry.set_at}
    row |= {"merit": entry.merit, "mean": str(entry.mean), "size": entry.size}
    led = []
    for division in rules.divisions_for(entry.size):
        board = Board(tx.server_id, key, division)
        if tx.server_id != DMS and entry.merit > await entries.best_merit(tx, board):
            await entries.add_lead(tx, board, **row)
            led.append(division)
        await entries.save_if_better(tx, board, holder_id=entry.holder_id, plan=plan, **row)
    return led


def _entry(row: Row) -> Entry:
    holder_id, user_id, name, mean, size, set_at = row
    return Entry(holder_id, Player(user_id, name), Fraction(mean), size, set_at)
