"""Runs a club night through its buttons."""

import csv
import io
import re

from puzzles.hats.catalogue.ladder import rungs
from tests.bot.plays import call_by_the_plan
from tests.bot.riddles import solved
from tests.club import Message

BEST_FOR_A_PAIR = rungs()["pair"].problem.plan


class Evening:
    def __init__(self, club, host, people, board):
        self.club, self.host, self.people = club, host, people
        self.id = int(re.search(r"\d+", board.buttons["Host"])[0])
        self.panel = None

    @classmethod
    async def open(cls, club, host, people, rounds=(), **options):
        """`people` may be a number. With `rounds`, the host first saves a programme of them."""
        if isinstance(people, int):
            people = [club.person(f"Pupil{number:02}") for number in range(people)]
        if rounds:
            await save_programme(host, "Friday", rounds)
            options["programme"] = "Friday"
        evening = cls(club, host, people, await host.run("night", **options))
        for person in people:
            await person.press("Join", evening.board)
        await club.wait(2)
        return evening

    @classmethod
    async def in_round_one(cls, *details, as_one_team=False, **options):
        evening = await cls.open(*details, **options)
        if as_one_team:
            panel = await evening.host.press(
                "Teams", await evening.host.press("Host", evening.board)
            )
            everyone = [person.actor for person in evening.people]
            await evening.host.choose(f"night:{evening.id}:group", everyone, panel)
        await evening.start()
        await evening.next()
        return evening

    @property
    def board(self):
        [(message_id,)] = self.club.rows(
            "SELECT message_id FROM boards WHERE subject_id = ?", self.id
        )
        return Message(self.club.env, self.club.channel.id, message_id)

    @property
    def onward(self):
        """The label of **Next**, which says what it will do."""
        return next((label for label, id_ in self.panel.buttons.items() if ":next:" in id_), None)

    async def start(self):
        self.panel = await self.host.press("Start", self.board)
        await self.club.wait(2)

    async def control(self, label):
        await self.host.press("Refresh", self.panel)
        answer = await self.host.press(self.onward if label == "Next" else label, self.panel)
        await self.club.wait(2)
        return answer

    async def next(self, times=1):
        for _ in range(times):
            await self.control("Next")

    async def record(self):
        nights = self.club.env.bot.registry.repositories.by_kind["night"]
        return await nights.load(nights.unit_of_work.reader, self.id)

    async def table_of(self, person):
        night, tables = await self.record(), self.club.env.bot.registry.tables
        table_id = night.work_of(night.teams[night.member(person.id).team]).table_id
        return await tables.load(tables.unit_of_work.reader, table_id)

    async def teams(self):
        night, by_id = await self.record(), {person.id: person for person in self.people}
        return [[by_id[m.player.id] for m in night.present_in(team)] for team in night.teams]

    @property
    def threads(self):
        return self.club.channel.threads

    def thread_of(self, person):
        stored = self.club.env.backend.get_channel
        return next(t for t in self.threads if person.id in stored(t.id).thread_members)

    def room_of(self, person):
        """The team's own board, and not its table's."""
        thread = self.thread_of(person)
        messages = [Message(self.club.env, thread.id, each.id) for each in thread.history()]
        return [m for m in messages if re.match(r"## \S+ \w+\n-# (?!Club)", m.text)][-1]

    async def mine(self, person):
        return await person.press_id(f"night:{self.id}:mine", self.board)

    async def answer_riddle(self, person, on, right=True):
        answer = solved((await self.record()).round.task.riddle.text)
        return await person.pick(str(answer if right else int(not answer)), on)

    async def play_the_line(self, team, deals=4):
        """By the best plan."""
        night = await self.record()
        here = night.require_team(team[0].id)
        team = [person.at(self.thread_of(person)) if here.thread_id else person for person in team]
        by_id = {person.id: person for person in team}
        for person in team:
            await person.press("Ready")
        for _ in range(deals * len(team)):
            table = await self.table_of(team[0])
            await call_by_the_plan(by_id[table.awaited[0].id])

    async def files(self, person=None):
        """The sheet's rows, and the plans' text."""
        sheet, *plans = (await (person or self.host).press("Results", self.board)).pictures
        rows = [*csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))]
        return rows, b"".join(plans).decode()


async def ask_own(host, card, way, *typed):
    await host.pick("guess", card)
    form = await host.actor.select(
        host._handle(card), [way], custom_id=card.menu("Or ask your own")
    )
    return await host.send(form, *typed)


async def save_programme(host, title, rounds):
    card = await host.type(title, "New programme", await host.run("nights"))
    for name in rounds:
        await host.pick(name.partition(".")[0], card)
        while name not in card.options:
            await host.press("More", card)
        await host.pick(name, card)
    return card
