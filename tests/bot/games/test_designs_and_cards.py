import re

from tests.bot.plays import duel


async def test_designed_dice_are_duelled_with_after_a_restart(club, alice, bob):
    beats = "rock beats scissors, scissors beats paper, paper beats rock"
    made = await alice.run("dice design", beats=beats, faces=6)
    assert "The weakest win is **7/12 (58.3%)**.\nIt is proved" in made.text
    await club.restart()
    board = await bob.press("Duel with them", made)
    await bob.press("Start", board)
    assert {"Rock", "Scissors", "Paper"} <= board.buttons.keys()
    await bob.pick("Rock", board)
    assert "**Bot** picked **Paper**" in board.text


async def test_dice_that_cannot_be_made_are_refused_in_private(alice):
    refusal = await alice.run("dice design", beats="circle of 5", faces=2)
    assert (refusal.private, "Try 3 faces" in refusal.text) == (True, True)


async def test_most_tricks_wins_the_deck(alice, bob):
    board = await duel(alice, bob, mode="cards")
    await alice.pick("BRB", board)
    await bob.pick("BBR", board)
    ours, theirs = map(int, re.search(r"Tricks: (\d+) for BRB, and (\d+)", board.text).groups())
    winner = "A draw" if ours == theirs else "**Alice** wins" if ours > theirs else "**Bob** wins"
    assert winner in board.text
    assert "BBR beats BRB in 80.1% of decks" in board.text


async def test_the_odds_of_cards_of_several_rivals_and_of_any_clue(alice):
    assert "**BBR** · 80.11%" in (await alice.run("penney odds", patterns="bbr vs brb")).text
    assert (await alice.run("penney odds", patterns="bbr vs brb", heads="60%")).private
    assert "**TTH**" in (await alice.run("penney best", patterns="HHT, THH")).text
    story = "given: blue % 3 == 0 or green > blue"
    solved = await alice.run("island solve", counts="3 blue, 3 green", story=story)
    assert "**Green** sails on night **1**" in solved.text
