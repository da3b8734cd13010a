"""A host and a class on the fake Discord, who play "A first night" by reading its boards."""

import asyncio
import re

from tests.bot.nights import BEST_FOR_A_PAIR
from tests.messages import MENU
from tests.process.crowd import is_shown, player
from tests.process.fake_discord import CHANNEL, until

DEALS = 4


class Evening:
    def __init__(self, fake, people, seconds_to_call=0):
        self.fake, self.host, self._seconds_to_call = fake, player(0), seconds_to_call
        self.people = [player(number) for number in range(1, people + 1)]
        self._by_name = {person["username"]: person for person in self.people}

    @property
    def board(self):
        return self._newest(CHANNEL, lambda message: message.components)

    def members(self, thread):
        return [person for person in self.people if int(person["id"]) in thread.members]

    def room(self, thread):
        """The team's own board."""
        heading = f"## {thread.name.partition(' · ')[0]}\n"
        return self._newest(thread.id, lambda message: message.text.startswith(heading))

    def table(self, thread):
        def is_a_table(message):
            return any(id_.startswith("table:") for id_ in message.buttons.values())

        return self._newest(thread.id, is_a_table)

    async def everyone(self, step):
        return await asyncio.gather(*map(step, self.people))

    async def every_team(self, step):
        return await asyncio.gather(*map(step, self.fake.threads.values()))

    async def open(self, **options):
        await self.fake.slash(self.host, "night", **options)

    async def join(self, person):
        assert "You're in" in (await self.fake.ask(person, self.board, "Join")).text

    async def start(self):
        await self.fake.ask(self.host, self.board, "Start")

    async def until_in_threads(self):
        def places():
            return sum(len(thread.members) - 1 for thread in self.fake.threads.values())

        await until(lambda: places() == len(self.people))
        await self.until_rooms_say("You are a team")

    async def until_board_says(self, words):
        await until(lambda: self.board and words in self.board.text)

    async def until_rooms_say(self, words):
        threads = self.fake.threads.values()
        await until(lambda: all((room := self.room(t)) and words in room.text for t in threads))

    async def next(self):
        panel = await self.fake.ask(self.host, self.board, "Host")
        [onward] = (id_ for id_ in panel.buttons.values() if ":next:" in id_)
        await self._click(self.host, panel, onward)

    async def open_round(self, number):
        await self.next()
        await self.until_board_says(f"Round {number} of")
        await self.until_rooms_say(f"Round {number} of")

    async def reveal(self):
        await self.next()
        await self.until_rooms_say("That round got you")

    async def guess(self, person, choice=0):
        choices = [id_ for id_ in self.board.buttons.values() if ":guess:" in id_]
        assert "Your guess is" in (await self._click(person, self.board, choices[choice])).text

    async def plan(self, thread):
        author = self.members(thread)[0]
        answer = await self.fake.type(author, self.room(thread), "Type", BEST_FOR_A_PAIR)
        assert "100 points" in answer.text, answer.text

    async def answer_riddle(self, thread):
        room = self.room(thread)
        [menu] = room.of_type(MENU)
        await self._click(self.members(thread)[0], room, menu["custom_id"], room.options[1])
        await until(lambda: "Your team's answer is" in self.room(thread).text)

    async def get_ready(self, thread):
        await until(lambda: self.table(thread))
        table = self.table(thread)
        # A slow press gets no answer of its own if a teammate's has already redrawn the board.
        await asyncio.gather(*(self.fake.press(p, table, "Ready") for p in self.members(thread)))
        await until(lambda: "Look" in self.table(thread).buttons)

    async def call(self, thread):
        """The next player follows the best plan. Returns a test of whether the board has moved."""
        await until(lambda: "Look" in self.table(thread).buttons)
        table = self.table(thread)
        turn = self._turn(table)
        person = self._by_name[turn[0]]
        panel = await self.fake.ask(person, table, "Look")
        await asyncio.sleep(self._seconds_to_call)
        whites = sum(map(int, re.findall(r"(\d+)\swhite", panel.text)))
        answer = await self.fake.ask(person, panel, "White" if whites % 2 else "Black")
        assert is_shown(answer), answer.text
        return lambda: self._turn(self.table(thread)) != turn

    async def play(self, thread, calls_made=0):
        for _ in range(DEALS * len(self.members(thread)) - calls_made):
            await until(await self.call(thread))
        await until(lambda: "Your table got" in self.room(thread).text)

    async def until_archived(self):
        await until(lambda: all(thread.archived for thread in self.fake.threads.values()))

    def _turn(self, table):
        """Who is awaited, and in which deal."""
        found = table and re.search(r"👉.*?\*\*(p\d+)\*\*", table.text)
        return found and (found[1], re.findall(r"(?i)deal\s\d", table.text))

    def _newest(self, channel_id, matches):
        return next(filter(matches, reversed(self.fake.channels[channel_id].values())), None)

    async def _click(self, person, message, custom_id, value=None):
        interaction = self.fake.click(person, message, custom_id, value)
        await self.fake.deliver(interaction)
        await asyncio.wait_for(interaction.answered.wait(), 30)
        return interaction.answer or message
