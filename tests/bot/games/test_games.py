"""Whole games, from the command to the rematch."""

import hashlib
import re

import pytest

from puzzles.chance import Draws
from tests.bot.plays import call_by_the_plan, duel, hat_line, small_print


@pytest.mark.usefixtures("_animations")
async def test_a_challenge_at_penneys_game(alice, bob):
    board = await alice.run("penney challenge", opponent=bob)
    await bob.press("Accept")
    await alice.pick("HHH")
    assert "**Bob**, pick a run to beat **HHH**" in board.text
    assert "HHH" not in board.buttons
    await bob.pick("THH")
    assert "THH beats HHH in 7/8 (87.5%) of races" in board.text
    assert "HHH → THHH → **THH**. **Bob** found it!" in board.text
    assert board.pictures[0].startswith(b"GIF")
    assert "it gets 1/3 (33.3%) of the points" in (await alice.press("Why?")).text


async def test_a_poor_reply_is_shown_the_best_one(alice, bob):
    board = await duel(alice, bob)
    await alice.pick("THH")
    await bob.pick("HHT")
    assert "THH beats HHT in 3/4 (75%)" in board.text
    assert "**TTH**. On average, that would get **Bob** 2/3 (66.7%)" in board.text
    why = await bob.press("Why?")
    assert why.private
    assert "TTH beats THH: 2/3" in why.alt


@pytest.mark.parametrize(
    ("dice", "opening", "reply", "odds"),
    [("trio", "A", "C", "5/9 (55.6%)"), ("efron", "A", "D", "2/3 (66.7%)")],
)
async def test_a_dice_duel_with_whoever_joins(alice, bob, dice, opening, reply, odds):
    board = await alice.run("dice duel", dice=dice)
    await bob.press("Join")
    await alice.press("Start")
    await alice.pick(opening)
    assert (opening in board.buttons, reply in board.buttons) == (False, True)
    await bob.pick(reply)
    assert f"{reply} beats {opening} in {odds} of throws" in board.text
    assert f"{reply} beats {opening}: {odds}" in (await alice.press("Why?")).alt


async def test_a_team_that_follows_the_plan_wins(alice, bob, carol):
    board = await alice.run("hats play")
    await bob.press("Join")
    await carol.press("Join")
    await alice.press("Start")
    assert "agree a plan" in board.text
    assert "bots follow" not in board.text
    for person in (alice, bob, carol):
        await person.press("Ready")
    for person in sorted([alice, bob, carol], key=lambda p: board.text.index(p.actor.name)):
        assert f"**{person.actor.name}**, press **Look**" in board.text
        panel = await call_by_the_plan(person)
        assert panel.private
        assert "You said" in panel.text
    assert "The team wins" in board.text
    assert "Everyone followed Oddhat's plan" in board.text


async def test_a_lone_player_gets_a_line_of_five_and_the_bots_plan(alice):
    board, _ = await hat_line(alice)
    assert "With 4 bots" in board.text
    assert re.search(r"The bots follow this plan \(tap to show\): \|\|.+\|\|", board.text)
    await call_by_the_plan(alice)
    assert "The team wins" in board.text


async def test_the_words_of_the_plan_for_eight_colours_free_a_line_of_100(alice):
    board, _ = await hat_line(alice, seats=100, colours=8)
    values = {name: int(value) for name, value in re.findall(r"(\w+) (\d)[,.]", board.text)}
    panel = await alice.press("Look")
    first = values[re.search(r"(\w+) from seat 1", panel.text)[1]]
    others = sum(int(n) * values[name] for n, name in re.findall(r"(\d+)\xa0(\w+)", panel.text))
    await alice.press(list(values)[(first - others) % 8].title())
    assert re.search("The team wins, with (99|100) of 100 right", board.text)


async def test_a_lone_player_meets_a_perfect_bot_and_then_picks_second(alice):
    first = await alice.run("penney challenge")
    await alice.press("Start")
    await alice.pick("HHT")
    assert "**Bot** picked **THH**" in first.text
    second = await alice.press("Rematch")
    assert second.id != first.id
    assert re.search(r"pick a run to beat \*\*(HTH|HTT|THH|THT)", second.text)


async def test_a_rematch_swaps_seats_once_both_want_it(alice, bob):
    first = await duel(alice, bob, races=3, pace="day")
    await alice.pick("HHH")
    await bob.pick("THH")
    second = await alice.press("Rematch", first)
    assert "already open" in (await alice.press("Rematch", first)).text
    await bob.press("Rematch", first)
    assert "**Bob**, pick a run." in second.text
    assert "3 races · a day for each move" in second.text
    assert small_print(second, "Seal") != small_print(first, "Seal")
    assert "under way" in (await bob.press("Rematch", first)).text


async def test_a_declined_rematch_can_be_offered_again(alice, bob):
    first = await duel(alice, bob)
    await alice.pick("HHH")
    await bob.pick("THH")
    await alice.press("Rematch")
    await bob.press("Decline")
    assert "**Alice**, do you accept?" in (await bob.press("Rematch", first)).text


async def test_a_groups_rematch_gathers_in_a_lobby(alice, bob, carol):
    first, people = await hat_line(alice, bob, carol)
    for person in people:
        await call_by_the_plan(person)
    second = await bob.press("Rematch", first)
    await carol.press("Rematch", first)
    assert "Seated (2 of 100): **Bob** and **Carol**" in second.text


async def test_the_seed_opens_the_seal_and_gives_every_toss(alice, bob):
    board = await duel(alice, bob)
    seal = small_print(board, "Seal")
    await alice.pick("HTH")
    assert small_print(board, "Seed") is None
    await bob.pick("HHT")
    seed = small_print(board, "Seed")
    assert hashlib.sha256(seed.encode()).hexdigest() == seal
    races = re.findall(r"Race (\d): ([HT]+)", board.alt)
    assert len(races) == 5
    for number, tosses in races:
        draws = Draws(seed, f"race {number}")
        assert tosses == "".join("HT"[draws.below(2)] for _ in tosses)


@pytest.mark.parametrize("game", ["penney", "dice", "hats", "endless", "island"])
async def test_help_starts_any_game_from_its_list(alice, game):
    overview = await alice.press("Play solo", await alice.run("help"))
    assert overview.private
    play = re.search(f"game:{game}:alone[^']*", str(overview.components))[0]
    playing = await alice.press_id(play, overview)
    lobby = await alice.press_id(f"game:{game}:open", overview)
    rules = await alice.pick(f"{game}:rules", overview)
    assert list(rules.buttons.values()) == [play, play.replace("alone", "open")]
    assert not playing.private
    assert "👉 **Alice**" in playing.text
    assert "Join" in lobby.buttons
    told, __, seal = (await alice.press("Rules", lobby)).text.rpartition("\n")
    assert (rules.text.startswith(told), "Seal" in seal) == (True, True)


@pytest.mark.parametrize(
    ("label", "goal"),
    [
        ("Penney's game", "until someone's run turns up"),
        ("Odd dice", "the higher face scores"),
        ("Hat puzzles", "see only the hats ahead"),
        ("The endless line", "The team wins if"),
        ("The island", "Sail once you can prove"),
    ],
)
async def test_a_first_board_says_what_the_game_is(alice, label, goal):
    assert (
        goal
        in (await alice.press(label, await alice.press("Play solo", await alice.run("help")))).text
    )


async def test_help_lists_the_commands_that_work_here(club, alice):
    dave = club.in_dms("Dave")
    in_server, in_dms = [
        {*re.findall("`/(.+?)`", (await person.press("Commands", await person.run("help"))).text)}
        for person in (alice, dave)
    ]
    assert {"penney table", "strategy try", "privacy"} <= in_dms
    assert in_server - in_dms == {
        "tournament",
        "leaderboard",
        "profile",
        "settings",
        "night",
        "nights",
    }


async def test_a_game_in_dms_starts_at_once(club):
    dave = club.in_dms("Dave")
    board = await dave.run("dice duel")
    await dave.pick("B")
    assert "A beats B" in board.text
    assert board.pictures


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("penney challenge", ["Rematch", "Dealt board", "Rematch", "Ranked", "The daily"]),
        (
            "hats play",
            [
                *(
                    f"{mode} mode"
                    for mode in ("Pass", "Rainbow", "Together", "Majority", "Whisper")
                ),
                *("Endless line", "The island", "A riddle", "The ladder"),
            ],
        ),
    ],
)
async def test_each_review_offers_the_next_thing_to_try(club, alice, command, path):
    board = await alice.run(command)
    await alice.press("Start")
    for label in path:
        while "Rematch" not in board.buttons:
            await club.wait(120)
        assert re.search(rf"👉 .*\*\*{label}\*\*", board.text)
        board = await alice.press(label, board)
    assert board.private
