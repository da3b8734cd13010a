"""/puzzle: building, publishing and using a puzzle, and the shelf."""

import asyncio
import json
import threading
from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

import pytest

from bot.commands.solve_queue import SolveQueue
from bot.features.puzzles import ids, pages, rules
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.rules import Draft
from bot.features.puzzles.shelf import classics
from bot.games.hats import describing
from bot.tables.player import Player, Press
from puzzles import PuzzleError, custom
from puzzles.chance import Draws
from puzzles.hats.catalogue.families import FAMILIES
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games.team import fits_a_table
from puzzles.hats.model import dealing
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.validating import read
from tests.stores import on_both

PAIR = "seats: 2\nhats: 2\nwin: right >= 1"
BEST = "seat 1: hat[2]\nseat 2: 1 - hat[1]"


async def publish(author, title="Quokka", text=PAIR):
    panel = await author.run("puzzle new")
    await author.type(f"title: {title}\nstory: A zebu's tale\n{text}", into="As text", on=panel)
    await author.press("Publish", panel)
    return panel


async def write(person, plan, title="Quokka"):
    await person.press("Write a plan", await person.run("puzzle show", puzzle=title))
    return await person.type(plan)


@pytest.mark.parametrize("key", [k for k, c in classics().items() if not c.is_for_logicians])
def test_a_classics_plan_scores_what_the_shelf_says(key):
    classic = classics()[key]
    puzzle, grade = read(classic.rules), custom.grade(classic.answer.plan, classic.rules)
    assert grade.exact
    assert grade.mean == classic.answer.score <= classic.answer.bound
    assert classic.answer.fits_a_table == fits_a_table(puzzle.rules)
    assert classic.rules == rules.bare(puzzle.outline)


async def test_a_newcomer_builds_the_wall_from_menus_across_a_restart(club, alice, bob):
    panel = await alice.run("puzzle new")
    for choices in (["4"], ["bag"], ["nobody"]):
        await alice.pick(*choices, panel)
        await alice.press("Next", panel)
    await alice.press("Back", panel)
    await alice.choose("build:set:sight:0:seen", ["2", "3"], panel)
    await alice.choose("build:page:sight:0", ["1"], panel)
    await club.restart()
    await alice.choose("build:set:sight:1:seen", ["3"], panel)
    assert "Seat 1 sees seats 2 and 3. Seat 2 sees seat 3. Seats 3 and 4 see nobody." in panel.text
    for choices in (["turn", "pass"], ["safe"], [], []):
        await alice.press("Next", panel)
        for choice in choices:
            await alice.pick(choice, panel)
    assert "Publish" not in panel.buttons
    await alice.type("My wall", into="Title")
    await alice.press("Publish")
    [(text,)] = club.rows("SELECT rules FROM puzzles")
    assert text == classics()["wall"].rules
    assert "**My wall**, by Alice" in (await bob.run("puzzle list")).text


def test_every_option_of_every_page_gives_a_draft_that_can_be_read():
    starts = [rules.bare(rung.problem.puzzle.outline) for rung in rungs().values()][::5]
    for draft in map(Draft, [*starts, classics()["total"].rules, classics()["spare"].rules]):
        for page in pages.PAGES.values():
            for control in page.controls(draft.outline, 1).values():
                options = getattr(control, "options", {})
                assert len(options) <= 25
                for __, outcome in options.values():
                    assert draft.with_outline(outcome).outline.seats == outcome.seats


async def test_a_refused_text_is_kept_and_a_draft_is_not_replaced_unasked(club, alice):
    await alice.run("puzzle new")
    panel = await alice.type("seats: 3\nhats: 2\n1 sees 7", into="As text")
    assert "Line 3" in panel.text
    await club.restart()
    await alice.run("puzzle new")
    assert "1 sees 7" in str((await alice.open_form("Mend the text")).modal)
    assert "replaces it" in (await alice.run("puzzle new", like="ebert-3")).text
    assert "nobody guesses wrong" in (await alice.press("Replace it")).text


@on_both
async def test_records_solve_and_deletion(club, alice, bob, carol):
    assert "Published!" in (await publish(alice)).text
    assert "leads both boards" in (await write(bob, "black")).text
    await carol.run("puzzle show", puzzle="quok")
    await carol.press("Solve")
    answer = await carol.press("Show the answer")
    assert "Proved best" in answer.text
    assert "||Seat 1: " in answer.text
    assert ("||💡 The total of all the hats" in answer.text, "`" in answer.text) == (True, False)
    assert "record: **Bob** · 75%" in (await alice.run("puzzle show", puzzle="Quokka")).text
    await write(carol, BEST)
    boards = await alice.press("Boards", await alice.run("puzzle show", puzzle="Quokka"))
    order = ["No plan can beat", "`#1` **Carol** · 100%", "blindly", "`#2` **Bob**", "record fell"]
    assert sorted(order, key=boards.text.index) == order

    await bob.run("puzzle show", puzzle="Quokka")
    await bob.press("Contest")
    await bob.press("1 hour")
    board = club.public[-1]
    assert "**Quokka**, by Alice" in board.text
    panel = await alice.run("privacy")
    [file] = (await alice.press("Export", panel)).pictures
    [kept] = json.loads(file)["servers"].values()
    assert kept["puzzles"][0]["story"] == kept["games"][0]["your_puzzle"]["story"]
    await alice.press("Delete…", panel)
    await alice.press("Delete", panel)
    for word in ("Quokka", "zebu", "Alice"):
        assert word not in str(club.store.everything) + board.text
    assert "at least 1 of you" in board.text


async def test_a_contest_shuts_the_answer_and_outlives_an_edit(club, mod, bob):
    panel = await publish(mod)
    old = await bob.run("puzzle show", puzzle="Quokka")
    await mod.press("Contest", panel)
    await mod.press("1 hour")
    board = club.public[-1]
    assert "no season points" in board.text
    assert "shut until" in (await bob.press("Solve", old)).text
    await bob.press("Write a plan", old)
    form = await bob.open_form("Type")

    await mod.run("puzzle show", puzzle="Quokka")
    await mod.press("Manage")
    await mod.press("Edit")
    await mod.pick("3")
    assert "Version 2" in (await mod.press("Save changes")).text
    refusal = await bob.send(form, "white")
    assert "rules have changed" in refusal.text
    assert "white" in refusal.text
    await bob.type("Bees", into="New team")
    assert "100%" in (await bob.type(BEST)).text
    await club.wait(3601)
    assert "**Bees** · wins 100%" in board.text
    assert not club.rows("SELECT * FROM points")


async def test_retyping_a_generated_contests_puzzle_does_not_open_its_answer(club, mod, bob):
    await mod.run("strategy contest")
    [(record,)] = club.rows("SELECT record FROM subjects")
    __, __, *lines, goal = json.loads(record)["generated"]["text"].splitlines()
    text = "\n".join([*lines, goal.replace(": ", ": 0 + (") + ")"])
    old = await publish(bob, text=text.replace("black", "red").replace("white", "blue"))
    key = old.buttons["Text"].split(":")[-1]
    assert {"Solve", "Play"}.isdisjoint(old.buttons)
    for verb in (PuzzleVerb.SOLVE, PuzzleVerb.PLAY):
        assert "shut until" in (await bob.press_id(ids.puzzle(verb, key), old)).text
    await club.wait(3601)
    assert {"Solve", "Play"} <= {*(await bob.run("puzzle show", puzzle="Quokka")).buttons}


async def test_a_rungs_contest_shuts_its_table_and_its_copies(alice, bob):
    old = await bob.run("strategy try", puzzle="ebert-3")
    await alice.run("strategy contest", puzzle="ebert-3")
    assert "shut until" in (await bob.press("Play", old)).text
    copy = await publish(bob, text="seats: 3\nhats: 2\npass: yes\nwin: wrong < 1 and right > 0")
    assert "shut until" in copy.text


@pytest.mark.parametrize(
    "change",
    ["sees: line", "answers: in turn", "pass: yes", "given: sum(hats) > 0", "1 is told hats[1]"],
)
def test_a_changed_rule_makes_another_puzzle(change):
    assert key_of(read(PAIR).rules) != key_of(read(f"{PAIR}\n{change}").rules)


async def test_titles_are_suggested_from_this_server_only(club, alice):
    await publish(alice)
    await publish(alice.at(await club.add_server("Other")), "Quokka abroad")

    async def suggested(command, option, typed):
        found = await alice.actor.autocomplete(club.channel, f"puzzle {command}", option, typed)
        return [choice["value"] for choice in found]

    [key] = await suggested("show", "puzzle", " QUOK")
    assert "zebu" in (await alice.run("puzzle show", puzzle=key)).text
    assert await suggested("show", "puzzle", "") == [key, *classics()]
    assert await suggested("show", "puzzle", "%") == []
    assert len(await suggested("new", "like", "")) == 25
    [rung, *__] = await suggested("new", "like", "31.")
    assert rung.endswith([*rungs()][-1])


async def test_a_servers_puzzles_plans_and_drafts_go_with_it(club, alice, bob):
    await publish(alice.at(await club.add_server("Other")), "Wombat")
    await publish(alice)
    await write(bob, BEST)
    await bob.run("puzzle new")
    await bob.type(f"title: Numbat\n{PAIR}", into="As text")
    traces = ("Quokka", "Numbat", str(club.channel.guild.id))
    assert all(trace in str(club.store.everything) for trace in traces)
    await club.tell_bot("guild_remove", club.env.bot.get_guild(club.channel.guild.id))
    await club.wait(30 * 24 * 3600)
    assert not any(trace in str(club.store.everything) for trace in traces)
    assert club.rows("SELECT title FROM puzzles") == [("Wombat",)]


async def test_a_shut_answer_hides_the_target_and_a_tables_hints(club, alice, bob):
    await publish(alice)
    await alice.press("Manage")
    assert "Solve" in (await alice.press("Shut the answer")).buttons
    card = await bob.run("puzzle show", puzzle="Quokka")
    assert {"Solve", "Manage"}.isdisjoint(card.buttons)
    assert "Best possible" not in card.text
    await bob.press("Play", card)
    assert "Join" in club.public[-1].buttons
    [(record,)] = club.rows("SELECT record FROM subjects")
    assert json.loads(record)["settings"]["hints"] is False
    assert "Quokka" not in record
    assert "Best possible" not in (await write(bob, "black")).text


async def test_a_plan_that_beats_an_unproved_answer_is_the_best_known(alice, bob):
    weak = rules.Answer("black", Fraction(1, 2), Fraction(1), True)
    with patch.dict(
        classics(),
        wall=replace(classics()["wall"], rules=rules.bare(read(PAIR).outline), answer=weak),
    ):
        assert "beats the best known" in (await write(bob, "white", "wall")).text
        assert "Best known: wins 3/4" in (await alice.run("puzzle show", puzzle="wall")).text
        await alice.press("Solve")
        answer = await alice.press("Show the answer")
    assert "no plan can beat 100%" in answer.text
    assert "**Bob** found this plan" in answer.text


async def test_limits_removal_and_titles_as_text(club, alice, bob, mod):
    title = "@everyone **{x}** [a](b)"
    assert r"\@everyone \*\*{x}" in (await publish(alice, title)).text
    await publish(bob, title.upper())
    assert "has that title already" in bob.sees[-1].text
    with patch.object(rules, "MOST_FOR_AN_AUTHOR", 1):
        await publish(alice, "Second")
    assert "which is the most" in alice.sees[-1].text
    card = await mod.run("puzzle show", puzzle="everyone")
    key = card.buttons["Manage"].split(":")[-1]
    theirs = await bob.run("puzzle show", puzzle=key)
    assert "Only its author" in (await bob.press_id(f"puzzle:remove:{key}", theirs)).text
    for label in ("Manage", "Remove…", "Remove it"):
        await mod.press(label, card)
    assert "has been removed" in (await bob.press("Text", theirs)).text


async def test_a_puzzle_stays_in_its_server_or_its_dm(club, alice):
    await publish(alice)
    await publish(club.in_dms("Dana"), "Dana's own")
    elsewhere = alice.at(await club.add_server("Other"))
    for person in (elsewhere, club.in_dms("Eve")):
        assert "None yet" in (await person.run("puzzle list")).text
    assert len(club.rows("SELECT id FROM puzzles")) == 2


async def test_the_solver_is_capped_for_a_person_and_a_server():
    class Stuck:
        async def solve(self, job):
            await go_on.wait()

    def run(user_id):
        return queue.run(Press(1, 7, 1, Player(user_id, "")), dict, lambda: asyncio.sleep(0))

    go_on, queue = asyncio.Event(), SolveQueue(Stuck())
    running = [asyncio.create_task(run(user_id)) for user_id in (1, 2, 3)]
    await asyncio.sleep(0)
    for user_id, why in [(1, "your last puzzle"), (4, "for this server")]:
        with pytest.raises(PuzzleError, match=why):
            await run(user_id)
    go_on.set()
    await asyncio.gather(*running)
    await run(1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("seats: 3\nhats: red, blue\nwin: right == 1", "exactly 1 of you is right"),
        ("seats: 3\nodds: 2 black, 1 white\nscore: right - 2 * wrong", "a wrong one costs 2"),
        (
            "seats: 3\nhats: 2\npass: yes\nscore: if wrong > 0 then -4 else right * right",
            "loses 4 points. If not, 1, 2 or 3 right guesses earn 1, 4 or 9 points",
        ),
        ("seats: 3\nhats: 2\ngiven: count(hats, white) != 1\nscore: right", "hats is not 1"),
        ("seats: 2\ndeals: 15 5, 16 5\nscore: right * right", "`15 5` `16 5`"),
        ("seats: 3\nbag: 1..4\nanswers: in turn\nrepeat: no\nscore: right", "Nobody may repeat"),
        ("seats: 3\nhats: 1..3\n1 is told sum(hats)\nscore: right", "told the total"),
        ("seats: 3\nhats: 2\ngiven: count(hats, white) > 1\nscore: right", "at least 2 hats"),
        ("seats: 100\nhats: 1..999\nsees: ring\n1 sees 5..90\nscore: right", "seats 5–90"),
    ],
)
def test_any_puzzle_is_said_in_words_and_drawn(text, said):
    puzzle = read(text)
    assert said in describing.facts(puzzle)
    assert len(describing.facts(puzzle)) < 1000
    assert describing.who_sees_whom(puzzle.rules)[0].image


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.title)
def test_a_generated_puzzles_rules_are_all_said_in_plain_words(family):
    draws = Draws("seed", "puzzle")
    for _ in range(40):
        facts = describing.facts(read("\n".join(family.sketch(draws).lines)))
        assert "`" not in facts
        assert "the rest" not in facts
        assert len(facts) < 450


async def test_no_press_lists_a_puzzles_deals_on_the_event_loop(alice):
    await publish(alice, text=f"{PAIR}\ngiven: count(hats, black) >= 1")
    every_deal, on_loop = dealing.every_deal, set()

    def noting(outline):
        on_loop.add(threading.current_thread() is threading.main_thread())
        return every_deal(outline)

    with patch.object(dealing, "every_deal", noting):
        for button in ("Contest", "Solve", "Text", "Manage", "Write a plan"):
            card = await alice.run("puzzle show", puzzle="Quokka")
            stored._small.cache_clear()
            stored._large.cache_clear()
            await alice.press(button, card)
        stored._small.cache_clear()
        stored._large.cache_clear()
        await alice.type(BEST)
        await alice.press("Show me")
        # Workers go unnoted, so this shows that the patch can see a listing at all.
        await asyncio.to_thread(lambda: read(f"{PAIR}\ngiven: hat[1] is black").rules)
    assert on_loop == {False}


async def test_a_damaged_draft_gives_way_to_a_new_one(club, errors, alice):
    await alice.pick("4", await alice.run("puzzle new"))
    club.rows("UPDATE drafts SET plan = substr(plan, 1, 20)")
    assert "Published" in (await publish(alice)).text
    assert "Draft (no id) cannot be read" in errors.take()


async def test_a_damaged_puzzle_can_be_removed(club, errors, alice, bob, mod):
    await publish(alice)
    club.rows("UPDATE puzzles SET answer = '{'")
    theirs, card = [await each.run("puzzle show", puzzle="Quokka") for each in (bob, mod)]
    assert ("is damaged" in theirs.text, [*theirs.buttons]) == (True, ["Puzzles"])
    assert "Only its author" in (await bob.press_id(card.buttons["Remove it"], theirs)).text
    await mod.press("Remove it", card)
    assert club.rows("SELECT id FROM puzzles") == []
    assert "Answer (no id) cannot be read" in errors.take()
