"""Plays every game in every mode, and downloads its record."""

import random
import re

from tests.released import posed

PLAYED = {
    "penney challenge": [
        *({"mode": mode} for mode in ("classic", "party", "flat", "dealt", "ranked", "cards")),
        *({"mode": "sealed", "bot": level} for level in ("perfect", "casual", "random")),
        {"mode": "classic", "length": 6, "heads": "60%", "bot": "casual"},
    ],
    "dice duel": [
        *({"mode": mode} for mode in ("classic", "sealed", "party", "build", "dealt", "ranked")),
        {"mode": "classic", "dice": "grime", "rolls": 2},
    ],
    "hats play": [
        *({"mode": mode} for mode in ("shout", "whisper", "pass", "rainbow", "together")),
        {"mode": "majority", "seats": 5},
        {"mode": "logic"},
        {"mode": "shout", "colours": 4, "deals": 3},
        {"mode": "whisper", "dealer": "pattern"},
    ],
    "hats bluff": [{}, {"mode": "ranked"}],
    "dice bluff": [{"seats": 4, "bot": "perfect"}],
    "hats infinite": [{}, {"numbered": True}],
    "island play": [{"mode": "riddle"}, {"mode": "classic"}],
    "monty play": [{}],
}
ABANDONED = {"dice duel": {"mode": "ranked"}, "island play": {}}
"""After one move, so that the record has a forfeit or a seat that a bot took over."""


async def download_all(club, person):
    """Each record, by a name for its file."""
    games = [(command, options, 1000) for command in PLAYED for options in PLAYED[command]]
    games += [(command, options, 1) for command, options in ABANDONED.items()]
    found = {}
    for command, options, moves in games:
        words = [*command.split(), *map(str, options.values()), *["abandoned"] * (moves == 1)]
        name = re.sub(r"\W+", "-", " ".join(words).lower())
        found[name] = await _download(club, person, await person.run(command, **options), moves)
    for name, plan in posed.PLANS.items():
        found[f"plan-{name}"] = await _download(club, person, await posed.table_with(person, plan))
    await posed.publish_all(person)
    for title in ("Halves", "Fines", "Spelt", "Talk", "Four behind a wall"):
        name = f"posed-{title.split()[-1].lower()}"
        found[name] = await _download(club, person, await posed.table_for(person, title))
    board = await posed.table_for(person, "Fines", posed.BY_COUNTING)
    found["posed-fines-with-a-plan"] = await _download(club, person, board)
    board = await person.press("Play", await person.run("strategy try", puzzle="ebert-7"))
    return found | {"rung": await _download(club, person, board)}


async def _download(club, person, board, moves=1000):
    rng, table_id = random.Random(1), int(re.search(r"\d+", board.buttons["Rules"])[0])
    if "Start" in board.buttons:
        await person.press("Start", board)
    for _ in range(moves):
        tables = club.env.bot.registry.tables
        table = await tables.load(tables.unit_of_work.reader, table_id)
        if table.turn is None:
            break
        move = rng.choice(table.game.moves(table.game.view(table.state, table.seat_of(person.id))))
        await person.press_id(f"table:{table_id}:move:{table.turn.round}:{move}", board)
    await club.wait(300)
    [record] = (
        await person.press("Record", await person.run("replay", game=str(table_id)))
    ).pictures
    return record
