import json
import threading
from datetime import date
from unittest.mock import patch

from bot.features.daily.service import questions as service
from bot.panels.questions.screens import questions
from puzzles.hats.catalogue import riddles
from tests.bot.plays import announce_in, delete_data, exported, play_daily, right_button
from tests.bot.riddles import answer_daily, open_daily
from tests.stores import on_both

pytestmark = on_both

DAY = 24 * 60 * 60
FIRST = date(2026, 1, 1).toordinal()


async def test_it_is_easy_on_monday_and_hard_on_sunday(club, alice):
    await club.wait_until("2026-01-04 12:00+00:00")
    assert "★★★★★" in (await open_daily(alice)).text
    await club.wait(DAY)
    assert "★☆☆☆☆" in (await open_daily(alice)).text


async def test_a_server_shares_one_riddle_made_once_and_off_the_loop(club, alice, bob):
    make, on_loop = riddles.make, []

    def watched(seed, level):
        on_loop.append(threading.current_thread() is threading.main_thread())
        return make(seed, level)

    with patch.object(riddles, "make", watched):
        first = await open_daily(alice)
        await club.restart()
        second = await open_daily(bob)
    assert (first.text, first.alt, on_loop) == (second.text, second.alt, [False])
    assert "Worth 1 season point" in first.text
    await open_daily(club.person("Dave", await club.add_server("Elsewhere")))
    assert len({*club.rows("SELECT record FROM daily_riddles")}) == 2


async def test_one_try_one_point_and_one_share(club, alice, bob):
    panel, spare = await open_daily(alice), await open_daily(alice)
    await club.wait(3600)
    assert "Solved by 1 of 1" in (await answer_daily(club, alice, panel)).text
    await club.restart()
    assert "Solved!" in (await answer_daily(club, alice, spare)).text
    wrong, again = await open_daily(bob), await open_daily(bob)
    await answer_daily(club, bob, wrong, right=False)
    assert "Not this time" in (await answer_daily(club, bob, again)).text
    assert (club.tally("points"), club.tally("daily")) == ({"Alice": 1}, {"Alice": 1, "Bob": 1})
    shared = await alice.press("Share", panel)
    assert (shared.private, shared.text) == (
        False,
        "🧩 The riddle of 1 January · **Alice**\n✅ Solved · ★★★☆☆\n-# Solved by 1 of 2.",
    )
    assert "already shared" in (await alice.press("Share", spare)).text


async def test_no_screen_of_an_open_riddle_depends_on_its_answer(club, alice, bob):
    await answer_daily(club, bob, await open_daily(bob), right=False)

    async def seen():
        shown = [await open_daily(alice), await open_daily(bob)]
        shown += [await alice.press("Cross out", await open_daily(alice))]
        shown += [await alice.press("Archive", await open_daily(alice))]
        return [(each.text, each.alt, each.buttons, each.pictures) for each in shown]

    before = await seen()
    [(record,)] = club.rows("SELECT record FROM daily_riddles")
    stored = json.loads(record)
    other = json.dumps(stored | {"answer": int(not stored["answer"])})
    club.rows("UPDATE daily_riddles SET record = ?", other)
    assert await seen() == before
    assert "Past riddles" in before[-1][0]
    panel = await open_daily(bob)
    assert "still open" in (await bob.press_id(f"daily:riddle:{FIRST}:0:explain:9", panel)).text
    assert "no riddle" in (await bob.press_id(f"daily:riddle:{FIRST + 1}", panel)).text


async def test_crossings_outlast_a_restart(club, alice):
    panel = await alice.press("Cross out", await open_daily(alice))
    first, second, *_ = panel.buttons
    await alice.press(first, panel)
    await club.restart()
    await alice.press(second, panel)
    assert [*panel.buttons][:2] == [f"✗{first}", f"✗{second}"]
    await club.restart()
    assert f"Crossed off: {first}, {second}." in (await open_daily(alice)).alt.replace(
        f"{second}, {first}", f"{first}, {second}"
    )


async def test_two_panels_share_their_crosses(alice):
    one, other = [await alice.press("Cross out", await open_daily(alice)) for _ in range(2)]
    first, second, *_ = one.buttons
    await alice.press(first, one)
    await alice.press(second, other)
    assert [*other.buttons][:2] == [f"✗{first}", f"✗{second}"]


async def test_a_released_panel_hands_over_the_crosses_in_its_ids(club, alice):
    panel = await open_daily(alice)
    for place in (2, 0):
        await alice.press_id(f"daily:riddle:{FIRST}:{0b11}:cross:{place}", panel)
    assert club.rows("SELECT crossed FROM daily_riddle_crosses") == [("1 2",)]


async def test_crosses_are_exported_and_deleted(club, alice):
    await alice.press_id(f"daily:riddle:{FIRST}:0:cross:1", await open_daily(alice))
    assert (await exported(alice))["daily_riddle_crosses"] == [
        {"day": "2026-01-01", "crossed": "1"}
    ]
    await delete_data(alice)
    assert str(alice.id) not in str(club.store.everything)


async def test_its_possibilities_stay_on_show_after_a_try_and_in_the_next_post(club, mod):
    await announce_in(mod, club.channel, "daily")
    panel = await open_daily(mod)
    possible = panel.alt
    assert "Possible: " in possible
    assert (await answer_daily(club, mod, panel, right=False)).alt == possible
    await club.wait(DAY)
    assert club.public[-1].alt == possible


async def test_at_midnight_it_is_explained_and_earns_no_more(club, mod, alice, bob, carol):
    await announce_in(mod, club.channel, "daily")
    await answer_daily(club, alice, await alice.press("Riddle", club.public[0]))
    late = await open_daily(bob)
    await club.wait_until("2026-01-01 23:59:59+00:00")
    assert "answer is" not in club.public[-1].text
    await club.wait(1)
    post = club.public[-1]
    assert "Solved by 1 of 1" in post.text
    assert "||So the answer is" in post.text
    assert "Statement 1 of 3" in (await carol.press("Step by step", post)).text
    await answer_daily(club, bob, late)
    assert ("✅ Right" in late.text, "for no points" in late.text) == (True, True)
    await bob.pick(str(FIRST), await bob.press("Archive", late))
    assert "❌" in (await answer_daily(club, bob, late, right=False)).text
    assert (club.tally("points"), club.tally("daily")) == ({"Alice": 1}, {"Alice": 1})


async def test_a_revealed_riddle_earns_nothing_if_the_calendar_goes_back(club, mod):
    await mod.run("settings", time_zone="new york")
    await open_daily(mod)
    await mod.run("settings", time_zone="Tokyo")
    past = await mod.pick(str(FIRST - 1), await mod.press("Archive", await open_daily(mod)))
    assert "The answer is" in (await mod.press("Show the answer", past)).text
    await mod.run("settings", time_zone="new york")
    assert "for no points" in (await answer_daily(club, mod, await open_daily(mod))).text
    assert club.tally("points") == {}


async def test_the_archive_has_every_recent_day_and_older_ones_that_were_opened(club, alice, bob):
    await open_daily(alice)
    await club.wait(30 * DAY)
    panel = await alice.press("Archive", await open_daily(alice))
    assert panel.option(", 6 Jan") == str(FIRST + 5)
    await alice.press("Older", panel)
    assert "Older" not in panel.buttons
    assert panel.option("1 Jan") == str(FIRST)
    assert "no riddle" in (await alice.press_id(f"daily:riddle:{FIRST + 4}", panel)).text

    first, second = [
        await person.pick(str(FIRST + 5), await person.press("Archive", await open_daily(person)))
        for person in (alice, bob)
    ]
    assert (first.text, first.alt) == (second.text, second.alt)
    assert "✅ Right" in (await answer_daily(club, alice, first)).text
    assert club.tally("points") == {}


async def test_crossings_come_back_only_for_their_player(alice, bob):
    panel = await alice.press("Cross out", await open_daily(alice))
    await alice.press(first := next(iter(panel.buttons)), panel)
    assert f"Crossed off: {first}." in (await open_daily(alice)).alt
    assert "Crossed off" not in (await open_daily(bob)).alt


async def test_a_try_is_exported_and_deleting_it_gives_no_second(club, alice):
    spare = await open_daily(alice)
    await answer_daily(club, alice, await open_daily(alice), right=False)
    assert (await exported(alice))["riddles_of_the_day"] == [
        {"day": "2026-01-01", "is_right": False, "is_shared": False}
    ]
    await delete_data(alice)
    assert "had your try" in (await answer_daily(club, alice, spare)).text
    await club.wait(DAY + 600)
    assert str(alice.id) not in str(club.store.everything)


async def test_a_daily_begun_with_a_hat_question_is_finished_with_it(club, alice, bob):
    with patch.object(service, "RULES_VERSION", 2):
        panel = await alice.press("Start", await alice.run("daily"))
    await club.restart()
    told = ""
    for _ in range(2):
        told += (await alice.press(right_button(club, alice, panel), panel)).text
        told += (await alice.press("Next question", panel)).text
    assert questions.briefing("shout") in told
    assert "Seat 1's clue" in told
    assert "3/3" in (await alice.press(right_button(club, alice, panel), panel)).text
    assert "3/3" in (await play_daily(club, bob)).text


async def test_a_long_riddles_post_leaves_the_rest_to_its_button(club, mod):
    await club.wait_until("2026-01-04 12:00+00:00")
    await announce_in(mod, club.channel, "daily")
    await open_daily(mod)
    await club.wait(DAY)
    text = club.public[-1].text
    assert (text.count("That rules out"), "has 3 more statements" in text) == (2, True)


async def test_a_damaged_riddle_is_made_again_and_gives_no_second_try(club, errors, alice, bob):
    await answer_daily(club, alice, await open_daily(alice))
    club.rows("UPDATE daily_riddles SET record = '{'")
    assert "Solved by 2 of 2" in (await answer_daily(club, bob, await open_daily(bob))).text
    assert "Solved!" in (await open_daily(alice)).text
    assert club.tally("points") == {"Alice": 1, "Bob": 1}
    assert "cannot be read" in errors.take()
