"""Screenshots every screen into screenshots/: `make screenshots`.

python -m tests.browser.tour [--desktop] [--language=de] [SCENE ...]

With --manual, it saves only the pictures that the docs show: `make docs`.
"""

import asyncio
import io
import sys
import tempfile
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from PIL import Image, ImageSequence

from bot.hosting.playground.club import Club as PlaygroundClub
from bot.hosting.playground.site import serving
from bot.screens.pictures import animation
from bot.screens.pictures.canvas import Detail
from puzzles import language
from tests import translated
from tests.browser.page import DESKTOP, PHONE, Page
from tests.browser.scenes import SCENES, cast, seeds_for
from tests.club import Club
from tests.seeds import fixed_seeds
from tests.stores import FileStore
from tests.translated import InThreads

FOLDER = Path("screenshots")
ONE_SCREEN = 800
MANUAL = {
    ("penney", "review"): Path("docs/pictures/races.gif"),
    ("general", "help"): Path("docs/pictures/help.png"),
    ("hats", "look"): Path("docs/pictures/hats.png"),
    ("rungs_shown", "asking-2"): Path("docs/pictures/show-me.png"),
    ("rungs_shown", "earned-2"): Path("docs/pictures/shown.png"),
    ("tournament", "knockout-6"): Path("docs/pictures/tournament.png"),
}


def any_screen(scene, number, name, prefix=""):
    return FOLDER / f"{prefix}{scene.__name__}-{number:02}-{name}.png"


def only_the_manuals(scene, number, name):
    return MANUAL.get((scene.__name__, name))


def is_gif(image):
    return image.startswith(b"GIF")


def looping(gif):
    """For a web page, where nobody is there to see it start."""
    _, *frames = ImageSequence.all_frames(Image.open(io.BytesIO(gif)))
    durations, file = [min(frame.info["duration"], 3000) for frame in frames], io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def save_frames(gif, file):
    """A dozen of an animation's frames, side by side."""
    frames = [
        frame.convert("RGB").reduce(2)
        for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    ]
    chosen = sorted({round(n * (len(frames) - 1) / 11) for n in range(12)})
    width, height = frames[0].width + 8, frames[0].height + 8
    sheet = Image.new("RGB", (4 * width, -(len(chosen) // -4) * height))
    for place, number in enumerate(chosen):
        sheet.paste(frames[number], (place % 4 * width, place // 4 * height))
    file.parent.mkdir(exist_ok=True)
    sheet.save(file)
    print(f"{file}: {len(frames)} frames, {len(gif) // 1000} KB")


async def shoot(scene, size, file_for):
    with tempfile.TemporaryDirectory() as folder:
        async with Club.open(FileStore(Path(folder) / "tour.db"), InThreads()) as club:
            await club.restart(down_for=int(time.time()) - club.now)
            club.detail, people = Detail.ANIMATED, cast(club)
            seen = PlaygroundClub(club.env, club.channel, [person.actor for person in people])
            async with serving(seen) as url, Page.open(url, size, scale=1.5) as page:
                number = 0
                async for name, viewer, message in scene(club, *people):
                    number += 1
                    if (file := file_for(scene, number, name)) is None:
                        continue
                    if file.suffix == ".gif":
                        file.write_bytes(looping(message.pictures[0]))
                        continue
                    place = message.channel_id if message else club.channel.id
                    await page.page.goto(f"{url}?{number}#player={viewer.id}&place={place}")
                    await page.idle()
                    shown = page.page.locator(f"#message-{message.id}" if message else "main")
                    if message and (gif := next(filter(is_gif, message.pictures), None)):
                        if file.is_relative_to(FOLDER):
                            save_frames(gif, file.with_stem(f"{file.stem}-frames"))
                        await asyncio.sleep(animation.MILLISECONDS / 1000 + 0.5)
                    await shown.screenshot(path=file)
                    if message and (height := (await shown.bounding_box())["height"]) > ONE_SCREEN:
                        print(f"{file} is {height / ONE_SCREEN:.1f} phone screens long")
                    Image.open(file).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(
                        file, optimize=True
                    )


async def main(arguments):
    size = DESKTOP if "--desktop" in arguments else PHONE
    file_for = only_the_manuals if "--manual" in arguments else any_screen
    names = {scene for scene, _ in MANUAL} if "--manual" in arguments else arguments
    chosen = [scene for scene in SCENES if scene.__name__ in names] or SCENES
    tag = next((word.split("=")[1] for word in arguments if word.startswith("--language=")), None)
    if tag and language.nearest(tag) == language.ENGLISH:
        sys.exit(f"There is no catalogue for {tag}.")
    if tag:
        file_for = partial(any_screen, prefix=f"{tag}-")
    for scene in chosen:
        speaking = translated.everywhere(language.nearest(tag)) if tag else nullcontext()
        with speaking, fixed_seeds(*seeds_for(scene)):
            await shoot(scene, size, file_for)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
