"""Show me, through its buttons."""

import pytest

from bot.panels.plans.rules import ASKED_AGAIN
from puzzles.hats.catalogue import ladder
from puzzles.hats.model.rules import PASS
from puzzles.hats.text.validating import read
from tests.bot.features.test_puzzles import publish
from tests.bot.features.test_strategy import typed_in
from tests.bot.nights import BEST_FOR_A_PAIR, Evening
from tests.bot.plays import delete_data, exported
from tests.teacher import asked, follower, is_asking, say, show

BLACK, WHITE = 0, 1


def rules_of(rung):
    return ladder.find_rung(rung).problem.rules


async def begin(person, rung):
    return await person.press("Show me", await person.run("strategy try", puzzle=rung))


@pytest.mark.parametrize("rung", [*map(str, range(1, 11))])
@pytest.mark.slow
async def test_the_first_ten_rungs_are_earned_without_typing(club, alice, rung):
    panel = await begin(alice, rung)
    await show(club, alice, panel, follower(ladder.find_rung(rung).problem.plan, rules_of(rung)))
    assert panel.text.startswith("**I think your plan is:**")
    assert "You've earned this rung!" in panel.text


async def test_it_is_the_first_way_in_and_asks_as_the_live_game_does(club):
    dave = club.in_dms("Dave")
    rung = await dave.run("strategy try")
    assert [*rung.buttons][:2] == ["Show me", "Type"]
    panel = await dave.press("Show me")
    assert [*panel.buttons] == ["Black", "White", "Skip"]
    for _ in range(4):
        seat, seen = panel.text.split("You are seat ")[1][0], panel.text.split("**You see**")[1]
        colour = "Black" if "black" in seen else "White"
        assert f"wears {colour.lower()}" in panel.alt
        await dave.press(colour if seat == "1" else ({"Black", "White"} - {colour}).pop(), panel)
    assert "> Seat 1: Say seat 2's hat.\n> Seat 2: Say the opposite of seat 1's hat." in panel.text
    assert "It never loses" in panel.text
    assert "Where it loses" not in panel.buttons


async def test_the_plan_opens_as_sentences_and_the_typed_one_is_kept(club, alice):
    rung = await alice.run("strategy try", puzzle="ebert-3")
    await alice.type("black # hours of work")
    panel = await alice.press("Show me", rung)
    await show(club, alice, panel, follower(ladder.find_rung("2").problem.plan, rules_of("2")))
    assert typed_in(await alice.open_form("Type", rung)) == "black # hours of work"
    form = await alice.open_form("Edit plan", panel)
    assert typed_in(form).startswith("If the hats I see are all alike, say the opposite of")
    assert "wins 3/4" in (await alice.send(form, typed_in(form))).text


async def test_answers_survive_a_restart_and_can_be_undone(club, alice):
    panel = await begin(alice, "5")
    await show(club, alice, panel, lambda at: BLACK, most=2)
    third = panel.text
    await club.restart()
    await alice.press("Black", panel)
    assert "Question 4" in panel.text
    await alice.press("Undo", panel)
    assert panel.text == third == (await begin(alice, "5")).text


async def test_a_double_press_and_an_old_panel_answer_nothing(club, alice):
    old, panel = await begin(alice, "5"), await begin(alice, "5")
    black = panel.buttons["Black"]
    async with club.all_at_once():
        for _ in range(2):
            await alice.send_control({"custom_id": black, "component_type": 2}, panel)
    await alice.press("White", old)
    assert "Question 2" in panel.text
    assert old.text == panel.text


async def test_a_skipped_question_is_not_asked_again(club, alice):
    panel, questions = await begin(alice, "ebert-3"), []
    while is_asking(panel):
        questions.append(repr(asked(club, alice, panel)))
        await alice.press("Skip", panel)
    assert len({*questions}) == len(questions) == 12
    assert "My best guess so far:**\n> Everyone passes." in panel.text


async def test_not_what_i_meant_asks_more_until_it_has_the_plan(club, alice):
    panel = await begin(alice, "ebert-3")
    await show(club, alice, panel, lambda at: BLACK)
    assert "Everyone says black." in panel.text
    await alice.press("Not what I meant", panel)
    odd_one = asked(club, alice, panel)
    count = 0
    while "Your plan:" not in panel.text:
        count += await show(club, alice, panel, lambda at: PASS if at == odd_one else BLACK)
        if "Both are right" in panel.buttons:
            await alice.press("Both are right", panel)
    assert count >= ASKED_AGAIN
    assert panel.text.count("pass.") == 1


async def test_one_answer_can_be_corrected(club, alice):
    panel = await begin(alice, "pair")
    await show(club, alice, panel, lambda at: BLACK)
    await alice.press("My answers", panel)
    await alice.pick(panel.option("Seat 2 · sees ⚪"), panel)
    assert "You answered **⚫ black** here" in panel.text
    await alice.press("White", panel)
    assert "> Seat 1: Say black.\n> Seat 2: Say seat 1's hat." in panel.text


async def test_starting_again_can_be_undone(club, alice):
    panel = await begin(alice, "pair")
    await show(club, alice, panel, lambda at: WHITE)
    await alice.press("Start again", panel)
    assert is_asking(panel)
    await alice.press("Undo", panel)
    assert "Everyone says white." in panel.text


async def test_a_slip_is_shown_beside_the_answer_that_it_contradicts(club, alice):
    panel, follow = await begin(alice, "6"), follower("sum(seen) % 2", rules_of("6"))
    await show(club, alice, panel, follow, most=5)
    slip = asked(club, alice, panel)
    await say(alice, panel, 1 - follow(slip))
    await show(club, alice, panel, follow)
    assert "Was one of these a slip?" in panel.text
    assert len(panel.pictures) == 2
    await alice.press("Change answer 6", panel)
    await say(alice, panel, follow(slip))
    await show(club, alice, panel, follow)
    assert "You've earned this rung!" in panel.text


async def test_a_losing_deal_is_mended_in_one_place(club, alice):
    panel = await begin(alice, "pair")
    await show(club, alice, panel, lambda at: BLACK)
    await alice.press("Where it loses", panel)
    assert "❌ Seat 1 · sees ⚪ → **⚫ black**\n❌ Seat 2 · sees ⚪ → **⚫ black**" in panel.text
    await alice.press("Seat 1", panel)
    assert [*panel.buttons] == ["White", "Back"]
    for label in ("White", "Only here"):
        await alice.press(label, panel)
    assert "> Seat 1: If seat 2's hat is white, say white.\n> If no line above fits" in panel.text
    for label in ("Where it loses", "Seat 2", "White", "Only here"):
        await alice.press(label, panel)
    assert "You've earned this rung!" in panel.text


async def test_a_new_idea_is_asked_about_without_the_old_answers_in_the_way(club, alice):
    panel = await begin(alice, "ebert-3")
    await show(club, alice, panel, lambda at: BLACK)
    for label in ("Where it loses", "Another deal", "Back", "Where it loses", "Seat 3"):
        await alice.press(label, panel)
    best = follower("white white -> white\nblack black -> black\npass", rules_of("2"))
    for label in ("White", "A new idea"):
        await alice.press(label, panel)
    assert "Question 2 " in panel.text
    await show(club, alice, panel, best)
    assert "If the hats I see are all alike, say the hat I see." in panel.text


async def test_a_long_line_is_shown_as_counts(club, alice):
    panel = await begin(alice, "shout-100x2")
    seen = [*asked(club, alice, panel).seen.values()]
    assert f"{seen.count(WHITE)}\xa0×\xa0⚪\xa0white" in panel.text


async def test_it_can_be_stopped_early_and_taken_up_again(club, alice):
    panel = await begin(alice, "5")
    await alice.press("White", panel)
    await alice.press("That's enough", panel)
    assert "**My best guess so far:**\n> Everyone says white." in panel.text
    await alice.press("Ask me more", panel)
    assert "Question 2" in panel.text


async def test_numbers_and_what_is_told_can_be_shown(club, alice):
    await alice.press("Write a plan", await alice.run("puzzle show", puzzle="whispered"))
    panel = await alice.press("Show me")
    assert "**You are told** the total of all the hats" in panel.text
    await show(club, alice, panel, lambda at: 3 if [*at.told] == [9] else 2, most=40)
    assert "Your plan:" in panel.text


async def test_many_answers_are_in_menus(club, alice):
    text = "seats: 2\nhats: 1..150\nwin: right >= 1"
    await alice.press("Write a plan", await publish(alice, text=text))
    panel, follow = await alice.press("Show me"), follower("seen[1]", read(text).rules)
    while is_asking(panel):
        answer = follow(asked(club, alice, panel))
        if str(answer) not in panel.options:
            await alice.press("More choices", panel)
        await say(alice, panel, answer)
    assert "Everyone says the hat I see." in panel.text


async def test_a_contest_gets_an_entry_only_when_the_plan_is_graded(club, mod, alice):
    board = await mod.run("strategy contest", puzzle="pair")
    team = await alice.type("Bees", into="New team")
    panel = await alice.press("Show me", team)
    await show(club, alice, panel, lambda at: BLACK)
    assert "Leave team" in (await alice.press("My team", board)).buttons
    await alice.press("Grade it", panel)
    assert "Entered." in panel.text
    assert "Grade it" in (await alice.press("Show me", team)).buttons
    assert "Your team's entry" in (await alice.press("My team", panel)).text


async def test_a_team_shows_its_plan_in_a_night(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, ["plan.rung.pair"], team_size=2)
    person = (await evening.teams())[0][0]
    panel = await person.press("Show me", await evening.mine(person))
    await show(club, person, panel, follower(BEST_FOR_A_PAIR, rules_of("pair")))
    assert "Your team's best plan so far gets **100" in panel.text


async def test_a_table_takes_a_shown_plan_from_its_players_only(club, alice, bob):
    board = await alice.run("hats play", mode="shout", seats=4)
    assert "seat" in (await bob.press("Show me", board)).text
    assert not is_asking(bob.sees[-1])
    panel = await alice.press("Show me", board)
    await show(club, alice, panel, lambda at: WHITE)
    assert "Everyone says white." not in board.text
    await alice.press("Grade it", panel)
    assert "It is now the team's plan" in panel.text
    assert "Everyone says white." in board.text


async def test_a_refused_sentence_offers_it(alice):
    await alice.run("strategy try", puzzle="ebert-3")
    assert is_asking(await alice.press("Show me", await alice.type("We all vibe and say stuff")))


@pytest.mark.parametrize("verb", ["tap", "pick:0.:all", "answer:012", "built:0", "tapped:0110"])
async def test_the_buttons_of_tap_lead_to_it(alice, verb):
    rung = await alice.run("strategy try", puzzle="pair")
    assert is_asking(await alice.press_id(f"plan:pair:{verb}", rung))


async def test_rules_that_were_picked_from_menus_open_as_sentences(club, alice):
    picks = (
        "all always hat1 clear seat1 always opposite-worn2 odd if count1both odd or saidbehind not "
        "hat0 then hat0 even if count0see least number1 and totalsee even and worn9 is hat1 "
        "wornahead all if"
    )
    row = club.channel.guild.id, alice.id, "shout-10x2 (menus)", picks
    club.rows("INSERT INTO drafts VALUES (?, ?, ?, ?)", *row)
    form = await alice.open_form("Edit plan", await begin(alice, "shout-10x2"))
    assert typed_in(form).splitlines() == [
        "Seat 1: Say the opposite of seat 2's hat.",
        (
            "Odd seats: If the number of white I see and hear is odd or what the seat behind said "
            "is not black, say black."
        ),
        (
            "Even seats: If the number of black I see is at least 1, the total I see is even and "
            "seat 9's hat is white, say the hat of the seat ahead."
        ),
    ]


async def test_answers_are_exported_and_deleted_with_the_rest(club, alice):
    await alice.press("White", await begin(alice, "5"))
    assert "shout-10x2 (lesson)" in str(await exported(alice))
    await delete_data(alice)
    assert club.rows("SELECT * FROM drafts") == []
