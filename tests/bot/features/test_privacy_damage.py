"""Export, deletion and a server's removal, when one stored record cannot be decoded."""

import pytest

from tests.bot.activities import open_activity
from tests.bot.plays import beat, delete_data, exported, play_daily
from tests.stores import on_both

DAY = 24 * 60 * 60

pytestmark = on_both


def damage(club, row_id, table="subjects"):
    """Cut short, so that it still holds the names."""
    sql = f"UPDATE {table} SET record = substr(record, 1, length(record) - 2) WHERE id = ?"
    club.rows(sql, row_id)


async def damaged_tournament(club, part, host, *others):
    """Under way. The part that is damaged names the host."""
    event = await host.run("tournament")
    for person in others:
        await person.press("Join", event)
    await host.press("Start", event)
    [(damaged_id,)] = club.rows(
        "SELECT id FROM subjects JOIN seats ON id = subject_id WHERE kind = ? AND user_id = ?",
        part,
        host.id,
    )
    damage(club, damaged_id)


@pytest.mark.parametrize("kind", ["penney", "ranked coins", "contest", "tournament"])
async def test_it_is_listed_in_my_export_and_deleted_with_my_data(club, errors, kind, alice, bob):
    await beat(alice, bob)
    activity = await open_activity(club, kind, alice, bob)
    board = activity.board
    damage(club, activity.id)
    sound, damaged = (await exported(alice))["games"]
    assert (sound["result"], damaged["id"]) == ("win", str(activity.id))
    assert "damaged" in damaged["note"]

    assert "deleted" in (await delete_data(alice)).text
    assert len((await exported(alice))["casual_games_toward_a_rivals_limit"]) == 1
    await club.wait(DAY)
    everything = str(club.store.everything)
    assert not any(trace in everything for trace in ("Alice", str(alice.id), str(activity.id)))
    assert "cannot be read" in errors.take()
    button = [*board.buttons.values()][-1]
    assert "can't find that game" in (await bob.press_id(button, board)).text
    assert len((await exported(bob))["games"]) == 1
    await club.wait(DAY)


async def test_so_is_a_daily(club, errors, alice):
    await play_daily(club, alice)
    damage(club, club.rows("SELECT id FROM dailies")[0][0], "dailies")
    [daily] = (await exported(alice))["dailies"]
    assert (daily["day"], "damaged" in daily["note"]) == ("2026-01-01", True)
    await delete_data(alice)
    assert "Alice" not in str(club.store.everything)
    assert "cannot be read" in errors.take()


async def test_matches_end_after_their_tournament_is_deleted(club, errors, alice, bob, carol, mod):
    await damaged_tournament(club, "tournament", alice, bob, carol, mod)
    await delete_data(alice)
    assert "cannot be read" in errors.take()
    assert "Alice" not in str(club.store.everything)
    await club.wait(DAY)
    assert club.rows("SELECT id FROM subjects WHERE is_open = 1") == []


@pytest.mark.parametrize("part", ["tournament", "table"])
@pytest.mark.parametrize("is_deleted", [False, True])
async def test_a_servers_removal_goes_on(club, errors, part, is_deleted, alice, bob, carol, mod):
    await damaged_tournament(club, part, alice, bob, carol, mod)
    if is_deleted:
        await delete_data(alice)
    await club.tell_bot("guild_remove", club.env.bot.get_guild(club.channel.guild.id))
    assert club.rows("SELECT id FROM subjects WHERE is_open = 1") == []
    await club.wait(30 * DAY)
    assert str(club.channel.guild.id) not in str(club.store.everything)
    assert all("cannot be read" in line for line in errors.take().splitlines())
