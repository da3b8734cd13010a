"""Keeps the programmes that a server can choose from, and finds the puzzles that they may use."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.features.night.rules import programme as rules
from bot.features.night.rules.own_questions import OwnQuestion
from bot.features.night.rules.programme import Item, Programme, Shelf
from bot.features.puzzles.rules import Published
from bot.features.puzzles.service import Puzzles
from bot.store import nights, players
from bot.store.database import Reader, Transaction
from bot.tables import random_ids, serialization
from bot.tables.player import Player, Press
from bot.tables.serialization import UnreadableError
from bot.tables.source import Source, folded
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import rungs
from puzzles.language import _

_QUESTIONS = serialization.adapter(dict[str, OwnQuestion])


@dataclass(frozen=True)
class Programmes:
    unit_of_work: UnitOfWork
    puzzles: Puzzles

    async def listed(self, server_id: int) -> list[Programme]:
        return [*rules.shipped().values(), *await _saved(self.unit_of_work.reader, server_id)]

    async def get(self, server_id: int, key: str) -> Programme:
        return _among(await self.listed(server_id), key)

    async def every_puzzle(
        self, press: Press, among: Container[str] | None = None
    ) -> dict[str, Published]:
        found = {}
        for each in await self.puzzles.listed(press):
            if among is None or each.key in among:
                with suppress(UnreadableError):
                    found[each.key] = await self.puzzles.get(press, each.key)
        return found

    async def puzzles_for(self, press: Press, items: Iterable[Item]) -> dict[str, Published]:
        """A puzzle may have changed since the programme was put together."""
        found = {}
        for number, item in enumerate(items, 1):
            if item.shelf is Shelf.PUZZLE:
                found[item.key] = await self._still_suited(press, item, number)
                key = (await self.puzzles.keyed(found[item.key])).answer.key
            elif item.shelf is Shelf.RUNG:
                key = rungs()[item.key].key
            else:
                continue
            if await self.puzzles.contests.is_using(press, key):
                raise PuzzleError(
                    _(
                        "An open contest has the puzzle of round {number}, and a night would give "
                        "its answer away. Choose another programme, or wait for it to close.",
                        number=number,
                    )
                )
        return found

    async def create(
        self, press: Press, title: str, original: Programme | None = None
    ) -> Programme:
        """Nobody chose the title of a copy, so it gets a number where another would be refused."""
        async with self.unit_of_work.handling(press) as tx:
            saved, key = await _saved(tx, press.server_id), str(random_ids.new_id())
            rules.require_room(saved, press.player.id)
            made = rules.copied(original or Programme("", Source(), ()), key, press.player)
            made = rules.retitled(made, title)
            return await self._save(
                tx, press, rules.numbered(made, rules.titles(saved)) if original else made
            )

    async def change(
        self, press: Press, key: str, change: Callable[[Programme], Programme]
    ) -> Programme:
        async with self.unit_of_work.handling(press) as tx:
            programme = _among(await _saved(tx, press.server_id), key)
            if not programme.source.is_by(press.player.id):
                raise PuzzleError(
                    _("Only its author can change a programme. **Copy** starts your own.")
                )
            return await self._save(tx, press, change(programme))

    async def delete(self, press: Press, key: str, *, is_moderator: bool) -> None:
        async with self.unit_of_work.handling(press) as tx:
            programme = _among(await _saved(tx, press.server_id), key)
            if not (is_moderator or programme.source.is_by(press.player.id)):
                raise PuzzleError(_("Only its author or a moderator can do that."))
            await nights.delete_programme(tx, int(key))

    async def _still_suited(self, press: Press, item: Item, number: int) -> Published:
        if any(each.key == item.key for each in await self.puzzles.listed(press)):
            puzzle = await self.puzzles.get(press, item.key)
            if rules.suits(item.kind, puzzle):
                return puzzle
        raise PuzzleError(
            _(
                "The puzzle of round {number} has been removed, shut or changed. `/nights` can "
                "take it out of the programme.",
                number=number,
            )
        )

    async def _save(self, tx: Transaction, press: Press, programme: Programme) -> Programme:
        rules.require_own_title(programme, await _saved(tx, press.server_id))
        await players.note_name(tx, press.server_id, press.player.id, press.player.name)
        await nights.save_programme(
            tx,
            id=int(programme.key),
            server_id=press.server_id,
            user_id=press.player.id,
            title=programme.source.title,
            rounds=" ".join(item.name for item in programme.items),
            questions=_QUESTIONS.dump_json(dict(programme.questions)).decode(),
            set_at=self.unit_of_work.clock(),
        )
        return programme


async def _saved(reader: Reader, server_id: int) -> list[Programme]:
    """Earlier releases let titles repeat, and those are given numbers."""
    rows, by_id = await nights.programmes(reader, server_id), dict[int, Programme]()
    taken = rules.titles([])
    for key, title, names, questions, *author in sorted(map(tuple, rows)):
        found = Programme(str(key), Source(title, author=Player(*author)), ())
        # A damaged programme has no rounds, so that it can still be listed, mended or deleted.
        with suppress(ValueError):
            items = rules.items_in(names.split())
            found = replace(found, items=items, questions=_QUESTIONS.validate_json(questions))
        by_id[key] = rules.numbered(found, taken)
        taken.add(folded(by_id[key].source.title))
    return [by_id[row[0]] for row in rows]


def _among(programmes: Iterable[Programme], key: str) -> Programme:
    for programme in programmes:
        if programme.key == key:
            return programme
    raise PuzzleError(_("That programme has been deleted. `/nights` lists the others."))
