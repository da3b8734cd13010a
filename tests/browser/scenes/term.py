"""Designed dice, cards, the bank of questions, and what a host can put in a night."""

from unittest.mock import patch

from puzzles.questions import bank
from tests.bot.nights import Evening, ask_own, save_programme
from tests.bot.plays import duel
from tests.bot.riddles import answer_practice


async def next_questions(club, alice, bob, carol, dave):
    beats = "rock beats scissors, scissors beats paper, paper beats rock"
    yield "design", alice, await alice.run("dice design", beats=beats)
    yield "circle", alice, await alice.run("dice design", beats="circle of 5", faces=6)
    yield "cards", bob, await bob.run("penney odds", patterns="BBR vs BRB")
    yield "rivals", bob, await bob.run("penney best", patterns="HHTH, THHT, TTTT")
    story = "given: blue % 3 == 0 or green > blue"
    yield "given", carol, await carol.run("island solve", counts="6 blue, 3 green", story=story)
    for decks in 1, 3:
        board = await duel(carol, dave, mode="cards", races=decks)
        await carol.pick("BRB", board)
        if decks == 1:
            yield "picking", dave, board
        await dave.pick("BBR", board)
        yield "tricks", dave, board
    yield "why", dave, await dave.press("Why?", board)
    yield "lesson", dave, (panel := await dave.run("riddle"))
    yield "learnt", dave, await answer_practice(club, dave, panel)


async def question_bank(club, alice, *others):
    for number, kind in enumerate(bank.KINDS):
        if number % 3 == 0:
            await club.restart(down_for=24 * 60 * 60)
            panel = await alice.run("daily")
        with patch.object(bank, "KINDS", dict.fromkeys(bank.KINDS, bank.KINDS[kind])):
            await alice.press("Next question" if number % 3 else "Start", panel)
            yield kind, alice, panel
            yield f"{kind}-why", alice, await alice.press(next(iter(panel.buttons)), panel)


async def own_night(club, alice, bob, carol, dave):
    card = await save_programme(alice, "Friday", ["play.mode.coins", "guess.rung.ebert-3"])
    yield "shelf", alice, await alice.pick("guess", card)
    await alice.press("Back", card)
    asked = "How many people make a shared birthday more likely than not?"
    yield (
        "unready",
        alice,
        await ask_own(alice, card, "write", asked, "lots", "", "Count the pairs."),
    )
    yield (
        "preview",
        alice,
        await alice.send(await alice.open_form("Edit", card), asked, "23", "", "Count the pairs."),
    )
    await alice.press("Back", card)
    await ask_own(
        alice,
        card,
        "write",
        "Should you switch doors?",
        "Yes",
        "No\nIt makes no odds",
        "Two in three.",
    )
    yield "card", alice, await alice.press("Back", card)
    yield "moving", alice, await alice.choose(card.menu("Move a round"), [card.option("3. ")], card)
    yield "overview", alice, await alice.run("nights")
    evening = await Evening.in_round_one(club, alice, [bob, carol], programme="Friday")
    yield "duel", bob, evening.board
    yield "host", alice, evening.panel
    await evening.next(2)
    yield "duel-over", bob, evening.board
    for name in "puzzle", "number", "choices":
        await evening.next()
        yield name, bob, evening.board
        if name == "number":
            await bob.type("183", "Type your guess", evening.board)
        else:
            await bob.press(next(iter(evening.board.buttons)), evening.board)
        await evening.next()
        yield f"{name}-answer", bob, evening.board
    await evening.next()
    yield "files", alice, (files := await alice.press("Results", evening.board))
    yield "answers", alice, await alice.press("Each person's answers", files)


SCENES = [next_questions, question_bank, own_night]
