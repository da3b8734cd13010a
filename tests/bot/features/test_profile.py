import re

import pytest

from tests.bot.plays import beat, match, play_daily
from tests.stores import on_both

pytestmark = on_both


async def test_a_newcomer_is_told_how_to_get_a_rating(alice):
    profile = await alice.run("profile")
    assert "No rating yet" in profile.text
    assert "Head to head" not in profile.text


@pytest.mark.usefixtures("_famous_boards")
async def test_a_profile_adds_up_what_the_reviews_said(club, alice, bob, carol):
    await beat(bob, carol)
    reviews = [await match(alice, bob, picks) for picks in ("HTH HTT HTH HHT", "HTH HHT HTH HHT")]
    await beat(bob, alice)
    await beat(bob, alice)
    await play_daily(club, bob, right=2)
    await bob.run("strategy try", puzzle="10")
    await bob.type("sum(seen, heard) % 2")

    profile = await alice.run("profile", player=bob)
    rating = re.search(r"Bob\*\*'s rating: \d+ → \*\*(\d+)", reviews[1].text)[1]
    assert f"Coin rating **{rating}** · provisional for 8 more matches" in profile.text
    assert profile.alt == f"Coins: from 1500 to {rating}."
    # One of his four picks gave away 1/6, and his chances were 1/2, 1/3, 2/3 and 1/3.
    scores = [re.search(r"(\w+)\*\* wins (\d+)|draw", review.text) for review in reviews]
    races = [{"Bob": int(s[2] or 0), "Alice": 10 - int(s[2] or 0), None: 5}[s[1]] for s in scores]
    assert "are 4.2% short of perfect" in profile.text
    assert f"from luck: {sum(races) - 5 * 11 / 6:+.1f}" in profile.text
    won, drew = sum(won < 5 for won in races), races.count(5)
    assert f"you won {won}, drew {drew}, lost {4 - won - drew}" in profile.text
    assert "**Daily streak** 1 day" in profile.text
    assert "1 of 31 rungs" in profile.text
    assert len(profile.options) == profile.text.count("Penney's game with") == 5
    assert "The start" in (await alice.pick(profile.options[0], profile)).text


async def test_a_loss_ends_a_winning_streak(alice, bob):
    await beat(alice, bob)
    await beat(alice, bob)
    assert "**Winning streak** 2 games\n" in (await alice.run("profile")).text
    await beat(bob, alice)
    assert "**Winning streak** 0 games · best 2" in (await alice.run("profile")).text


async def test_a_profile_holds_nothing_from_another_server(club, alice, bob):
    await beat(alice, bob)
    far = await club.add_server("Elsewhere")
    visitor = far.guild.add_member(alice.actor.user)
    profile = await club.person("Erin", far).run("profile", player=visitor)
    assert "none against people yet" in profile.text
    assert profile.options == []
