"""A night is fair to a real class: the slow, the unlucky, the namesakes and the gatecrasher."""

import re

import pytest

from bot.delivery.permissions import NEEDED
from bot.games.hats import colours
from puzzles import language
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games.talk import UNSURE
from puzzles.language import _, speaking
from tests.bot.nights import BEST_FOR_A_PAIR, Evening, save_programme
from tests.bot.plays import delete_data, exported
from tests.bot.rights import allow_only, member

DOORS, PAIR, RIDDLE = "guess.question.doors", "plan.rung.pair", "riddle.level.1"
LINE, LOGIC, SAGES = "play.mode.shout", "play.mode.logic", "play.puzzle.sages"
RIGHT = "55 to 80%"


async def seconds_left(evening):
    return (await evening.record()).due_at - evening.club.now


async def after_a_missed_guess(club, mod, then, *, by_clock=True):
    evening = await Evening.in_round_one(club, mod, 4, [DOORS, then], team_size=2)
    quick, slow = await evening.teams()
    for person in quick:
        await person.press(RIGHT, evening.board)
    await (club.wait(60) if by_clock else evening.next())
    await evening.next()
    return evening, quick, slow


async def finish(evening, team):
    await team[0].type(BEST_FOR_A_PAIR, on=await evening.mine(team[0]))


@pytest.mark.parametrize(("by_clock", "is_awaited"), [(False, True), (True, False)])
async def test_only_the_clock_marks_a_team_as_silent(club, mod, by_clock, is_awaited):
    evening, quick, __ = await after_a_missed_guess(club, mod, PAIR, by_clock=by_clock)
    await finish(evening, quick)
    assert (await seconds_left(evening) > 400) is is_awaited


@pytest.mark.parametrize("presses_first", [True, False])
@pytest.mark.parametrize("label", ["Show me", "Type", "My team"])
@pytest.mark.slow
async def test_any_press_gets_a_silent_team_its_whole_time(club, mod, label, presses_first):
    evening, quick, (slow, __) = await after_a_missed_guess(club, mod, PAIR)
    due_at = (await evening.record()).due_at
    if not presses_first:
        await finish(evening, quick)
        await club.wait(10)
    if label == "My team":
        await evening.mine(slow)
    else:
        await slow.at(evening.thread_of(slow)).open_form(label, evening.room_of(slow))
    if presses_first:
        await finish(evening, quick)
    assert (await evening.record()).due_at == due_at


async def test_a_guess_that_comes_too_late_still_shows_that_its_maker_is_there(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [DOORS, PAIR])
    looker, late = evening.people
    button_id = evening.board.buttons[RIGHT]
    await looker.press("My team", evening.board)
    await club.wait(60)
    assert "has closed" in (await late.press_id(button_id, evening.board)).text
    assert not any(each.is_silent for each in (await evening.record()).members)


async def test_a_silent_team_that_sits_down_after_the_others_finish_is_not_cut_off(club, mod):
    evening, quick, (slow, __) = await after_a_missed_guess(club, mod, LINE)
    await evening.play_the_line(quick)
    await slow.at(evening.thread_of(slow)).press("Ready")
    await club.wait(40)
    assert (await evening.record()).stage == "1.huddle"


async def test_without_threads_the_board_leads_to_a_teams_hint_and_the_host_sees_it(club):
    role = allow_only(club, NEEDED)
    host, *people = (member(club, name, role) for name in ("Host", "A", "B", "C", "D"))
    evening = await Evening.open(club, host, people, [DOORS, PAIR], team_size=2)
    await evening.start()
    panel = await evening.mine(people[0])
    assert "comes up here" not in panel.text
    assert "**Refresh**" in panel.text
    await evening.next()
    assert "My team" in evening.board.buttons
    await evening.next(2)
    assert "no thread" in evening.panel.text
    for team, hint in (("0", "Count the deals."), ("1", "Take turns.")):
        await host.send(await host.actor.select(host._handle(evening.panel), [team]), hint)
        await club.wait(1)
    await host.type("Nearly time.", "Hint to all", evening.panel)
    await club.wait(2)
    assert re.search(
        r"Foxes\*\* each got a hint, the latest <t:\d+:R>.*\*\*My team\*\*", evening.board.text
    )
    assert "Count the deals." not in evening.board.text
    assert "Count the deals." in (await evening.mine((await evening.teams())[0][0])).text
    for hint in ("Foxes: Count the deals.", "Owls: Take turns.", "Nearly time."):
        assert hint in evening.panel.text


async def test_the_hosts_panel_follows_the_night_but_never_covers_a_question(club, mod):
    evening = await Evening.in_round_one(club, mod, 3, [DOORS])
    first, second, __ = evening.people
    await first.press(RIGHT, evening.board)
    await club.wait(5)
    assert "1/3" in evening.panel.text
    await mod.press("End…", evening.panel)
    await second.press(RIGHT, evening.board)
    await club.wait(5)
    await mod.press("Don't end it", evening.panel)
    for seconds in (await seconds_left(evening), 5, 5):
        assert "30 points" not in evening.panel.text
        await club.wait(seconds)
    assert "30 points" in evening.panel.text
    assert "**Ask:**" not in evening.board.text


async def test_a_german_board_gets_its_hints_and_plans_in_german(club, mod):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    await mod.pick("de", await mod.run("settings"))
    pupil = evening.people[0]
    await pupil.type("seat 1: black -> white\nblack", on=await evening.mine(pupil))
    form = await mod.open_form("Hint to all", evening.panel)
    with speaking(language.nearest("de")):
        assert _(rungs()["pair"].hints[0]) in str(form.modal)
    await club.wait(2)
    room = evening.room_of(pupil).text
    await evening.next()
    for text in (room, evening.board.text):
        assert "schwarz" in text.partition("Platz 1: ")[2]
        assert "black" not in text


async def test_the_sheet_tells_namesakes_apart_until_one_deletes_their_data(club, mod):
    people = [club.person("alex.k"), club.person("alex_2011")]
    for person in people:
        await club.rename(person, "Alex")
    evening = await Evening.in_round_one(club, mod, people, [DOORS])
    await evening.next(2)
    rows, __ = await evening.files()
    assert [(row["Name"], row["Username"]) for row in rows] == [
        ("Alex", "alex.k"),
        ("Alex", "alex_2011"),
    ]
    assert "alex.k" in str(await exported(people[0]))
    await delete_data(people[0])
    assert "alex.k" not in str(club.rows("SELECT * FROM subjects"))


@pytest.mark.parametrize("title", ["Friday", " FRIDAY ", "a first night", "Etwas Frisches"])
async def test_a_title_that_is_taken_is_refused(club, alice, bob, title):
    if title == "Etwas Frisches":
        with speaking(language.nearest("de")):
            title = _("Something fresh")
    own = await save_programme(alice, "Friday", [])
    other = await save_programme(bob, "Monday", [])
    for answer in (await save_programme(bob, title, []), await bob.type(title, "Rename", other)):
        assert "already has that title" in answer.text
    assert "### friday" in (await alice.type("friday", "Rename", own)).text


async def test_copies_and_titles_that_were_saved_twice_are_numbered(club, alice):
    for _copy in range(2):
        overview = await alice.run("nights")
        card = await alice.press("Copy", await alice.pick("first", overview))
    assert "My copy of A first night (2)" in card.text
    club.rows("UPDATE programmes SET title = 'Friday'")
    for title in ("Friday", "Friday (2)"):
        assert f"Club night: {title}\n" in (await alice.run("night", programme=title)).text


async def remove(evening, person):
    host = evening.host
    panel = await host.press("Remove…", await host.press("Host", evening.board))
    await host.choose(f"night:{evening.id}:removing", [person.actor], panel)
    await host.press("Remove", panel)
    await evening.club.wait(2)


@pytest.mark.parametrize("deletes_data", [False, True])
@pytest.mark.parametrize("in_the_lobby", [False, True])
async def test_someone_whom_the_host_removes_cannot_come_back(
    club, mod, in_the_lobby, deletes_data
):
    evening = await Evening.open(club, mod, 7, [DOORS, PAIR], team_size=3)
    crasher = evening.people[0]
    if in_the_lobby:
        await remove(evening, crasher)
    await evening.start()
    await evening.next()
    for person in evening.people[in_the_lobby:]:
        await person.press(RIGHT, evening.board)
    if not in_the_lobby:
        await remove(evening, crasher)
    if deletes_data:
        await delete_data(crasher)
    for label in ("Join", RIGHT):
        assert "can't" in (await crasher.press(label, evening.board)).text
    for thread in evening.threads:
        assert crasher.id not in club.env.backend.get_channel(thread.id).thread_members
    await evening.next(4)
    rows, __ = await evening.files()
    assert len(rows) == 6
    assert crasher.actor.name not in str(rows) + evening.board.text + str(club.tally("points"))


async def test_a_removed_player_loses_their_seat_and_their_teams_plan(club, mod, alice):
    evening = await Evening.in_round_one(club, mod, 3, [LINE])
    crasher, mate, __ = evening.people
    await remove(evening, crasher)
    assert (await evening.table_of(mate)).seat_of(crasher.id) is None
    refusal = await mod.press_id(f"night:{evening.id}:removing:{alice.id}", evening.panel)
    assert "hasn't joined" in refusal.text
    refusal = await mate.press_id(f"night:{evening.id}:remove:{mate.id}", evening.board)
    assert "Only the host" in refusal.text


async def test_a_team_larger_than_its_puzzle_takes_turns_to_sit_out(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [SAGES] * 4, as_one_team=True)
    benched = []
    for _round in range(4):
        table = await evening.table_of(evening.people[0])
        benched += [person.id for person in evening.people if table.seat_of(person.id) is None]
        await evening.next(3)
    assert sorted(benched) == sorted(person.id for person in evening.people)


async def test_a_logic_table_that_is_closed_unfinished_keeps_its_points_so_far(club, mod):
    evening = await Evening.in_round_one(club, mod, 3, [LOGIC])
    await evening.next()
    table = await evening.table_of(evening.people[0])
    said, mover = table.state.script[0], table.awaited[0]
    move = UNSURE if said.hat is None else dict(table.state.words)[said.hat]
    person = next(each for each in evening.people if each.id == mover.id)
    person = person.at(evening.thread_of(person))
    await person.press_id(f"table:{table.id}:move:{said.moment}:{move}", person.sees[-1])
    await evening.next()
    turns = sum(each.seat == said.seat for each in table.state.script)
    assert (await evening.record()).teams[0].work[0].played.points == 100 // (3 * turns)


@pytest.mark.parametrize("role", ["host", "earlier host", "player"])
async def test_deleting_ones_data_is_no_way_back_into_an_official_night(club, mod, alice, role):
    evening = await Evening.in_round_one(club, mod, 2, [PAIR])
    if role == "earlier host":
        other = club.person("Other", may=["manage_events"])
        await other.press("Take over", await other.press("Host", evening.board))
    person = evening.people[0] if role == "player" else mod
    await delete_data(person)
    assert "can't join" in (await person.press("Join", evening.board)).text
    assert "Foxes" in (await alice.press("Join", evening.board)).text
    for seconds in (8 * 60, 10 * 60):
        await club.wait(seconds)
    night = await evening.record()
    assert (night.is_open, night.barred) == (False, ())


async def turn_off(mod, *names):
    panel = await mod.run("settings")
    menu = next(m for m in panel.of_type(3) if "night" in [o["value"] for o in m["options"]])
    kept = [o["value"] for o in menu["options"] if o["default"] and o["value"] not in names]
    await mod.choose(menu["custom_id"], kept, panel)


@pytest.mark.parametrize("mode", ["hosted", "rehearsal"])
@pytest.mark.parametrize("when", ["before", "lobby", "round"])
async def test_a_game_that_is_turned_off_is_left_out(club, mod, when, mode):
    if when == "before":
        await turn_off(mod, "hats", "riddle")
    people, rounds = 2 * (mode == "hosted"), [PAIR, LINE, RIDDLE, LOGIC, DOORS]
    evening = await Evening.open(club, mod, people, rounds, mode=mode)
    if when == "lobby":
        await turn_off(mod, "hats", "riddle")
    await evening.start()
    await evening.next()
    if when == "round":
        await turn_off(mod, "hats", "riddle")
    await evening.next(2)
    assert "Round 2 of 2 · Guess" in evening.board.text
    assert "3 rounds are left out" in evening.panel.text
    assert f"so far: {16 * (mode == 'rehearsal')} of" in evening.board.text
    await evening.next(2)
    assert "Results" in evening.board.buttons


async def test_a_programme_of_games_that_are_all_off_is_refused(club, mod):
    evening = await Evening.open(club, mod, 2, [LINE])
    await turn_off(mod, "hats")
    assert "turned off" in (await mod.run("night", programme="Friday")).text
    assert "turned off" in (await mod.press("Start", evening.board)).text


async def test_someone_who_rejoins_goes_back_to_their_own_team(club, mod):
    evening = await Evening.in_round_one(club, mod, 4, [DOORS, PAIR], team_size=2)
    (leaver, mate), rivals = await evening.teams()
    await leaver.press(RIGHT, evening.board)
    await evening.next()
    for person in (*rivals, leaver):
        await person.press_id(f"night:{evening.id}:leave", evening.board)
    await leaver.press("Join", evening.board)
    assert await evening.teams() == [[leaver, mate], []]
    assert (await evening.record()).member(leaver.id).has_played


@pytest.mark.parametrize(
    ("code", "marks", "shown"),
    [
        ("en", ["B", "W", "Bu"], ""),
        ("de", ["W", "?", "B"], "B = schwarz · W = weiß"),
        ("de", ["W", "Bu", "--", "7"], ""),
        ("es", ["BWB"], "B = negro · W = blanco"),
    ],
)
def test_a_picture_has_a_key_to_letters_that_are_not_its_readers(code, marks, shown):
    with speaking(language.nearest(code)):
        assert colours.key(marks) == shown
