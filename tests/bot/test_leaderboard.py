import re

import pytest

from tests.bot.plays import call_by_the_plan, duel, hat_line


async def beat(winner, loser):
    """THH loses nine races to HHH about once in 400 games, and these seeds are fixed."""
    board = await duel(loser, winner, races=9)
    await loser.pick("HHH", board)
    await winner.pick("THH", board)


def rows(message):
    return re.findall(r"`#(\d+)` \*\*(.+)\*\* · (\d+) wins?", message.text)


def store_wins(club, wins_by_name, channel=None):
    server = (channel or club.channel).guild.id
    for user, (name, wins) in enumerate(wins_by_name.items()):
        club.rows("INSERT INTO players VALUES (?, ?, ?)", server, user, name)
        for game in range(wins):
            club.rows(
                "INSERT INTO results VALUES (?, ?, ?, 'win', 1, 0)", server + game, user, server
            )


async def test_wins_against_people_are_counted(alice, bob, carol):
    await beat(bob, alice)
    await beat(bob, carol)
    await beat(alice, bob)
    board = await carol.run("leaderboard")
    assert rows(board) == [("1", "Bob", "2"), ("2", "Alice", "1"), ("3", "Carol", "0")]
    assert "2 wins in 3 games" in board.text


async def test_bots_forfeits_and_team_games_earn_nothing(club, alice, bob):
    await alice.run("penney challenge")
    await alice.press("Start")
    await alice.pick("HTH")
    await duel(bob, alice)
    await club.wait(120)
    await alice.pick("HHT")
    for person in (await hat_line(alice, bob))[1]:
        await call_by_the_plan(person)
    assert club.rows("SELECT DISTINCT phase FROM tables") == [("finished",)]
    assert "Nobody is on the board" in (await alice.run("leaderboard")).text


async def test_ties_share_a_rank_across_a_page_break(club, alice):
    store_wins(club, {f"P{n}": wins for n, wins in enumerate([9, 7, 7, 5, 4, 4, 4, 4, 3, 2, 2, 1])})
    board = await alice.run("leaderboard")
    assert [rank for rank, *_ in rows(board)] == ["1", "2", "2", "4", "5", "5", "5", "5", "9", "10"]
    assert list(board.buttons) == ["Next"]
    await alice.press("Next")
    assert rows(board) == [("10", "P10", "2"), ("12", "P11", "1")]
    assert list(board.buttons) == ["Previous"]


@pytest.mark.parametrize(("players", "paged"), [(0, False), (10, False), (11, True)])
async def test_each_server_pages_only_its_own_players(club, alice, players, paged):
    store_wins(club, {f"Far{n}": 1 for n in range(30)}, await club.add_server("Elsewhere"))
    store_wins(club, {f"Near{n}": 1 for n in range(players)})
    board = await alice.run("leaderboard")
    assert [name for _, name, _ in rows(board)] == [f"Near{n}" for n in range(min(players, 10))]
    assert ("Next" in board.buttons) is paged
    await alice.press_id("board:wins:99", board)
    assert len(rows(board)) == (1 if paged else players)


async def test_a_leader_who_has_left_is_still_shown(club, alice, bob):
    await beat(bob, alice)
    club.channel.guild.remove_member(bob.actor)
    assert rows(await alice.run("leaderboard"))[0] == ("1", "Bob", "1")


async def test_names_stay_text(club, alice):
    await beat(club.person("x", global_name="`||@everyone_'; DROP--"), alice)
    board = await alice.run("leaderboard")
    assert rows(board)[0][1] == r"\`\|\|\@everyone\_'; DROP\-\-"
    assert not any(message.stored.mention_everyone for message in club.public)
