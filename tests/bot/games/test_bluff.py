import random
import re
from unittest.mock import patch

import pytest

from tests.bot.bluffers import gather, play_out, raises, whose_turn
from tests.bot.plays import duel, waiting
from tests.command_line import oddhat

RED, BLUE, YELLOW = range(3)


@pytest.fixture
def _same_hats():
    with patch("puzzles.bluff.game._deal", return_value=((RED, RED), (BLUE, YELLOW))):
        yield


def plain(message):
    return message.text.replace("\xa0", " ").replace("*", "")


@pytest.mark.usefixtures("_same_hats")
async def test_a_round_takes_one_look_and_then_one_press_a_turn(alice, bob, carol):
    board = await duel(alice, bob, "hats bluff")
    assert (raises(board), "Call" in board.buttons) == (
        ["1 × red", "1 × blue", "1 × yellow"],
        False,
    )
    assert "You see all the hats but your own two" in board.text
    seen = await bob.press("Look", board)
    assert (seen.private, "You see 2 × 🔴 red" in plain(seen)) == (True, True)
    assert "Only the players may look" in (await carol.press("Look", board)).text

    await alice.press("1 × blue", board)
    await bob.pick("3 red", board)
    assert "Bob says: at least 3 of the 4 hats are 🔴 red" in plain(board)
    await alice.press("Call", board)
    assert "Alice called 3 × 🔴 red, and there were only 2. Alice +1, Bob −1." in plain(board)
    assert ("Round 2 of 12" in board.text, whose_turn(board, [alice, bob])) == (True, bob)

    why = plain(await alice.press("Why?", board))
    assert re.findall(r"what (\w+) saw, that bid's chance was (\S+?)[. ]", why) == [
        ("Bob", "5/9"),
        ("Alice", "0%"),
    ]
    assert "An estimate for Alice" in why


async def test_a_bid_out_of_turn_or_too_low_changes_nothing(club, alice, bob):
    board = await duel(alice, bob, "hats bluff")
    await alice.press("1 × yellow", board)
    before, call = club.stored, board.buttons["Call"]
    assert (await alice.press("Call", board)).private
    assert "must raise" in (await bob.press_id(call.replace("call", "1 red"), board)).text
    assert club.stored == before


async def test_ones_are_wild_and_each_sees_only_their_own_dice(alice, bob):
    with patch("puzzles.bluff.game._deal", return_value=((5,), (2,))):
        board = await duel(alice, bob, "dice bluff")
        assert "You rolled `1`." in plain(await alice.press("Look", board))
        await alice.pick("2 fours", board)
        await bob.press("Call", board)
    assert "Bob called 2 × fours, but there were 2. Alice +1, Bob −1." in plain(board)


async def test_someone_who_was_away_takes_their_seat_back(club, alice, bob, carol):
    people = [alice, bob, carol]
    board = await gather(*people)
    assert board.deadline == 120
    for _ in people:
        await whose_turn(board, people).press(raises(board)[0], board)
    assert (board.deadline, "I'm back" in board.buttons) == (40, False)

    away = whose_turn(board, people)
    await club.wait(41)
    await club.restart()
    assert (other := whose_turn(board, people)) is not away
    assert "Press **I'm back**" in (await away.press(raises(board)[0], board)).text
    assert "No bot is keeping a seat" in (await other.press("I'm back", board)).text
    await away.press("I'm back", board)
    turns = []
    for _ in range(6):
        turns.append(whose_turn(board, people))
        await play_out(board, people, random.Random(1), moves=1)
    assert (away in turns, "I'm back" in board.buttons) == (True, False)


@pytest.mark.parametrize(("command", "seats"), [("hats bluff", 2), ("dice bluff", 5)])
async def test_a_game_against_the_strongest_bots_is_reviewed_and_verifies(
    club, command, seats, tmp_path
):
    erin = club.in_dms("Erin")
    board = await erin.run(command, seats=seats, bot="perfect")
    await play_out(board, [erin], random.Random(2))
    assert ("🎭" in board.text, "Best call" in board.text) == (True, True)
    await erin.pick((await erin.run("replay")).options[0])
    [record] = (await erin.press("Record")).pictures
    (tmp_path / "game.json").write_bytes(record)
    assert (await oddhat("verify", "game.json", folder=tmp_path))[0] == 0
    (tmp_path / "game.json").write_bytes(record.replace(b'"call"', b'"1 red"', 1))
    assert (await oddhat("verify", "game.json", folder=tmp_path))[0] == 1


async def blunder_through(board, loser, winner, until="Seed"):
    """The loser makes the highest bid, which is all but surely false, and the winner calls it."""
    while until not in board.text:
        if whose_turn(board, [loser, winner]) is loser:
            await loser.pick(board.options[-1], board)
        else:
            await winner.press("Call" if "Call" in board.buttons else raises(board)[0], board)


async def test_a_ranked_match_moves_a_rating_of_its_own(club, alice, bob):
    board = await duel(alice, bob, "hats bluff", mode="ranked")
    await blunder_through(board, alice, bob)
    assert ("**Bob** wins" in board.text, "by an estimated" in board.text) == (True, True)
    ratings = dict(club.rows("SELECT user_id, rating FROM ratings"))
    assert ratings[alice.id] < 1500 < ratings[bob.id]
    assert re.search(rf"Bluff rating\D+{ratings[bob.id]:.0f}", (await bob.run("profile")).text)
    shown = await bob.pick("bluff-ranked", await bob.run("leaderboard"))
    assert ("Bluff rating" in shown.text, "Bob" in shown.text) == (True, True)


async def test_a_ranked_match_is_forfeited_by_the_clock_and_pays_the_rival_nothing(
    club, alice, bob
):
    board = await duel(alice, bob, "dice bluff", mode="ranked")
    await club.wait(121)
    assert "**Alice** forfeits" in board.text
    assert [user for (user,) in club.rows("SELECT user_id FROM ratings")] == [alice.id]


async def test_a_ranked_match_has_two_seats(alice):
    assert "is for two" in (await alice.run("hats bluff", mode="ranked", seats=3)).text


async def test_a_tournament_plays_bluff(club):
    people = {name: club.person(name) for name in ("Alice", "Bob", "Carol", "Dave")}
    await gather(*people.values(), command="tournament", game="bluff", format="knockout")
    while matches := waiting(club):
        for pair, board in matches.items():
            players = [people[name] for name in sorted(pair)]
            for person in players:
                await person.press("Ready", board)
            await blunder_through(board, *players)
    assert "**Dave** wins" in [each for each in club.public if "🏟️" in each.text][-1].text


async def test_bluff_comes_first_under_play_with_friends(alice):
    await alice.press("Play with friends", menu := await alice.run("help"))
    assert [*menu.buttons][:2] == ["Bluff", "Liar's dice"]


async def until_round(number, board, people):
    while f"Round {number} of" not in board.text:
        await play_out(board, people, random.Random(len(board.text)), moves=1)


async def test_a_loser_cannot_wipe_out_a_win_by_walking_away_at_the_end(club, alice, bob):
    board = await duel(alice, bob, "hats bluff")
    await blunder_through(board, alice, bob, until="Round 11 of")
    await club.wait(41)
    await blunder_through(board, alice, bob)
    assert (club.tally("wins"), "no streak" in board.text) == ({"Alice": 0, "Bob": 1}, False)


async def test_a_game_that_a_bot_mostly_played_counts_for_nobody(club, alice, bob):
    board = await duel(alice, bob, "hats bluff")
    await club.wait(121)
    await until_round(11, board, [bob])
    before = plain(await bob.press("Why?", board))
    await alice.press("I'm back", board)
    assert "Bot (for Alice)" in before
    assert plain(await bob.press("Why?", board)) == before
    await play_out(board, [alice, bob], random.Random(1))
    assert (club.tally("wins"), "no streak or win counts" in board.text) == ({}, True)


async def test_a_late_forfeit_leaves_the_rival_their_win_and_rating(club, alice, bob):
    board = await duel(alice, bob, "hats bluff", mode="ranked")
    await blunder_through(board, alice, bob, until="Round 9 of")
    await club.wait(41)
    ratings = dict(club.rows("SELECT user_id, rating FROM ratings"))
    assert ratings[alice.id] < 1400 < 1550 < ratings[bob.id]
    assert club.tally("wins") == {"Alice": 0, "Bob": 1}


async def test_whoever_calls_and_must_then_open_is_pinged(club, alice, bob):
    board = await duel(alice, bob, "hats bluff")
    await alice.press("1 × red", board)
    await bob.press("Call", board)
    await club.wait(14)
    assert club.pings == []
    await club.wait(2)
    assert [str(bob.id) in ping.content for ping in club.pings] == [True]


async def test_a_lone_player_is_not_hurried(club):
    board = await (erin := club.in_dms("Erin")).run("hats bluff")
    await until_round(2, board, [erin])
    assert board.deadline == 600
