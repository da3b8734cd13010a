"""Every kind of game, a contest and a tournament, played through the same few verbs."""

import re
from functools import partial

from tests.messages import MENU

KINDS = {
    "penney": ("penney challenge", {}),
    "dice": ("dice duel", {"mode": "sealed"}),
    "ranked coins": ("penney challenge", {"mode": "ranked"}),
    "ranked dice": ("dice duel", {"mode": "ranked"}),
    "hats": ("hats play", {}),
    "endless": ("hats infinite", {}),
    "island": ("island play", {}),
    "contest": ("strategy contest", {}),
    "tournament": ("tournament", {}),
}
TABLES = [kind for kind in KINDS if kind not in ("contest", "tournament")]


async def open_activity(club, kind, host, guest):
    """Under way: the next move is anyone's first."""
    command, options = KINDS[kind]
    board = await host.run(command, **options)
    activity_id = int(re.search(r"\d+", next(iter(board.buttons.values())))[0])
    activity = {"contest": Contest, "tournament": Tournament}.get(kind, Table)(
        club, activity_id, host, guest
    )
    await activity.begin()
    return activity


class Activity:
    def __init__(self, club, activity_id, host, guest):
        self.club, self.id, self.host, self.guest = club, activity_id, host, guest

    @property
    def board(self):
        [(message_id,)] = self.club.rows(
            "SELECT message_id FROM boards WHERE subject_id = ?", self.id
        )
        return next(message for message in self.host.sees if message.id == message_id)

    @property
    def record(self):
        return self.club.rows("SELECT record FROM subjects WHERE id = ?", self.id)[0][0]

    @property
    def is_open(self):
        return self.club.rows("SELECT is_open FROM subjects WHERE id = ?", self.id) == [(1,)]

    async def begin(self):
        pass

    async def move(self):
        return await (await self.next_move())()

    async def run_out(self):
        """Nobody does anything more."""
        for _ in range(20):
            if self.is_open:
                await self.club.wait(600)


class Table(Activity):
    async def begin(self):
        await self.guest.press("Join", self.board)
        await self.host.press("Start", self.board)
        if "Deal" in self.board.buttons:
            await self.host.press("Deal", self.board)

    async def next_move(self):
        """A press that is ready to be made, however the board changes meanwhile."""
        awaited = await self.awaited()
        shown = self.board
        if "Look" in shown.buttons:
            shown = await awaited.press("Look", shown)
        ids = [id_ for id_ in shown.buttons.values() if re.search(":(move|peek):", id_)]
        ids += [
            f"{menu['custom_id']}:{menu['options'][0]['value']}" for menu in shown.of_type(MENU)
        ]
        return partial(awaited.press_id, ids[0], shown.as_it_is())

    async def awaited(self):
        [table] = await self.club.env.bot.registry.tables.get_readable([self.id])
        return self.host if table.awaited[0].id == self.host.id else self.guest


class Contest(Activity):
    async def next_move(self):
        person = self.guest if "Hosts" in self.record else self.host
        form = await person.open_form("New team", self.board)
        return partial(person.send, form, "Hosts" if person is self.host else "Guests")


class Tournament(Activity):
    async def next_move(self):
        label = "Leave" if str(self.guest.id) in self.record else "Join"
        return partial(self.guest.press_id, self.board.buttons[label], self.board.as_it_is())
