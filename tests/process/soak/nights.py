"""A host and three teams of two, who go through a club night at speed."""

import asyncio
import re

from tests.bot.nights import BEST_FOR_A_PAIR
from tests.messages import MENU
from tests.process.crowd import is_shown
from tests.process.evening import Evening
from tests.process.fake_discord import HERE
from tests.process.soak.party import Party

CALLS = 3
PROGRAMMES = ["A first night", "A first night", "Coins and dice", "Bluff and doubt"]


class Night(Party):
    def __init__(self, run):
        super().__init__(run)
        # The one channel that the gateway lists, which threads need.
        self.place = HERE

    async def visit(self):
        self.people = self.newcomers(7)
        options = {"team_size": 2, "programme": self.rng.choice(PROGRAMMES)}
        await self.open(self.fake.command(self.people[0], "night", self.place, **options))

    async def finish(self):
        host, *players = self.people
        boards = self.fake.channels[self.place.channel].values()
        name = f"**{host['username']}**"
        board = next((b for b in boards if "Start" in b.buttons and name in b.text), None)
        if not board:
            return
        prefix = board.buttons["Host"].removesuffix(":host")
        await asyncio.gather(*(self.press(who, board, f"{prefix}:join") for who in players))
        await self.press(host, board, f"{prefix}:start")
        while True:
            panel = await self.press(host, board, f"{prefix}:host")
            onward = next((id_ for id_ in panel.buttons.values() if ":next:" in id_), "")
            if not onward and re.search("(?i)over|ended", panel.text):
                return
            if onward.endswith(("open", "huddle")):
                await asyncio.gather(*(self._take_part(who, board, prefix) for who in players))
            if onward:
                await self.press(host, panel, f"{prefix}:end" if self.run.is_over else onward)

    async def _take_part(self, who, board, prefix):
        panel = await self.press(who, board, f"{prefix}:mine")
        if guesses := [id_ for id_ in panel.buttons.values() if ":guess:" in id_]:
            await self.press(who, panel, guesses[int(who["id"]) % len(guesses)])
        elif "Type" in panel.buttons:
            await self.fill_in(who, panel, panel.buttons["Type"], BEST_FOR_A_PAIR)
        elif panel.options:
            [menu] = panel.of_type(MENU)
            await self.press(who, panel, menu["custom_id"], panel.options[1])
        elif "Go to your table" in panel.text:
            await self._play(who)

    async def _play(self, who):
        threads = (each for each in self.fake.threads.values() if int(who["id"]) in each.members)
        thread = next(threads, None)
        for _ in range(CALLS if thread else 0):
            table = Evening(self.fake, 0).table(thread)
            if table and "Ready" in table.buttons:
                await self._click(who, table, table.buttons["Ready"])
            elif table and "Look" in table.buttons:
                panel = await self._click(who, table, table.buttons["Look"])
                if is_shown(panel):
                    await self._move(who, panel)
            elif table:
                await self._move(who, table)
            await asyncio.sleep(0.1)


class Teacher(Party):
    """Writes a programme, with a question of their own."""

    async def visit(self):
        [who] = self.newcomers(1)
        shelf = await self.command(who, "nights")
        card = await self.fill_in(who, shelf, shelf.buttons["New programme"], who["username"])
        if add := _menu_with(card, "guess"):
            card = await self.press(who, card, add, "guess")
        if own := _menu_with(card, "write"):
            typed = f"How old is {who['username']}?", "12", "", "Ask them."
            await self.fill_in(who, card, own, *typed, choice="write")


def _menu_with(message, value):
    menus = message.of_type(MENU)
    return next((m["custom_id"] for m in menus if value in (o["value"] for o in m["options"])), "")
