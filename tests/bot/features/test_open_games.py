from unittest.mock import patch

import pytest

from tests.bot.features.test_tournament import main_board, sign_up
from tests.bot.plays import duel, hat_line, waiting
from tests.stores import on_both

pytestmark = on_both


async def choose(person, title):
    listing = await person.run("games")
    return await person.pick(listing.option(title), listing)


async def test_it_lists_mine_anywhere_and_everyones_here(club, alice, bob, carol):
    assert "Nothing is open" in (await alice.run("games")).text
    den = club.channel.guild.create_text_channel("den")
    await club.person("Dave", den).run("island play")
    mine = await duel(club.person("Erin", den), alice.at(den), "dice duel")
    await hat_line(bob)
    await carol.run("strategy contest")
    own, _, others = (await alice.run("games")).text.partition("Others in this channel")
    assert f"[Odd dice](<https://discord.com/channels/{den.guild.id}/{den.id}/{mine.id}>)" in own
    assert ("Hat puzzles" in others, "Contest" in others, "island" in own + others) == (
        True,
        True,
        False,
    )


async def test_a_board_is_brought_to_the_bottom_and_plays_on(club, alice, bob, carol):
    old = await duel(alice, bob)
    await carol.run("dice sets")
    await choose(bob, "Penney")
    await bob.press("Post it again")
    new = club.public[-1]
    assert old.id not in [message.id for message in club.public]
    await alice.pick("HHH", new)
    await bob.pick("THH", new)
    assert [board.id for board in club.public if "Rematch" in board.buttons] == [new.id]


async def test_only_the_host_or_a_moderator_ends_a_game(club, alice, bob):
    board = await duel(alice, bob)
    panel, end = await choose(bob, "Penney"), (await choose(alice, "Penney")).buttons["End it"]
    assert [*panel.buttons] == ["Post it again"]
    assert "Only its host" in (await bob.press_id(end, panel)).text
    await alice.press("End it")
    assert "ended early" in board.text
    assert "is over" in (await bob.press_id(end, panel)).text


async def test_not_even_a_moderator_escapes_a_ranked_loss(club, mod, bob):
    board = await duel(mod, bob, mode="ranked")
    assert "counts as your loss" in (await choose(mod, "Penney")).text
    await mod.press("Forfeit")
    assert "**Mod** forfeits" in board.text
    [(user_id, rating)] = club.rows("SELECT user_id, rating FROM ratings")
    assert (user_id, rating < 1500) == (mod.id, True)


async def test_ending_a_tournament_lets_a_match_that_has_begun_play_on(club, alice):
    board, people = await sign_up(club, alice, 4, format="knockout")
    await alice.press("Start", board)
    matches = waiting(club)
    for name in ("P1", "P4"):
        await people[name].press("Ready", matches["P1", "P4"])
    await choose(alice, "Knockout")
    assert "for good?" in (await alice.press("End it")).text
    assert club.phases == ["planning", "playing"]
    await alice.press("Yes, end it")
    assert "ended early" in main_board(club).text
    assert club.phases == ["closed", "playing"]
    await club.wait(120)
    assert club.rows("SELECT user_id FROM ratings") == [(people["P1"].id,)]


async def test_a_player_who_ends_their_tournament_match_loses_it(club, mod):
    board, people = await sign_up(club, mod, 4, format="knockout")
    await mod.press("Start", board)
    match = waiting(club)["P1", "P4"]
    assert "Tournament match" in (await people["P1"].run("games")).text
    await choose(people["P1"], "P1 and P4")
    await people["P1"].press("Forfeit")
    assert "**P4** takes the match" in match.text


async def test_a_game_of_another_server_is_out_of_reach(club, mod):
    far = await club.add_server("Elsewhere")
    board = await club.person("Erin", far).run("hats play")
    table_id = board.buttons["Rules"].split(":")[1]
    assert (
        "can't find that game"
        in (await mod.press_id(f"open:{table_id}:end", await mod.run("help"))).text
    )
    assert club.phases == ["lobby"]


@pytest.mark.parametrize("command", ["hats play", "strategy contest", "tournament"])
async def test_open_games_are_limited(club, alice, bob, carol, command):
    with patch.multiple("bot.commands.checks", MOST_OPEN_FOR_A_HOST=2, MOST_OPEN_IN_A_SERVER=3):
        for _ in range(2):
            await alice.run("dice duel", opponent=bob)
        assert "You have 2 games open" in (await alice.run(command)).text
        assert not (await bob.run(command)).private
        assert "This server has 3" in (await carol.run(command)).text
        await bob.press("Decline")
        assert not (await alice.run(command)).private


async def test_commands_are_limited_but_moves_are_not(club, alice, bob):
    board = await duel(alice, bob)
    replies = [await alice.run("games") for _ in range(30)]
    assert ["a lot of commands" in reply.text for reply in replies] == [False] * 29 + [True]
    await alice.pick("HHH", board)
    assert "picked" in board.text
    assert "Your games" in (await bob.run("games")).text
    await club.wait(60)
    assert "Your games" in (await alice.run("games")).text


async def test_manage_messages_ends_games_only_in_the_channel_of_the_press(club, alice):
    warden = club.person("Warden", may=["manage_messages"])
    board = await alice.run("hats play")
    await warden.press("Join", board)
    elsewhere = warden.at(club.channel.guild.create_text_channel("den"))
    for person, phase in [(elsewhere, "lobby"), (warden, "closed")]:
        panel = await choose(person, "Hat")
        await person.press_id(panel.buttons["Post it again"].replace("bring", "end"), panel)
        assert club.phases == [phase]


async def test_like_games_differ_by_age_and_by_who_is_awaited(club, alice, bob, carol):
    await alice.run("dice duel", opponent=bob, pace="day")
    await club.wait(3 * 3600)
    await alice.run("dice duel", opponent=carol, pace="day")
    text = (await alice.run("games")).text
    assert "waiting for **Bob** · 3 hours ago" in text
    assert "waiting for **Carol** · just now" in text


async def test_it_lists_public_threads_and_for_a_moderator_the_whole_server(club, mod, alice, bob):
    await bob.at(await club.add_thread()).run("hats play")
    await bob.at(club.channel.guild.create_text_channel("den")).run("island play")
    text = (await alice.run("games")).text
    assert ("Hat puzzles" in text, "island" in text) == (True, False)
    assert "island" in (await mod.run("games")).text.partition("Elsewhere in the server")[2]


async def test_a_damaged_game_is_left_out(club, alice, errors):
    await alice.run("hats play")
    club.rows("UPDATE subjects SET record = '{'")
    await alice.run("island play")
    text = (await alice.run("games")).text
    assert ("Hat puzzles" in text, "island" in text, bool(errors.take())) == (False, True, True)
