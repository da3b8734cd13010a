"""A duel's board. Coins and dice supply their own pictures and a few words."""

from abc import abstractmethod
from typing import Generic

from bot.screens import words
from bot.screens.duel import review
from bot.screens.game import GameScreen, Scene
from bot.screens.parts import Button, Part, Picture, rows
from puzzles import PuzzleError
from puzzles.duel.board import RaceT
from puzzles.duel.game import BoardT, DuelView, Finish
from puzzles.game import Outcome, SettingsT

WHY = "why"


class DuelScreen(GameScreen[SettingsT, DuelView[BoardT, RaceT]], Generic[SettingsT, BoardT, RaceT]):
    option: str
    """What is picked: a "run" or a "die"."""
    race: str

    @abstractmethod
    def picture(self, view: DuelView[BoardT, RaceT]) -> Picture: ...

    @abstractmethod
    def why(self, board: BoardT, finish: Finish[RaceT]) -> list[Part]:
        """The idea behind the paradox, on this board."""

    def describe(self, board: BoardT, pick: str) -> str:
        return f"**{pick}**"

    def choices(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        picks = view.board.options
        return [*rows([scene.move(pick, pick, disabled=pick in view.picks) for pick in picks])]

    def board(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Part]:
        seats = words.lines(*(self._seat(view, scene, seat) for seat in range(len(view.picks))))
        if view.finish:
            lessons = review.lessons(view.finish, self.race)
            return [words.lines(_headline(view.finish, scene), seats), self.picture(view), lessons]
        opening = view.picks[0]
        task = f"pick a {self.option}" + (f" to beat **{opening}**." if opening else ".")
        return [seats, self.picture(view), scene.prompt(task), *self.choices(view, scene)]

    def buttons(self, view: DuelView[BoardT, RaceT], scene: Scene) -> list[Button]:
        return [scene.look("Why?", WHY)] if view.finish else []

    def panel(self, view: DuelView[BoardT, RaceT], scene: Scene, page: str) -> list[Part]:
        if view.finish is None:
            raise PuzzleError("The explanation waits for the end of the game.")
        return self.why(view.board, view.finish)

    def _seat(self, view: DuelView[BoardT, RaceT], scene: Scene, seat: int) -> str:
        pick = view.picks[seat]
        if pick is not None:
            doing = f"picked {self.describe(view.board, pick)}"
        else:
            doing = "is choosing" if scene.is_waiting_for(seat) else "is waiting"
        return f"{seat + 1}\ufe0f\u20e3 {scene.name(seat)} {doing}"


def _headline(finish: Finish[RaceT], scene: Scene) -> str:
    score = "–".join(words.points(total) for total in sorted(finish.points, reverse=True))
    if Outcome.WIN not in finish.outcomes:
        return f"### 🤝 A draw, {score}"
    return f"### 🏆 {scene.name(finish.outcomes.index(Outcome.WIN))} wins {score}"
