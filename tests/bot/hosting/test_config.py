import os
import re
import sys
from pathlib import Path

import pytest

from bot.hosting import config_loader
from bot.hosting.config_schema import Settings
from bot.runtime.errors import HostError

EXAMPLES = Path(__file__).parents[3] / "config"
FILE = Path("oddhat.toml")


@pytest.fixture(autouse=True)
def _empty_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("ODDHAT_", "DISCORD_")):
            monkeypatch.delenv(name)


def test_flags_win_over_variables_over_dotenv_over_the_file(monkeypatch):
    def chosen(**flags):
        return config_loader.load(FILE, flags).database.name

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
    assert config_loader.load(example, {}) == Settings()
    named = re.findall(r"^(?:# )?(\w+) = ", example.read_text(), re.MULTILINE)
    assert named == list(Settings.model_fields)


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        b'discord_token = " abc.def "',
        "DISCORD_TOKEN=“abc.def”".encode(),
        b"export DISCORD_TOKEN='Bot abc.def'",
    ],
)
def test_a_token_loads_however_it_was_saved(saved):
    Path(".env").write_bytes(saved)
    settings = config_loader.load(None, {})
    assert settings.require_token() == "abc.def"
    assert "abc.def" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('databse = "x"', "unknown setting, databse. Did you mean database?"),
        ('log_level = "loud"', "log_level is not valid"),
        ("token = secret", "not valid TOML"),
        ('token = ["secret"]', "token is not valid"),
        ('database = "mysql://me:secret@host/db"', "path of a SQLite file"),
        pytest.param(
            'database = "~nosuchuser/x.db"',
            "no home folder for ~nosuchuser",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses the folder"),
        ),
        ('database = "a\\u0000b"', "NUL"),
        pytest.param("token = " + "[" * 5000 + "]" * 5000, "too deeply", id="nested lists"),
        pytest.param("token = " + "{a=" * 5000 + "1" + "}" * 5000, "too deeply", id="tables"),
        pytest.param("shard_count = " + "9" * 5000, "not valid TOML", id="a long number"),
        ('terms_url = "docs/terms.md"', "terms_url is not valid: it must be a public web address"),
        ('privacy_url = "ftp://example.org"', "public web address"),
        ('privacy_url = "https://me:secret@example.org"', "public web address"),
        pytest.param(f'contact = "{"x" * 201}"', "at most 200", id="a long contact"),
        ('shards = "0-3"', "need a shard_count"),
        ('shards = "3-0"\nshard_count = 4', "write it like 0-3"),
        ('shards = "0-1"\nshard_count = 4', "share only a PostgreSQL database"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(text, cause):
    FILE.write_text(text)
    with pytest.raises(HostError, match=re.escape(cause)) as refusal:
        config_loader.load(FILE, {})
    assert "secret" not in str(refusal.value)


def test_a_missing_file_is_named():
    with pytest.raises(HostError, match=r"can't read oddhat\.toml"):
        config_loader.load(FILE, {})


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("DISCORD_TOKN=secret", "DISCORD_TOKEN"),
        ("ODDHAT_DB=secret", "ODDHAT_DATABASE"),
        ("log_level=secret", "ODDHAT_LOG_LEVEL"),
    ],
)
def test_an_unknown_variable_is_named_with_the_nearest_real_one(line, nearest):
    Path(".env").write_text(f"POSTGRES_PASSWORD=theirs\n{line}")
    with pytest.raises(HostError, match=f"{line.partition('=')[0]}. Did you mean {nearest}"):
        config_loader.load(None, {})


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("file", [FILE, Path(".env")], ids=str)
def test_a_file_that_is_not_utf_8_is_told_how_to_be_saved(file, encoding):
    FILE.touch()
    file.write_text("# Zoë's settings", encoding)
    with pytest.raises(HostError, match=rf"read {file}, .* Save As, and set the encoding to UTF-8"):
        config_loader.load(FILE, {})


def test_a_toml_file_loads_as_notepad_saves_it():
    saved = 'Token = " “abc.def” "\r\nLOG-LEVEL = "Debug"\r\nshards = "1, 0"\r\nshard_count = "2"'
    FILE.write_bytes(saved.encode("utf-8-sig"))
    settings = config_loader.load(FILE, {})
    assert (settings.require_token(), settings.log_level) == ("abc.def", "debug")
    assert settings.shards == (0, 1)
