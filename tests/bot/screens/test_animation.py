import asyncio
import io
from unittest.mock import patch

import pytest
from PIL import Image, ImageSequence

from bot.delivery.drawing import MOST_WAITING_TO_ANIMATE, Drawing
from bot.screens.pictures import animation, palette
from bot.screens.pictures.canvas import Canvas, Detail, at_most


def dots(count=6):
    canvas = Canvas(100)
    for number in range(count):
        canvas.pause()
        canvas.disc((4 * number + 20, 50), 10, palette.SEATS[number % 8])
    return canvas.picture("Dots")


@pytest.mark.parametrize("count", [6, 150])
def test_it_plays_once_for_five_seconds_and_begins_and_ends_on_the_still_picture(count):
    gif = Image.open(io.BytesIO(dots(count).image))
    frames = [
        (frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)
    ]
    still = Image.open(io.BytesIO(at_most(Detail.STILL, lambda: dots(count)).image))
    assert (still.format, "loop" in gif.info) == ("PNG", False)
    assert 4500 <= sum(duration for duration, _ in frames[:-1]) <= 5500
    assert len(frames) <= animation.MOST_FRAMES + 2
    assert frames[0][0] == 20
    assert frames[0][1].tobytes() == frames[-1][1].tobytes() == still.convert("RGB").tobytes()


def test_one_that_is_too_large_goes_as_a_still_picture():
    with patch.object(animation, "LARGEST", 100):
        assert dots().image.startswith(b"\x89PNG")


async def test_pictures_are_still_while_drawing_is_behind(workers):
    drawing = Drawing(asyncio.to_thread, workers)
    drawn = await asyncio.gather(*(drawing.draw(dots) for _ in range(MOST_WAITING_TO_ANIMATE + 1)))
    assert [picture.is_animated for picture in drawn] == [True] * MOST_WAITING_TO_ANIMATE + [False]
