"""A posed puzzle at a table, and what a shut answer keeps secret."""

import json

import pytest

from bot.features.puzzles.shelf import classics
from puzzles.hats.games.team import HatSettings
from tests.bot.features.test_puzzles import publish
from tests.bot.features.test_verify import printed
from tests.bot.games.test_live_plans import record_of
from tests.bot.nights import save_programme
from tests.bot.plays import delete_data, exported
from tests.posed import open_table, posed
from tests.stores import on_both

RIDDLE = "seats: 2\nbag: 2 black, 1 white\n1 says I don't know\nask: 2"
FINED = "seats: 3\nodds: 2 black, 1 white\npass: yes\nscore: right - 3/2 * wrong"


async def card(person, title="Quokka"):
    return await person.run("puzzle show", puzzle=title)


async def shut(author):
    await author.press("Manage", await card(author))
    await author.press("Shut the answer")


async def solve(person, title="Quokka"):
    await person.press("Solve", await card(person, title))
    await person.press("Show the answer")


def forget_strict_plan(club, **changes):
    """Makes the stored answer one from version 0.2.0."""
    [(answer,)] = club.rows("SELECT answer FROM puzzles")
    old = json.loads(answer) | {"strict_plan": "", "key": ""} | changes
    club.rows("UPDATE puzzles SET answer = ?", json.dumps(old))


async def played(club, person, title="Quokka"):
    board = await person.press("Play", await card(person, title))
    await person.press("Start", board)
    await club.wait(200)
    return board


@pytest.mark.parametrize("is_shut", [False, True])
async def test_a_record_holds_the_plan_only_if_its_table_showed_it(club, alice, bob, is_shut):
    await publish(alice, text=FINED)
    if is_shut:
        await shut(alice)
    else:
        await solve(bob)
    assert "The team wins the game" in (await played(club, bob)).text
    record = await record_of(bob)
    [(answer,)] = club.rows("SELECT answer FROM puzzles")
    kept = json.loads(record)["start"]["settings"]["posed"]
    shown = {"plan": "Everyone says black.", "strict_plan": json.loads(answer)["strict_plan"]}
    for form, text in shown.items():
        assert json.loads(answer)[form]
        assert kept[form] == json.loads(record)["settings"]["posed"][form]
        assert kept[form] == ("" if is_shut else text)
    assert ("taken as given" in printed(record), "Bob (win)" in printed(record)) == (is_shut, True)


async def test_a_table_shows_its_plan_only_if_its_opener_has_seen_the_answer(club, alice, bob):
    await solve(bob, "The three sages")
    for person in (alice, bob):
        await person.press("Play", await card(person, "The three sages"))
    tables = [json.loads(record) for (record,) in club.rows("SELECT record FROM subjects")]
    hints = {table["host_id"]: table["settings"]["hints"] for table in tables}
    assert hints == {alice.id: False, bob.id: True}


@on_both
@pytest.mark.parametrize(
    ("text", "copy"), [(FINED, FINED.replace("right - 3/2", "2 * right - 3")), (RIDDLE, RIDDLE)]
)
async def test_a_later_copy_of_a_shut_puzzle_is_shut_too(club, alice, bob, text, copy):
    await publish(bob, "Earlier", text)
    await club.wait(60)
    await publish(alice, text=text)
    await shut(alice)
    await club.wait(60)
    await publish(bob, "Copy", copy)
    await club.wait(60)
    await alice.press("Manage", await card(alice))
    await alice.type(f"title: Quokka\nstory: Retold\n{text}", "As text", await alice.press("Edit"))
    await alice.press("Save changes")

    [(key,)] = club.rows("SELECT id FROM puzzles WHERE title = 'Copy'")
    theirs = await card(bob, "Copy")
    assert "Solve" not in theirs.buttons
    assert "answer shut" in (await bob.press_id(f"puzzle:solve:{key}", theirs.as_it_is())).text
    assert "Open the answer" not in (await bob.press("Manage", await card(bob, "Copy"))).buttons
    assert "Solve" in (await card(alice, "Copy")).buttons
    assert "Solve" in (await card(bob, "Earlier")).buttons
    await alice.press("Manage", await card(alice))
    await alice.press("Open the answer")
    assert "Solve" in (await card(bob, "Copy")).buttons


async def test_an_old_plan_that_cannot_be_read_is_refused_until_an_edit_solves_it(club, alice, bob):
    await publish(alice, text=FINED)
    [(key,)] = club.rows("SELECT id FROM puzzles")
    await save_programme(bob, "Friday", [f"play.puzzle.{key}"])
    forget_strict_plan(club, plan="gibberish ((")
    assert "Save changes" in (await bob.press("Play", await card(bob))).text
    assert "Save changes" in (await bob.run("night", programme="Friday")).text

    await alice.press("Manage", await card(alice))
    await alice.type(f"title: Quokka\n{FINED}", "As text", await alice.press("Edit"))
    await alice.press("Save changes")
    assert "Join" in (await bob.press("Play", await card(bob))).buttons


async def test_a_shut_riddle_gives_each_player_one_try(club, alice, bob, carol):
    await publish(alice, text=classics()["line"].rules)
    await shut(alice)
    panels = [await bob.press("Play", await card(bob)) for _ in range(2)]
    assert "just one try" in panels[0].text
    assert "that was your one try" in (await bob.pick("white", panels[0])).text
    await club.restart()
    assert "had your one try" in (await bob.pick("black", panels[1])).text
    assert "Play" not in (await card(bob)).buttons

    panels = [await carol.press("Play", await card(carol)) for _ in range(2)]
    async with club.all_at_once():
        for answer, panel in zip(("white", "black"), panels, strict=True):
            await carol.pick(answer, panel)
    assert sum("Your answer" in str(panel.components) for panel in panels) == 1

    assert (
        "Try again"
        in (await alice.pick("white", await alice.press("Play", await card(alice)))).text
    )


@on_both
async def test_a_table_shows_its_puzzles_words_until_their_author_leaves(club, alice, bob):
    await publish(alice, title="*Quokka*")
    await solve(bob)
    lobby = await bob.press("Play", await card(bob))
    assert "\\*Quokka\\* · 2 seats\nA zebu's tale" in lobby.text
    await bob.press("Start", lobby)
    await club.wait(200)
    await club.restart()
    assert "A zebu's tale" in (await bob.press("Rules", lobby)).text
    assert "Quokka" in (await bob.press("Rematch", lobby)).text
    assert "Quokka" not in await record_of(bob)
    assert "zebu" in str((await exported(alice))["table_sources"])
    await delete_data(alice)
    assert "Quokka" not in str(club.store.everything)
    assert "zebu" not in (await bob.press("Rules", lobby)).text


@pytest.mark.parametrize("title", ["Four behind a wall", "The muddy children"])
async def test_a_classics_table_has_its_title_and_story(alice, title):
    lobby = await alice.press("Play", await card(alice, title))
    [source] = [each.source for each in classics().values() if each.source.title == title]
    assert (title in lobby.text, source.story in lobby.text) == (True, True)


@pytest.mark.parametrize("key", ["wall", "sages"])
def test_a_classics_bots_play_by_the_textbook(key):
    puzzle = HatSettings(posed=classics()[key].posed).puzzle(0)
    for deal in puzzle.rules.deck:
        answers = puzzle.rules.play(puzzle.follow, deal)
        if key == "wall":
            speaker = 0 if deal[1] == deal[2] else 1
        else:
            speaker = 0 if deal[1:] == (1, 1) else 1 if deal[2] else 2
        assert answers == [hat if seat == speaker else -1 for seat, hat in enumerate(deal)]


async def test_a_review_names_a_bots_wrong_guess(alice):
    settings = HatSettings(posed=posed("seats: 2\nbag: 1..2\nwin: right == n", "seen[1]"))
    board = await open_table(alice, settings)
    await alice.press("Start", board)
    panel = await alice.press("Look", board)
    await alice.press("1" if ":\xa02" in panel.text or ":\xa0**2" in panel.text else "2", panel)
    assert "**Alice** was right. ❌ **Bot** was wrong." in board.text


@pytest.mark.parametrize(
    ("text", "said", "is_a_table"),
    [
        (
            "seats: 3\nhats: 2\nsees: line\nanswers: in turn\nscore: right",
            "Seat 1 gives up its own chance",
            False,
        ),
        (
            "seats: 5\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0",
            "No guess is safe",
            True,
        ),
    ],
)
async def test_solve_and_why_give_the_idea_and_no_code(club, alice, text, said, is_a_table):
    await publish(alice, text=text)
    await alice.press("Solve", await card(alice))
    answer = await alice.press("Show the answer")
    assert ("No plan can always win." in answer.text) == is_a_table
    for screen in (answer, await alice.press("Why?", await played(club, alice))):
        assert (said in screen.text, "`" in screen.text) == (True, False)
        assert ("If the number of white I see and hear" in screen.text) != is_a_table
        assert ("plan is in this file" in screen.text) == is_a_table
