import re

import pytest

from tests.bot.plays import duel
from tests.seeds import fixed_seeds, numbered


async def tap(person, *labels):
    panel = await person.press("Keypad")
    for label in labels:
        await person.press(label, panel)
    return panel


async def test_a_long_run_is_tapped_in_private(alice, bob, carol):
    board = await duel(alice, bob, length=5, heads="0,6")
    assert "isn't your turn" in (await tap(bob)).text
    assert "watching" in (await tap(carol)).text
    panel = await tap(alice, *"HHT", "Undo", *"HHH")
    assert panel.private
    assert "**Alice** is choosing" in board.text
    await alice.press("Pick HHHHH")
    assert list((await tap(bob, *"HHHHH")).buttons) == ["Undo"]
    await tap(bob, *"THHHH", "Pick THHHH")
    assert "THHHH beats HHHHH in 2882/3125 (92.2%)" in board.text


async def test_a_long_race_shows_its_last_40_tosses(alice, bob):
    board = await duel(alice, bob, length=6, heads="30%")
    await tap(alice, *"HHHHHH", "Pick HHHHHH")
    await tap(bob, *"HHHHHT", "Pick HHHHHT")
    assert re.search(r"Race \d: …[HT]{34}HHHHH[HT], seat", board.alt)


async def test_a_review_says_when_a_pick_cannot_be_beaten(alice, bob):
    board = await duel(alice, bob, "dice duel", dice="efron", rolls=2)
    await alice.pick("C")
    await bob.pick("A")
    assert "Nothing on this board beats C" in board.text
    assert "no best die" not in board.text
    assert "The safest first pick is C" in (await bob.press("Why?")).text


async def test_a_match_that_can_be_drawn_says_how_often(alice, bob):
    await duel(alice, bob, races=2)
    await alice.pick("HTH")
    await bob.pick("HHT")
    why = await bob.press("Why?")
    assert "**Bob** wins 4/9 (44.4%) of whole games, and draws 4/9 (44.4%)" in why.text


async def test_sealed_picks_stay_sealed_until_both_are_in(club, alice, bob):
    board = await duel(alice, bob, mode="sealed")
    await club.wait(5)
    assert len(club.pings) == 1
    await alice.pick("HTH")
    assert club.pings == []
    assert "**Alice** has picked" in board.text
    assert "already made your move" in (await alice.pick("TTT")).text
    assert "Your pick is **HTH**" in (await alice.press("Look")).text
    await bob.pick("HTH")
    assert "A draw, 2½–2½" in board.text
    assert "HTT 1/2 (50%) of the time and THH 1/2 (50%) of the time" in board.text
    assert not re.search("second|reply|To beat", board.text + (await bob.press("Why?")).text)


@pytest.mark.parametrize(
    ("command", "picks"), [("penney challenge", "HHH TTH"), ("dice duel", "A B")]
)
async def test_a_sealed_pick_changes_nothing_that_others_receive(alice, bob, carol, command, picks):
    received = []
    for pick in picks.split():
        with fixed_seeds(numbered(1)):
            board = await duel(alice, bob, command, mode="sealed")
        await alice.pick(pick, board)
        seen = [board, await bob.press("Look", board), await carol.press("Look", board)]
        shown = [(m.text, m.alt, m.options, list(m.buttons), m.pictures) for m in seen]
        ids = [re.sub(r"\d{9,}", "", custom_id) for m in seen for custom_id in m.buttons.values()]
        received.append((shown, ids))
    assert received[0] == received[1]


async def test_a_coin_party(alice, bob, carol):
    board = await alice.run("penney challenge", mode="party")
    await bob.press("Join")
    await carol.press("Join")
    await alice.press("Start")
    await alice.pick("HHH")
    await bob.pick("HHT")
    assert "pick a run to beat **HHH** and **HHT**" in board.text
    await carol.pick("THH")
    assert re.search(r"Points: \*\*Alice\S+\s\d · \*\*Bob\S+\s\d · \*\*Carol", board.text)
    assert "Ranked" not in board.buttons
    shares = re.findall(r"([HT]{3}) gets (\d\S+)", (await bob.press("Why?")).text)
    assert shares == [("HHH", "1/8"), ("HHT", "1/8"), ("THH", "3/4")]


async def test_a_dice_party_scores_each_pair(alice, bob):
    board = await alice.run("dice duel", mode="party", throws=4)
    await bob.press("Join")
    await alice.press("Start")
    await alice.pick("A")
    await bob.pick("D")
    assert "**Bot** picked **G**" in board.text
    assert sum(map(int, re.findall(r"\*\*\xa0(\d+)", board.text))) == 3 * 4


async def test_flat_mode_sets_the_same_chance_beside_the_race(alice, bob):
    board = await duel(alice, bob, mode="flat")
    await alice.pick("HHH")
    await bob.pick("THH")
    assert (
        re.findall(r"Race \d: ([HT]{3}),", board.alt) == re.findall(r": ([HT]+),", board.alt) != []
    )
    assert "every run has the same chance: 1/8 (12.5%)" in board.text
    why = await bob.press("Why?")
    assert "THH would come before HHH in 7/8" in why.text
    assert "gambler's fallacy" in why.text
    assert not re.search("second|reply|beat", board.text + why.text)
    assert "-# Classic" in (await bob.press("Classic", board)).text


async def test_building_a_die_that_the_bot_then_beats(alice):
    board = await alice.run("dice duel", mode="build")
    await alice.press("Start")
    pips = int(re.search(r"(\d+) pips", board.text)[1])
    keypad = await alice.press("Keypad")
    for _ in range(7):
        await alice.press(next(iter(keypad.buttons)), keypad)
    ours, theirs = re.findall(r"picked \*\*([\d-]+)", board.text)
    assert [sum(map(int, die.split("-"))) for die in (ours, theirs)] == [pips, pips]
    assert f"{theirs} beats {ours}" in board.text
    assert "Press **Rematch** to pick second" in board.text


@pytest.mark.parametrize("command", ["penney challenge", "dice duel"])
async def test_a_newcomer_is_offered_the_second_pick_and_then_a_dealt_board(alice, command):
    async def pick_anything(board):
        await alice.press(next(iter(board.buttons)), board)

    first = await alice.run(command)
    await alice.press("Start")
    await pick_anything(first)
    assert "Dealt board" not in first.buttons
    await pick_anything(await alice.press("Rematch"))
    dealt = await alice.press("Dealt board")
    assert "-# Dealt" in dealt.text
    await pick_anything(dealt)
    assert "**Bot** found it!" in dealt.text


async def test_a_duel_with_ones_own_dice_survives_a_restart(club, alice, bob):
    board = await duel(alice, bob, "dice duel", dice="Low: 1,2 vs High: [2, 3]")
    await alice.pick("Low")
    await club.restart()
    await bob.pick("High")
    assert "High beats Low in 3/4 (75%) of throws, and 1/4 (25%) are tied" in board.text


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("penney challenge", {"heads": "75%"}, "30% to 70%"),
        ("penney challenge", {"heads": "60%", "mode": "flat"}, "fair coin"),
        ("dice duel", {"mode": "party", "dice": "1 / 2"}, "at least 3 dice"),
        ("dice duel", {"mode": "build", "dice": "efron"}, "Leave `dice`"),
        ("dice duel", {"dice": "1 2 3"}, "only one die"),
    ],
)
async def test_settings_that_make_no_game_are_refused(club, alice, command, options, cause):
    refusal = await alice.run(command, **options)
    assert refusal.private
    assert cause in refusal.text
    assert club.phases == []


async def test_a_party_is_no_duel_for_one_opponent(alice, bob):
    assert "seats more than two" in (await alice.run("dice duel", mode="party", opponent=bob)).text
