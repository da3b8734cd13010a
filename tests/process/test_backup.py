"""backup, doctor and copy-database, as the host runs them."""

import shutil

import pytest

from tests.bot.plays import beat, duel, play_daily
from tests.club import Club
from tests.command_line import oddhat
from tests.process.fake_discord import TOKEN
from tests.stores import FileStore, on_both, on_postgres


@on_both
async def test_a_live_backup_can_be_restored_and_played_on(club, tmp_path, alice, bob):
    await beat(alice, bob)
    board = await duel(alice, bob)
    database = {"folder": tmp_path, "ODDHAT_DATABASE": club.store.setting}
    assert (await oddhat("backup", "copy.db", **database))[0] == 0
    assert FileStore(tmp_path / "copy.db").everything == club.store.everything
    assert "already exists" in (await oddhat("backup", "copy.db", **database))[1]
    assert "Choose another path" in (await oddhat("backup", "x" * 300, **database))[1]
    assert "can't write the backup" in (await oddhat("backup", "nowhere/copy.db", **database))[1]

    club.store = FileStore(shutil.copy(tmp_path / "copy.db", tmp_path / "restored.db"))
    await club.restart()
    await alice.pick("HHH", board)
    await bob.pick("THH", board)
    assert club.phases == ["finished"] * 2


async def test_a_backup_of_no_database_makes_none(tmp_path):
    code, output = await oddhat("backup", "copy.db", folder=tmp_path)
    assert (code, "There is no database" in output, [*tmp_path.iterdir()]) == (1, True, [])


@on_postgres
async def test_a_file_is_copied_into_postgres_and_played_on(store, tmp_path, workers, errors):
    file = FileStore(tmp_path / "old.db")
    command = ("copy-database", file.setting)
    into = {"folder": tmp_path, "ODDHAT_DATABASE": store.setting}
    async with Club.open(file, workers) as club:
        alice, bob = club.person("Alice 🎩"), club.person("Bob")
        await play_daily(club, alice)
        board = await duel(alice, bob)
        assert "already running" in (await oddhat(*command, **into))[1]
        await club.stop()
        code, output = await oddhat(*command, **into)
        assert (code, "Copied and checked" in output) == (0, True)
        assert store.everything == file.everything
        assert "already holds data" in (await oddhat(*command, **into))[1]
        club.store = store
        await club.restart()
        await alice.pick("HHH", board)
        await bob.pick("THH", board)
        assert (club.phases, club.tally("points")) == (["finished"], {"Alice 🎩": 3})


@on_both
async def test_the_doctor_passes_a_bot_that_is_running(club, fake, tmp_path, alice):
    await alice.run("hats play")
    code, output = await oddhat(
        "doctor",
        folder=tmp_path,
        port=fake.port,
        DISCORD_TOKEN=TOKEN,
        ODDHAT_DATABASE=club.store.setting,
    )
    assert (code, output.count("ok  "), "Open games: 1" in output) == (0, 5, True)


@pytest.mark.parametrize(
    ("files", "variables", "advice"),
    [
        ({".env": "DISCORD_TOKN=x"}, {}, ["Did you mean DISCORD_TOKEN?"]),
        ({"oddhat.db": "notes" * 99}, {}, ["Set ODDHAT_DATABASE", "DISCORD_TOKEN=your-token"]),
        ({}, {"ODDHAT_DATABASE": "~nosuchuser/x.db"}, ["no home folder for ~nosuchuser"]),
        ({}, {"ODDHAT_DATABASE": "x" * 300}, ["FAIL  Database", "Choose another path"]),
        ({}, {"DISCORD_TOKEN": "stale"}, ["made at the first start", "Reset Token"]),
        ({}, {"ODDHAT_DATABASE": "postgresql://me:hunter2@127.0.0.1:x/db"}, ["must look like"]),
    ],
)
async def test_the_doctor_says_how_to_mend_each_fault(fake, tmp_path, files, variables, advice):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    code, output = await oddhat("doctor", folder=tmp_path, port=fake.port, **variables)
    assert (code, [line for line in advice if line not in output]) == (1, [])
    assert "hunter2" not in output
    assert {file.name for file in tmp_path.iterdir()} == set(files)
