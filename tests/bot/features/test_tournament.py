import csv
import random
import re
from unittest.mock import patch

import pytest

from tests.bot.plays import delete_data, match, play_legs, waiting
from tests.stores import on_both

PERFECT, SECOND_SLIPS, FIRST_SLIPS = "HTH HHT HTH HHT", "HTH HTT HTH HHT", "HTH HHT HTH HTT"

pytestmark = [on_both, pytest.mark.usefixtures("_famous_boards")]


def races_end(first, second):
    return patch("puzzles.duel.ranked.points", lambda legs: [first, second])


async def sign_up(club, host, players, **options):
    """The host only organises. The players are P1, P2 and so on, in the order of their seeds."""
    board = await host.run("tournament", **options)
    await host.press("Leave", board)
    people = {f"P{n}": club.person(f"P{n}") for n in range(1, players + 1)}
    for person in people.values():
        await person.press("Join", board)
    return board, people


def main_board(club):
    [board] = [message for message in club.public if "🏟️" in message.text]
    return board


def order(board):
    return re.findall(r"`#(\d+)` \*\*(\w+)", board.text)


async def sheet(club, person):
    [file] = (await person.press("Results", main_board(club))).pictures
    return [*csv.reader(file.decode("utf-8-sig").splitlines())]


async def play(people, pair, board, picks=PERFECT):
    first, second = (people[name] for name in pair)
    for person in (first, second):
        await person.press("Ready", board)
    await play_legs(board, first, second, picks)


async def test_a_swiss_runs_to_its_end_through_restarts_with_no_moderator(club, mod):
    _, people = await sign_up(club, mod, 5)
    await club.wait(600)
    met, byes = [], []
    for number in (1, 2, 3):
        assert f"Round {number} of 3" in main_board(club).text
        assert main_board(club).deadline == 300
        matches = waiting(club)
        [bye] = set(people) - {name for pair in matches for name in pair}
        assert "You have a bye" in (await people[bye].press("My match", main_board(club))).text
        met, byes = [*met, *matches], [*byes, bye]
        for pair, board in matches.items():
            found = await people[pair[1]].press("My match", main_board(club))
            assert f"/{board.id}>" in found.text
            with races_end(6, 4):
                await play(people, pair, board)
            await club.restart(down_for=1000)
    assert (len(set(met)), len(set(byes)), byes[0]) == (6, 3, "P5")
    assert "**P1** wins" in main_board(club).text
    names = [name for _, name in order(main_board(club))]
    assert re.findall(r"⭐\s\+(\d+)", main_board(club).text) == ["10", "6", "4", "2", "2"]
    events = club.rows("SELECT user_id, points FROM points WHERE source = 'event'")
    assert dict(events) == {
        people[name].id: points for name, points in zip(names, [10, 6, 4, 2, 2], strict=True)
    }
    _, *rows = await sheet(club, mod)
    assert rows[0] == ["1", "P1", f"'{people['P1'].id}", "1.0", "1.0", "1.0", "3.0", "10"]
    assert {people[row[1]].id: int(row[-1]) for row in rows} == dict(events)
    assert club.rows("SELECT count(*) FROM ratings") == [(12,)]
    assert club.pings == []


async def test_a_knockouts_draw_goes_to_the_better_picks_and_then_the_higher_seed(club, alice):
    board, people = await sign_up(club, alice, 4, format="knockout")
    await alice.press("Start", board)
    matches = waiting(club)
    assert set(matches) == {("P1", "P4"), ("P2", "P3")}
    with races_end(5, 5):
        await play(people, ("P1", "P4"), matches["P1", "P4"], FIRST_SLIPS)
        await play(people, ("P2", "P3"), matches["P2", "P3"], PERFECT)
    assert "You're out" in (await people["P1"].press("What next?")).text
    with races_end(4, 6):
        await play(people, ("P2", "P4"), waiting(club)["P2", "P4"], SECOND_SLIPS)
    assert order(main_board(club)) == [("1", "P4"), ("2", "P2"), ("3", "P1"), ("3", "P3")]
    assert club.rows("SELECT * FROM points WHERE source = 'event'") == []
    await delete_data(people["P3"])
    rows = await sheet(club, people["P1"])
    assert [row.pop(2) for row in rows][::4] == ["Discord id", ""]
    assert rows == [
        ["Place", "Name", "Round 1 of 2", "Round 2 of 2", "Total", "Season points"],
        ["1", "P4", "1.0", "1.0", "2.0", "0"],
        ["2", "P2", "1.0", "0.0", "1.0", "0"],
        ["3", "P1", "0.0", "", "0.0", "0"],
        ["3", "Someone", "0.0", "", "0.0", "0"],
    ]


@pytest.mark.parametrize(("pace", "seconds"), [("live", 300), ("day", 86_400)])
async def test_a_no_show_loses_and_two_both_go_out(club, mod, pace, seconds):
    board, people = await sign_up(club, mod, 6, format="knockout", game="dice", pace=pace)
    await mod.press("Start", board)
    matches = waiting(club)
    assert set(matches) == {("P4", "P5"), ("P3", "P6")}
    await people["P5"].press("Ready", matches["P4", "P5"])
    await club.wait(seconds)
    assert "**P5** takes the match" in matches["P4", "P5"].text
    assert set(waiting(club)) == {("P1", "P5")}
    await club.wait(seconds)
    assert order(main_board(club))[:2] == [("1", "P5"), ("2", "P1")]
    assert "**P5** wins" in main_board(club).text
    assert club.tally("points") == club.tally("wins") == {}
    assert club.rows("SELECT * FROM ratings") == []


async def withdraw(club, person):
    panel = await person.press("Withdraw…", await person.press("My match", main_board(club)))
    return await person.press("Withdraw", panel)


async def end_match(mod, pair):
    listing = await mod.run("games")
    panel = await mod.pick(listing.option(" and ".join(pair)), listing)
    asked = (await mod.press("End it", panel)).text
    await mod.press("Yes, end it", panel)
    return asked


async def draw_every_match(club, mod, people):
    for pair, table in waiting(club).items():
        for name in pair:
            await people[name].press("Ready", table)
        await end_match(mod, pair)


async def test_nobody_waits_for_someone_who_has_withdrawn(club, mod):
    board, people = await sign_up(club, mod, 4)
    await mod.press("Start", board)
    first = waiting(club)
    assert "You have withdrawn" in (await withdraw(club, people["P3"])).text
    assert "**P1** takes the match" in first["P1", "P3"].text
    await club.restart()
    for _ in range(3):
        [(pair, table)] = waiting(club).items()
        assert "P3" not in pair
        with races_end(6, 4):
            await play(people, pair, table)
    assert order(main_board(club))[0] == ("1", "P1")
    assert re.search(r"`#4` \*\*P3.*0 wins · withdrew\n", main_board(club).text)
    assert "P3" not in club.tally("points")


async def test_those_who_stay_in_a_swiss_play_one_another(club, mod):
    board, people = await sign_up(club, mod, 6)
    await mod.press("Start", board)
    for name in ("P1", "P5"):
        await withdraw(club, people[name])
    for _ in range(2):
        await draw_every_match(club, mod, people)
        assert {name for pair in waiting(club) for name in pair} == {"P2", "P3", "P4", "P6"}


async def test_after_their_last_match_nobody_is_promised_another(club, mod):
    board, people = await sign_up(club, mod, 4)
    await mod.press("Start", board)
    for _ in range(2):
        await draw_every_match(club, mod, people)
    pair, table = next(iter(waiting(club).items()))
    for name in pair:
        await people[name].press("Ready", table)
    assert "has begun" in (await withdraw(club, people[pair[0]])).text
    await play_legs(table, *map(people.get, pair), PERFECT)
    panel = await people[pair[0]].press("What next?")
    assert ("your last match" in panel.text, [*panel.buttons]) == (True, ["Play the bot"])


async def test_a_knockouts_rival_of_someone_who_has_withdrawn_goes_through(club, mod):
    board, people = await sign_up(club, mod, 6, format="knockout")
    await mod.press("Start", board)
    await withdraw(club, people["P1"])
    await draw_every_match(club, mod, people)
    assert set(waiting(club)) == {("P2", "P3")}
    assert "rival has withdrawn" in (await people["P4"].press("My match", main_board(club))).text


async def test_withdrawing_is_no_way_out_of_a_match_that_has_begun(club, mod):
    board, people = await sign_up(club, mod, 4)
    await mod.press("Start", board)
    table = waiting(club)["P1", "P3"]
    for name in ("P1", "P3"):
        await people[name].press("Ready", table)
    stale = await people["P1"].press("Withdraw…", await people["P1"].press("My match", board))
    assert "You're playing" in (await withdraw(club, people["P1"])).text
    for name in ("P2", "P3", "P4"):
        await withdraw(club, people[name])
    await play_legs(table, people["P1"], people["P3"], PERFECT)
    assert club.rows("SELECT count(*) FROM ratings") == [(2,)]
    assert "Play the bot" in main_board(club).buttons
    assert club.rows("SELECT * FROM deadlines WHERE kind = 'tournament'") == []
    assert "no match to come" in (await people["P1"].press("Withdraw", stale)).text


async def test_in_a_knockout_someone_who_is_out_stands_below_those_yet_to_play(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    await withdraw(club, people["P1"])
    standings = await mod.press("Standings", board)
    assert order(standings) == [("1", "P4"), ("2", "P2"), ("2", "P3"), ("4", "P1")]


async def test_seeds_go_by_rating(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await match(people["P3"], people["P1"], SECOND_SLIPS)
    await mod.press("Start", board)
    assert set(waiting(club)) == {("P3", "P1"), ("P2", "P4")}


async def test_a_class_of_25_all_have_something_to_play_every_round(club, mod):
    board, _ = await sign_up(club, mod, 25)
    await mod.press("Start", board)
    assert len(waiting(club)) == len(club.pings) == 12
    assert len(order(await mod.press("Standings", main_board(club)))) == 25
    await club.wait(5 * 300)
    assert "nobody takes the title" in main_board(club).text


async def test_sign_up_has_its_rules(club, alice, bob):
    board = await alice.run("tournament", starts_in="2h")
    assert board.deadline == 7200
    assert "already signed up" in (await alice.press("Join")).text
    assert "haven't signed up" in (await bob.press("Leave")).text
    assert "Start" not in board.buttons
    start = board.buttons["Join"].replace("join", "start")
    assert "Only the host" in (await bob.press_id(start, board)).text
    assert "at least 4" in (await alice.press_id(start, board)).text
    with patch("bot.features.tournament.rules.MOST_PLAYERS", 1):
        assert "is full" in (await bob.press("Join")).text
    assert "1 minute to 7 days" in (await alice.run("tournament", starts_in="8 days")).text
    await club.wait(7200)
    assert "called off" in board.text


async def test_a_result_and_the_next_round_commit_together(club, errors, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    (one, first), (other, second) = waiting(club).items()
    await play(people, one, first)
    with patch("bot.tables.service.Tables.open_for", side_effect=RuntimeError("jammed")):
        await play(people, other, second)
    assert "jammed" in errors.take()
    assert club.rows("SELECT count(*) FROM ratings") == [(2,)]
    await people[other[0]].pick("HHT")
    assert len(waiting(club)) == 1


async def test_forfeits_decide_a_tournament_but_earn_no_points(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    while matches := waiting(club):
        for pair, table in matches.items():
            for name in pair:
                await people[name].press("Ready", table)
            await people[pair[0]].press("Forfeit", await people[pair[0]].press("Quit", table))
    assert order(main_board(club))[0] == ("1", "P4")
    assert club.tally("points") == {}
    assert "No season points: fewer than 3 played" in main_board(club).text


async def test_someone_who_never_came_is_not_champion(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    assert "If at least 3 play a match to its end" in board.text
    await mod.press("Start", board)
    with races_end(6, 4):
        await play(people, ("P2", "P3"), waiting(club)["P2", "P3"])
    await club.wait(300)
    assert order(main_board(club)) == [("1", "P2"), ("2", "P3"), ("3", "P1"), ("3", "P4")]
    assert main_board(club).text.count("didn't play") == 2


@pytest.mark.parametrize("form", ["knockout", "swiss"])
@pytest.mark.parametrize("leaving", [["P1"], ["P1", "P2", "P3"]])
async def test_pressing_only_join_wins_nothing(club, mod, form, leaving):
    board, people = await sign_up(club, mod, 4, format=form)
    await mod.press("Start", board)
    for name in leaving:
        await withdraw(club, people[name])
    await club.wait(3 * 300)
    assert "Nobody pressed **Ready**, so nobody takes the title" in main_board(club).text


async def test_someone_who_came_and_was_never_beaten_wins_by_walkovers(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    await people["P1"].press("Ready", waiting(club)["P1", "P4"])
    with races_end(6, 4):
        await play(people, ("P2", "P3"), waiting(club)["P2", "P3"])
    await withdraw(club, people["P2"])
    await club.wait(300)
    assert order(main_board(club)) == [("1", "P1"), ("2", "P2"), ("3", "P3"), ("4", "P4")]
    assert re.findall("[🏆🥇🥈🥉]", main_board(club).text) == [*"🏆🥇🥈🥉"]


async def test_someone_who_withdraws_after_pressing_ready_still_came(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    matches = waiting(club)
    await people["P1"].press("Ready", matches["P1", "P4"])
    await withdraw(club, people["P1"])
    assert "**P4** takes the match" in matches["P1", "P4"].text
    await people["P2"].press("Ready", matches["P2", "P3"])
    await club.wait(2 * 300)
    assert order(main_board(club)) == [("1", "P2"), ("2", "P1"), ("3", "P3"), ("3", "P4")]


async def test_a_champion_whose_rivals_all_forfeit_has_the_medal_and_the_points(club, mod):
    board, people = await sign_up(club, mod, 8, format="knockout")
    await mod.press("Start", board)
    while matches := waiting(club):
        for pair, table in matches.items():
            if "P1" not in pair:
                with races_end(6, 4):
                    await play(people, pair, table)
                continue
            for name in pair:
                await people[name].press("Ready", table)
            await people[pair[1]].press("Forfeit", await people[pair[1]].press("Quit", table))
    assert re.search(r"`#1` \*\*P1.*\+10.*🥇", main_board(club).text)
    assert (club.tally("points")["P1"], "P8" in club.tally("points")) == (10, False)


async def test_the_heading_stops_promising_points_that_are_out_of_reach(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    await withdraw(club, people["P1"])
    assert "Counts for season points" in main_board(club).text
    await withdraw(club, people["P4"])
    assert "Too few are left for season points" in main_board(club).text


async def test_a_swiss_player_who_misses_a_round_sits_out_until_they_are_back(club, mod):
    board, people = await sign_up(club, mod, 4)
    await mod.press("Start", board)
    await play(people, ("P1", "P3"), waiting(club)["P1", "P3"])
    await people["P2"].press("Ready", waiting(club)["P2", "P4"])
    await club.wait(300)
    assert "P4" not in {name for pair in waiting(club) for name in pair}
    assert "who missed a round" in (await people["P1"].press("I'm back", main_board(club))).text
    assert "pinged for the next" in (await people["P4"].press("I'm back", main_board(club))).text
    await draw_every_match(club, mod, people)
    assert {name for pair in waiting(club) for name in pair} == set(people)


async def test_ending_a_match_says_who_goes_through_and_does_so(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    matches = waiting(club)
    await people["P4"].press("Ready", matches["P1", "P4"])
    assert "gives it to **P4**" in await end_match(mod, ("P1", "P4"))
    assert "gives it to **P4**" in matches["P1", "P4"].text
    await draw_every_match(club, mod, people)
    assert set(waiting(club)) == {("P2", "P4")}


@pytest.mark.parametrize("has_begun", [False, True])
async def test_deleting_ones_data_is_a_walkover_and_takes_no_place(club, mod, has_begun):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    with races_end(6, 4):
        for pair, table in waiting(club).items():
            await play(people, pair, table)
    final = waiting(club)["P1", "P2"]
    for name in ("P1", "P2") * has_begun:
        await people[name].press("Ready", final)
    await delete_data(people["P2"])
    assert order(main_board(club)) == [("1", "P1"), ("2", "P3"), ("2", "P4")]


async def test_the_newest_nickname_stays(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    matches = waiting(club)
    await club.rename(people["P1"], "Pat")
    for pair, table in matches.items():
        await people[pair[0]].press("Ready", table)
    await club.wait(300)
    assert set(waiting(club)) == {("Pat", "P2")}
    assert club.rows("SELECT name FROM players WHERE user_id = ?", people["P1"].id) == [("Pat",)]


async def test_it_uses_dice_where_coins_are_turned_off(club, mod):
    await mod.choose("setting:games", ["dice", "tournament"], await mod.run("settings"))
    assert "Odd dice" in (await mod.run("tournament")).text


@pytest.mark.parametrize("seed", range(6))
async def test_whatever_happens_it_ends_fairly_and_pays_what_it_shows(club, mod, seed):
    rng = random.Random(seed)
    board, people = await sign_up(
        club, mod, rng.randint(4, 7), format=["swiss", "knockout"][seed % 2]
    )
    await mod.press("Start", board)
    played, came = set(), set()
    for _ in range(3):
        for pair, table in waiting(club).items():
            fate = rng.choice(["play"] * 5 + ["no-show", "withdraw", "delete", "end"])
            one = people[name := rng.choice(pair)]
            if fate == "play":
                await play(people, pair, table)
                played, came = played | {*pair}, came | {*pair}
            elif fate == "withdraw":
                await withdraw(club, one)
            elif fate == "delete":
                await delete_data(one)
            else:
                await one.press("Ready", table)
                came.add(name)
                if fate == "end":
                    await end_match(mod, pair)
        await club.wait(300)
    text, names = main_board(club).text, [name for _, name in order(main_board(club))]
    assert ("Play the bot" in main_board(club).buttons, "Someone" in names) == (True, False)
    assert names == sorted(names, key=lambda name: name not in came)
    shown = {name: int(n) for name, n in re.findall(r"\*\*(P\d)\*\*.*⭐\s\+(\d+)", text)}
    paid = club.rows(
        "SELECT name, points FROM points JOIN players USING (user_id) WHERE source = 'event'"
    )
    assert shown == dict(paid)
    assert set(shown) == set(names) & {*played, names[0]} or "No season points" in text
