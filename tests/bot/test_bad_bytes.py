"""SQLite, unlike PostgreSQL, can hold text that is not UTF-8."""

import pytest

from tests.bot.plays import beat, delete_data, exported


@pytest.mark.parametrize("damaged", ["record || x'ff'", "CAST(record || x'ff' AS BLOB)"])
async def test_a_record_with_a_bad_byte_holds_up_no_other(club, errors, damaged, alice, bob, carol):
    await beat(alice, bob)
    club.rows(f"UPDATE subjects SET record = {damaged}")
    await beat(alice, carol)
    assert len((await alice.run("replay")).options) == 1
    assert "Alice" in (await alice.run("profile")).text
    assert ["note" in game for game in (await exported(alice))["games"]].count(True) == 1
    assert "deleted" in (await delete_data(alice)).text
    assert "Alice" not in str(club.store.everything)
    assert all("cannot be read" in line for line in errors.take().splitlines())
