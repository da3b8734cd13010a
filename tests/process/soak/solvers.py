"""Parties that solve and write: the daily, riddles, races, puzzles and the week's challenge."""

from tests.messages import MENU
from tests.process.crowd import is_shown
from tests.process.soak.party import Party


def choice_in(panel, who):
    """The same each time, so that it does not matter which of two tries got through."""
    [menu] = panel.of_type(MENU)
    return menu["custom_id"], panel.options[int(who["id"]) % len(panel.options)]


class Daily(Party):
    async def visit(self):
        [who] = self.newcomers(1)
        panel = await self.command(who, "daily")
        while is_shown(panel) and "Share" not in panel.buttons:
            onward = [id_ for label, id_ in panel.buttons.items() if label != "Riddle"]
            panel = await self.press(who, panel, self.rng.choice(onward))


class Riddles(Party):
    async def visit(self):
        [who] = self.newcomers(1)
        for _ in range(3):
            panel = await self.command(who, "riddle")
            if panel.options:
                await self.press(who, panel, *choice_in(panel, who))


class Race(Party):
    async def visit(self):
        self.people = self.newcomers(3)
        await self.open(self.fake.command(self.people[0], "riddle", self.place, mode="race"))

    async def finish(self):
        if board := self.board_with("Start"):
            start = board.buttons["Start"]
            for who in self.people[1:]:
                await self._click(who, board, start.replace("start", "join"))
            await self.press(self.people[0], board, start)
            await self._race(self.people, board, start.replace("start", "solve"))
        if board := self.board_with("Solve"):
            # If the last racer's own clock ran out, only a latecomer can end it before its time.
            await self._race(self.newcomers(1), board, board.buttons["Solve"])

    async def _race(self, people, board, solve):
        for who in people:
            panel = await self.press(who, board, solve)
            while panel.options:
                panel = await self.press(who, panel, *choice_in(panel, who))


class Author(Party):
    async def visit(self):
        [who] = self.people = self.newcomers(1)
        panel = await self.command(who, "puzzle new")
        while "Next" in panel.buttons:
            panel = await self.press(who, panel, panel.buttons["Next"])
        if "Title" in panel.buttons:
            panel = await self.fill_in(who, panel, panel.buttons["Title"], f"By {who['username']}")
        if "Publish" not in panel.buttons:
            return
        # The first reply says only that it is being solved.
        card = await self.press(who, panel, panel.buttons["Publish"])
        await self.run.during_this_life(lambda: "Play" in card.buttons)
        if "Play" in card.buttons:
            play = self.fake.click(who, card, card.buttons["Play"])
            desk = await self.press(who, card, card.buttons["Write a plan"])
            if "Type" in desk.buttons:
                await self.fill_in(who, desk, desk.buttons["Type"], "black")
            await self.open(play)


class Challenger(Party):
    async def visit(self):
        [who] = self.newcomers(1)
        panel = await self.command(who, "strategy challenge")
        if "Type" in panel.buttons:
            await self.fill_in(who, panel, panel.buttons["Type"], "0")
