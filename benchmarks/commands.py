"""Times every slash command in the real process, from the press to the answer."""

import asyncio
import time
from itertools import count
from random import Random
from typing import Any

from benchmarks import inputs
from benchmarks.load import PATIENCE_SECONDS, running
from benchmarks.report import Table, duration
from tests.process.crowd import Group, is_shown, player
from tests.process.fake_discord import FakeDiscord, Place
from tests.reference_page import tree

Options = dict[str, Any]

MOST_SECONDS, NOTABLE_SECONDS = 3, 0.1

SMALL_AND_LARGE: dict[str, tuple[Options, Options]] = {
    "penney challenge": ({}, {"mode": "party", "length": 6, "heads": "37%", "races": 9}),
    "penney odds": ({"patterns": "HTT TTH"}, {"patterns": inputs.runs(8, 20), "heads": "37.1%"}),
    "penney best": ({"patterns": "HTTH"}, {"patterns": inputs.runs(7, 12), "heads": "37.1%"}),
    "penney table": ({"length": 4}, {"length": 10}),
    "penney simulate": (
        {"patterns": "HTT TTH"},
        {"patterns": inputs.runs(8, 8), "heads": "37.1%", "races": 10**7},
    ),
    "dice duel": ({}, {"dice": inputs.dice_text(6, 12), "rolls": 3, "throws": 25}),
    "dice odds": ({"dice": "miwin"}, {"dice": inputs.dice_text(10, 20), "rolls": 100}),
    "dice design": ({"beats": "circle of 4"}, {"beats": inputs.beats_text(8), "faces": 12}),
    "dice simulate": ({"dice": "miwin"}, {"dice": inputs.dice_text(10, 20), "throws": 10**7}),
    "dice bluff": ({}, {"seats": 8}),
    "hats play": ({}, {"seats": 100, "colours": 8, "deals": 4}),
    "hats infinite": ({}, {"colours": 10**6}),
    "hats solve": ({"hats": "B W W B"}, {"hats": " ".join(map(str, inputs.hats(100, 8)))}),
    "hats simulate": ({"seats": 10}, {"seats": 100, "colours": 8, "deals": 10**6}),
    "hats bluff": ({}, {"seats": 8}),
    "island play": ({}, {"seats": 12}),
    "island solve": (
        {"counts": "4 blue, 3 green"},
        {"counts": "1100 blue, 900 green", "story": inputs.STORY},
    ),
    "strategy try": ({}, {"puzzle": "31"}),
    "riddle": ({}, {"mode": "race"}),
    "night": ({}, {"programme": "Something fresh", "mode": "rehearsal"}),
}
REQUIRED: dict[str, Options] = {"puzzle show": {"puzzle": "The three sages"}}

_numbers = count(1)


def table() -> Table:
    return asyncio.run(_table())


async def _table() -> Table:
    found = Table("Command", "Small: cold", "warm", "Large: cold", "warm")
    names = [each.qualified_name for each in tree().walk_commands() if hasattr(each, "callback")]
    quick = []
    async with running() as (fake, _):
        fake.rate_limits.are_on = False
        # A running bot has made the challenge a week ahead.
        await _seconds(fake, "strategy challenge", {})
        for name in names:
            if name == "replay":
                await _play_a_game(fake)
            sizes = SMALL_AND_LARGE.get(name, [REQUIRED.get(name, {})])
            times = [await _seconds(fake, name, options) for options in sizes for _ in range(2)]
            if max(times) < NOTABLE_SECONDS:
                quick.append(max(times))
            else:
                cells = [*map(duration, times), "", ""][:4]
                found.add(f"`/{name}`", *cells, met=max(times) < MOST_SECONDS)
    found.add(f"The slowest of the other {len(quick)}", duration(max(quick)), "", "", "")
    return found


async def _play_a_game(fake: FakeDiscord) -> None:
    group = Group(fake, Place(channel=next(_numbers)), Random(1), PATIENCE_SECONDS)
    await group.play("dice duel", {}, [player(next(_numbers)) for _ in range(2)])


async def _seconds(fake: FakeDiscord, name: str, options: Options) -> float:
    person, place = player(next(_numbers)), Place(channel=next(_numbers))
    interaction = fake.command(person, name, place, **options)
    await fake.deliver(interaction)
    await asyncio.wait_for(interaction.answered.wait(), 20)
    assert is_shown(interaction.answer) or not options, (name, interaction.answer.text)
    seconds: float = time.perf_counter() - interaction.sent_at
    return seconds
