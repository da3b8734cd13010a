from tests.command_line import oddhat


async def test_a_puzzles_rules_are_said_back(tmp_path):
    (tmp_path / "half.txt").write_text("seats: 3\nhats: 2\n1 sees 2\nwin: right >= n/2")
    (tmp_path / "plan.txt").write_text("black")
    for command in (["solve", "half.txt"], ["grade", "half.txt", "plan.txt"]):
        _, output = await oddhat(*command, folder=tmp_path)
        assert "at least 2 of you are right" in output
        assert "Seats 2 and 3 see nobody" in output
