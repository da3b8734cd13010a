"""A duel's animation tells the result first, and ranked play states its limits beforehand."""

import io
import re
from fractions import Fraction
from functools import partial

import pytest
from PIL import Image, ImageSequence

from bot.games.dice import pictures as dice
from bot.games.penney import pictures as coins
from bot.screens.pictures.canvas import Detail, at_most
from puzzles.dice.boards import SetBoard
from puzzles.dice.sets import SETS
from tests.bot.plays import duel, match

COINS = partial(coins.races, ["HHH", "THH"])
DICE = partial(dice.throws, SetBoard(SETS["trio"]), ["A", "B"])


def frames(picture):
    image = Image.open(io.BytesIO(picture.image))
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


def in_the_open(board):
    return re.sub(r"\|\|.*?\|\|", "", board.text)


@pytest.mark.parametrize(
    ("draw", "one", "other"),
    [(COINS, ["HHH"] * 5, ["THH"] * 5), (DICE, [((4,), (3,))] * 9, [((1,), (3,))] * 9)],
)
def test_play_starts_from_the_same_frame_whoever_wins(draw, one, other):
    ours, theirs = frames(draw(one)), frames(draw(other))
    assert (ours[1] == theirs[1], ours[-1] == theirs[-1]) == (True, False)
    assert ours[0].tobytes() == ours[-1].tobytes()
    assert len(ours) > 9


def test_a_score_counts_on_from_an_earlier_leg():
    fresh, carried = (
        at_most(Detail.STILL, partial(COINS, ["HHH"], before))
        for before in ([], [Fraction(2), Fraction(3)])
    )
    assert fresh.image != carried.image


@pytest.mark.parametrize(
    ("command", "picks"), [("penney challenge", "HHH THH"), ("dice duel", "A C")]
)
@pytest.mark.usefixtures("_animations")
async def test_a_duels_result_is_behind_a_spoiler(alice, bob, command, picks):
    board = await duel(alice, bob, command)
    for person, pick in zip([alice, bob], picks.split(), strict=True):
        await person.pick(pick)
    assert board.pictures[0].startswith(b"GIF")
    assert "🏆" in board.text
    assert not re.search("wins|surprise", in_the_open(board))


@pytest.mark.usefixtures("_famous_boards")
@pytest.mark.usefixtures("_animations")
async def test_a_matchs_result_ratings_and_points_are_behind_a_spoiler(alice, bob):
    board = await match(alice, bob)
    [picture] = board.pictures
    assert picture.startswith(b"GIF")
    assert "season point" in board.text
    assert not re.search("wins|draw|1500|season point", in_the_open(board))


async def test_ranked_play_states_its_daily_limits_first(alice, bob):
    board = await alice.run("penney challenge", mode="ranked", opponent=bob)
    challenge = board.text
    await bob.press("Accept")
    for text in (challenge, board.text):
        assert "only your first 3 matches" in text
        assert "up to 6 a day" in text


async def test_the_famous_recipe_is_not_taught_for_a_weighted_coin(alice, bob):
    board = await duel(alice, bob, heads="70%")
    await alice.pick("TTH")
    await bob.pick("HHH")
    assert "🧠" in board.text
    assert "middle toss" not in board.text
