import pytest

from tests.bot.features.test_privacy import DAY, delete_data
from tests.bot.plays import beat, match
from tests.stores import on_both

pytestmark = [on_both, pytest.mark.usefixtures("_famous_boards")]

WITHHELD = "doesn't count for the leaderboard"


async def test_only_a_pairs_first_three_casual_games_of_a_day_count(club, alice, bob, carol):
    for winner, loser in [(alice, bob), (bob, alice), (alice, bob)]:
        assert WITHHELD not in (await beat(winner, loser)).text
    assert WITHHELD in (await beat(bob, alice)).text
    assert club.tally("wins") == {"Alice": 2, "Bob": 1}
    assert WITHHELD not in (await beat(alice, carol)).text
    assert "Not rated" not in (await match(alice, bob)).text
    await club.wait(DAY)
    assert WITHHELD not in (await beat(bob, alice)).text


async def test_deleting_does_not_reset_the_casual_limit(club, alice, bob):
    for _ in range(3):
        await beat(alice, bob)
    await delete_data(bob)
    assert WITHHELD in (await beat(alice, bob)).text
    await delete_data(bob)
    await club.wait(DAY)
    assert str(bob.id) not in str(club.store.everything)
