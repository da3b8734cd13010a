import os
import re
from pathlib import Path

import pytest

from bot import config
from bot.errors import HostError

EXAMPLES = Path(__file__).parents[2] / "config"
FILE = Path("oddhat.toml")


@pytest.fixture(autouse=True)
def _empty_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("ODDHAT_", "DISCORD_")):
            monkeypatch.delenv(name)


def test_flags_win_over_variables_over_dotenv_over_the_file(monkeypatch):
    def chosen(**flags):
        return config.load(FILE, flags).database.name

    FILE.write_text('database = "file.db"')
    assert chosen(database=None) == "file.db"
    Path(".env").write_text("ODDHAT_DATABASE=dotenv.db")
    assert chosen() == "dotenv.db"
    monkeypatch.setenv("ODDHAT_DATABASE", "variable.db")
    assert chosen() == "variable.db"
    assert chosen(database="flag.db") == "flag.db"


def test_the_examples_give_the_defaults_and_name_every_setting():
    example = EXAMPLES / "oddhat.example.toml"
    Path(".env").write_text((EXAMPLES / ".env.example").read_text())
    assert config.load(example, {}) == config.Settings()
    named = re.findall(r"^(?:# )?(\w+) = ", example.read_text(), re.MULTILINE)
    assert named == list(config.Settings.model_fields)


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        "DISCORD_TOKEN=abc.def\r\n".encode("utf-16"),
        b'discord_token = " abc.def "',
        "DISCORD_TOKEN=“abc.def”".encode(),
        b"export DISCORD_TOKEN='Bot abc.def'",
    ],
)
def test_a_token_loads_however_it_was_saved(saved):
    Path(".env").write_bytes(saved)
    settings = config.load(None, {})
    assert settings.require_token() == "abc.def"
    assert "abc.def" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('databse = "x"', "unknown setting, databse. Did you mean database?"),
        ('log_level = "loud"', "log_level is not valid"),
        ("token = secret", "not valid TOML"),
        ('token = ["secret"]', "token is not valid"),
        ('database = "postgresql://me:secret@host/db"', "path of a SQLite file"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(text, cause):
    FILE.write_text(text)
    with pytest.raises(HostError, match=re.escape(cause)) as refusal:
        config.load(FILE, {})
    assert "secret" not in str(refusal.value)


def test_a_missing_file_is_named():
    with pytest.raises(HostError, match=r"can't read oddhat\.toml"):
        config.load(FILE, {})
