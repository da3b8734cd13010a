"""Parties at tables: in a server, in a group DM and in a tournament."""

from tests.process import crowd
from tests.process.fake_discord import Place
from tests.process.soak.party import Party

GAMES = [
    *crowd.GAMES.values(),
    ("penney challenge", {"mode": "cards"}, 2),
    ("hats infinite", {}, 3),
    ("hats bluff", {"mode": "ranked"}, 2),
    ("dice bluff", {"seats": 4, "bot": "perfect"}, 3),
]
WITHDRAWS = 0.03


class Game(Party):
    games = GAMES

    async def visit(self):
        command, options, count = self.rng.choice(self.games)
        self.people = self.regulars(count)
        rival = {"opponent": self.people[1]} if count == 2 else {}
        await self.open(self.fake.command(self.people[0], command, self.place, **options, **rival))


class RankedGame(Game):
    games = tuple(game for game in GAMES if game[1].get("mode") == "ranked")


class GroupChat(Game):
    def __init__(self, run):
        super().__init__(run)
        self.place = Place(0, self.place.channel, by_user=True)

    async def nudge(self):
        """A restart loses every token, so nothing here moves until somebody gives it one."""
        if board := self.board_with("Rules"):
            await self._click(self.people[0], board, board.buttons["Rules"])
        else:
            odds = self.fake.command(self.people[0], "penney odds", self.place, patterns="HHT THH")
            await self._send(odds)


class Tournament(Party):
    async def visit(self):
        self.people = self.regulars(4)
        form = self.rng.choice(["swiss", "knockout"])
        await self.open(self.fake.command(self.people[0], "tournament", self.place, format=form))

    async def _step(self, board):
        event = self.board_with("My match")
        if event and self.rng.random() < WITHDRAWS:
            who = self.rng.choice(self.people)
            panel = await self.press(who, event, event.buttons["My match"])
            if "Withdraw…" in panel.buttons:
                asking = panel.buttons["Withdraw…"]
                await self.press(who, panel, asking.replace(":ask", ":withdraw"))
        else:
            await super()._step(board)
