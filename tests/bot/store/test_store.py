import asyncio
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

import pytest

from bot.runtime.errors import HostError, StoreError
from bot.store import activities, migrate, personal, players, sqlite
from tests.bot.plays import beat, delete_data, duel, play_daily
from tests.process.fake_discord import until
from tests.stores import FileStore, on_both


@asynccontextmanager
async def opened(store):
    database = store.database()
    try:
        await database.open()
        yield database
    finally:
        await database.close()


async def reopen(store):
    async with opened(store):
        pass


def with_migration(script):
    return patch.object(migrate, "scripts", lambda known=migrate.scripts(): known | {999: script})  # noqa: B008


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path):
    with patch("bot.hosting.databases.data_folder", lambda: tmp_path):
        yield


async def test_commits_are_durable_and_the_file_is_private(tmp_path):
    store = FileStore(tmp_path / "new folder" / "oddhat.db")
    async with opened(store) as database, database.write(1) as tx:
        assert await tx.row("PRAGMA journal_mode") == ("wal",)
        assert await tx.row("PRAGMA synchronous") == (2,)
        assert await tx.row("PRAGMA fullfsync") == (1,)
    # Windows has no such bits, and a new file there is as private as its folder.
    assert sys.platform == "win32" or store.path.stat().st_mode & 0o077 == 0


def test_a_sqlite_without_returning_is_refused(store):
    old = patch.multiple(sqlite3, sqlite_version_info=(3, 34, 1), sqlite_version="3.34.1")
    with old, pytest.raises(HostError, match=r"needs SQLite 3\.35 or newer.* has 3\.34\.1"):
        store.database()
    with patch.object(sqlite3, "sqlite_version_info", (3, 35, 0)):
        assert str(store.database()) == store.setting


async def test_a_deleted_name_is_in_none_of_the_files(club, alice, bob):
    await beat(alice, bob)
    await play_daily(club, alice)
    assert b"Alice" in club.store.on_disk
    await delete_data(alice)
    on_disk = club.store.on_disk
    assert (b"alice" in on_disk.lower(), b"Bob" in on_disk) == (False, True)


async def test_what_is_deleted_during_a_backup_leaves_the_files_after_it(store):
    async with opened(store) as database:
        async with database.write(1) as tx:
            await players.note_name(tx, 1, 2, "Alice")
        with (
            patch.object(sqlite, "ERASE_AGAIN_SECONDS", 0.01),
            closing(sqlite3.connect(store.path)) as backup,
        ):
            backup.executescript("BEGIN; SELECT * FROM players")
            async with database.write(1) as tx:
                await personal.delete_server(tx, 1)
            async with database.write(1) as tx:
                assert await tx.row("PRAGMA busy_timeout") == (sqlite.BUSY_SECONDS * 1000,)
            assert b"Alice" in store.on_disk
            backup.rollback()
            await until(lambda: b"Alice" not in store.on_disk)


@on_both
async def test_nobody_sees_a_write_that_is_cancelled(store):
    written, told = asyncio.Event(), []

    async def write_and_hang():
        async with database.write(1) as tx:
            await tx.run("INSERT INTO presses VALUES (1, 1)")
            tx.after_commit.append(lambda: told.append("committed"))
            written.set()
            await asyncio.Event().wait()

    async with opened(store) as database:
        task = asyncio.create_task(write_and_hang())
        await written.wait()
        assert await database.reader.rows("SELECT * FROM presses") == []
        task.cancel()
        async with database.write(1) as tx:
            assert await tx.rows("SELECT * FROM presses") == told == []


@on_both
async def test_writes_that_arrive_together_succeed_or_fail_each_by_itself(store):
    async def write(number):
        async with database.write(1) as tx:
            await tx.run("INSERT INTO presses VALUES (:number, 1)", number=number)
            if number % 3 == 0:
                raise ValueError(number)
        assert await database.reader.row("SELECT 1 FROM presses WHERE id = :n", n=number)

    async with opened(store) as database:
        writes = [asyncio.create_task(write(number)) for number in range(101)]
        await asyncio.sleep(0)
        writes[-1].cancel()
        ends = await asyncio.gather(*writes, return_exceptions=True)
    kept = [number for number in range(100) if number % 3]
    assert [number for number, end in enumerate(ends) if end is None] == kept
    assert store.rows("SELECT id FROM presses ORDER BY id") == [(number,) for number in kept]


@on_both
async def test_every_table_names_its_server(store):
    async with opened(store) as database:
        tables = await database.reader.tables()
    assert len(tables) > 10
    assert [store.rows(f"SELECT server_id FROM {table}") for table in tables] == [[]] * len(tables)


@on_both
async def test_a_migration_backs_up_first_and_is_whole_or_not_at_all(store, tmp_path):
    await reopen(store)
    store.rows("INSERT INTO presses VALUES (1, 2)")
    before = store.everything
    broken = "DELETE FROM presses; CREATE TABLE half (id INTEGER); CREATE TABLE half (id INTEGER);"
    with with_migration(broken), pytest.raises(HostError, match="half"):
        await reopen(store)
    assert store.everything == before
    with with_migration("DELETE FROM presses;"):
        await reopen(store)
    [backup] = tmp_path.glob("*.backup*")
    assert (store.rows("SELECT * FROM presses"), FileStore(backup).everything) == ([], before)


@on_both
@pytest.mark.parametrize(("days", "is_kept"), [(6.9, True), (7.1, False)])
async def test_the_backup_from_a_migration_lasts_a_week(store, tmp_path, days, is_kept):
    await reopen(store)
    with with_migration(""):
        await reopen(store)
        [backup] = tmp_path.glob("*.backup")
        stem = backup.name.rpartition(".v")[0]
        ours = [backup, tmp_path / f"{stem}.v1.backup", tmp_path / f"{stem}.v2.backup.part"]
        hosts = [tmp_path / name for name in (f"{stem}.backup", f"old-{stem}.v1.backup")]
        for file in [*ours, *hosts]:
            file.touch()
            os.utime(file, (time.time() - days * 24 * 3600,) * 2)
        await reopen(store)
    assert {*tmp_path.glob("*.backup*")} == {*hosts, *ours * is_kept}


@on_both
async def test_a_database_from_a_newer_version_is_refused(store):
    with with_migration(""):
        await reopen(store)
    before = store.everything
    with pytest.raises(HostError, match="newer Oddhat"):
        await reopen(store)
    assert store.everything == before


@on_both
async def test_another_programs_database_is_refused(store):
    store.rows("CREATE TABLE recipes (name TEXT)")
    with pytest.raises(HostError, match="another program's"):
        await reopen(store)
    assert store.tables == ["recipes"]


@on_both
async def test_a_second_bot_is_refused_and_the_first_plays_on(club, alice, bob):
    with pytest.raises(HostError, match="Another Oddhat is already running"):
        await reopen(club.store)
    assert "pick a run" in (await duel(alice, bob)).text


async def test_a_file_that_is_no_database_is_refused_and_left_alone(store):
    store.path.write_text("Dear diary. " * 100)
    with pytest.raises(HostError, match=r"oddhat\.db: file is not a database"):
        await reopen(store)
    assert store.path.read_text() == "Dear diary. " * 100


@pytest.mark.parametrize("damage", ["overwritten", "cut short"])
async def test_a_corrupt_file_is_refused_and_left_alone(store, damage):
    await reopen(store)
    whole = store.path.read_bytes()
    damaged = whole[:8192] + (b"\xff" * 4096 + whole[12288:] if damage == "overwritten" else b"")
    store.path.write_bytes(damaged)
    with pytest.raises(HostError, match="Restore a backup"):
        await reopen(store)
    assert store.path.read_bytes() == damaged


async def test_on_a_full_disk_moves_are_refused_and_clocks_wait(club, errors, alice, bob):
    async def limit_to(pages):
        async with club.env.bot.registry.unit_of_work.database.write(1) as tx:
            await tx.run(f"PRAGMA max_page_count = {pages}")

    async def save_a_lot(tx, activity, save=activities.save):
        await save(tx, activity._replace(record=activity.record + " " * 100_000))

    board = await duel(alice, bob, mode="ranked")
    before = club.rows("SELECT * FROM subjects")
    await limit_to(1)
    with patch.object(activities, "save", save_a_lot):
        assert "can't use my database" in (await alice.press("Show board")).text
        await club.wait(155)
    assert "disk is full. Free some space" in errors.take()
    assert club.rows("SELECT * FROM subjects") == before
    await limit_to(10**6)
    await club.wait(30)
    assert board.deadline > 100
    assert "Leg 1" in (await alice.press("Show board")).text
    with closing(sqlite3.connect(club.store.path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@on_both
async def test_an_outage_that_only_a_press_meets_costs_nobody_their_turn(club, errors, alice, bob):
    board = await duel(alice, bob, mode="ranked")
    panel = await alice.press("Show board")
    await club.wait(44)
    with patch.object(activities, "save", side_effect=StoreError("restarting")):
        await alice.press(next(iter(panel.buttons)), panel)
    assert "restarting" in errors.take()
    await club.wait(1)
    assert board.deadline == 45
