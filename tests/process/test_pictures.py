"""An edit keeps a picture that has not changed."""

from random import Random

import pytest

from tests.process.crowd import GAMES, Group, player
from tests.process.fake_discord import HERE
from tests.process.test_outages import running


@pytest.mark.parametrize("are_lost", [False, True])
async def test_a_picture_is_uploaded_again_only_if_discord_has_lost_it(fake, tmp_path, are_lost):
    def lose_the_pictures(_):
        for message in fake.channels[HERE.channel].values():
            message.files = {}

    fake.rate_limits.are_on = False
    command, options, people = GAMES["Hats, three people"]
    group = Group(fake, HERE, Random(1), patience=10)
    if are_lost:
        group.on_answer = lose_the_pictures
    async with running(fake, tmp_path):
        await group.play(command, options, [player(number) for number in range(people)])
    assert any("Rematch" in message.buttons for message in fake.channels[HERE.channel].values())
    assert (fake.pictures_uploaded_again, fake.pictures_kept > 0) == (0, not are_lost)
