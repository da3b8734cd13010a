"""A table for logicians on screen: the public board, and each seat's private panel."""

from bot.games.hats import colours
from bot.games.hats.pictures import Figure, Paint, people
from bot.games.hats.talk import figures, review
from bot.games.hats.talk.review import WHY
from bot.games.logic.telling import Telling
from bot.screens import words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Row, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.games.talk import MOST_ROUNDS, UNSURE, Talk, TalkSettings, TalkView
from puzzles.hats.games.team import Hats
from puzzles.hats.text import stored
from puzzles.island.game import IslandGame
from puzzles.language import N_, _, ngettext

TIP = N_(
    "-# 💡 Suppose that you wore each hat in turn. Would the rules allow it, and would the others "
    "have said what they did?"
)


class TalkScreen(GameScreen[TalkSettings, TalkView]):
    game = Talk()
    emoji = "🧠"
    title = N_("Hat logic")
    accent = palette.CORAL
    command = "/hats play"
    pitch = N_(
        "Name your hat as soon as you can prove it, and until then say “I don't know”. What the "
        "others don't know is a clue."
    )
    listed = False

    @property
    def family(self) -> str:
        return Hats.name

    def terms(self, settings: TalkSettings) -> str:
        outline = settings.outline
        seats = outline.seats if outline else settings.seats
        return words.dotted(
            None if outline else _("A fresh setting"),
            ngettext("{n} seat", "{n} seats", seats) if seats else None,
            _("speaking at once") if outline and not outline.in_turn else _("speaking in turn"),
        )

    def summary(self, settings: TalkSettings) -> str:
        return words.lines(_(self.pitch), settings.text and _facts(_telling(settings.text)))

    def rules(self, settings: TalkSettings) -> str:
        is_at_once = settings.outline and not settings.outline.in_turn
        return words.numbered(
            _("The board says what everyone knows. **Look** shows the hats that you can see."),
            _("Each round, all at once, name your hat or say “I don't know”.")
            if is_at_once
            else _("On your turn, name your hat or say “I don't know”."),
            _(
                "Whatever anyone chooses, the board shows what a perfect logician would say in "
                "that seat. So you can trust it, and one slip misleads nobody."
            ),
            _(
                "You win by doing as that logician does, every turn. A lucky guess loses. If you "
                "can never be sure, you win by saying so."
            ),
            _(
                "It ends when nobody can learn any more, or after {rounds} rounds.",
                rounds=MOST_ROUNDS,
            ),
        )

    def cover(self, settings: TalkSettings) -> Picture:
        seats = range(1, self.game.seating(settings).alone + 1)
        alt = _("Everyone wears a hat that they can't see.")
        return people([Figure(seat, Paint.of(None)) for seat in seats], alt, in_a_line=False)

    def board(self, view: TalkView, scene: Scene) -> list[Part]:
        telling = _telling(view.text)
        said = figures.transcript(view, telling)
        if view.outcomes:
            return [
                figures.table(view, telling),
                words.lines(f"-# {_facts(telling)}", said),
                review.results(view, telling, scene),
            ]
        seats = words.dotted(
            *(
                _("Seat {seat:,}: {name}", seat=seat + 1, name=scene.name(seat))
                for seat, occupant in enumerate(scene.seats)
                if occupant.player
            )
        )
        return [
            words.lines(_heading(view), _facts(telling), seats),
            figures.table(view, telling, scene.turn.waiting if scene.turn else ()),
            words.lines(said and _("-# What perfect logicians would say:"), said)
            or f"-# {_(self.pitch)}",
            scene.ask(
                ngettext(
                    "{names}, press **Look**. Do you know your hat?",
                    "{names}, press **Look**. Do you know your hat?",
                    scene.how_many_awaited,
                    names=scene.awaited,
                )
            ),
        ]

    def told(self, move: str) -> str:
        if move == UNSURE:
            return _("I don't know")
        return colours.label(move)

    def buttons(self, view: TalkView, scene: Scene) -> list[Button]:
        if view.outcomes:
            return [scene.look(_("Why?"), WHY)]
        return [scene.look(_("Look"), style=Style.CHOICE)]

    def next_up(self, settings: TalkSettings, scene: Scene) -> NextUp:
        why = _("Try **The island**: the same kind of thinking, night after night.")
        return scene.next_up(_("The island"), why, IslandGame.name, "classic")

    def panel(self, view: TalkView, scene: Scene, page: str) -> list[Part]:
        telling, seat = _telling(view.text), view.seat
        if view.outcomes and page.startswith(WHY):
            return review.why(view, telling, scene, page)
        if seat is None:
            raise PuzzleError(_("Only the players may look. Everyone sees the hats at the end."))
        if view.outcomes:
            return [review.result(view, telling, scene, seat), Row([scene.look(_("Why?"), WHY)])]
        parts: list[Part] = [
            words.lines(
                words.dotted(_heading(view), _("you are seat {seat}", seat=seat + 1)),
                _facts(telling),
            ),
            figures.table(view, telling, [seat]),
            words.lines(
                review.sight(view, telling, seat, view.told),
                figures.transcript(view, telling),
                None if view.slip(seat) is None else review.result(view, telling, scene, seat),
            ),
        ]
        if view.hats[seat] is not None:
            return [*parts, _("Your hat has been named. The results come when the talk is over.")]
        if not scene.is_waiting_for(seat):
            wait = _("⏳ Waiting for {names}", names=scene.awaited)
            return [*parts, wait, Row([scene.look(_("Look again"))])]
        unsure, *hats = (scene.move(self.told(move), move) for move in self.game.moves(view))
        ask = words.lines(
            _(TIP) if view.round == 1 else None, _("👉 Can you prove your hat?"), scene.clock
        )
        return [*parts, ask, *rows(hats), Row([unsure])]


def _telling(text: str) -> Telling:
    return Telling(stored.read(text))


def _facts(telling: Telling) -> str:
    return " ".join(telling.facts())


def _heading(view: TalkView) -> str:
    return _("### Round {round}", round=view.round)
