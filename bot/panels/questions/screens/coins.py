"""Words the questions about coins and cards."""

from fractions import Fraction

from bot.games.penney import cards, pictures, reasons
from bot.panels.questions.screens.wording import Asked, Why, Wording
from bot.screens import numbers, words
from bot.screens.pictures import charts, palette
from puzzles.language import N_, _
from puzzles.penney.cards import odds
from puzzles.penney.coin import FAIR
from puzzles.questions.duels import CoinReply, Crowd, Race, Streak, Tricks, Wait

RACING = N_(
    "A **run** is a pattern of heads (H) and tails (T). One coin is tossed again and again, and "
    "the run that turns up first wins. If the tosses go T, T, H, T, H, then HTH has beaten HHT."
)


class CoinReplyWording(Wording[CoinReply]):
    emoji, title, briefing = "🪙", N_("The best reply"), RACING

    def asked(self, question: CoinReply) -> Asked:
        share, run = numbers.percent(question.board.heads), question.opening
        return Asked(
            [_("This coin lands heads (H) {share} of the time.", share=share), pictures.run(run)],
            _(
                "Your rival has **{run}**. Which run is most likely to win the race against it?",
                run=run,
            ),
        )

    def why(self, question: CoinReply) -> Why:
        best, rival = question.answer, question.opening
        text = words.lines(
            against(best, rival, question.values[best]),
            reasons.why_it_wins(best, rival, question.board.heads),
        )
        return Why(text, charts.top_bars(question.values))


class RaceWording(Wording[Race]):
    emoji, title, briefing = "🪙", N_("A race of two runs"), RACING

    def asked(self, question: Race) -> Asked:
        run, other = question.runs
        task = _(
            "The coin is fair. How often does **{run}** beat **{other}**?", run=run, other=other
        )
        return Asked([pictures.side_by_side(question.runs)], task)

    def why(self, question: Race) -> Why:
        shares = dict(zip(question.runs, (question.chance, 1 - question.chance), strict=True))
        return Why(reasons.why(question.runs, FAIR), charts.bars(shares))


class CrowdWording(Wording[Crowd]):
    emoji, title, briefing = "🪙", N_("A crowded race"), RACING

    def asked(self, question: Crowd) -> Asked:
        task = _(
            "The coin is fair, and {runs} all race at once. Which wins most often?",
            runs=words.listed(question.runs),
        )
        return Asked([pictures.side_by_side(question.runs)], task)

    def why(self, question: Crowd) -> Why:
        return Why(reasons.why(question.runs, FAIR), charts.bars(question.values))


class WaitWording(Wording[Wait]):
    emoji, title = "🪙", N_("The longest wait")
    briefing = N_(
        "A **run** is a pattern of heads (H) and tails (T). A fair coin is tossed until the run "
        "turns up. If the tosses go T, T, H, T, H, then HTH has taken 5 tosses."
    )

    def asked(self, question: Wait) -> Asked:
        task = _("Which of these runs takes the most tosses to turn up, on average?")
        return Asked([pictures.side_by_side(question.runs)], task)

    def why(self, question: Wait) -> Why:
        longest = max(question.values.values())
        bars = [
            charts.Bar(run, wait / longest, str(wait), palette.GOLD, wait == longest)
            for run, wait in question.values.items()
        ]
        waits = words.listed([f"{bar.name} {bar.figure}" for bar in bars])
        alt = _("The average number of tosses: {waits}.", waits=waits)
        text = words.lines(reasons.why([question.answer], FAIR), f"-# {alt}")
        return Why(text, charts.labelled_bars(bars, alt))


class StreakWording(Wording[Streak]):
    emoji, title = "🪙", N_("A streak of luck")
    briefing = N_("A **streak** is the same side of a coin several times in a row, like TTTT.")

    def asked(self, question: Streak) -> Asked:
        task = _(
            "You toss a fair coin {tosses} times. How often do you get a streak of at least "
            "{length} heads or {length} tails?",
            tosses=question.tosses,
            length=question.length,
        )
        return Asked([pictures.side_by_side([side * question.length for side in "HT"])], task)

    def why(self, question: Streak) -> Why:
        text = _(
            "In any one place, {length} alike has a chance of just {chance}. But a streak has "
            "{places} places to start, and any of them will do.",
            length=question.length,
            chance=numbers.chance(2 * FAIR**question.length),
            places=question.tosses - question.length + 1,
        )
        return Why(text)


class TricksWording(Wording[Tricks]):
    emoji, title, briefing = "🃏", N_("Tricks from a deck"), cards.HOW

    def asked(self, question: Tricks) -> Asked:
        run, other = question.runs
        task = _(
            "How often does **{run}** take more tricks than **{other}**?", run=run, other=other
        )
        return Asked([pictures.side_by_side(question.runs)], task)

    def why(self, question: Tricks) -> Why:
        run, other = question.runs
        shares = dict(zip((run, _("Tie"), other), odds(run, other), strict=True))
        return Why(cards.against_a_coin(run, other), charts.bars(shares))


def against(pick: str, rival: str, chance: Fraction) -> str:
    return _(
        "Against {rival}, **{pick}** wins {chance} of the time.",
        pick=pick,
        rival=rival,
        chance=numbers.chance(chance),
    )
