import json
import logging
import sys

import pytest

from bot.hosting import logs
from bot.hosting.config_schema import Settings
from bot.tables import serialization
from bot.tables.player import Player
from bot.tables.random_ids import new_seed


@pytest.mark.parametrize("as_json", [False, True])
def test_no_secret_reaches_a_log_even_inside_an_error(as_json):
    settings, seed = Settings(token="abc.def", database="postgresql://me:hunter2@db/x"), new_seed()
    try:
        serialization.adapter(Player).validate_python({"hats": "BWWB"})
    except ValueError:
        text = f"abc.def {seed} postgresql://me:hunter2@db/x\n/webhooks/12/sesame/messages"
        record = logging.LogRecord("bot", logging.ERROR, "", 0, text, (), sys.exc_info())
    line = logs.Formatter(settings.secrets, as_json=as_json).format(record)
    assert [s for s in ("abc.def", seed, "hunter2", "sesame", "={'hats") if s in line] == []
    assert "Field required" in line
    assert not as_json or (json.loads(line)["level"], line.count("\n")) == ("ERROR", 0)
