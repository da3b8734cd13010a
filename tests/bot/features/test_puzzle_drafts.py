"""The builder loses nobody's work."""

import pytest

from tests.bot.features.test_puzzles import PAIR, publish

TRIO = "seats: 3\nhats: 2\nwin: right >= 2"
RIDDLE = "seats: 4\nhats: 2\ngiven: sum(hats) > 0\n1 says I don't know\n4 says I know\nask: 4"


def titles(club):
    return dict(club.rows("SELECT title, version FROM puzzles"))


async def editing(author, title="Quokka"):
    await author.press("Manage", await author.run("puzzle show", puzzle=title))
    return await author.press("Edit")


async def text_of(author, panel):
    form = await author.open_form("As text", panel)
    return form.modal["components"][0]["component"]["value"]


async def on_page(author, text, pages):
    panel = await author.type(text, into="As text", on=await author.run("puzzle new"))
    for _ in range(pages):
        await author.press("Next", panel)
    return panel


async def test_a_new_puzzle_never_replaces_one_that_was_being_edited(club, alice):
    await publish(alice)
    opened_before = await alice.run("puzzle new")
    await alice.pick("5", await editing(alice))
    opened_after = await alice.press("Make your own", await alice.run("puzzle list"))
    for title, panel in [("Second", opened_after), ("Third", opened_before)]:
        await alice.type(f"title: {title}\n{TRIO}", into="As text", on=panel)
        await alice.press("Publish", panel)
    assert titles(club) == {"Quokka": 1, "Second": 1, "Third": 1}
    assert "There are 5 seats" in (await alice.press("Save changes", await editing(alice))).text
    assert titles(club)["Quokka"] == 2


async def test_every_page_of_an_edit_says_so_and_it_can_be_undone(alice):
    await publish(alice)
    panel = await alice.pick("5", await editing(alice))
    await alice.press("Undo my changes", panel)
    assert "There are 2 seats" in (await alice.press("Undo my changes", panel)).text
    while "Next" in panel.buttons:
        assert "You are editing" in (await alice.press("Next", panel)).text
    assert "You are editing" in (await alice.type("nonsense", into="As text", on=panel)).text


async def test_saving_an_edit_does_not_open_an_answer_that_was_shut_meanwhile(club, alice):
    await publish(alice)
    panel = await alice.pick("3", await editing(alice))
    await alice.press("Manage", await alice.run("puzzle show", puzzle="Quokka"))
    await alice.press("Shut the answer")
    assert "keeps the answer shut" in (await alice.press("Save changes", panel)).text


async def test_only_its_author_can_edit_a_puzzle(alice, bob):
    await publish(alice)
    panel = await alice.pick("3", await editing(alice))
    own = await bob.run("puzzle new")
    assert "Only its author" in (await bob.press_id(panel.buttons["Next"], own)).text
    assert "no changes" in (await bob.press_id(panel.buttons["Save changes"], own)).text


async def test_a_riddle_keeps_its_statements_through_other_kinds(club, alice):
    panel = await on_page(alice, RIDDLE, 3)
    before = await text_of(alice, panel)
    for choice in ("talk", "once", "team", "pass"):
        await alice.pick(choice, panel)
    await club.restart()
    assert await text_of(alice, await alice.pick("riddle", panel)) == before
    assert "pass: yes" in await text_of(alice, await alice.pick("team", panel))


async def test_a_team_keeps_its_goal_and_its_stacks(alice):
    panel = await on_page(alice, "seats: 2\nstacks: 3\nscore: right - wrong / 2", 3)
    before = await text_of(alice, panel)
    for choice in ("riddle", "talk", "team"):
        await alice.pick(choice, panel)
    assert await text_of(alice, panel) == before


async def test_seats_that_come_back_have_their_statements(alice):
    panel = await on_page(alice, RIDDLE, 0)
    before = await text_of(alice, panel)
    for seats in ("2", "3"):
        assert "4 says" not in await text_of(alice, await alice.pick(seats, panel))
    assert await text_of(alice, await alice.pick("4", panel)) == before


async def test_a_statement_that_was_removed_stays_removed(alice):
    panel = await on_page(alice, RIDDLE, 3)
    for step in ("talk", "riddle", "Next", "cut1", "Back", "team", "riddle"):
        await alice.pick(step, panel)
    assert "1 says" not in await text_of(alice, panel)


async def test_a_refusal_to_publish_leads_on(club, alice):
    await publish(alice)
    panel = await alice.type(
        f"title: quokka\n{PAIR}", into="As text", on=await alice.run("puzzle new")
    )
    stale = await alice.run("puzzle new")
    refusal = await alice.press("Publish", panel)
    await alice.press("Publish", await alice.type("Another", into="Title", on=refusal))
    assert "published or deleted already" in (await alice.press("Publish", stale)).text
    assert titles(club) == {"Quokka": 1, "Another": 1}


@pytest.mark.parametrize(
    ("page", "choices"),
    [
        (2, ["room", "nobody", "own"]),
        (3, ["once", "turn", "new"]),
        (3, ["pass", "guess"]),
        (4, ["one", "all", "own"]),
        (5, ["none", "own"]),
    ],
)
async def test_no_menu_destroys_what_was_typed(alice, page, choices):
    typed = "seats: 3\nhats: 3\n1 sees 3\ngiven: hat[1] != hat[2]\nanswers: in turn\nrepeat: no"
    panel = await on_page(alice, f"{typed}\nscore: right * right / 3", page)
    before = await text_of(alice, panel)
    assert await text_of(alice, await alice.pick(choices[0], panel)) != before
    for choice in choices[1:]:
        await alice.pick(choice, panel)
    assert await text_of(alice, panel) == before
