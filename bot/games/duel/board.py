"""A duel's board and private panel. Coins and dice supply their own pictures and a few words."""

from abc import abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from bot.games.duel import review
from bot.screens import numbers, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import MENU_SIZE, Button, Part, Picture, Style
from puzzles.duel.board import RaceT
from puzzles.duel.bots import Level
from puzzles.duel.game import BoardT, DuelView, Finish

WHY = "why"


class DuelSettings(Protocol):
    @property
    def mode(self) -> str: ...

    @property
    def level(self) -> Level: ...


DuelSettingsT = TypeVar("DuelSettingsT", bound=DuelSettings)


class DuelScreen(
    GameScreen[DuelSettingsT, DuelView[BoardT, RaceT]], Generic[DuelSettingsT, BoardT, RaceT]
):
    race: str
    """What one race is called."""
    ranked: str
    """The name of its ranked game."""

    @abstractmethod
    def picture(self, view: DuelView[BoardT, RaceT]) -> Picture:
        """The board, while picks are still being made."""

    @abstractmethod
    def raced(self, board: BoardT, picks: Sequence[str], races: Sequence[RaceT]) -> Picture: ...

    @abstractmethod
    def goal(self, board: BoardT) -> str:
        """How a race is won, for someone who has seen neither the lobby nor the rules."""

    @abstractmethod
    def task(self, board: BoardT) -> str:
        """Such as "pick a run"."""

    @abstractmethod
    def choices(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        """Buttons or a menu, for options that are few enough."""

    @abstractmethod
    def keypad(self, view: DuelView[BoardT, RaceT], scene: Scene, tapped: str) -> list[Part]:
        """A private panel on which to tap in one of many options. Its page is the keys so far."""

    @abstractmethod
    def why(self, board: BoardT, finish: Finish[RaceT]) -> list[Part]:
        """The idea behind the paradox, on this board."""

    def needs_keypad(self, board: BoardT) -> bool:
        return len(board.options) > MENU_SIZE

    def dealt(self, board: BoardT) -> str | None:
        """Whatever was dealt that the picture does not show."""
        return None

    def describe(self, board: BoardT, pick: str) -> str:
        return f"**{pick}**"

    def lessons(self, board: BoardT, finish: Finish[RaceT]) -> str:
        return review.lessons(board, finish, self.race)

    def board(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        seats = words.lines(
            self.dealt(view.board),
            *(self._seat(view, scene, seat) for seat in range(len(view.picks))),
        )
        if finish := view.finish:
            # A phone shows the foot of a message, so the result goes under the picture.
            return [
                seats,
                self.raced(view.board, finish.picks, finish.races),
                words.lines(headline(finish.points, scene), self.lessons(view.board, finish)),
            ]
        aim = " in secret" if view.terms.sealed else ""
        if shown := [f"**{pick}**" for pick in view.picks if pick]:
            aim = f" to beat {words.listed(shown)}"
        choices = [] if self.needs_keypad(view.board) else self.choices(view, scene)
        return [
            words.lines(self.goal(view.board), seats),
            self.picture(view),
            scene.prompt(f"{self.task(view.board)}{aim}."),
            *choices,
        ]

    def outcome(self, view: DuelView[BoardT, RaceT]) -> list[str]:
        assert view.finish is not None
        return [
            f"Picks: {self.pairing(view.board, view.finish.picks)}",
            score_line(view.finish.points),
        ]

    def pairing(self, board: BoardT, picks: Sequence[str]) -> str:
        return " against ".join(self.describe(board, pick).replace("**", "") for pick in picks)

    def buttons(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Button]:
        if view.finish:
            return [scene.look("Why?", WHY)]
        if self.needs_keypad(view.board):
            return [scene.look("Keypad", style=Style.CHOICE)]
        return [scene.look("Look")] if view.terms.sealed else []

    def next_up(self, settings: DuelSettingsT, scene: Scene) -> NextUp:
        """A lone player picks first, then second, then on dealt boards, and then ranked."""
        is_bot = [seat.player is None for seat in scene.seats]
        if is_bot == [False, True] and settings.mode != "sealed":
            return NextUp("Press **Rematch** to pick second.")
        if scene.is_alone and settings.mode != "dealt":
            return scene.next_up(
                "Dealt board", "random choices, new each game.", self.game.name, "dealt"
            )
        return scene.next_up("Ranked", "your picks count, and luck doesn't.", self.ranked)

    def panel(self, view: DuelView[BoardT, RaceT], scene: Scene, page: str) -> list[Part]:
        if view.finish and page == WHY:
            return [*self.why(view.board, view.finish), *review.whole_mix(view.finish)]
        if view.seat is None:
            return ["You're watching this one. Every pick is on the board by the end."]
        if (pick := view.picks[view.seat]) is not None:
            over = " The result is on the board." if view.finish else ""
            return [f"Your pick is {self.describe(view.board, pick)}.{over}"]
        if not scene.is_waiting_for(view.seat):
            return ["It isn't your turn yet. You'll be pinged when it is."]
        if self.needs_keypad(view.board):
            return self.keypad(view, scene, page)
        return [
            "You haven't picked yet. Nobody will see which you choose.",
            *self.choices(view, scene),
        ]

    def _seat(self, view: DuelView[BoardT, RaceT], scene: Scene, seat: int) -> str:
        if (pick := view.picks[seat]) is not None:
            doing = f"picked {self.describe(view.board, pick)}"
        elif scene.is_waiting_for(seat):
            doing = "is choosing"
        else:
            doing = "has picked 🔒" if view.terms.sealed else "is waiting"
        return f"{scene.numbered(seat)} {doing}"


def picking_rules(mode: str, option: str) -> list[str]:
    if mode == "sealed":
        return [f"Both players pick {option} in secret. They may happen to pick the same."]
    if mode == "party":
        return [f"Each player in turn picks {option} that is still free, for all to see."]
    return [f"The first player picks {option}.", "The second sees it, and picks a different one."]


def bot_level(level: str) -> str | None:
    return None if level == "perfect" else f"{level} bot"


def score_line(points: Sequence[Fraction]) -> str:
    return f"Score: {'–'.join(map(numbers.points, points))}"


def headline(points: Sequence[Fraction], scene: Scene) -> str:
    score = "–".join(numbers.points(total) for total in sorted(points, reverse=True))
    if points.count(max(points)) > 1:
        return f"### 🤝 A draw, {score}" if any(points) else "### 🤷 Nobody wins"
    return f"### 🏆 {scene.name(points.index(max(points)))} wins {score}"
