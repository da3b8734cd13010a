"""A host and three teams, who go through a contest from its opening to its early end."""

import asyncio

from tests.process.soak.party import Party

ADDED_SECONDS = 300
PLANS = ("0", "1")


class Contest(Party):
    async def visit(self):
        self.people = self.newcomers(6)
        # Only a fresh puzzle gives season points.
        options = self.rng.choice([{}, {"puzzle": "ebert-3"}])
        await self.open(
            self.fake.command(self.people[0], "strategy contest", self.place, **options)
        )

    async def finish(self):
        if not (board := self.board_with("New team")):
            return
        host, welcome, fickle, *captains = self.people
        # The buttons go when it closes, which may be just after it was found.
        self.buttons = board.buttons
        prefix = self.buttons["Host"].removesuffix(":host")
        for captain in captains:
            await self.fill_in(captain, board, self.buttons["New team"], captain["username"])
        await self._ask_to_join(fickle, captains[0], board, prefix, withdraws=True)
        await self._ask_to_join(welcome, captains[0], board, prefix, withdraws=False)
        await asyncio.gather(*(self._enter(captain, board) for captain in captains))
        panel = await self.press(host, board, f"{prefix}:host")
        await self.press(host, panel, f"{prefix}:time:{ADDED_SECONDS}")
        await self.press(host, panel, f"{prefix}:end")

    async def _ask_to_join(self, who, captain, board, prefix, *, withdraws):
        request = await self.press(who, board, f"{prefix}:join", "1")
        team = await self.press(captain, board, self.buttons["My team"])
        if withdraws and "Take it back" in request.buttons:
            await self.press(who, request, request.buttons["Take it back"])
        if "Let them in" in team.buttons:
            await self.press(captain, team, team.buttons["Let them in"])

    async def _enter(self, captain, board):
        team = await self.press(captain, board, self.buttons["My team"])
        for plan in PLANS if "Type" in team.buttons else ():
            await self.fill_in(captain, team, team.buttons["Type"], plan)
