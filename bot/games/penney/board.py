"""Penney's game on screen."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.games.duel import review
from bot.games.duel.board import DuelScreen, bot_level, picking_rules
from bot.games.penney import pictures, reasons
from bot.screens import numbers, words
from bot.screens.game import Scene
from bot.screens.parts import Part, Picture, Row, Style, rows
from bot.screens.pictures import charts, palette, wheel
from puzzles.duel.best import best_picks
from puzzles.duel.game import DuelView, Finish
from puzzles.penney.game import CoinBoard, Penney, PenneySettings, RankedPenney

View = DuelView[CoinBoard, str]

MOST_BUTTONS = 8
FALLACY = (
    "HHHHHHHHHH is exactly as likely as HTHHTTHTHT. Feeling that tails must be due is the "
    "gambler's fallacy: a coin has no memory."
)


class PenneyScreen(DuelScreen[PenneySettings, CoinBoard, str]):
    game = Penney()
    emoji = "🪙"
    title = "Penney's game"
    accent = palette.GOLD
    command = "/penney challenge"
    pitch = "Pick a run of heads and tails. If yours turns up first, you win. Sounds fair?"
    race = "race"
    ranked = RankedPenney.name

    def terms(self, settings: PenneySettings) -> str:
        return words.dotted(
            settings.mode.title(),
            *([] if settings.mode == "dealt" else [_coin(settings.length, settings.heads)]),
            words.count(settings.races, "race"),
            bot_level(settings.level),
        )

    def rules(self, settings: PenneySettings) -> str:
        if settings.mode == "flat":
            race = (
                f"The coin is tossed just {settings.length} times. If that makes your run, you "
                "win the race. Usually nobody does."
            )
        else:
            race = "One coin is tossed again and again. Whoever's run turns up first wins the race."
        example = "HTHHTT"[: settings.length]
        runs = f"A run is {settings.length} heads (H) or tails (T) in a row, like **{example}**."
        if settings.mode == "dealt":
            runs = (
                "A weighted coin is dealt, with eight runs of heads and tails. Each can be beaten."
            )
        return words.numbered(
            runs,
            *picking_rules(settings.mode, "a run"),
            race,
            f"Most wins in {words.count(settings.races, 'race')} takes the game.",
        )

    def cover(self, settings: PenneySettings) -> Picture:
        if settings.mode == "flat":
            return pictures.picks([None, None], settings.length)
        return pictures.example()

    def picture(self, view: View) -> Picture:
        return pictures.picks(view.picks, view.board.length)

    def raced(self, board: CoinBoard, picks: Sequence[str], races: Sequence[str]) -> Picture:
        return pictures.races(picks, races)

    def dealt(self, board: CoinBoard) -> str | None:
        return f"🃏 Dealt: {_coin(board.length, board.heads)}" if board.runs else None

    def goal(self, board: CoinBoard) -> str:
        if board.flat:
            return f"I toss a coin {board.length} times. If that makes your run, you win the race."
        return "I toss a coin until someone's run turns up. That run wins the race."

    def task(self, board: CoinBoard) -> str:
        return "tap in a run on the **Keypad**" if self.needs_keypad(board) else "pick a run"

    def choices(self, view: View, scene: Scene) -> list[Part]:
        runs = view.board.options
        if len(runs) > MOST_BUTTONS:
            return [scene.move_menu("Pick a run", {run: run for run in self.game.moves(view)})]
        buttons = [scene.move(run, run, disabled=run in view.picks) for run in runs]
        return [*rows(buttons, widest=4 if view.board.length == 3 else 3)]

    def keypad(self, view: View, scene: Scene, tapped: str) -> list[Part]:
        blanks = view.board.length - len(tapped)
        if blanks:
            keys = [scene.look(toss, tapped + toss, Style.CHOICE) for toss in "HT"]
        else:
            keys = [scene.move(f"Pick {tapped}", tapped, disabled=tapped in view.picks)]
        if tapped:
            keys.append(scene.look("Undo", tapped[:-1]))
        taken = [pick for pick in view.picks if pick]
        text = words.lines(
            f"### Your run: `{' '.join(tapped + '_' * blanks)}`",
            f"Already taken: {words.listed(taken)}" if taken else None,
            scene.clock,
        )
        return [text, Row(keys)]

    def lessons(self, board: CoinBoard, finish: Finish[str]) -> str:
        if not board.flat:
            return super().lessons(board, finish)
        racing = replace(board, flat=False)
        pick, other = finish.picks
        first = racing.odds(pick, other).win
        if first < 1 - first:
            pick, other, first = other, pick, 1 - first
        return words.lines(
            f"🎯 **The odds.** In exactly {board.length} tosses, every run has the same chance: "
            f"{numbers.chance(finish.review.expected[0])}. If the coin went on until one turned "
            f"up, {pick} would come before {other} in {numbers.chance(first)} of races.",
            f"🧠 **Best play.** There is none. {FALLACY}",
            review.luck(finish),
        )

    def why(self, board: CoinBoard, finish: Finish[str]) -> list[Part]:
        board = replace(board, flat=False)
        opening = finish.picks[0]
        best = best_picks(board, [opening], 2)
        reply = best.picks[0]
        beaten = best.share > board.odds(opening, opening).share
        text = words.lines(
            "### Every run can be beaten"
            if board == CoinBoard()
            else f"### Racing against {opening}",
            "A race isn't about which run is likelier, but about which comes *first*.",
            f"The best reply to {opening} is {reply}."
            if beaten
            else f"With this coin, no run beats {opening}.",
            reasons.why_it_wins(reply, opening, board.heads),
        )
        if board != CoinBoard():
            replies = {run: board.odds(run, opening).win for run in board.free([opening])}
            return [text, charts.top_bars(replies)]
        ring = {run: best_picks(board, [run], 2) for run in board.options}
        arrows = [wheel.Arrow(best.picks[0], run, best.share) for run, best in ring.items()]
        trick = (
            "**The trick.** Put the opposite of their middle toss in front, and drop their last: "
            f"{opening} becomes **{reply}**. Pick second, and try it."
        )
        return [text, wheel.reply_ring(arrows), trick]


def _coin(length: int, heads: Fraction) -> str:
    return words.dotted(f"runs of {length}", reasons.coin(heads))
