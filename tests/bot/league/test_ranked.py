import re
from fractions import Fraction
from unittest.mock import patch

import pytest

from bot.league import glicko
from bot.league.glicko import Rating
from tests.bot.plays import duel, match
from tests.stores import on_both

pytestmark = on_both

DAY = 24 * 60 * 60


def ratings(club):
    return [
        (user_id, round(rating), matches)
        for user_id, matches, rating in club.rows(
            """SELECT user_id, matches, rating FROM ratings AS latest
               WHERE matches = (SELECT max(matches) FROM ratings WHERE user_id = latest.user_id)
               ORDER BY user_id"""
        )
    ]


@pytest.mark.usefixtures("_famous_boards")
async def test_the_picks_move_the_rating_and_the_races_do_not(club, alice, bob, carol):
    perfect = await match(alice, bob)
    assert perfect.text.count("the best pick both times") == 2
    assert ratings(club) == [(alice.id, 1500, 1), (bob.id, 1500, 1)]

    # Carol's reply gets 1/2 where par is 2/3, so her mean edge is -1/12 and her score 1/4.
    board = await match(alice, carol, "HTH HTT HTH HHT")
    assert "**Carol** picked HTT in leg 1, but HHT was better" in board.text
    why = await bob.press("Why?", board)
    assert "Picking HHT was worth 16.7% more" in why.text
    assert re.search(r"Carol\*\* has a pick score of 25%.\n.* is about 4.2", why.text)
    alice_before = glicko.updated(Rating(), [(Rating(), 0.5)])
    expected = round(glicko.updated(Rating(), [(alice_before, float(Fraction(1, 4)))]).rating)
    assert f"**Carol**'s rating: 1500 → **{expected}** ({expected - 1500})||" in board.text


@pytest.mark.parametrize("pace", ["live", "day"])
async def test_show_board_starts_45_seconds_and_a_timeout_forfeits(club, alice, bob, pace):
    board = await duel(alice, bob, "dice duel", mode="ranked", pace=pace)
    assert "isn't your turn" in (await bob.press("Show board")).text
    await club.wait(100)
    panel = await alice.press("Show board")
    assert (panel.private, len(panel.buttons), board.deadline) == (True, 6, 45)
    assert not (await bob.press("Look", board)).pictures
    await club.restart(down_for=600)
    assert (await alice.press("Look", board)).pictures == panel.pictures
    await club.wait(45)
    assert "**Alice** forfeits" in board.text
    [(loser, rating, _)] = ratings(club)
    assert loser == alice.id
    assert rating < 1500


async def test_forfeits_and_bots_cannot_be_farmed(club, alice, bob):
    for _ in range(4):
        board = await duel(alice, bob, mode="ranked")
        await bob.press("Quit", board)
        await bob.press("Forfeit")
    practice = await alice.run("dice duel", mode="ranked", bot="random")
    await alice.press("Start")
    for _ in range(2):
        panel = await alice.press("Show board", practice)
        await alice.press(next(iter(panel.buttons)), panel)
    assert "Not rated:** a match against a bot is practice" in practice.text
    assert [(user, matches) for user, _, matches in ratings(club)] == [(bob.id, 3)]
    assert club.tally("wins") == club.tally("points") == {}


@pytest.mark.usefixtures("_famous_boards")
async def test_three_matches_a_day_count_and_ten_earn_a_place(club, alice, bob):
    board = await alice.run("leaderboard")
    for day in range(4):
        await alice.pick("penney-ranked", board)
        assert ("Provisional" if day else "Nobody is on the board") in board.text
        assert "`#1`" not in board.text
        await alice.pick("wins", board)
        for _ in range(3):
            await match(alice, bob, "HTH HTT HHH THH")
        if day == 0:
            fourth = await match(bob, alice, "A C A C", "dice duel")
            assert "only a pair's first 3 matches of a day count" in fourth.text
            assert club.rows("SELECT DISTINCT tries FROM tallies WHERE board = 'wins'") == [(3,)]
        await club.wait(DAY)
    await alice.pick("penney-ranked", board)
    assert re.findall(r"`#(\d)` \*\*(\w+)\*\* · \d+ after 12 matches", board.text) == [
        ("1", "Alice"),
        ("2", "Bob"),
    ]
    await alice.pick("dice-ranked", board)
    assert "Nobody is on the board" in board.text


@pytest.mark.usefixtures("_famous_boards")
async def test_the_last_pick_and_the_ratings_commit_together_and_once(club, errors, alice, bob):
    board = await duel(alice, bob, mode="ranked")
    for person, pick in [(alice, "HTH"), (bob, "HHT"), (bob, "HTH")]:
        await person.pick(pick, await person.press("Show board", board))
    panel = await alice.press("Show board", board)
    before = club.stored
    with patch("bot.store.ratings.add", side_effect=RuntimeError("full")):
        await alice.pick("HHT", panel)
    assert "full" in errors.take()
    assert club.stored == before
    async with club.all_at_once():
        await alice.pick("HHT", panel)
        await alice.pick("HHT", panel)
    assert [matches for *_, matches in ratings(club)] == [1, 1]


async def test_analysis_waits_while_a_pick_is_on_the_clock(alice, bob):
    async def may_analyse(person):
        return not (await person.run("penney odds", patterns="THH HHH")).private

    await duel(alice, bob, mode="ranked")
    assert await may_analyse(alice)
    panel = await alice.press("Show board")
    assert (await may_analyse(alice), await may_analyse(bob)) == (False, True)
    await alice.pick(next(iter(panel.buttons)), panel)
    assert await may_analyse(alice)


async def test_a_ranked_match_takes_no_board_of_ones_own(alice):
    assert (
        "deals its own boards" in (await alice.run("dice duel", mode="ranked", dice="efron")).text
    )
