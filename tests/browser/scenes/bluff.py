"""Bluff, with hats and with dice."""

import random

from tests.bot.bluffers import gather, play_out, raises, whose_turn


async def bluff_for_two(club, alice, bob, carol, dave):
    board, people = await alice.run("hats bluff", opponent=bob, mode="ranked"), [alice, bob]
    yield "lobby", bob, board
    yield "rules", bob, await bob.press("Rules", board)
    await bob.press("Accept", board)
    yield "opening", alice, board
    yield "look", alice, await alice.press("Look", board)
    await alice.press(raises(board)[1], board)
    await bob.press(raises(board)[2], board)
    await alice.press(raises(board)[1], board)
    yield "bidding", bob, board
    await bob.press("Call", board)
    yield "called", bob, board
    yield "why", bob, await bob.press("Why?", board)
    await play_out(board, people, random.Random(1))
    yield "review", alice, board
    yield "profile", alice, await alice.run("profile")


async def bluff_for_five(club, alice, bob, carol, dave):
    people, chance = [alice, bob, carol, dave, club.person("Erin")], random.Random(2)
    board = await gather(*people)
    await play_out(board, people, chance, moves=9)
    for _ in range(2):
        await whose_turn(board, people).press(raises(board)[-1], board)
    yield "bidding", carol, board
    yield "look", carol, await carol.press("Look", board)
    await whose_turn(board, people).press("Call", board)
    yield "called", carol, board
    away = whose_turn(board, people)
    await club.wait(41)
    yield "away", away, board
    await away.press("I'm back", board)
    await play_out(board, people, chance)
    yield "review", alice, board


async def liars_dice(club, alice, bob, carol, dave):
    await alice.press("Play with friends", menu := await alice.run("help"))
    yield "help", alice, menu
    board = await gather(alice, command="dice bluff", seats=8)
    yield "opening", alice, board
    yield "every-bid", alice, (panel := await alice.press("All bids", board))
    await alice.press("Back", panel)
    yield "panel", alice, await alice.press(raises(panel)[2], panel)
    await play_out(board, [alice], random.Random(3))
    yield "review", alice, board
    yield "why", alice, await alice.press("Why?", board)


SCENES = [bluff_for_two, bluff_for_five, liars_dice]
