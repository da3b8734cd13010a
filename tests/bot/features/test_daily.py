from datetime import date
from unittest.mock import patch

import pytest

from bot.delivery.reply import Reply
from bot.panels.questions.screens import questions
from puzzles.questions import daily
from tests.bot.plays import announce_in, play_daily, right_button
from tests.stores import on_both

pytestmark = on_both

DAY = 24 * 60 * 60


async def test_three_questions_their_points_and_a_result_to_share(club, alice, bob):
    panel = await play_daily(club, alice, right=2)
    assert panel.private
    assert "✅✅❌ **2/3**" in panel.text
    assert "The answer is" in panel.text
    assert "✅ Right" in (await alice.pick("0", panel)).text
    assert club.tally("points") == {"Alice": 2}
    shared = await alice.press("Share", panel)
    assert not shared.private
    assert (
        shared.text == "☀️ The daily, 1 January · **Alice**\n✅✅❌ **2/3** in 0 seconds · 🔥 1 day"
    )
    assert "Start" in (await bob.press("Play", shared)).buttons


async def test_there_is_one_attempt_however_the_buttons_are_pressed(club, alice):
    spare, panel = await alice.run("daily"), await alice.run("daily")
    await alice.press("Start", panel)
    await club.wait(20)
    await alice.press("Start", spare)
    assert (spare.text, spare.deadline) == (panel.text, 40)
    answer = right_button(club, alice, panel)
    await alice.press(next(label for label in panel.buttons if label != answer), panel)
    await alice.press(answer, spare)
    assert "❌" in spare.text
    assert club.tally("points") == {}

    await alice.press("Next question", panel)
    async with club.all_at_once():
        for _ in range(2):
            await alice.press(right_button(club, alice, panel), panel)
    assert club.tally("points") == {"Alice": 1}


async def test_each_questions_rules_come_before_its_clock(club, alice):
    panel = await alice.run("daily")
    for kind, onward in zip(
        daily.kinds(date(2026, 1, 1).toordinal()),
        ["Start", "Next question", "Next question"],
        strict=True,
    ):
        assert questions.briefing(kind) in panel.text
        assert "Time is up" not in panel.text
        await alice.press(onward, panel)
        await alice.press(right_button(club, alice, panel), panel)


async def test_each_player_gets_questions_of_their_own(alice, bob):
    panels = [await person.press("Start", await person.run("daily")) for person in (alice, bob)]
    assert (panels[0].text, panels[0].alt) != (panels[1].text, panels[1].alt)


async def test_a_question_is_timed_and_gets_downtime_back(club, alice):
    panel = await alice.press("Start", await alice.run("daily"))
    answer = right_button(club, alice, panel)
    assert "on the clock" in (await alice.run("dice odds", dice="trio")).text
    await club.wait(30)
    await club.restart(down_for=3600)
    assert (await alice.run("daily")).deadline == 30
    await club.wait(30)
    assert "Too slow" in (await alice.press(answer, panel)).text
    assert club.tally("points") == {}
    assert not (await alice.run("dice odds", dice="trio")).private


async def test_a_streak_grows_by_the_day_and_ends_with_a_missed_one(club, alice):
    for days, streak in [(0, "1 day"), (1, "2 days"), (1, "3 days"), (2, "1 day")]:
        await club.restart(down_for=days * DAY)
        assert f"🔥 {streak}\n" in (await play_daily(club, alice, right=0)).text
    assert club.tally("daily") == {"Alice": 3}


@pytest.mark.parametrize("started_in_time", [True, False])
async def test_opened_before_midnight_and_answered_after(club, mod, alice, started_in_time):
    await mod.run("settings", time_zone="new york")
    await club.wait_until("2026-01-01 12:00-05:00")
    await play_daily(club, alice)
    await club.wait_until("2026-01-02 23:59:59-05:00")
    panel = await alice.run("daily")
    await club.wait(0 if started_in_time else 2)
    await alice.press("Start", panel)
    await club.wait(2)
    assert (await alice.run("daily")).text == panel.text
    assert "✅ Right" in (await alice.press(right_button(club, alice, panel), panel)).text
    assert "3 January" in (third := await play_daily(club, alice)).text
    assert "🔥 3 days" in third.text


@pytest.mark.parametrize(
    "moments",
    [
        ["2026-03-28 23:50+01:00", "2026-03-29 23:50+02:00", "2026-03-30 00:10+02:00"],
        ["2026-10-24 00:10+02:00", "2026-10-25 00:10+02:00", "2026-10-26 23:50+01:00"],
    ],
)
async def test_a_streak_holds_when_the_clocks_change(club, mod, alice, moments):
    await mod.run("settings", time_zone="Europe/Paris")
    for moment in moments:
        await club.wait_until(moment)
        await play_daily(club, alice, right=0)
    assert club.tally("daily") == {"Alice": 3}


async def test_an_old_panel_cannot_play_an_old_day(club, alice):
    invitation, unfinished = await alice.run("daily"), await alice.run("daily")
    await alice.press("Start", unfinished)
    await alice.press(right_button(club, alice, unfinished), unfinished)
    await club.restart(down_for=3 * DAY)
    assert "is over" in (await alice.press("Next question", unfinished)).text
    await alice.press("Start", invitation)
    assert len(club.rows("SELECT DISTINCT day FROM dailies")) == 2


async def test_the_daily_is_posted_at_local_midnight_with_yesterdays_best(club, mod, alice, bob):
    await announce_in(mod, club.channel, "daily", time_zone="UTC+9")
    [first] = club.public
    await play_daily(club, alice, right=1)
    await play_daily(club, bob, right=3)
    await mod.run("settings", time_zone="Tokyo")
    await club.wait_until("2026-01-01 23:59:59+09:00")
    assert len(club.public) == 1
    await club.wait(1)
    _, second = club.public
    assert ("1 January" in first.text, "2 January" in second.text) == (True, True)
    assert "`#1` **Bob** · 3 of 3 right in 0 seconds 🥇\n`#2` **Alice** · 1 of 3" in second.text
    assert "2 January" in (await alice.press("Play", first)).text

    await club.restart(down_for=3 * DAY)
    await club.restart()
    assert ["5 January" in post.text for post in club.public] == [False, False, True]


async def test_the_daily_works_in_dms_for_no_points(club):
    assert "3/3" in (await play_daily(club, club.in_dms("Dave"))).text
    assert club.tally("points") == {}


async def test_dailies_that_could_not_be_posted_do_not_pile_up(club, mod):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=4)
    await announce_in(mod, club.channel, "daily")
    await club.wait(3 * DAY)
    await club.restart()
    assert ["4 January" in post.text for post in club.public] == [True]


async def test_a_finished_daily_leads_on_to_the_games(club, alice):
    overview = await alice.press("More games", await play_daily(club, alice))
    assert "Play solo" in overview.buttons


async def test_share_posts_once_however_it_is_pressed(club, alice):
    panel, spare = await play_daily(club, alice), await alice.run("daily")
    share = panel.buttons["Share"]
    async with club.all_at_once():
        await alice.press("Share", panel)
        await alice.press("Share", spare)
    await club.restart()
    assert "already shared" in (await alice.press_id(share, panel)).text
    assert len(club.public) == 1
    assert "Share" not in (await alice.run("daily")).buttons


async def test_a_share_that_discord_refuses_can_be_tried_again(club, alice):
    panel = await play_daily(club, alice)
    with patch.object(Reply, "public", side_effect=TimeoutError):
        assert "couldn't post" in (await alice.press("Share", panel)).text
    assert not (await alice.press("Share", await alice.run("daily"))).private
