"""Monty Hall's doors on screen."""

from bot.screens import words
from bot.screens.game import GameScreen, Scene
from bot.screens.parts import Part, Picture, Row
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas, spread
from docs.monty.rules import DOORS, Monty, Settings, View

LESSON = "🧠 Your first door is right 1/3 of the time, so switching wins the other 2/3."


class MontyScreen(GameScreen[Settings, View]):
    game = Monty()
    emoji = "🚪"
    title = "Monty Hall"
    accent = palette.CORAL
    command = "/monty play"
    pitch = "One door hides a car, and two hide goats. Would you change your mind?"

    def terms(self, settings: Settings) -> str:
        return "Three doors"

    def rules(self, settings: Settings) -> str:
        return words.numbered("Pick a door.", "I open another, with a goat.", "Stay, or switch.")

    def cover(self, settings: Settings) -> Picture:
        return _doors(View((), None, None))

    def board(self, view: View, scene: Scene) -> list[Part]:
        if view.car is not None:
            prize = "the car" if view.picks[-1] == view.car else "a goat"
            return [f"### {scene.name(0)} wins {prize}", _doors(view), LESSON]
        task = (
            f"door {view.opened} has a goat. Keep {view.picks[0]}?" if view.picks else "pick one."
        )
        doors = [scene.move(f"Door {door}", door) for door in self.game.moves(view)]
        return [_doors(view), scene.prompt(task), Row(doors)]


def _doors(view: View) -> Picture:
    canvas, told = Canvas(260), []
    for door, x in zip(DOORS, spread(len(DOORS), 220), strict=True):
        behind = "car" if door == view.car else "goat" if view.car or door == view.opened else None
        edge = palette.GOLD if door in view.picks[-1:] else None
        canvas.box((x, 130), 170, 220, palette.PANEL, radius=16, outline=edge, edge=6)
        canvas.text((x, 130), behind or door, 60)
        told.append(f"Door {door}: {behind or 'shut'}.")
    return canvas.picture(" ".join(told))
