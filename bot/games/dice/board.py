"""Dice duels on screen."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.dice import analysis, pictures, sets
from bot.games.duel.board import DuelScreen, bot_level, picking_rules
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part, Picture, Row, Style, rows
from bot.screens.pictures import charts, palette
from puzzles.dice.boards import SIDES, BuildBoard, SetBoard, Throw
from puzzles.dice.cycles import cycles
from puzzles.dice.game import AnyDiceBoard, Dice, DiceSettings, RankedDice
from puzzles.duel.game import DuelView, Finish

View = DuelView[AnyDiceBoard, Throw]

IDEA = (
    "A throw asks only *who* is higher, never by how much. So a die can win often by a little, "
    "and lose rarely by a lot."
)


class DiceScreen(DuelScreen[DiceSettings, AnyDiceBoard, Throw]):
    game = Dice()
    emoji = "🎲"
    title = "Odd dice"
    accent = palette.TEAL
    command = "/dice duel"
    pitch = "Pick a die, and the higher roll wins. Can you find the best die?"
    race = "throw"
    ranked = RankedDice.name

    def terms(self, settings: DiceSettings) -> str:
        return words.dotted(
            settings.mode.title(),
            None if settings.is_dealt else sets.title(settings.in_play),
            sets.rolled(settings.rolls),
            words.count(settings.throws, "throw"),
            bot_level(settings.level),
        )

    def rules(self, settings: DiceSettings) -> str:
        picking = picking_rules(settings.mode, "a die")
        if settings.mode == "build":
            picking = [
                "You are both dealt the same budget of pips, to share out over six faces.",
                "The first player builds a die. The second sees it, and builds a different one.",
            ]
        elif settings.mode == "dealt":
            picking.insert(0, "Six new dice are dealt. Each of them can be beaten.")
        summed = f" {settings.rolls} times and added up" if settings.rolls > 1 else ""
        return words.numbered(
            *picking,
            f"In a throw, each die is rolled{summed}. You score a point for each rival who is "
            "lower, and half a point for a tie.",
            f"Most points in {words.count(settings.throws, 'throw')} takes the game.",
        )

    def summary(self, settings: DiceSettings) -> str:
        build = "Share a budget of pips over six faces. Can you build a die that can't be beaten?"
        return build if settings.mode == "build" else self.pitch

    def cover(self, settings: DiceSettings) -> Picture:
        return (
            pictures.built([None, None]) if settings.is_dealt else pictures.faces(settings.in_play)
        )

    def picture(self, view: View) -> Picture:
        board = view.board
        if isinstance(board, BuildBoard):
            return pictures.built([board.faces(pick) if pick else None for pick in view.picks])
        return pictures.faces(board.dice, view.picks)

    def raced(self, board: AnyDiceBoard, picks: Sequence[str], races: Sequence[Throw]) -> Picture:
        return pictures.throws(board, picks, races)

    def goal(self, board: AnyDiceBoard) -> str:
        return f"I roll your dice, and the higher {'total' if board.rolls > 1 else 'face'} scores."

    def task(self, board: AnyDiceBoard) -> str:
        if isinstance(board, SetBoard):
            return "pick a die"
        return (
            f"build a die on the **Keypad**, from **{board.pips} pips** on six faces "
            f"of {board.lowest} to {board.highest}"
        )

    def describe(self, board: AnyDiceBoard, pick: str) -> str:
        faces = f" ({sets.spelled(board.faces(pick))})" if isinstance(board, SetBoard) else ""
        return f"**{pick}**{faces}"

    def needs_keypad(self, board: AnyDiceBoard) -> bool:
        return isinstance(board, BuildBoard)

    def choices(self, view: View, scene: Scene) -> list[Part]:
        board, free = view.board, self.game.moves(view)
        assert isinstance(board, SetBoard)
        buttons = [scene.move(name, name, disabled=name not in free) for name in board.options]
        return [f"-# {sets.in_a_row(board.dice)}", *rows(buttons, widest=4)]

    def keypad(self, view: View, scene: Scene, tapped: str) -> list[Part]:
        board = view.board
        assert isinstance(board, BuildBoard)
        faces = [int(digit) for digit in tapped]
        text = words.lines(
            f"### Your die: `{' '.join(tapped.ljust(SIDES, '_'))}`",
            f"Pips left: **{board.pips - sum(faces)}** of {board.pips}",
            f"To beat: {view.picks[0]}" if view.picks[0] else None,
            scene.clock,
        )
        undo = [scene.look("Undo", tapped[:-1])] if tapped else []
        if len(faces) == SIDES:
            die = board.name(faces)
            return [text, Row([scene.move(f"Pick {die}", die, disabled=die in view.picks), *undo])]
        # Every key stays in its place, so that quick taps land where they are meant to.
        keys = [
            replace(
                scene.look(str(face), f"{tapped}{face}", Style.CHOICE),
                disabled=face not in board.next_faces(faces),
            )
            for face in range(board.lowest, board.highest + 1)
        ]
        return [text, *rows(keys, widest=4), *([Row(undo)] if undo else [])]

    def why(self, board: AnyDiceBoard, finish: Finish[Throw]) -> list[Part]:
        if isinstance(board, BuildBoard):
            opening = finish.picks[0]
            replies = {die: board.odds(die, opening).share for die in board.free([opening])}
            return [
                f"### Every die can be beaten\n{IDEA} These replies to {opening} score most:",
                charts.top_bars(replies),
                "**The trick.** Beat a face by just one pip. Any more is wasted.",
            ]
        names = board.options
        table = [[board.odds(pick, against) for against in names] for pick in names]
        found = cycles(table)
        all_beaten = all(any(odds.loss > odds.win for odds in row) for row in table)
        trick = "**The trick.** If you see their pick, take a die whose arrow points at it."
        return [
            f"### Who beats whom\n{IDEA}",
            analysis.who_beats_whom(names, table, found),
            words.lines(
                analysis.cycles_in_words(names, table, found), trick if all_beaten else None
            ),
        ]
