"""Stores drafts and published puzzles."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.features.puzzles import rules
from bot.features.puzzles.rules import Answer, Draft, Found, Listed, Published, Standing
from bot.features.puzzles.shelf import classics
from bot.features.strategy.service.contests import Contests
from bot.panels.records.service import Records
from bot.store import plans, players, puzzles, solutions
from bot.store.database import Reader
from bot.tables import random_ids
from bot.tables.places import DMS
from bot.tables.player import AnswerGuard, Player, Press
from bot.tables.serialization import UnreadableError, decode_plain, encode_plain
from bot.tables.source import Source
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text.comparing import key_of_stored
from puzzles.language import N_, _

REMOVED = N_("That puzzle has been removed. `/puzzle list` shows the others.")
NO_DRAFT = N_("That draft has been published or deleted already.")
TRIED = N_("You have had your one try. Its author keeps the answer shut.")


@dataclass(frozen=True)
class Puzzles:
    unit_of_work: UnitOfWork
    contests: Contests
    records: Records
    guard_answer: AnswerGuard

    async def listed(self, press: Press) -> list[Listed]:
        shelf = (Listed(key, each.source.title, None) for key, each in classics().items())
        return [*await _listed(self.unit_of_work.reader, press), *shelf]

    async def get(self, press: Press, key: str) -> Published:
        """A later copy of a shut puzzle is shut too, or anyone could publish one and solve it."""
        reader = self.unit_of_work.reader
        found = await _load(reader, press, key)
        if found is None:
            raise PuzzleError(_(REMOVED))
        if found.source.author and press.server_id != DMS:
            copy = press.server_id, int(key), found.rules, found.answer.key
            if shut_by := await puzzles.author_of_shut_original(reader, *copy):
                return replace(found, source=replace(found.source, is_shut=True), shut_by=shut_by)
        return found

    async def author(self, press: Press, key: str) -> Player | None:
        """A puzzle's author is known even if it is damaged. A classic has none."""
        for each in await self.listed(press):
            if each.key == key:
                return each.author
        raise PuzzleError(_(REMOVED))

    async def standing(self, press: Press, key: str) -> Standing:
        puzzle, reader = await self.keyed(await self.get(press, key)), self.unit_of_work.reader
        opened, rung = await solutions.opened(reader, press.player.id), puzzle.rung
        place = press.server_id, press.player.id
        best = None if puzzle.is_for_logicians else await self.records.best(*place, puzzle.ranked)
        return Standing(
            puzzle,
            press.player.id,
            Found(*best) if best else None,
            not puzzle.answer_ids.isdisjoint(opened),
            await self.contests.is_using(press, puzzle.answer.key),
            rung.number if rung and rung.id not in opened else None,
            puzzle.try_id in opened,
        )

    async def keyed(self, puzzle: Published) -> Published:
        """A classic has no stored key, and nor has a puzzle from version 0.2.0."""
        if puzzle.answer.key or puzzle.is_for_logicians:
            return puzzle
        key = await self.unit_of_work.think(partial(key_of_stored, puzzle.rules))
        return replace(puzzle, answer=replace(puzzle.answer, key=key))

    async def for_a_table(self, puzzle: Published) -> Problem:
        return await self.unit_of_work.think(puzzle.for_a_table)

    async def draft(self, press: Press, editing: str) -> Draft:
        reader = self.unit_of_work.reader
        return await _draft(reader, press, editing) or await _fresh(reader, press, editing)

    async def stored_draft(self, press: Press, editing: str) -> Draft | None:
        return await _draft(self.unit_of_work.reader, press, editing)

    async def fresh_draft(self, press: Press, editing: str) -> Draft:
        return await _fresh(self.unit_of_work.reader, press, editing)

    async def change_draft(
        self, press: Press, editing: str, change: Callable[[Draft], Draft]
    ) -> Draft:
        async with self.unit_of_work.database.write(press.server_id) as tx:
            draft = change(await _draft(tx, press, editing) or await _fresh(tx, press, editing))
            place = press.server_id, press.player.id, _draft_key(editing)
            await plans.save_draft(tx, *place, encode_plain(draft))
            return draft

    async def require_room(self, press: Press, draft: Draft) -> None:
        rules.require_room(draft, press.player.id, await _listed(self.unit_of_work.reader, press))

    async def known_answer(self, press: Press, draft: Draft) -> Answer | None:
        """Reuse the answer if the rules are a classic's, or those of the version before."""
        before = await _load(self.unit_of_work.reader, press, draft.editing)
        solved = [*classics().values()]
        # An answer from version 0.2.0 has no key, and its plan may no longer be readable.
        if before and (before.answer.key or before.answer.strict_plan or before.is_for_logicians):
            solved.append(before)
        return next((each.answer for each in solved if each.rules == draft.rules), None)

    async def publish(self, press: Press, draft: Draft, answer: Answer) -> str:
        """Returns the puzzle's key."""
        server_id, author = press.server_id, press.player
        async with self.unit_of_work.handling(press) as tx:
            latest = await _draft(tx, press, draft.editing)
            if latest is None:
                raise PuzzleError(_(NO_DRAFT))
            rules.require_room(draft, author.id, await _listed(tx, press))
            before = await _load(tx, press, draft.editing)
            puzzle_id = int(before.key) if before else random_ids.new_id()
            await players.note_name(tx, server_id, author.id, author.name)
            await puzzles.save(
                tx,
                id=puzzle_id,
                server_id=server_id,
                user_id=author.id,
                version=before.version + 1 if before else 1,
                title=draft.title,
                story=draft.story,
                rules=draft.rules,
                is_shut=int(before.source.is_shut if before else draft.is_shut),
                set_at=self.unit_of_work.clock(),
                answer=encode_plain(answer),
            )
            # They may have gone on with it while it was being solved.
            if latest == draft:
                await plans.delete_draft(tx, server_id, author.id, _draft_key(draft.editing))
            return str(puzzle_id)

    async def require_may_solve(self, standing: Standing) -> None:
        if not standing.may_solve:
            raise PuzzleError(standing.why_shut)
        await self.guard_answer(standing.user_id, standing.puzzle.key)

    async def require_may_try(self, standing: Standing) -> None:
        if standing.has_one_try and standing.has_tried:
            raise PuzzleError(_(TRIED))
        await self.guard_answer(standing.user_id, standing.puzzle.key)

    async def set_shut(self, press: Press, puzzle: Published, *, is_shut: bool) -> None:
        rules.require_author(puzzle, press.player.id)
        async with self.unit_of_work.handling(press) as tx:
            await puzzles.set_shut(tx, int(puzzle.key), is_shut=is_shut)

    async def remove(self, press: Press, key: str) -> None:
        async with self.unit_of_work.handling(press) as tx:
            await puzzles.delete(tx, int(key))

    async def note_opened(self, press: Press, puzzle: Published) -> None:
        server_id, player, answer_ids = press.server_id, press.player, puzzle.answer_ids
        async with self.unit_of_work.database.write(server_id) as tx:
            await players.note_name(tx, server_id, player.id, player.name)
            for answer_id in sorted(answer_ids):
                await solutions.note(tx, server_id, player.id, answer_id, learnt=False)

    async def use_try(self, press: Press, puzzle: Published) -> None:
        server_id, player = press.server_id, press.player
        async with self.unit_of_work.handling(press) as tx:
            if puzzle.try_id in await solutions.opened(tx, player.id):
                raise PuzzleError(_(TRIED))
            await players.note_name(tx, server_id, player.id, player.name)
            await solutions.note(tx, server_id, player.id, puzzle.try_id, learnt=False)


def _only_theirs(press: Press) -> int | None:
    """All DMs share one server's number, and nobody may see into another's."""
    return press.player.id if press.server_id == DMS else None


async def _listed(reader: Reader, press: Press) -> list[Listed]:
    rows = await puzzles.titles(reader, press.server_id, _only_theirs(press))
    return [Listed(str(key), title, Player(*author)) for key, title, *author in rows]


async def _load(reader: Reader, press: Press, key: str) -> Published | None:
    if not key.isdecimal():
        return classics().get(key)
    row = await puzzles.load(reader, press.server_id, int(key))
    if row is None or _only_theirs(press) not in (None, row[0]):
        return None
    user_id, name, version, title, story, text, is_shut, answer = row
    source = Source(title, story, Player(user_id, name), bool(is_shut))
    return Published(key, source, text, decode_plain(Answer, answer), version)


def _draft_key(editing: str) -> str:
    return f"edit {editing}" if editing else "new puzzle"


async def _draft(reader: Reader, press: Press, editing: str) -> Draft | None:
    """A damaged draft is passed over, or it would bar its author from the builder for good."""
    stored = await plans.draft(reader, press.server_id, press.player.id, _draft_key(editing))
    with suppress(UnreadableError):
        return replace(decode_plain(Draft, stored), editing=editing) if stored else None
    return None


async def _fresh(reader: Reader, press: Press, editing: str) -> Draft:
    if not editing:
        return Draft()
    puzzle = await _load(reader, press, editing)
    if puzzle is None:
        raise PuzzleError(_(REMOVED))
    rules.require_author(puzzle, press.player.id)
    source = puzzle.source
    return Draft(puzzle.rules, source.title, source.story, source.is_shut, editing)
