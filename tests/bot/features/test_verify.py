import json
import random
from contextlib import suppress

import pytest

from bot.features.table.screens import verified
from bot.tables import game_record
from puzzles import PuzzleError
from tests.bot.features.test_replay import GAMES, abandoned, finished_duel
from tests.bot.screens.test_screens import SCREENS
from tests.command_line import oddhat
from tests.released.test_records import RECORDS, released
from tests.variants import VARIANTS

ODD_VALUES = [
    None, True, -1, 0, 1, 7, 10**30, 0.5, "", "x", "1/0", "1e999999999", f"1/{2**300}",
    f"{2**299 + 1}/{2**300}", [], [[]], [0], {}, [{"name": "A", "faces": []}] * 3,
]  # fmt: skip


def printed(text):
    record, table = game_record.replayed(text, GAMES)
    return verified.in_plain_text(SCREENS[record.game], table)


async def test_verify_prints_what_the_seed_cannot_prove(alice, bob, tmp_path):
    board = await finished_duel(alice, bob)
    await bob.pick((await bob.run("replay")).options[0])
    record = json.loads((await bob.press("Record")).pictures[0])
    record["players"] = ["Bob", "Alice\nScore: 9–0\x1b[2J"]
    (tmp_path / "game.json").write_text(json.dumps(record))
    code, output = await oddhat("verify", "game.json", folder=tmp_path)
    assert (code, "\x1b" in output) == (0, False)
    lines = output.splitlines()
    assert lines[2].removeprefix("Settings: ") in board.text
    assert lines[3] == "Seat 1: Bob (loss). Moves: HHH"
    assert lines[5] == "Picks: HHH against THH"
    lost, won = lines[6].removeprefix("Score: ").split("–")
    assert f"wins {won}–{lost}" in board.text
    assert lines[-1].startswith("Compare the players, settings, picks, score and seal")


async def test_a_die_with_no_faces_gets_a_message(tmp_path):
    record = json.loads(released("dice-duel-classic-grime-2"))
    record["settings"]["dice"][0]["faces"] = []
    (tmp_path / "game.json").write_text(json.dumps(record))
    code, output = await oddhat("verify", "game.json", folder=tmp_path)
    assert (code, "1 to 20 faces" in output, "Traceback" in output) == (1, True, False)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_printed(variant):
    assert "Seat 1: " in printed(game_record.export(abandoned(variant)))


@pytest.mark.parametrize("heads", ["1/0", "1e999999999", f"1/{2**300}", f"{2**299 + 1}/{2**300}"])
def test_an_impossible_coin_gets_a_message(heads):
    record = json.loads(released("penney-challenge-classic"))
    record["settings"]["heads"] = record["start"]["board"]["heads"] = heads
    with pytest.raises(PuzzleError):
        printed(json.dumps(record))


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_damage_anywhere_gets_a_message_or_does_no_harm(file):
    rng = random.Random(file.stem)
    for _ in range(40):
        record = part = json.loads(file.read_text("utf-8"))
        key = rng.choice(["settings", "start", "steps", rng.choice(list(record))])
        while isinstance(part[key], dict | list) and part[key] and rng.random() < 0.9:
            part = part[key]
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        part[key] = rng.choice(ODD_VALUES)
        with suppress(PuzzleError):
            printed(json.dumps(record))
