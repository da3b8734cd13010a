"""Shows a duel's board and private panel. Coins and dice supply their pictures and sentences."""

from abc import abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from bot.games.duel import figures, review, scores
from bot.games.duel.review import Played
from bot.screens import words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import MENU_SIZE, Button, Part, Picture, Style
from puzzles.duel.board import Odds, RaceT
from puzzles.duel.bots import Level
from puzzles.duel.game import BoardT, DuelState, DuelView, Finish
from puzzles.language import N_, _

WHY = "why"

MODES = {
    "classic": N_("Classic"),
    "sealed": N_("Secret picks"),
    "party": N_("Party"),
    "flat": N_("Flat"),
    "build": N_("Build"),
    "dealt": N_("Dealt"),
}


class DuelSettings(Protocol):
    @property
    def mode(self) -> str: ...

    @property
    def level(self) -> Level: ...


DuelSettingsT = TypeVar("DuelSettingsT", bound=DuelSettings)


class DuelScreen(
    GameScreen[DuelSettingsT, DuelView[BoardT, RaceT]], Generic[DuelSettingsT, BoardT, RaceT]
):
    ranked: str
    """This is the name of the duel's ranked game."""

    @abstractmethod
    def picture(self, view: DuelView[BoardT, RaceT]) -> Picture:
        """Draws the board while picks are still being made."""

    @abstractmethod
    def raced(
        self,
        board: BoardT,
        picks: Sequence[str],
        races: Sequence[RaceT],
        before: Sequence[Fraction] = (),
    ) -> Picture:
        """Draws the races as an animation. The score counts on from `before`."""

    @abstractmethod
    def length(self, races: int) -> str:
        """Says how long the duel is, such as "5 races"."""

    @abstractmethod
    def race_caption(self, race: RaceT, number: int, races: int) -> str:
        """Says what happened in one race, for a replay."""

    @abstractmethod
    def goal(self, board: BoardT | None, seats: int = 2) -> str:
        """Says how to win, for a newcomer. None stands for a board that is yet to be shown."""

    @abstractmethod
    def task(self, view: DuelView[BoardT, RaceT], names: str, people: int) -> str:
        """Tells these players to pick."""

    @abstractmethod
    def choices(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        """Returns buttons or a menu, if the options are few enough."""

    @abstractmethod
    def keypad(self, view: DuelView[BoardT, RaceT], scene: Scene, tapped: str) -> list[Part]:
        """Returns a private panel for tapping in an option. Its page is the keys so far."""

    @abstractmethod
    def edge(self, pick: str, other: str, odds: Odds) -> str:
        """Says how often the better pick wins one race."""

    @abstractmethod
    def trick(self, board: BoardT, opening: str, reply: str) -> str:
        """Says how to find this best reply, which does beat the opening."""

    @abstractmethod
    def why(self, board: BoardT, finish: Finish[RaceT]) -> list[Part]:
        """Explains the idea behind the paradox, on this board."""

    def needs_keypad(self, board: BoardT) -> bool:
        return len(board.options) > MENU_SIZE

    def dealt(self, board: BoardT) -> str | None:
        """Describes whatever was dealt that the picture does not show."""
        return None

    def describe(self, board: BoardT, pick: str) -> str:
        return f"**{self.told(pick)}**"

    def to_beat(self, view: DuelView[BoardT, RaceT]) -> str:
        """Returns the picks that are already in the open."""
        return words.listed([f"**{self.told(pick)}**" for pick in view.picks if pick])

    def picked(self, board: BoardT, picks: Sequence[str], scene: Scene) -> str:
        each = (self._picked(board, pick, scene, seat) for seat, pick in enumerate(picks))
        return words.lines(*each)

    def lessons(self, board: BoardT, finish: Finish[RaceT], scene: Scene) -> str:
        played = Played(board, finish, scene, self.told)
        return words.lines(
            scene.hide(review.luck(played)),
            review.odds(played, self.edge),
            review.advice(played, lambda opening, reply: self.trick(board, opening, reply)),
        )

    def board(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        if finish := view.finish:
            # A phone shows the foot of a message, so the result goes under the picture.
            result = scene.hide(scores.headline(finish.points, scene))
            return [
                words.lines(self.dealt(view.board), self.picked(view.board, finish.picks, scene)),
                self.raced(view.board, finish.picks, finish.races),
                words.lines(result, self.lessons(view.board, finish, scene)),
            ]
        secret = _("Picks stay secret until both are in.") if view.terms.sealed else None
        seats = (self._seat(view, scene, seat) for seat in range(len(view.picks)))
        choices = [] if self.needs_keypad(view.board) else self.choices(view, scene)
        return [
            words.lines(self.goal(view.board, len(view.picks)), secret),
            words.lines(self.dealt(view.board), *seats),
            self.picture(view),
            scene.ask(self.task(view, scene.awaited, scene.how_many_awaited)),
            *choices,
        ]

    def races_run(self, view: DuelView[BoardT, RaceT]) -> int:
        return len(view.finish.races) if view.finish else 0

    def after_race(self, view: DuelView[BoardT, RaceT], scene: Scene, number: int) -> list[Part]:
        assert view.finish is not None
        duel = DuelState(view.board, view.terms, view.picks, view.finish.races[:number])
        return self.so_far(duel, scene)

    def so_far(
        self, duel: DuelState[BoardT, RaceT], scene: Scene, before: Sequence[Fraction] = ()
    ) -> list[Part]:
        """Returns a replay's board, with only some of the races run."""
        return [
            words.lines(self.dealt(duel.board), self.picked(duel.board, duel.picked, scene)),
            self.raced(duel.board, duel.picked, duel.races, before),
            words.lines(
                self.race_caption(duel.races[-1], len(duel.races), duel.terms.races),
                scores.by_name(scores.added(before, duel.points), scene),
            ),
        ]

    def outcome(self, view: DuelView[BoardT, RaceT]) -> list[str]:
        assert view.finish is not None
        return [
            f"Picks: {self.pairing(view.board, view.finish.picks)}",
            scores.in_seat_order(view.finish.points),
        ]

    def pairing(self, board: BoardT, picks: Sequence[str]) -> str:
        return " against ".join(self.describe(board, pick).replace("**", "") for pick in picks)

    def buttons(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Button]:
        if view.finish:
            return [scene.look(_("Why?"), WHY)]
        if self.needs_keypad(view.board):
            return [scene.look(_("Keypad"), style=Style.CHOICE)]
        return [scene.look(_("Look"))] if view.terms.sealed else []

    def next_up(self, settings: DuelSettingsT, scene: Scene) -> NextUp:
        """A lone player picks first, then second, then on dealt boards, and then ranked."""
        is_bot = [seat.player is None for seat in scene.seats]
        if is_bot == [False, True] and settings.mode != "sealed":
            return NextUp(_("Press **Rematch** to pick second."))
        if scene.is_alone and settings.mode != "dealt":
            sentence = _("Try a **Dealt board**: new choices.")
            return scene.next_up(_("Dealt board"), sentence, self.game.name, "dealt")
        if settings.mode == "party":
            return super().next_up(settings, scene)
        sentence = _("Try **Ranked**, where good picks raise your rating.")
        return scene.next_up(_("Ranked"), sentence, self.ranked)

    def panel(self, view: DuelView[BoardT, RaceT], scene: Scene, page: str) -> list[Part]:
        if view.finish and page == WHY:
            return [*self.why(view.board, view.finish), self.figures(view, scene)]
        if view.seat is None:
            return [_("You're watching this one. Every pick is on the board by the end.")]
        if (pick := view.picks[view.seat]) is not None:
            yours = _("Your pick is {pick}.", pick=self.describe(view.board, pick))
            return [words.lines(yours, _("The result is on the board.") if view.finish else None)]
        if not scene.is_waiting_for(view.seat):
            return [_("It isn't your turn yet. You'll be pinged when it is.")]
        if self.needs_keypad(view.board):
            return self.keypad(view, scene, page)
        return [
            _("You haven't picked yet. Your pick stays secret until both are in."),
            *self.choices(view, scene),
        ]

    def figures(self, view: DuelView[BoardT, RaceT], scene: Scene) -> str:
        assert view.finish is not None
        return figures.of_duel(Played(view.board, view.finish, scene, self.told))

    def _picked(self, board: BoardT, pick: str, scene: Scene, seat: int) -> str:
        return _("{name} picked {pick}", name=scene.numbered(seat), pick=self.describe(board, pick))

    def _seat(self, view: DuelView[BoardT, RaceT], scene: Scene, seat: int) -> str:
        name = scene.numbered(seat)
        if (pick := view.picks[seat]) is not None:
            return self._picked(view.board, pick, scene, seat)
        if scene.is_waiting_for(seat):
            return _("{name} is choosing", name=name)
        if view.terms.sealed:
            return _("{name} has picked 🔒", name=name)
        return _("{name} is waiting", name=name)


def picking_rules(mode: str) -> str:
    if mode == "sealed":
        return _("Both players pick in secret. They may happen to pick the same.")
    if mode == "party":
        return _("Players pick in turn, for all to see. No two can pick the same.")
    return _("One player picks first. The other sees that pick, and picks something else.")


def bot_level(level: Level) -> str | None:
    return {"random": _("random bot"), "casual": _("casual bot")}.get(level)
