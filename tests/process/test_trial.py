"""`oddhat doctor --channel`, on a fake that enforces each permission."""

import re
import signal

import discord
import pytest

from bot.delivery.permissions import INVITED_WITH
from tests.command_line import SECONDS_TO_START, ending, oddhat, python
from tests.process.fake_discord import CHANNEL, TOKEN, until
from tests.process.fake_gateway import APPLICATION
from tests.process.hosting import LAUNCH

EVERYTHING = INVITED_WITH | discord.Permissions(
    create_events=True, manage_roles=True, manage_threads=True
)


async def trial(fake, folder, channel=CHANNEL):
    command = ("doctor", "--channel", channel)
    code, output = await oddhat(*command, folder=folder, port=fake.port, DISCORD_TOKEN=TOKEN)
    return (
        code,
        {name: mark for mark, name in re.findall(r"^(\w+) +([\w ]+):", output, re.MULTILINE)},
        output,
    )


def left_behind(fake):
    messages = [message for channel in fake.channels.values() for message in channel.values()]
    open_threads = [each for each in fake.threads.values() if each.members or not each.archived]
    return [*messages, *open_threads, *fake.extras.events, *fake.extras.roles]


async def test_every_request_is_tried_and_nothing_is_left(fake, tmp_path):
    fake.gateway.permissions, paths = EVERYTHING, []
    fake.on_request = lambda request: paths.append(f"{request.method} {request.path}")
    code, marks, __ = await trial(fake, tmp_path)
    assert (code, {*marks.values()}, len(marks)) == (0, {"ok"}, 14)
    assert any(path.endswith(f"/thread-members/{APPLICATION}") for path in paths)
    assert (fake.pictures_uploaded, left_behind(fake), fake.threads) == (2, [], {})


@pytest.mark.parametrize(
    ("permission", "step", "mark", "words"),
    [
        ("view_channel", "Channel", "FAIL", "View Channel"),
        ("send_messages", "Board", "FAIL", "Send Messages"),
        ("attach_files", "Pictures", "FAIL", "Attach Files"),
        ("read_message_history", "History", "FAIL", "Read Message History"),
        ("create_private_threads", "Thread", "FAIL", "Create Private Threads"),
        ("send_messages_in_threads", "Thread", "FAIL", "Send Messages in Threads"),
        ("create_events", "Event", "skip", "Create Events"),
        ("manage_roles", "Role", "skip", "Manage Roles"),
        ("manage_threads", None, None, "empty and archived"),
    ],
)
async def test_each_missing_permission_is_named(fake, tmp_path, permission, step, mark, words):
    fake.gateway.permissions = EVERYTHING & ~discord.Permissions(**{permission: True})
    code, marks, output = await trial(fake, tmp_path)
    assert {name: each for name, each in marks.items() if each != "ok"} == (
        {step: mark} if step else {}
    )
    assert (code, words in output, left_behind(fake)) == (int(mark == "FAIL"), True, [])


async def test_an_owner_outside_the_channel_and_an_unknown_channel(fake, tmp_path):
    fake.outsiders.add(APPLICATION)
    assert "couldn't add the application's owner" in (await trial(fake, tmp_path))[2]
    fake.refusals["GET", "channels"] = 404, {"code": 10003, "message": "Unknown Channel"}
    assert "Copy Channel ID" in (await trial(fake, tmp_path, 7))[2]
    assert not left_behind(fake)


@pytest.mark.parametrize("during", ["/messages", "/threads", "/roles"])
async def test_ctrl_c_in_the_middle_of_a_request_still_clears_up(fake, tmp_path, during):
    fake.gateway.permissions, seen = EVERYTHING, []
    fake.on_request = lambda request: seen.append(request.path.endswith(during))
    fake.delay = lambda request: 0.5 * request.path.endswith(during)
    command = (LAUNCH, fake.port, "doctor", "--channel", CHANNEL)
    async with python(*command, folder=tmp_path, DISCORD_TOKEN=TOKEN) as process:
        await until(lambda: any(seen), SECONDS_TO_START)
        process.send_signal(signal.SIGINT)
        code, output = await ending(process)
    assert (code, "all that the trial made is gone" in output) == (1, True)
    assert (left_behind(fake), fake.threads) == ([], {})
