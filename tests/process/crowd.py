"""Simulated players on the fake Discord, who read the boards and make legal moves at random."""

import asyncio
import re
from contextlib import suppress

from tests.messages import CONTAINER, MENU
from tests.process.fake_gateway import user

GAMES = {
    "Penney's game": ("penney challenge", {}, 2),
    "Odd dice": ("dice duel", {}, 2),
    "Ranked coins": ("penney challenge", {"mode": "ranked"}, 2),
    "Ranked dice": ("dice duel", {"mode": "ranked"}, 2),
    "Hats, three people": ("hats play", {"seats": 5}, 3),
    "The island, three people": ("island play", {}, 3),
}
"""The command, its options and the number of people."""

SECONDS_FOR_A_BOARD = 60

_MOVE = re.compile(r"table:(\d+):(?:move|peek):(\d+):(.+)")
_SUBJECT = re.compile(r"(?:table|tournament):(\d+):")


def player(number):
    return user(10**17 + number, f"p{number}")


def is_shown(answer):
    """Whether it is a board or a panel, and not a refusal."""
    return bool(answer) and any(part["type"] == CONTAINER for part in answer.components)


class Group:
    """People in one channel, who play whatever is open there."""

    def __init__(self, fake, place, rng, patience):
        """`patience` is how many seconds they wait for an answer, before they look again."""
        self.fake, self.place, self.rng, self.patience = fake, place, rng, patience
        self.people, self.moves = [], []
        """Each move as (table, round, user, move, interaction)."""
        self.on_click = self.on_answer = lambda interaction: None
        self.pause = 0

    @property
    def open_boards(self):
        """The newest board of each game, if it has anything for anyone to do."""
        newest = {}
        for message in self.fake.channels[self.place.channel].values():
            if found := _SUBJECT.search(" ".join(message.buttons.values())):
                newest[found[1]] = message
        return [
            board
            for board in newest.values()
            if "👉" in board.text
            and "Seed" not in board.text
            and "Play the bot" not in board.buttons
        ]

    async def play(self, command, options, people):
        """Open a game, and play until nothing is open."""
        self.people = people
        rival = {"opponent": people[1]} if len(people) == 2 else {}
        opening = self.fake.command(people[0], command, self.place, **options, **rival)
        await self._send(opening)
        # With no board yet, the game would seem to be over.
        await asyncio.wait_for(opening.answered.wait(), SECONDS_FOR_A_BOARD)
        await self.finish()

    async def finish(self):
        changed = self.fake.changed[self.place.channel]
        while boards := self.open_boards:
            changed.clear()
            playable = [board for board in boards if "My match" not in board.buttons]
            if playable:
                await self._step(self.rng.choice(playable))
            with suppress(TimeoutError):
                async with asyncio.timeout(self.patience):
                    await changed.wait()

    async def daily(self, person):
        panel = await self._send(self.fake.command(person, "daily", self.place))
        while is_shown(panel) and "Share" not in panel.buttons:
            onward = [id_ for label, id_ in panel.buttons.items() if label != "Riddle"]
            panel = await self._click(person, panel, self.rng.choice(onward))

    async def _step(self, board):
        buttons, text = board.buttons, board.text
        if "Start" in buttons or "Join" in buttons:
            absent = [one for one in self.people if f"**{one['username']}**" not in text]
            host = re.search(r"\*\*(p\d+)\*\* can", text)
            who, label = (absent[0], "Join") if absent else (self._named(host[1]), "Start")
            await self._click(who, board, buttons[label])
            return
        names = re.findall(r"\*\*(p\d+)\*\*", text.partition("👉")[2].partition("\n")[0])
        who = self._named(self.rng.choice(names))
        label = next(
            (word for word in ("Accept", "Ready", "Show board", "Look") if word in buttons), None
        )
        shown = await self._click(who, board, buttons[label]) if label else board
        if is_shown(shown) and label not in ("Accept", "Ready"):
            await self._move(who, shown)

    async def _move(self, who, message):
        moves = [(id_, None) for id_ in message.buttons.values() if _MOVE.match(id_)]
        moves += [(m["custom_id"], o["value"]) for m in message.of_type(MENU) for o in m["options"]]
        if moves:
            await self._click(who, message, *self.rng.choice(moves))

    async def _click(self, who, message, custom_id, value=None):
        interaction = self.fake.click(who, message, custom_id, value)
        if move := _MOVE.fullmatch(f"{custom_id}:{value}" if value else custom_id):
            self.moves.append((int(move[1]), int(move[2]), int(who["id"]), move[3], interaction))
        return await self._send(interaction)

    async def _send(self, interaction):
        if self.pause:
            await asyncio.sleep(self.pause)
        await self.fake.deliver(interaction)
        self.on_click(interaction)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await interaction.answered.wait()
        self.on_answer(interaction)
        return interaction.answer

    def _named(self, name):
        return player(int(name[1:]))
