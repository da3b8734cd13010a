"""A puzzle with hats of its own, from the builder to a live table."""

from tests.bot.features.test_puzzle_drafts import on_page, text_of
from tests.bot.features.test_puzzles import publish, write
from tests.bot.features.test_verify import printed
from tests.bot.games.test_live_plans import record_of

COINS = "seats: 2\nhats: Heads, tails\nwin: right >= 1"


async def test_the_builder_names_the_hats_and_keeps_their_names(alice):
    panel = await on_page(alice, "seats: 2\nbag: 2 black, 1 white\nwin: right >= 1", 1)
    await alice.type("2 May, 1 red", into="Name the hats", on=panel)
    assert "holds 1 🔴 red and 2 May" in panel.text.replace("\xa0", " ")
    assert "hats: red, May" in await text_of(alice, await alice.pick("hats", panel))
    refusal = await alice.type("odd, even", into="Name the hats", on=panel)
    assert "already has a meaning" in refusal.text


async def test_new_names_keep_the_odds_and_the_clues(alice):
    text = "seats: 2\nodds: 3 black, 2 white\n1 is told count(hats, white)\nwin: right >= 1"
    panel = await on_page(alice, text, 1)
    await alice.type("Mai, Juni", into="Name the hats", on=panel)
    assert "Mai (3 in 5)" in panel.text
    assert "the number of Juni hats" in panel.text


async def test_a_name_that_the_font_lacks_is_drawn_as_a_number_with_a_key(alice):
    panel = await on_page(alice, "seats: 2\nhats: кот, 犬\nwin: right >= 1", 1)
    assert "In pictures, 1 = 犬." in panel.text


async def test_a_plan_is_written_and_played_in_the_puzzles_own_words(club, alice):
    await publish(alice, text=COINS)
    graded = await write(alice, "Everyone says heads")
    assert "Hats, from seat 1: `tails tails`\nAnswers: `Heads Heads`" in graded.text
    board = await alice.press("Play", await alice.run("puzzle show", puzzle="Quokka"))
    await alice.type("Everyone says tails", into="Write a plan", on=board)
    await alice.press("Start", board)
    await club.restart()
    panel = await alice.press("Look", board)
    assert ("Which hat is yours?" in panel.text, [*panel.buttons][:2]) == (True, ["Heads", "tails"])
    await alice.press("Heads", panel)
    assert "**Alice** said Heads" in board.text
    assert "Moves: tails" in printed(await record_of(alice))


async def test_a_riddle_and_a_talk_take_any_hats(club, alice):
    dealing = "seats: 2\nbag: 2 sun, 1 blue\n"
    await publish(alice, "Riddle", f"{dealing}1 says I know\nask: 2")
    question = await alice.press("Play")
    assert question.options == ["blue", "sun"]
    assert "Right!" in (await alice.pick("blue", question)).text
    await publish(alice, "Talk", f"{dealing}talk: in turn")
    board = await alice.press("Play")
    await alice.press("Start", board)
    assert {"Blue", "sun"} < {*(await alice.press("Look", board)).buttons}


async def test_a_seat_gets_hats_of_its_own_from_menus_and_keeps_them_when_renamed(alice):
    panel = await on_page(alice, "seats: 3\nhats: 3\nwin: right >= 1", 1)
    await alice.pick("seats", panel)
    await alice.choose("build:page:hats:0", ["2"], panel)
    await alice.choose("build:set:hats:2:worn", ["1", "2"], panel)
    assert "Seat 3's hat is ⚪ white or 🔴 red." in panel.text
    await alice.type("sun, moon, star", into="Name the hats", on=panel)
    assert "1 wears sun, moon\n3 wears moon, star" in await text_of(alice, panel)
    assert "different" not in (await alice.pick("hats", panel)).text
    assert "Seat 3's hat is" in (await alice.pick("seats", panel)).text


async def test_a_table_deals_a_seat_only_its_own_hats(alice):
    text = "seats: 2\nhats: 1..9\n1 wears 3 x 1, 1 x 2\n2 wears 7\nwin: right >= 1"
    card = await publish(alice, text=text)
    assert "Seat 1's hat is 1 (3 in 4) or 2 (1 in 4). Seat 2's hat is 7." in card.text
    graded = await write(alice, "Everyone says 1")
    assert ("3/4" in graded.text, "2 in all" in graded.text) == (True, True)
    board = await alice.press("Play", await alice.run("puzzle show", puzzle="Quokka"))
    await alice.press("Start", board)
    panel = await alice.press("Look", board)
    seen = panel.text.replace("\xa0", " ")
    assert any(hat in seen for hat in ("seat 2: 7", "seat 1: 1", "seat 1: 2"))
