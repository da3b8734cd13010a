import json

import pytest

from tests.bot.activities import KINDS, open_activity
from tests.bot.features.test_puzzles import publish, write
from tests.bot.plays import (
    announce_in,
    beat,
    call_by_the_plan,
    delete_data,
    duel,
    exported,
    hat_line,
    match,
    play_daily,
    waiting,
)
from tests.bot.riddles import answer_daily, open_daily
from tests.stores import on_both

DAY = 24 * 60 * 60

pytestmark = [on_both, pytest.mark.usefixtures("_famous_boards")]


async def leave_traces(club, mod, alice, bob, carol):
    await announce_in(mod, club.channel, "daily", "podium")
    await play_daily(club, alice)
    await answer_daily(club, alice, await open_daily(alice))
    await alice.press("HHH", await alice.press("Take the tour", await alice.run("help")))
    await alice.run("riddle")
    await beat(alice, bob)
    await match(alice, bob)
    for person in (await hat_line(alice, bob))[1]:
        await call_by_the_plan(person)
    await alice.run("strategy try", puzzle="10")
    await alice.type("sum(seen, heard) % 2 # Alice was here")
    await alice.press("Show the solution", await alice.press("Solution"))
    await publish(alice, "Alice's puzzle")
    await write(alice, "black # Alice again", "Alice's puzzle")
    await bob.press("Play", await bob.run("puzzle show", puzzle="Alice's puzzle"))
    await alice.run("strategy contest")
    await alice.type("Alice's team", into="New team")
    await alice.type("black # by Alice")
    event = await alice.run("tournament")
    for person in (bob, carol, mod):
        await person.press("Join", event)
    await alice.press("Start", event)
    await alice.press("Ready", next(b for pair, b in waiting(club).items() if "Alice" in pair))
    await club.wait(1000)
    await club.wait_until("2026-01-02 00:01+00:00")
    await club.restart(down_for=31 * DAY)
    await duel(bob, alice, "dice duel")
    await bob.run("dice duel", opponent=alice)


async def test_deleting_leaves_no_trace_of_me_and_others_games_whole(club, mod, alice, bob, carol):
    await leave_traces(club, mod, alice, bob, carol)
    far = await club.add_server("Elsewhere")
    await alice.at(far).run("hats play")
    bobs_profile = (await bob.run("profile")).text
    assert "deleted" in (await delete_data(alice)).text
    everything = str(club.store.everything)
    assert (str(alice.id) in everything, "alice" in everything.lower()) == (False, False)
    assert (await bob.run("profile")).text.count("Someone") == bobs_profile.count("Alice") > 0
    teams = await bob.pick("teams", await bob.run("leaderboard"))
    assert "**Someone** and **Bob**" in (await bob.pick("0", teams)).text
    for game in (await bob.run("replay")).options:
        await bob.pick(game, await bob.run("replay"))
        assert "Someone" in (await bob.press("Last")).text
        assert b"Alice" not in (await bob.press("Record")).pictures[0]


async def test_nothing_goes_without_the_confirmation(club, alice, bob):
    await beat(alice, bob)
    before, panel = club.stored, await alice.run("privacy")
    await alice.press("Delete…", panel)
    await alice.press("Keep it", panel)
    assert club.stored == before


@pytest.mark.parametrize("kind", KINDS)
async def test_an_open_game_goes_on_to_its_end_without_me(club, kind, alice, bob):
    activity = await open_activity(club, kind, alice, bob)
    await activity.move()
    await delete_data(alice)
    assert "Alice" not in activity.board.text
    await activity.run_out()
    assert not activity.is_open
    assert str(alice.id) not in str(club.store.everything)
    assert club.rows("SELECT 1 FROM tallies WHERE holder_id < 0") == []


async def test_deleting_gives_no_second_try_at_the_daily(club, alice):
    spare = await alice.run("daily")
    await alice.press("Start", await alice.run("daily"))
    await delete_data(alice)
    assert "had your try" in (await alice.run("daily")).text
    assert "had your try" in (await alice.press("Start", spare)).text
    await club.wait(DAY + 600)
    assert str(alice.id) not in str(club.store.everything)
    assert "🔥 1 day\n" in (await play_daily(club, alice)).text


async def test_my_export_has_my_data_and_no_secret(club, mod, alice, bob, carol):
    await leave_traces(club, mod, alice, bob, carol)
    await match(alice, carol)
    await beat(carol, alice)
    sealed = await duel(bob, alice, mode="sealed", length=4)
    await bob.pick("HTTH", sealed)
    await alice.press("Start", await alice.run("daily"))
    reply = await alice.press("Export", await alice.run("privacy"))
    [file] = reply.pictures
    [data] = json.loads(file)["servers"].values()
    assert reply.private
    assert [name for name, rows in data.items() if not rows] == [
        "entry_teams",
        "programmes",
        "daily_riddle_crosses",
        "days_barred_from_a_second_daily",
    ]
    assert ["THH"] in [game.get("moves") for game in data["games"]]
    assert b"by Alice" in file
    assert (b"seed" in file, b"0" * 24 in file, b"HTTH" in file) == (False, False, False)


async def test_my_export_has_dates_and_results_that_i_can_read(club, mod, alice, bob, carol):
    await leave_traces(club, mod, alice, bob, carol)
    data = await exported(alice)
    assert {row["day"] for row in data["points"] + data["dailies"]} == {"2026-01-01"}
    assert {row["day"] for row in data["streaks"]} == {"2026-01-01", None}
    assert {row["season"] for row in data["tallies"]} == {"2026-01", "all time"}
    assert data["titles"] == [{"season": "2026-01", "place": 1}]
    assert data["rungs"][0]["set_at"].startswith("2026-01-01 00:")
    assert data["hat_teams"][0]["member_ids"] == [str(alice.id), str(bob.id)]
    duel_won = next(game for game in data["games"] if game.get("moves") == ["THH"])
    assert (duel_won["result"], duel_won["name"]) == ("win", "Alice")
    assert duel_won["finished_at"].startswith("2026-01-01 00:")
    assert {game["board_posted_at"][:7] for game in data["games"]} == {"2026-01", "2026-02"}
    places = {game["kind"]: game["place"] for game in data["games"] if "place" in game}
    assert (places["contest"], places["post"], places["tournament"] in range(1, 5)) == (1, 1, True)


async def test_my_export_shows_what_outlasts_my_deletion(club, alice, bob):
    await play_daily(club, bob)
    await match(alice, bob)
    await delete_data(bob)
    assert {name: rows for name, rows in (await exported(bob)).items() if rows} == {
        "days_barred_from_a_second_daily": ["2026-01-01"],
        "ranked_matches_toward_a_daily_limit": [
            {"rival_id": str(alice.id), "day": "2026-01-01", "matches": 1}
        ],
    }


@pytest.mark.parametrize("returns", [False, True])
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(club, mod, alice, bob, returns):
    far = await club.add_server("Elsewhere")
    await beat(club.person("Dave", far), club.person("Erin", far))
    await announce_in(mod, club.channel, "daily")
    await play_daily(club, alice)
    await match(alice, bob)
    server = club.env.bot.get_guild(club.channel.guild.id)
    await club.tell_bot("guild_remove", server)
    await club.wait(30 * DAY - 1)
    assert (str(server.id) in str(club.store.everything), len(club.public)) == (True, 2)
    if returns:
        await club.tell_bot("guild_join", server)
    await club.wait(1)
    assert (str(server.id) in str(club.store.everything)) is returns
    assert club.tally("wins")["Dave"] == 1


async def test_a_removal_while_the_bot_was_down_is_noticed(club, alice, bob):
    await duel(alice, bob, mode="ranked")
    await club.restart()
    del club.env.backend.guilds[club.channel.guild.id]
    await club.restart(down_for=60)
    assert club.phases == ["closed"]
    await club.wait(30 * DAY)
    assert club.phases == []


async def test_deleting_does_not_reset_a_pairs_limit_for_the_day(club, alice, bob):
    for _ in range(3):
        await match(alice, bob)
    await delete_data(bob)
    assert "first 3 matches" in (await match(alice, bob)).text
    await delete_data(bob)
    await club.wait(DAY)
    assert str(bob.id) not in str(club.store.everything)


async def test_someone_who_left_a_lobby_is_not_in_its_record(club, alice, bob):
    await alice.run("hats play")
    await bob.press("Join")
    await bob.press("Leave")
    await delete_data(bob)
    assert str(bob.id) not in str(club.store.everything)


async def test_a_double_tap_on_delete_deletes_nothing(alice):
    panel = await alice.run("privacy")
    place = [*panel.buttons].index("Delete…")
    await alice.press("Delete…", panel)
    assert [*panel.buttons][place] == "Keep it"


async def test_nobody_waits_for_someone_who_has_deleted_their_data(club, alice, bob, carol):
    casual, ranked = await duel(alice, bob), await duel(alice, carol, mode="ranked")
    await delete_data(alice)
    assert "Rematch" in ranked.buttons
    await bob.pick("THT" if "THT" in casual.buttons else "TTH", casual)
    assert "Rematch" in casual.buttons
