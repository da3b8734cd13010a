"""Says what a finished game of coins teaches. Each lesson is given only where it is true."""

from collections.abc import Sequence

from bot.games.penney import reasons
from bot.screens import numbers, words
from bot.screens.parts import Part
from bot.screens.pictures import charts, wheel
from puzzles.duel.best import best_picks
from puzzles.duel.game import Finish
from puzzles.language import _
from puzzles.penney.coin import FAIR
from puzzles.penney.game import CoinBoard
from puzzles.penney.odds import chances

USUAL = CoinBoard()


def trick(board: CoinBoard, opening: str, reply: str) -> str:
    """The famous recipe holds only for runs of three on a fair coin."""
    if board == USUAL:
        return _(
            "**To beat any run,** put the opposite of its middle toss in front, and drop its "
            "last toss: {opening} → {longer} → **{reply}**.",
            opening=opening,
            longer=reply[0] + opening,
            reply=reply,
        )
    if reply[1:] == opening[:-1]:
        return _(
            "**To beat {opening},** get there one toss sooner. Put {toss} in front, and drop its "
            "last toss: **{reply}**.",
            opening=opening,
            toss=reply[0],
            reply=reply,
        )
    best = _("The best reply to {opening} is **{reply}**.", opening=opening, reply=reply)
    return f"{best} {reasons.why_it_wins(reply, opening, board.heads)}"


def flat(board: CoinBoard) -> str:
    return _(
        "🧠 Here no pick is better than another. In exactly {length} tosses, every run has the "
        "same chance: {chance}. {same} only looks rarer than {mixed}.",
        length=board.length,
        chance=numbers.chance(FAIR**board.length),
        same="H" * board.length,
        mixed="HTHHTT"[: board.length],
    )


def if_it_were_a_race(picks: Sequence[str]) -> str:
    (chance, pick), (__, other) = sorted(zip(chances(picks, FAIR), picks, strict=True))[::-1]
    return _(
        "Classic mode is different, because the coin keeps going until a run turns up. "
        "There, {pick} would come before {other} in {chance} of races.",
        pick=pick,
        other=other,
        chance=numbers.chance(chance),
    )


def why(board: CoinBoard, finish: Finish[str]) -> list[Part]:
    if board.flat:
        return [_why_flat(board)]
    picks = finish.picks
    if len(picks) > 2:
        shares = dict(zip(picks, finish.review.expected, strict=True))
        heading = _("### Which run comes first?")
        return [words.lines(heading, reasons.why(picks, board.heads)), charts.bars(shares)]
    if len(set(picks)) == 1:
        reason = _("You both picked {run}, so you shared every point.", run=picks[0])
    else:
        reason = reasons.why_it_wins(picks[0], picks[1], board.heads)
    if board == USUAL:
        ring = {run: best_picks(board, [run], 2) for run in board.options}
        arrows = [wheel.Arrow(best.picks[0], run, best.share) for run, best in ring.items()]
        key = _("-# Each arrow points from a run to one that it beats, and says how often.")
        return [
            words.lines(_("### Every run can be beaten"), reason),
            wheel.reply_ring(arrows),
            key,
        ]
    replies = {run: board.odds(run, picks[0]).win for run in board.free(picks[:1])}
    return [
        words.lines(_("### Which run comes first?"), reason),
        charts.top_bars(replies),
        _("-# The runs that do best against {run}, and how often each wins.", run=picks[0]),
    ]


def _why_flat(board: CoinBoard) -> str:
    return _(
        "### Every run is as likely as any other\n"
        "{length} tosses can land in {ways} ways, all equally likely. Your run is just one of "
        "them.\nAfter many heads, tails can feel due. That is called the gambler's fallacy: "
        "a coin has no memory.",
        length=board.length,
        ways=2**board.length,
    )
