import asyncio
import os
import signal
import sys

import pytest

from tests.command_line import ending, oddhat, python
from tests.puzzles.test_custom import PLANS, WALL

pytestmark = pytest.mark.slow
"""Each starts a process."""


async def test_a_solved_plan_can_be_saved_and_graded(tmp_path):
    (tmp_path / "show.txt").write_text(PLANS[1]["text"].replace("\n", "\r\n"), "utf-8-sig")
    code, plan = await oddhat("solve", "show.txt", folder=tmp_path)
    assert (code, plan.splitlines()[0]) == (
        0,
        "# This plan wins 25/32 (78.1%) of the time. Proved best. No plan can always win.",
    )
    (tmp_path / "plan.txt").write_text(plan, "utf-8")
    code, grade = await oddhat("grade", "show.txt", "plan.txt", folder=tmp_path)
    assert (code, grade.splitlines()[:2]) == (
        0,
        ["Your plan wins 25/32 (78.1%) of the time.", "That is exact."],
    )


async def test_a_short_plan_is_printed_as_sentences_under_its_idea(tmp_path):
    (tmp_path / "line.txt").write_text(
        "seats: 9\nhats: 2\nsees: line\nanswers: in turn\nscore: right"
    )
    _, plan = await oddhat("solve", "line.txt", folder=tmp_path)
    assert "# Seat 1 gives up its own chance" in plan
    assert "\nIf the number of white I see and hear is odd, say white.\n" in plan
    assert "Best so far" not in plan


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX terminal.")
async def test_a_terminal_shows_progress_and_ctrl_c_prints_the_best_in_hand(tmp_path):
    (tmp_path / "show.txt").write_text(PLANS[1]["text"].replace("seats: 5", "seats: 11"))
    screen, terminal = os.openpty()
    command = (sys.executable, "-m", "bot", "solve", "show.txt", "--seconds", "600")
    process = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE, stderr=terminal
    )
    os.close(terminal)
    shown = b""
    while b"Best so far 90.6%, bound 91.7%" not in shown:
        shown += await asyncio.to_thread(os.read, screen, 1000)
    process.send_signal(signal.SIGINT)
    plan, _ = await process.communicate()
    os.close(screen)
    assert (process.returncode, plan.startswith(b"# This plan wins 29/32")) == (0, True)
    (tmp_path / "plan.txt").write_bytes(plan)
    _, grade = await oddhat("grade", "show.txt", "plan.txt", folder=tmp_path)
    assert grade.startswith("Your plan wins 29/32")


async def test_a_graded_plan_is_said_back(tmp_path):
    (tmp_path / "plan.txt").write_text("if there are two whites then black")
    _, grade = await oddhat("grade", "ebert-3", "plan.txt", folder=tmp_path)
    assert "If the number of white I see is exactly 2, say black." in grade


async def test_output_is_utf_8_even_where_windows_would_choose_a_code_page(tmp_path):
    (tmp_path / "plan.txt").write_text("black")
    command = ("-m", "bot", "grade", "ebert-3", "plan.txt")
    async with python(*command, folder=tmp_path, PYTHONIOENCODING="cp1252") as process:
        code, output = await ending(process)
    assert (code, "⚫" in output) == (0, True)


async def test_with_too_little_time_it_gives_a_bound(tmp_path):
    (tmp_path / "show.txt").write_text(PLANS[2]["text"])
    _, plan = await oddhat("solve", "show.txt", "--seconds", "0", folder=tmp_path)
    assert "Best found, and no plan can beat 27/32 (84.4%)." in plan


async def test_a_faulty_or_missing_puzzle_is_explained(tmp_path):
    (tmp_path / "wall.txt").write_text(WALL.replace("2 sees 3", "2 sees 5"))
    code, output = await oddhat("solve", "wall.txt", folder=tmp_path)
    assert (code, output.startswith("Line 6: The seats are 1 to 4.")) == (1, True)
    assert (
        "can't read gone.txt" in (await oddhat("grade", "gone.txt", "wall.txt", folder=tmp_path))[1]
    )


async def test_a_riddle_is_solved_and_has_no_plan_to_grade(tmp_path):
    said = "1 says I don't know\n2 says I don't know\n3 says I know\nask: 3"
    (tmp_path / "line.txt").write_text(f"seats: 3\nbag: 3 black, 2 white\nsees: line\n{said}")
    code, output = await oddhat("solve", "line.txt", folder=tmp_path)
    assert (code, output.splitlines()[0]) == (0, "It has exactly one answer.")
    assert "Statement 3, `3 says I know`, is idle" in output
    assert "Seat 3's hat: black" in output
    code, output = await oddhat("grade", "line.txt", "line.txt", folder=tmp_path)
    assert (code, "has no plan" in output) == (1, True)


async def test_a_riddle_with_several_answers_is_offered_one_more_line(tmp_path):
    (tmp_path / "pair.txt").write_text("seats: 2\nbag: sun, moon\nask: all")
    __, output = await oddhat("solve", "pair.txt", folder=tmp_path)
    assert "moon sun\nAdding `1 says my hat is sun` at the end would leave exactly one." in output
