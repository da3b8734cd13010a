"""Penney's game on screen."""

from bot.screens import words
from bot.screens.duel.board import DuelScreen
from bot.screens.parts import Part, Picture
from bot.screens.pictures import coins, palette, wheel
from puzzles.duel.board import best_replies
from puzzles.duel.game import DuelView, Finish
from puzzles.penney.game import CoinBoard, Penney, PenneySettings


class PenneyScreen(DuelScreen[PenneySettings, CoinBoard, str]):
    game = Penney()
    emoji = "🪙"
    title = "Penney's game"
    accent = palette.GOLD
    command = "/penney challenge"
    pitch = "Pick a run of heads and tails. The first run to turn up wins. Sounds fair?"
    option = "run"
    race = "race"

    def terms(self, settings: PenneySettings) -> str:
        return f"Runs of 3 · fair coin · {words.count(settings.races, 'race')}"

    def rules(self, settings: PenneySettings) -> str:
        return words.lines(
            "1. The first player picks a run of heads (H) and tails (T), such as **HTH**.",
            "2. The second player sees it, and picks a different run.",
            "3. One coin is tossed again and again. Whoever's run turns up first wins the race.",
            f"4. Most wins in {words.count(settings.races, 'race')} takes the game. "
            "A rematch swaps who picks first.",
        )

    def cover(self, settings: PenneySettings) -> Picture:
        return coins.example()

    def picture(self, view: DuelView[CoinBoard, str]) -> Picture:
        if view.finish:
            return coins.races(view.finish.picks, view.finish.races)
        return coins.picks(view.picks, view.board.length)

    def why(self, board: CoinBoard, finish: Finish[str]) -> list[Part]:
        opening = finish.picks[0]
        reply = finish.review.best_reply.picks[0]
        replies = {run: best_replies(board, run) for run in board.options}
        arrows = [wheel.Arrow(best.picks[0], run, best.share) for run, best in replies.items()]
        return [
            words.lines(
                "### Every run can be beaten",
                f"Every run is equally likely in any three tosses, but a race is about which "
                f"comes *first*. **{opening}** has to begin with **{opening[:-1]}**, and "
                f"**{reply}** *ends* with **{opening[:-1]}**. So {reply} often finishes just "
                f"when {opening} is one toss from home.",
            ),
            wheel.reply_ring(arrows),
            (
                "**The trick.** Put the opposite of their middle toss in front, and drop their "
                f"last: {opening} becomes **{reply}**. Pick second, and try it."
            ),
        ]
