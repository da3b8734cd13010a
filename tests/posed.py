"""Posed puzzles and written plans for live tables."""

from dataclasses import replace
from unittest.mock import patch

from puzzles import custom
from puzzles.hats.games.team import Hats
from puzzles.hats.games.written import with_strict_plan
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.hats.text.reading import outline_of

PARITY = "(sum(seen) + sum(heard)) % 2"


def posed(text, plan):
    score = custom.grade(plan, text).mean
    return with_strict_plan(Problem(stored.text_of(outline_of(text)), plan, score, score + 1))


TOLD = posed(
    """title: 1e9999 @everyone
    seats: 3
    bag: 3 red, 2 blue
    given: count(hats, blue) >= 1
    2 sees 3
    1 is told count(hats, blue) - 1
    answers: in turn
    pass: yes
    score: right - 3 * wrong""",
    "seat 1: if told is 0 then red\notherwise pass",
)
NUMBERS = posed(
    "seats: 3\nbag: 10..21\nsees: line\nanswers: in turn\nrepeat: no\nwin: right >= 1", "9 + me"
)


def planned(settings, text):
    seats = Hats().seating(settings).alone
    return replace(settings, team_plan=Hats().checked(settings, seats, text))


async def open_table(person, settings):
    with patch("bot.games.hats.commands.HatSettings", return_value=settings):
        return await person.run("hats play")
