"""What tables, contests, tournaments and posts share: a stored record, a deadline and a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from bot.store import boards, deadlines, players, subjects
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.store.subjects import Stored
from bot.tables import records
from bot.tables.house import House, Press
from bot.tables.player import Player
from bot.tables.table import Closure
from puzzles import PuzzleError


class Subject(Protocol):
    """A frozen dataclass."""

    @property
    def id(self) -> int: ...
    @property
    def server_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def host_id(self) -> int: ...
    @property
    def due_at(self) -> int | None: ...
    @property
    def is_open(self) -> bool: ...
    @property
    def players(self) -> Sequence[Player]:
        """Everyone whom it names."""

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """With no trace of one person."""


S = TypeVar("S", bound=Subject)


class Keeper(ABC, Generic[S]):
    """Loads and saves the subjects of one kind."""

    kind: str
    subject_type: type[S]

    def __init__(self, house: House) -> None:
        self.house = house

    @abstractmethod
    async def on_deadline(self, tx: Transaction, subject_id: int) -> None: ...

    @abstractmethod
    async def close(self, tx: Transaction, subject: S, why: Closure) -> None:
        """End an open one early, with no result."""

    async def get(self, subject_id: int) -> S:
        return await self.load(self.house.database.reader, subject_id)

    async def load(self, reader: Reader, subject_id: int) -> S:
        row = await subjects.load(reader, self.kind, subject_id)
        if row is None:
            raise PuzzleError("I can't find that game. `/help` starts a new one.")
        return self._decode(*row)

    async def act(self, press: Press, subject_id: int, step: Callable[[S, Player], S]) -> S:
        async with self.house.handling(press) as tx:
            before = await self.load(tx, subject_id)
            return await self.save(tx, step(before, press.player), before)

    async def save(self, tx: Transaction, subject: S, before: S | None) -> S:
        """Store a change and its deadline, and mark the board. A new subject has no `before`."""
        await self.write(tx, subject, before)
        if subject.due_at is None:
            await deadlines.remove(tx, self.kind, subject.id)
        elif before is None or subject.due_at != before.due_at:
            deadline = Deadline(self.kind, subject.id, subject.server_id, subject.due_at)
            await self.house.scheduler.set(tx, deadline)
        await self.mark(tx, subject)
        return subject

    async def mark(self, tx: Transaction, subject: S, *, anew: bool = False) -> None:
        await boards.mark(tx, subject.id, subject.server_id, anew=anew)
        tx.after_commit.append(lambda: self.house.on_change(subject.server_id, subject.id))

    async def write(self, tx: Transaction, subject: S, before: S | None) -> None:
        """Store the record alone, for a change that nobody need see."""
        place = (subject.id, self.kind, subject.server_id, subject.channel_id)
        await subjects.save(
            tx, Stored(*place, subject.host_id, subject.is_open, self._encode(subject))
        )
        names = {player.id: player.name for player in subject.players if player.is_known}
        seated = {player.id for player in before.players} if before else set()
        for user_id in seated - {player.id for player in subject.players}:
            await subjects.unseat(tx, subject.id, user_id)
        for user_id in names.keys() - seated:
            await subjects.seat(tx, subject.id, subject.server_id, user_id)
            await players.note_name(tx, subject.server_id, user_id, names[user_id])

    def _encode(self, subject: S) -> str:
        return records.encode_plain(subject)

    def _decode(self, record: str, due_at: int | None) -> S:
        return records.decode_plain(self.subject_type, record, due_at)


AnyKeeper = Keeper[Any]
