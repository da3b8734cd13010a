"""What keeps reads and deletions from growing with a server. Nothing here is timed."""

import random
import sqlite3
import threading
from contextlib import closing
from unittest.mock import patch

import pytest

from benchmarks import growth_data
from bot.league.ranking import Ranking
from bot.league.rules import ALL_TIME, Leaderboard, Standing
from bot.runtime.errors import HostError, StoreError
from bot.store import migrate, personal, ratings, standings
from bot.store.standings import Tally
from bot.tables import serialization
from tests.bot.plays import beat, exported
from tests.bot.store.test_store import opened, reopen
from tests.stores import FileStore, on_both

COINS, WINS = Leaderboard.COINS, Leaderboard.WINS


async def steps_of_each_work(path, members):
    """Counted in the instructions that SQLite runs."""
    growth = pytest.importorskip("benchmarks.growth", reason="the benchmarks need uvloop")
    await growth_data.write(path, members, spread=7)
    await reopen(FileStore(path))
    steps, found = [], {}

    def counting(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    with patch.object(sqlite3, "connect", counting):
        async with opened(FileStore(path)) as database:
            sample = growth.Sample(database, members)
            for name, work in growth.WORKS.items():
                steps.clear()
                await work(sample)
                found[name] = len(steps)
    return found


async def test_twice_the_members_and_servers_take_no_more_steps(tmp_path):
    few, many = [await steps_of_each_work(tmp_path / f"{n}.db", n) for n in (200, 400)]
    assert all(few.values())
    assert {name: (few[name], many[name]) for name in few if many[name] > few[name] * 1.05} == {}


def ranked(scores):
    """From each holder's score and tries, by brute force."""
    return sorted(
        (
            Standing(1 + sum(other > score for other, _ in scores.values()), holder, score, tries)
            for holder, (score, tries) in scores.items()
        ),
        key=lambda row: (-row.score, row.tries, row.holder_id),
    )


async def assert_board(reader, board, season, scores):
    ranking, expected = Ranking(reader, 1, board, season), ranked(scores)
    assert await ranking.count() == len(expected)
    pages = [await ranking.stretch(range(first, first + 4)) for first in range(1, 17, 4)]
    assert [row for page in pages for row in page] == expected
    assert sorted(expected, key=lambda row: row.order) == expected
    assert [await ranking.of_player(row.holder_id) for row in expected] == expected
    assert await ranking.up_to_rank(3) == [row for row in expected if row.rank <= 3]


@on_both
async def test_ranks_match_a_recount_through_seasons_and_deletions(store):
    rng, wins, rated = random.Random(1), {}, {season: {} for season in range(1, 7)}
    async with opened(store) as database:
        async with database.write(1) as tx:
            for season in [2] * 40 + [3] * 5 + [5] * 20:
                who, score, tries = rng.randint(1, 14), rng.randint(0, 4), rng.randint(1, 3)
                await standings.add(tx, Tally(1, WINS, season, who, score, tries))
                before = wins.get(who, (0, 0))
                wins[who] = (before[0] + score, before[1] + tries)
                await standings.note_rating(tx, Tally(1, COINS, season, who, score, tries))
                for later in range(season, 7):
                    rated[later][who] = (score, tries)
                if rng.random() < 0.1:
                    await personal.delete_person(tx, 1, who, -1)
                    for scores in (wins, *rated.values()):
                        scores.pop(who, None)
        await assert_board(database.reader, WINS, ALL_TIME, wins)
        for season, scores in rated.items():
            await assert_board(database.reader, COINS, season, scores)


@on_both
async def test_ratings_from_a_clock_that_was_ahead_are_kept_and_hide_no_later_one(store):
    async with opened(store) as database:
        async with database.write(1) as tx:
            for season, who, score in [(2, 1, 10), (2, 2, 20), (9, 2, 25), (9, 3, 5), (2, 1, 30)]:
                await standings.note_rating(tx, Tally(1, COINS, season, who, score, 1))
        for season in (2, 9):
            await assert_board(database.reader, COINS, season, {1: (30, 1), 2: (25, 1), 3: (5, 1)})


@on_both
async def test_the_migration_fills_in_ranks_provisional_ratings_and_teams(store, tmp_path):
    with patch.object(migrate, "scripts", return_value=dict(sorted(migrate.scripts().items())[:8])):
        await reopen(store)
    for season, who, score in [(2, 1, 10), (2, 2, 20), (3, 3, 20), (5, 1, 30)]:
        store.rows(
            "INSERT INTO tallies VALUES (1, ?, ?, ?, ?, 10)", COINS.value, season, who, score
        )
    for who, matches in [(1, 9), (1, 10), (4, 8), (4, 9)]:
        sql = "INSERT INTO ratings VALUES (1, ?, ?, ?, ?, 1, 1, 0, 0, 0, 1)"
        store.rows(sql, who, COINS.value, matches, 1500 + matches)
    store.rows("INSERT INTO teams VALUES (7, 1, ' 1 -55 1456074443980800016 '), (8, 1, ' 1 11 ')")
    with patch("bot.hosting.databases.data_folder", lambda: tmp_path):
        async with opened(store) as database:
            reader = database.reader
            await assert_board(reader, COINS, 2, {1: (10, 10), 2: (20, 10)})
            await assert_board(reader, COINS, 4, {1: (10, 10), 2: (20, 10), 3: (20, 10)})
            await assert_board(reader, COINS, 6, {1: (30, 10), 2: (20, 10), 3: (20, 10)})
            assert await ratings.provisional(reader, 1, COINS, 10) == [(4, 1509, 9)]
    members = store.rows("SELECT team_id, user_id FROM team_members ORDER BY 1, 2")
    assert members == [(7, 1), (7, 1456074443980800016), (8, 1), (8, 11)]


async def test_an_export_decodes_no_game_on_the_event_loop(club, alice, bob):
    await beat(alice, bob)
    await club.restart()
    threads = []

    def noting(text, parse=serialization.from_json):
        threads.append(threading.current_thread())
        return parse(text)

    with patch.object(serialization, "from_json", noting):
        [game] = (await exported(alice))["games"]
    assert game["result"] == "win"
    assert threads
    assert threading.current_thread() not in threads


async def test_damage_deep_in_the_file_is_found_by_a_visit_or_a_read_and_not_at_the_start(store):
    await reopen(store)
    with closing(sqlite3.connect(store.path)) as connection, connection:
        rows = [(n, "." * 1000 if n < 50 else "Zed" * 333) for n in range(51)]
        connection.executemany("INSERT INTO riddles VALUES (1, ?, ?)", rows)
    whole = store.path.read_bytes()
    page = whole.index(b"ZedZed") // 4096 * 4096
    store.path.write_bytes(whole[:page] + b"\xff" * 4096 + whole[page + 4096 :])
    async with opened(store) as database:
        with pytest.raises(StoreError, match="Restore a backup"):
            await database.reader.rows("SELECT * FROM riddles")
    with pytest.raises(HostError, match="Restore a backup"):
        await database.visit()
    await database.close()
