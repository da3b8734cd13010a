"""/puzzle, for puzzles for logicians."""

import json
import re
from itertools import chain

import pytest

from bot.features.puzzles import logicians, pages, rules
from bot.features.puzzles.rules import Draft
from bot.features.puzzles.shelf import classics
from bot.games.logic import verdicts
from puzzles import PuzzleError
from puzzles.hats.text.validating import read
from tests.bot.features.test_puzzle_drafts import on_page, text_of
from tests.bot.features.test_puzzles import PAIR, publish

KEYS = ["line", "muddy", "birthday", "product", "neighbours", "bar", "stamps"]
LINE, MUDDY = classics()["line"].rules, classics()["muddy"].rules


@pytest.mark.parametrize("key", KEYS)
def test_a_classic_can_be_played_and_changed_by_any_menu(key):
    classic = classics()[key]
    assert classic.is_for_logicians
    assert classic.answer == logicians.solved(classic.rules)
    assert classic.rules == rules.bare(read(classic.rules).outline)
    draft = Draft(classic.rules)
    for page in pages.PAGES.values():
        menus = (page.controls(draft.outline, focus).values() for focus in (1, 26, 51, 126, 999))
        for control in chain(*menus):
            for __, outcome in getattr(control, "options", {}).values():
                assert draft.with_outline(outcome).outline.statements == outcome.statements


async def test_a_riddle_is_built_from_menus_and_answered(club, alice, bob):
    panel = await alice.run("puzzle new")
    for choices in ([], ["bag"], ["line"], ["riddle", "ask3"]):
        for choice in choices:
            await alice.pick(choice, panel)
        if choices == ["bag"]:
            await alice.choose("build:set:hats:0:amount", ["3"], panel)
        await alice.press("Next", panel)
    assert "2 answers, not one" in panel.text
    await alice.pick("sure", panel)
    await alice.pick("cut1", panel)
    await alice.pick("unsure", panel)
    await alice.choose("build:page:goal:0", ["1"], panel)
    await alice.pick("unsure", panel)
    assert "exactly one answer" in panel.text
    await alice.choose("build:page:goal:1", ["2"], panel)
    await alice.pick("sure", panel)
    assert "Statement 3, `3 says I know`, is idle" in panel.text
    await alice.press("Next", panel)
    await alice.press("Next", panel)
    await alice.type("Queue", into="Title")
    await alice.press("Publish")
    assert club.rows("SELECT rules FROM puzzles") == [(LINE,)]

    card = await bob.run("puzzle show", puzzle="Queue")
    assert [*card.buttons] == ["Play", "Solve", "Text"]
    await bob.press("Play")
    assert "It isn't" in (await bob.pick("white")).text
    assert "Right!" in (await bob.pick("black")).text
    assert "Statement 1 of 3" in (await bob.press("Explain it")).text
    await bob.press("Next")
    assert "So the answer is" in (await bob.press("Next")).text


async def test_a_large_riddles_answer_is_typed(alice):
    await alice.run("puzzle show", puzzle="product")
    panel = await alice.press("Play")
    assert "`four`" in (await alice.type("four", into="Type your answer", on=panel)).text
    assert "It isn't" in (await alice.type("4, 12", into="Type your answer", on=panel)).text
    assert "Right!" in (await alice.type("Thirteen and 4", into="Type your answer", on=panel)).text


COLOURS, NUMBERS = "seats: 3\nhats: 3\nask: all", "seats: 2\nhats: 1..20\nask: all"


@pytest.mark.parametrize(
    "typed",
    [
        "BWR",
        "b, w, r.",
        "⚫⚪🔴",
        "**Black** white & red!",
        "Seat 1: B, seat 2 is W, seat 3 has red",
    ],
)
def test_colours_are_read_as_people_type_them(typed):
    assert logicians.as_answer(read(COLOURS).outline, typed) == (0, 1, 2)


@pytest.mark.parametrize("typed", ["(4,13)", "4&13", "four thirteen", "It's 4 and 13."])
def test_numbers_are_read_as_people_type_them(typed):
    assert logicians.as_answer(read(NUMBERS).outline, typed) == (4, 13)


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (COLOURS, "seat 2 black, seat 1 white, seat 3 red"),
        (COLOURS, "not black white red"),
        (COLOURS, "black white blue"),
        (COLOURS, "0 1 2"),
        (NUMBERS, "4.13"),
        (NUMBERS, "4 or 13"),
        (NUMBERS, "?"),
    ],
)
def test_an_unclear_answer_is_refused(text, typed):
    with pytest.raises(PuzzleError, match="can't read"):
        logicians.as_answer(read(text).outline, typed)


def test_a_talks_solution_says_who_knows_when():
    puzzle = read("seats: 3\nbag: 3 black, 2 white\nsees: line\ntalk: in turn")
    told = verdicts.of_talk(puzzle, 10**6, by_seat=True).replace("\xa0", " ")
    assert "For seat 1, the time to know is round 1 (1 deal) or never (6 deals)." in told
    assert "For seat 3, the time to know is round 1 (7 deals)." in told


async def test_a_riddle_with_no_answer_says_why_and_cannot_be_played(alice):
    card = await publish(alice, text="seats: 2\nhats: 2\n1 says I know\n2 says I know")
    assert "Play" not in card.buttons
    assert "||It has no answer: statement 1" in (await alice.press("Solve")).text
    assert "Next" not in (await alice.press("Explain it")).buttons


async def test_a_riddle_that_is_too_large_is_kept_but_not_published(alice):
    await alice.run("puzzle new")
    text = "title: Big\nseats: 16\nhats: 2\n" + "all say I don't know\n" * 20
    panel = await alice.type(text, into="As text")
    assert "too large" in panel.text
    assert "Publish" not in panel.buttons


async def test_a_talk_opens_a_table_without_its_authors_words(club, alice):
    card = await publish(alice, text=MUDDY)
    assert "on 31 of the 31 deals" in (await alice.press("Solve", card)).text
    await alice.press("The puzzle")
    await alice.press("Play")
    assert "speaking at once" in club.public[-1].text
    [(record,)] = club.rows("SELECT record FROM subjects")
    assert json.loads(record)["settings"]["text"] == MUDDY


async def test_old_buttons_are_refused_once_the_kind_changes_or_the_answer_is_shut(alice, bob):
    await publish(alice, text=PAIR)
    team = await bob.run("puzzle show", puzzle="Quokka")
    await edit(alice, LINE)
    assert "has no plan" in (await bob.press("Contest", team)).text
    assert "rules have changed" in (await bob.press("Write a plan", team)).text
    solved = await bob.press("Solve", await bob.run("puzzle show", puzzle="Quokka"))
    await alice.press("Manage")
    await alice.press("Shut the answer")
    assert "keeps the answer shut" in (await bob.press("Explain it", solved)).text
    await edit(alice, PAIR)
    assert "rules have changed" in (await bob.press("Explain it", solved)).text


async def test_an_author_is_told_that_a_shut_riddle_gives_one_try(alice):
    panel = await alice.run("puzzle new")
    await alice.type(f"title: Quokka\n{LINE}", into="As text")
    while "Next" in panel.buttons:
        await alice.press("Next", panel)
    assert "one try" not in panel.text
    assert "one try" in (await alice.pick("1", panel)).text
    await alice.press("Publish")
    assert "one try" in (await alice.press("Manage")).text
    await alice.press("Edit")
    await alice.type(f"title: Quokka\n{PAIR}", into="As text")
    await alice.press("Save changes")
    assert "one try" not in (await alice.press("Manage")).text


async def edit(author, text):
    await author.press("Manage")
    await author.press("Edit")
    await author.type(f"title: Quokka\n{text}", into="As text")
    await author.press("Save changes")


async def test_an_author_sees_the_several_answers_and_adds_the_line_that_is_offered(alice):
    text = "seats: 3\nbag: 3 black, 2 white\nsees: line\n1 says I don't know\nask: 3"
    panel = await on_page(alice, text, 0)
    assert "It has 2 answers, not one.\n• ⚫ black\n• ⚪ white" in panel.text.replace("\xa0", " ")
    assert ("Adding `2 says I don't know`" in panel.text, "idle" in panel.text) == (True, False)
    await alice.press("Add that line", panel)
    assert ("exactly one answer" in panel.text, "Add that line" in panel.buttons) == (True, False)
    await alice.press_id("build:settle:seats", panel)
    assert (await text_of(alice, panel)).endswith("know\n2 says I don't know\nask: 3")


async def test_statements_about_hats_and_facts_are_added_from_menus(alice):
    panel = await on_page(alice, "seats: 3\nhats: sun, Moon\nask: all", 4)
    await alice.choose("build:page:goal:0:25", ["100"], panel)
    await alice.pick("news", panel)
    await alice.choose("build:page:goal:100", ["101"], panel)
    await alice.pick("could", panel)
    await alice.choose("build:page:goal:101:25", ["51"], panel)
    await alice.pick("tell3", panel)
    await alice.choose("build:page:goal:51:25", ["26"], panel)
    await alice.pick("mine0", panel)
    assert "📣 Everyone learns that at least 1 hat is sun." in panel.text
    assert "“I know seat 3's hat.”" in panel.text
    assert "exactly one answer" in panel.text
    assert (await text_of(alice, panel)).splitlines()[3:-1] == [
        "all learn count(hats, sun) >= 1",
        "2 says it could be that count(hats, sun) >= 1",
        "2 says I know hat[3]",
        "2 says my hat is sun",
    ]
    await alice.press_id("build:page:hats", panel)
    await alice.type("red, blue", into="Name the hats", on=panel)
    await alice.press("Back", panel)
    await alice.pick("2", panel)
    assert "(hats, red) >= 1\n2 says my hat is red\n" in await text_of(alice, panel)


@pytest.mark.parametrize(
    ("text", "line"), [(PAIR, "\nwin: "), (LINE, "\n1 says "), (MUDDY, "\ntalk: ")]
)
async def test_as_text_shows_an_example_of_the_same_kind_that_works(alice, text, line):
    form = await alice.open_form("As text", await on_page(alice, text, 0))
    __, whole, more = form.modal["components"][1]["content"].split("```")
    assert line in whole
    for extra in re.findall("^`(.+)`$", more, re.MULTILINE):
        key = extra.partition(":")[0]
        kept = [each for each in whole.splitlines() if not each.startswith(f"{key}:")]
        assert extra in read("\n".join([*kept, extra])).outline.text()


@pytest.mark.parametrize(("key", "answer"), [("bar", "white white black"), ("stamps", "red")])
async def test_a_classic_with_facts_is_answered_and_explained_with_no_formula(alice, key, answer):
    card = await alice.run("puzzle show", puzzle=key)
    assert "`" not in card.text
    await alice.press("Play")
    assert "Right!" in (await alice.pick(answer)).text
    step = await alice.press("Explain it")
    while "Next" in step.buttons:
        assert "`" not in step.text
        step = await alice.press("Next")
    assert "So the answer is" in step.text


@pytest.mark.parametrize("goal", ["ask: all", "win: right >= 1"])
async def test_the_longest_own_hats_and_statements_fit_on_every_page(alice, goal):
    names = [letter * 12 for letter in "abcdefg"]
    fact = " + ".join(f"hat[{1 + n % 6}]" for n in range(11))
    lines = [f"title: Quokka\nstory: {'_*' * 250}\nseats: 6\nodds: 9 {', 2 '.join(names)}"]
    lines += [f"{seat} wears {seat}0 {', '.join(names[:6])}" for seat in range(1, 6)]
    lines += [f"given: {fact} > {n}" for n in range(4)]
    said = [f"2 says it could be that {fact} > {n}" for n in range(14)]
    text = "\n".join([*lines, *said * goal.startswith("ask"), goal])
    panel = await on_page(alice, text, 6)
    assert ("Seat 1's hat is" in panel.text, "Publish" in panel.buttons) == (True, True)
    if goal.startswith("ask"):
        assert "needs exactly one answer" in (await alice.press("Publish", panel)).text
