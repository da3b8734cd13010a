"""Stores a server's entries and teams for a challenge, and reads how they stand."""

import secrets
from dataclasses import dataclass

from bot.features.challenge import rules
from bot.features.challenge.rules import Challenge, Overview, Spread, Team
from bot.features.challenge.service.news import ChallengeNews
from bot.league.rhythm import week_of
from bot.league.rules import MOST_MEMBERS, as_read, team_name
from bot.panels.records import rules as record_rules
from bot.panels.records import service as records
from bot.panels.records.rules import Division, Entry
from bot.store import challenges, entries, entry_teams, players
from bot.store.database import Reader, Transaction
from bot.store.entries import Board
from bot.tables.player import Player, Press
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Grade
from puzzles.language import _


@dataclass(frozen=True)
class ChallengeEntries:
    unit_of_work: UnitOfWork
    news: ChallengeNews

    async def overview(self, press: Press, challenge: Challenge) -> Overview:
        reader, key, now = self.unit_of_work.reader, challenge.ranked.key, self.unit_of_work.clock()
        boards = {
            each: await records.standings(
                reader, Board(press.server_id, key, each), press.player.id
            )
            for each in Division
        }
        listed = await challenges.listed(reader)
        weeks = {week: title for week, title, __ in listed if week <= week_of(now)}
        return Overview(challenge, now, boards, weeks)

    async def enter(
        self, press: Press, challenge: Challenge, sent_at: int, plan: str, grade: Grade
    ) -> list[Division]:
        """Returns the boards on which the plan has taken the lead."""
        key = challenge.ranked_at(sent_at).key
        async with self.unit_of_work.handling(press) as tx:
            led = await records.enter(tx, key, press.player, plan, grade, sent_at)
            if sent_at < challenge.closes_at:
                await self.news.follow(
                    tx, challenge, is_news=bool(led) and grade.mean > challenge.obvious
                )
            return led

    async def spread(self, challenge: Challenge, grade: Grade) -> Spread:
        reader, place = self.unit_of_work.reader, (challenge.ranked.key, Division.OPEN)
        counts = await entries.counts_everywhere(reader, *place, record_rules.WHOLE_DIGITS + 2)
        above = await entries.above_everywhere(reader, *place, record_rules.merit(grade.mean, 0))
        return Spread({record_rules.score_in(digits): count for digits, count in counts}, above)

    async def plan_of(
        self, press: Press, challenge: Challenge, division: Division, holder_id: int
    ) -> tuple[Entry, str] | None:
        """Until the close, a plan is for its own team alone. In DMs it always is."""
        reader, key = self.unit_of_work.reader, challenge.ranked.key
        own = await entry_teams.holder_id(reader, press.server_id, key, press.player.id)
        is_secret = self.unit_of_work.clock() < challenge.closes_at or not press.server_id
        if is_secret and holder_id != own:
            raise PuzzleError(_("Plans stay private until the challenge closes."))
        return await records.plan_of(reader, Board(press.server_id, key, division), holder_id)

    async def team(self, press: Press, challenge: Challenge) -> Team | None:
        reader, place = self.unit_of_work.reader, (press.server_id, challenge.ranked.key)
        return await _team(
            reader, *place, await entry_teams.holder_id(reader, *place, press.player.id)
        )

    async def found_team(self, press: Press, challenge: Challenge, name: str) -> None:
        team_id = 1 + secrets.randbelow(len(rules.CODE_LETTERS) ** rules.CODE_LENGTH - 1)
        async with self.unit_of_work.handling(press) as tx:
            taken = {
                row[2]
                for row in await entry_teams.everyone(tx, press.server_id, challenge.ranked.key)
            }
            if as_read(name := team_name(name)) in map(as_read, taken):
                raise PuzzleError(_("A team has that name already. Join it, or choose another."))
            await self._move(tx, press.player, challenge, team_id, name)

    async def join_team(self, press: Press, challenge: Challenge, code: str) -> None:
        async with self.unit_of_work.handling(press) as tx:
            team = await _team(tx, press.server_id, challenge.ranked.key, rules.team_id_of(code))
            if team is None:
                raise PuzzleError(_("No team here has that code this week."))
            if len(team.members) >= MOST_MEMBERS:
                raise PuzzleError(_("That team is full: the most is {most}.", most=MOST_MEMBERS))
            await self._move(tx, press.player, challenge, team.id, team.name)

    async def leave_team(self, press: Press, challenge: Challenge) -> None:
        async with self.unit_of_work.handling(press) as tx:
            await self._move(tx, press.player, challenge, None, "")

    async def _move(
        self, tx: Transaction, player: Player, challenge: Challenge, team_id: int | None, name: str
    ) -> None:
        if self.unit_of_work.clock() >= challenge.closes_at:
            raise PuzzleError(_("That challenge has closed, so its teams are fixed."))
        await players.note_name(tx, tx.server_id, player.id, player.name)
        await entry_teams.move(tx, challenge.ranked.key, player.id, team_id, name)


async def _team(reader: Reader, server_id: int, key: str, team_id: int) -> Team | None:
    rows = await entry_teams.members(reader, server_id, key, team_id)
    return Team(team_id, rows[0][0], [Player(*row[1:]) for row in rows]) if rows else None
