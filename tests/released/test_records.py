import json

import pytest

from bot.tables import audit
from tests.bot.test_replay import GAMES
from tests.released import FOLDER, RELEASES

RECORDS = sorted(FOLDER.glob("*/records/*.json"))


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_a_released_record_verifies(file):
    text = file.read_text("utf-8")
    assert audit.verify(text, GAMES).seal == json.loads(text)["seal"]


def test_the_newest_release_has_a_record_of_every_game():
    records = (RELEASES[-1] / "records").iterdir()
    assert {json.loads(file.read_text("utf-8"))["game"] for file in records} == GAMES.keys()
