import discord
import pytest

from bot.delivery.permissions import NEEDED
from tests.bot.plays import call_by_the_plan, duel, hat_line
from tests.bot.rights import allow_only, member


async def test_the_next_player_hosts_when_the_host_leaves(alice, bob):
    board = await alice.run("hats play")
    await bob.press("Join")
    assert "Only the host" in (await bob.press("Start")).text
    await alice.press("Leave")
    assert "**Bob** can press **Start** to play with 4 bots" in board.text
    await bob.press("Leave")
    assert "**Bob** closed this table" in board.text


async def test_a_full_lobby_offers_another_table(alice, bob, carol):
    board = await alice.run("dice duel", dice="efron")
    await bob.press("Join")
    assert "Join" not in board.buttons
    another = await carol.press("New table")
    assert "Efron's dice" in another.text
    assert "Seated (1 of 2): **Carol**" in another.text


async def test_two_take_the_last_seat_together(club, alice, bob, carol):
    board = await alice.run("penney challenge")
    async with club.all_at_once():
        await bob.press("Join")
        await carol.press("Join")
    assert "Seated (2 of 2): **Alice** and **Bob**" in board.text
    assert "This table is full" in carol.sees[-1].text
    assert "New table" in carol.sees[-1].buttons


async def test_eight_get_ready_together(club):
    host, *others = people = [club.person(f"Player{number}") for number in range(8)]
    board = await host.run("hats play")
    async with club.all_at_once():
        for person in others:
            await person.press("Join")
    assert "Seated (8 of 100)" in board.text
    await host.press("Start")
    async with club.all_at_once():
        for person in people:
            await person.press("Ready")
    assert "Look" in board.buttons


async def test_a_challenge_is_for_one_person(alice, bob, carol):
    board = await alice.run("penney challenge", opponent=bob)
    assert "kept for" in (await carol.press("Accept")).text
    assert "kept for" in (await alice.press("Accept")).text
    assert "don't have a seat" in (await carol.press("Decline")).text
    await bob.press("Decline")
    assert "declined" in board.text


async def test_an_ignored_challenge_costs_nothing(club, alice, bob, carol):
    ignored = await alice.run("penney challenge", opponent=bob)
    assert "pick a die" in (await duel(bob, carol, "dice duel")).text
    await club.wait(600)
    assert "has closed" in ignored.text
    assert club.pings == []
    assert "Nobody is on the board" in (await bob.run("leaderboard")).text


async def test_nobody_can_challenge_themselves_or_an_app(club, alice):
    for opponent, cause in [(alice, "yourself"), (club.person("Robo", bot=True), "Apps can't")]:
        refusal = await alice.run("penney challenge", opponent=opponent)
        assert refusal.private
        assert cause in refusal.text
    assert club.phases == []


async def test_only_the_host_ends_or_extends_the_planning(alice, bob):
    board = await alice.run("hats play", seats=4)
    await bob.press("Join")
    await alice.press("Start")
    assert "The bots follow this plan" in board.text
    for label in ("Deal", "Add time"):
        assert "Only the host" in (await bob.press(label)).text
    await alice.press("Add time")
    assert board.deadline == 600
    await bob.press("Ready")
    assert "already" in (await bob.press("Ready")).text
    await alice.press("Deal")
    assert "Look" in board.buttons


async def test_the_permissions_in_the_invite_are_enough(club):
    role = allow_only(club, NEEDED)
    board, people = await hat_line(member(club, "Alice", role), member(club, "Bob", role))
    await call_by_the_plan(people[0])
    await club.wait(5)
    assert len(club.pings) == 1
    await club.wait(120)
    assert "The team wins" in board.text
    assert club.pings == []


async def test_without_attach_files_the_game_goes_on_in_text(club):
    alice = member(
        club, "Alice", allow_only(club, NEEDED & ~discord.Permissions(attach_files=True))
    )
    await club.restart()
    board, _ = await hat_line(alice)
    panel = await call_by_the_plan(alice)
    assert "The team wins" in board.text
    assert board.pictures == panel.pictures == []


@pytest.mark.parametrize("command", ["penney challenge", "hats play"])
async def test_a_missing_permission_is_named(club, command):
    alice = member(club, "Alice", allow_only(club, discord.Permissions(view_channel=True)))
    refusal = await alice.run(command)
    assert refusal.private
    assert "**Send Messages**" in refusal.text


async def test_a_permission_lost_in_a_game_is_named(club):
    alice = member(club, "Alice", allow_only(club, NEEDED))
    await hat_line(alice)
    allow_only(club, discord.Permissions(view_channel=True))
    await call_by_the_plan(alice)
    assert "may be stuck until I have **Send Messages**" in alice.sees[-1].text
