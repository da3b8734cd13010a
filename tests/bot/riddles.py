"""Plays riddles, with their answers from the engine."""

import json
from unittest.mock import patch

from puzzles.hats.catalogue import riddles
from puzzles.hats.knowledge import dialogue
from puzzles.hats.text import stored


def solved(text):
    puzzle = stored.read(text)
    fit = dialogue.fitting(puzzle)[0]
    asks = puzzle.outline.asks
    return riddles.choices_of(puzzle).index(fit if asks == "all" else (fit[asks],))


async def _answer(person, panel, text, right):
    answer = solved(text)
    return await person.pick(str(answer if right else int(not answer)), panel)


async def answer_practice(club, person, panel, right=True):
    [(record,)] = club.rows("SELECT record FROM riddles WHERE user_id = ?", person.id)
    return await _answer(person, panel, json.loads(record)["riddle"]["text"], right)


async def first_rated(person):
    """Skips the lesson, which changes no rating."""
    panel = await person.press("Show me how", await person.run("riddle"))
    return await person.press("Next riddle", panel)


async def answer_race(club, person, panel, right=True):
    __, race_id, number, __ = panel.buttons["Cross out"].split(":")
    [(record,)] = club.rows("SELECT record FROM subjects WHERE id = ?", int(race_id))
    return await _answer(person, panel, json.loads(record)["riddles"][int(number)]["text"], right)


async def answer_daily(club, person, panel, right=True):
    day, server_id = int(panel.buttons["Cross out"].split(":")[2]), club.channel.guild.id
    [(record,)] = club.rows(
        "SELECT record FROM daily_riddles WHERE server_id = ? AND day = ?", server_id, day
    )
    return await _answer(person, panel, json.loads(record)["text"], right)


async def open_daily(person):
    return await person.press("Riddle", await person.run("daily"))


def dealing(setting, level):
    """Practice deals a riddle of this setting."""
    made = (riddles.make(str(seed), level) for seed in range(200))
    return patch.object(riddles, "make", _Dealer(next(r for r in made if r.setting == setting)))


class _Dealer:
    def __init__(self, riddle):
        self.riddle = riddle

    def __call__(self, seed, level):
        return self.riddle
