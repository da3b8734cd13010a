import json
from dataclasses import dataclass, replace
from unittest.mock import patch

import pytest

from bot.tables import game_record, serialization
from puzzles import PuzzleError
from puzzles.hats.games import team as hats
from tests.bot.features.test_replay import GAMES, abandoned
from tests.club import Club
from tests.released import FOLDER, RELEASES, records
from tests.variants import GROUPS, VARIANTS

RECORDS = sorted(FOLDER.glob("*/records/*.json"))


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_a_released_record_verifies(file):
    text = file.read_text("utf-8")
    assert game_record.verify(text, GAMES).seal == json.loads(text)["seal"]


@pytest.mark.slow
async def test_pinning_a_release_keeps_a_record_of_every_game(store, workers):
    async with Club.open(store, workers, GROUPS) as club:
        found = await records.download_all(club, club.person("Alice"))
    assert {json.loads(record)["game"] for record in found.values()} == GAMES.keys()


def released(name):
    return (RELEASES[0] / "records" / f"{name}.json").read_text("utf-8")


def test_fields_with_defaults_can_be_added_to_a_game():
    @dataclass(frozen=True)
    class Settings(hats.HatSettings):
        music: bool = False

    @dataclass(frozen=True)
    class State(hats.HatState):
        settings: Settings
        moves_made: int = 0

    class Hats(hats.Hats):
        settings_type, state_type = Settings, State

        def after(self, state, *move):
            return replace(super().after(state, *move), moves_made=state.moves_made + 1)

    stored, later = serialization.encode(abandoned("hats, series")), {"hats": Hats()}
    with patch.object(hats, "HatState", State):
        assert len(game_record.verify(released("hats-play-shout-4-3"), later).steps) == 15
        exported = game_record.verify(
            game_record.export(serialization.decode(stored, later, None)), later
        )
    assert exported.steps[-1].changes["moves_made"] == 6


def test_a_record_must_hold_a_whole_state():
    record = json.loads(released("hats-play-shout"))
    del record["start"]["hats"]
    with pytest.raises(PuzzleError, match="not a record from /replay at `hats`"):
        game_record.verify(json.dumps(record), GAMES)


class NewDraws(hats.Hats):
    rules_version = 2

    def start(self, settings, is_bot, seed):
        return super().start(settings, is_bot, seed if self.rules_version == 1 else seed[::-1])


def test_games_replay_under_the_rules_that_they_were_played_by():
    later, old = {"hats": NewDraws()}, abandoned("hats, largest")
    with patch.dict(VARIANTS, {"new": (NewDraws(), old.settings)}):
        new = abandoned("new")
    assert new.state.hats != old.state.hats
    assert game_record.verify(released("hats-play-shout"), later).rules_version == 1
    for version, table in enumerate([old, new], 1):
        stored = serialization.decode(serialization.encode(table), later, None)
        assert game_record.verify(game_record.export(stored), later).rules_version == version
    with pytest.raises(PuzzleError, match="newer Oddhat"):
        game_record.verify(game_record.export(new), GAMES)


@pytest.mark.parametrize("variant", ["penney, sealed", "penney, sealed longest", "dice, largest"])
def test_a_sealed_bots_pick_verifies_without_the_solver(variant):
    table = serialization.decode(serialization.encode(abandoned(variant)), GAMES, None)
    with patch("puzzles.duel.game.equilibrium", side_effect=AssertionError):
        assert game_record.verify(game_record.export(table), GAMES).steps[0].mix


@pytest.mark.parametrize(
    ("mix", "fault"),
    [
        ({"HHHH": "1"}, "beats the bot's mix"),
        ({"HHHH": "1/2"}, "not a set of chances"),
        ({"HHHH": "2", "TTTT": "-1"}, "not a set of chances"),
        ({"heads": "1"}, "not a set of chances"),
        ({"HHHH": f"{3**200 - 1}/{3**200}"}, "finer than any"),
    ],
)
def test_a_mix_that_the_solver_could_not_have_given_is_refused(mix, fault):
    record = json.loads(game_record.export(abandoned("penney, sealed")))
    record["steps"][0]["mix"] = mix
    with pytest.raises(PuzzleError, match=f"Step 1 differs: .*{fault}"):
        game_record.verify(json.dumps(record), GAMES)
