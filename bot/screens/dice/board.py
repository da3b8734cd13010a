"""Dice duels on screen."""

from itertools import permutations

from bot.screens import words
from bot.screens.duel.board import DuelScreen
from bot.screens.game import Scene
from bot.screens.parts import Part, Picture
from bot.screens.pictures import dice, palette, wheel
from puzzles.dice.game import Dice, DiceBoard, DiceSettings, Throw
from puzzles.dice.sets import SETS
from puzzles.duel.game import DuelView, Finish

SET_TITLES = {"trio": "The trio", "efron": "Efron's dice"}


class DiceScreen(DuelScreen[DiceSettings, DiceBoard, Throw]):
    game = Dice()
    emoji = "🎲"
    title = "Odd dice"
    accent = palette.TEAL
    command = "/dice duel"
    pitch = "Pick a die, and the higher roll wins. Can you find the best die?"
    option = "die"
    race = "throw"

    def terms(self, settings: DiceSettings) -> str:
        name = next(name for name, members in SETS.items() if members == settings.dice)
        return f"{SET_TITLES[name]} · {words.count(settings.throws, 'throw')}"

    def rules(self, settings: DiceSettings) -> str:
        return words.lines(
            "1. The first player picks one of the dice. Their faces are not the usual 1 to 6.",
            "2. The second player sees it, and picks a different die.",
            "3. Both dice are thrown. The higher scores a point, and a tie is half a point each.",
            f"4. Most points in {words.count(settings.throws, 'throw')} takes the game. "
            "A rematch swaps who picks first.",
        )

    def cover(self, settings: DiceSettings) -> Picture:
        return dice.faces(settings.dice)

    def picture(self, view: DuelView[DiceBoard, Throw]) -> Picture:
        if view.finish:
            return dice.throws(view.board, view.finish.picks, view.finish.races)
        return dice.faces(view.board.dice, view.picks)

    def describe(self, board: DiceBoard, pick: str) -> str:
        return f"**{pick}** ({dice.spelled(board.faces(pick))})"

    def choices(self, view: DuelView[DiceBoard, Throw], scene: Scene) -> list[Part]:
        free = [die for die in view.board.dice if die.name not in view.picks]
        labels = {die.name: f"{die.name}: {dice.spelled(die.faces)}" for die in free}
        return [scene.move_menu("Pick a die", labels)]

    def why(self, board: DiceBoard, finish: Finish[Throw]) -> list[Part]:
        pairs = {pair: board.odds(*pair) for pair in permutations(board.options, 2)}
        arrows = [
            wheel.Arrow(*pair, odds.win) for pair, odds in pairs.items() if odds.win > odds.loss
        ]
        return [
            words.lines(
                "### There is no best die",
                "A throw asks only *who* is higher, never by how much. So a die can win often by "
                "a little and lose rarely by a lot, and the wins go round in a circle, like rock, "
                "paper, scissors.",
            ),
            wheel.who_beats_whom(board.options, arrows),
            "**The trick.** Let them pick first, then take the die whose arrow points at theirs.",
        ]
