"""Monty Hall's doors on screen."""

from bot.screens import words
from bot.screens.game import GameScreen, Scene
from bot.screens.parts import Part, Picture, Row
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas, spread
from docs.monty.rules import DOORS, Monty, Settings, View
from puzzles.language import N_, _


class MontyScreen(GameScreen[Settings, View]):
    game = Monty()
    emoji = "🚪"
    title = N_("Monty Hall")
    accent = palette.CORAL
    command = "/monty play"
    pitch = N_("One door hides a car, and two hide goats. Would you change your mind?")

    def terms(self, settings: Settings) -> str:
        return _("Three doors")

    def rules(self, settings: Settings) -> str:
        return words.numbered(
            _("Pick a door."), _("I open another, with a goat."), _("Stay, or switch.")
        )

    def cover(self, settings: Settings) -> Picture:
        return _doors(View((), None, None))

    def board(self, view: View, scene: Scene) -> list[Part]:
        name = scene.name(0)
        if view.car is not None:
            has_won = view.picks[-1] == view.car
            result = (
                _("### {name} wins the car", name=name)
                if has_won
                else _("### {name} wins a goat", name=name)
            )
            lesson = _(
                "🧠 Your first door is right 1/3 of the time, so switching wins the other 2/3."
            )
            return [result, _doors(view), lesson]
        if view.picks:
            task = _(
                "{name}, door {goat} has a goat. Keep {door}?",
                name=name,
                goat=view.opened,
                door=view.picks[0],
            )
        else:
            task = _("{name}, pick one.", name=name)
        doors = [scene.move(_("Door {door}", door=door), door) for door in self.game.moves(view)]
        return [_doors(view), scene.ask(task), Row(doors)]


def _doors(view: View) -> Picture:
    canvas, told = Canvas(260), []
    for door, x in zip(DOORS, spread(len(DOORS), 220), strict=True):
        is_open = view.car or door == view.opened
        behind = _("car") if door == view.car else _("goat") if is_open else None
        edge = palette.GOLD if door in view.picks[-1:] else None
        canvas.box((x, 130), 170, 220, palette.PANEL, radius=16, outline=edge, edge=6)
        canvas.text((x, 130), behind or door, 60)
        told.append(_("Door {door}: {behind}.", door=door, behind=behind or _("shut")))
    return canvas.picture(" ".join(told))
