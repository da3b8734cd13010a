"""A club night on the real process, which is killed at each step."""

import asyncio
import time
from contextlib import asynccontextmanager
from email.utils import formatdate
from itertools import count

from bot.features.night.rules.night import Night
from bot.tables.serialization import decode_plain
from tests.command_line import SECONDS_TO_START
from tests.process.evening import Evening
from tests.process.fake_discord import until
from tests.process.hosting import LAUNCH, ready, starting
from tests.stores import FileStore

PROGRAM = LAUNCH.with_name("launch_night.py")


async def test_a_night_survives_sigkill_at_every_step(fake, tmp_path):
    evening, store = Evening(fake, 4), FileStore(tmp_path / "oddhat.db")
    log = tmp_path / "bot.log"

    @asynccontextmanager
    async def until_killed(start=ready):
        # A pipe would stay open until the last of its child processes had gone.
        with log.open("a") as output:
            async with start(fake, tmp_path, "run", program=PROGRAM, log=output) as process:
                yield
                assert process.returncode is None
                process.kill()
        fake.threads_hang = fake.edits_hang = False
        fake.hangs, fake.hanging = lambda request: False, 0

    def stored():
        [(record,)] = store.rows("SELECT record FROM subjects WHERE kind = 'night'")
        return decode_plain(Night, record, None)

    # Wherever edits hang, the last answers have been confirmed, but no board has shown them.
    async with until_killed():
        await evening.open(team_size=2)
        fake.edits_hang = True
        await evening.everyone(evening.join)

    async with until_killed():
        await evening.until_board_says("4 players")
        fake.threads_hang = True
        await evening.start()
        await until(lambda: fake.hanging == 2)
    threads = [*fake.threads.values()]
    assert [team.thread_id for team in stored().teams] == [None, None]

    additions = count()
    fake.hangs = lambda request: "user" in request.match_info and next(additions) > 0
    async with until_killed(starting):
        await until(lambda: fake.hanging == 2, SECONDS_TO_START)
    assert sum(len(thread.members) for thread in threads) == 1

    async with until_killed():
        await evening.until_in_threads()
        await evening.open_round(1)
        fake.edits_hang = True
        await asyncio.gather(*map(evening.guess, evening.people, [0, 1, 2, 1]))

    async with until_killed():
        await evening.until_board_says("4 of 4")
        await evening.reveal()
        await evening.open_round(2)
        fake.edits_hang = True
        await evening.every_team(evening.plan)

    async with until_killed():
        await evening.until_rooms_say("Your team's best plan")
        await evening.reveal()
        await evening.open_round(3)
        await evening.every_team(evening.answer_riddle)

    async with until_killed():
        fake.edits_hang = True
        await evening.next()

    async with until_killed():
        await evening.until_rooms_say("That round got you")
        await evening.open_round(4)
        await evening.reveal()
        await evening.open_round(5)
        await evening.every_team(evening.get_ready)
        await until(lambda: all("Look" in evening.table(thread).buttons for thread in threads))
        fake.edits_hang = True
        boards_have_moved = await evening.every_team(evening.call)

    async with until_killed():
        await until(lambda: all(has_moved() for has_moved in boards_have_moved))
        await evening.every_team(lambda thread: evening.play(thread, calls_made=1))
        await evening.next()
        await evening.reveal()
        await evening.open_round(6)
        await evening.reveal()
        fake.edits_hang = True
        await evening.next()
    assert not any(thread.archived for thread in threads)

    # An hour later, the last boards have yet to be sent, and would open an archived thread again.
    fake.date = lambda: formatdate(time.time() + 3600, usegmt=True)
    async with until_killed():
        await evening.until_rooms_say("The night is over")
        await until(lambda: "Results" in evening.board.buttons)
        await evening.until_archived()

    assert "Traceback" not in log.read_text()
    night, host = stored(), int(evening.host["id"])
    assert [*fake.threads.values()] == threads
    for team in night.teams:
        invited = {host, *(member.player.id for member in night.members_of(team))}
        assert fake.threads[team.thread_id].members == invited
    guesses = [night.member(int(person["id"])).guesses for person in evening.people]
    assert [each[0] for each in guesses] == [0, 1, 2, 1]
    for _, plan, riddle, _, play, _ in (team.work for team in night.teams):
        assert (plan.tries, plan.is_done, riddle.choice, play.played.points) == (1, True, 1, 100)
