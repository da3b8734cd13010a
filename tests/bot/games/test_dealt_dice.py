import json
from itertools import count
from unittest.mock import patch

import pytest

from bot.features.daily.service import questions as service
from bot.tables import game_record, random_ids
from puzzles.chance import Draws
from puzzles.dice.boards import SetBoard
from puzzles.dice.game import Dice, RankedDice
from puzzles.questions import daily
from tests.bot.features.test_replay import GAMES
from tests.seeds import numbered


def repeats(board):
    return len({die.faces for die in board.dice}) < len(board.dice)


def seed_that_repeated(label):
    seeds = map(numbered, count())
    return next(s for s in seeds if repeats(SetBoard.deal(Draws(s, label), may_repeat=True)))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("mode", "game", "label"), [("dealt", Dice, "board"), ("ranked", RankedDice, "board 1")]
)
async def test_only_a_game_from_version_1_repeats_a_die(club, alice, mode, game, label, version):
    with (
        patch.object(random_ids, "new_seed", return_value=seed_that_repeated(label)),
        patch.object(game, "rules_version", version),
    ):
        await alice.press("Start", await alice.run("dice duel", mode=mode))
    await club.wait(600)
    [(table_id,)] = club.rows("SELECT id FROM subjects")
    [table] = await club.env.bot.registry.tables.get_readable([table_id])
    assert repeats(getattr(table.state, "legs", [table.state])[0].board) is (version == 1)
    assert game_record.verify(game_record.export(table), GAMES).rules_version == version


@pytest.mark.parametrize("version", [1, 2])
async def test_a_daily_keeps_the_dice_that_it_began_with(club, alice, version):
    def start_day(panel):
        return int(panel.buttons["Start"].split(":")[1])

    while daily.kinds(day := start_day(await alice.run("daily")), version)[0] != "die":
        await club.wait(24 * 60 * 60)
    seed = next(s for s in map(numbered, count()) if repeats(daily.question(s, day, 0, 1).board))
    with (
        patch.object(random_ids, "new_seed", return_value=seed),
        patch.object(service, "RULES_VERSION", version),
    ):
        shown = (await alice.press("Start")).alt
    [(record,)] = club.rows("SELECT record FROM dailies")
    if version == 1:
        as_released = {key: v for key, v in json.loads(record).items() if key != "rules_version"}
        club.rows("UPDATE dailies SET record = ?", json.dumps(as_released))
    assert (await alice.run("daily")).alt == shown
    assert json.loads(record)["rules_version"] == version
    assert repeats(daily.question(seed, day, 0, version).board) is (version == 1)
