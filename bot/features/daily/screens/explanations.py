"""Shows why the answer to a daily question is right."""

from bot.features.daily.screens import questions
from bot.games.dice.board import IDEA
from bot.games.island.analysis import explained
from bot.games.penney import reasons
from bot.screens import numbers, words
from bot.screens.parts import Part, Picture
from bot.screens.pictures import charts
from puzzles.daily import BestReply, Question, Sail, Shout
from puzzles.dice.boards import SetBoard
from puzzles.island.story import Claim, Item
from puzzles.language import _, ngettext
from puzzles.penney.game import CoinBoard


def explanation(question: Question, choice: str | None) -> list[Part]:
    match question:
        case BestReply():
            return [_why_reply(question, choice), charts.top_bars(question.shares)]
        case Shout():
            return [_why_shout(question), questions.line(question, revealed=True)]
        case Sail():
            in_full = explained(question.counts, [Item(1, question.clue)])
            return [_why_sail(question), *(part for part in in_full if isinstance(part, Picture))]


def _why_reply(question: BestReply[CoinBoard | SetBoard], choice: str | None) -> str:
    board, best, opening = question.board, question.answer, question.opening
    picks = [best, choice] if choice and choice != best else [best]
    scores = [
        _(
            "Against {rival}, **{pick}** wins {chance} of the time.",
            pick=pick,
            rival=opening,
            chance=numbers.chance(question.shares[pick]),
        )
        for pick in picks
    ]
    if any(board.odds(pick, opening).tie for pick in picks):
        scores.append(_("A tie counts as half a win."))
    idea = (
        _(IDEA) if isinstance(board, SetBoard) else reasons.why_it_wins(best, opening, board.heads)
    )
    return words.lines(" ".join(scores), idea)


def _why_shout(question: Shout) -> str:
    own, total = question.hats[question.seat], sum(question.hats[1:])
    return _(
        "The hats behind you and ahead add up to {known}. Only {colour} fits: {known} + {own} = "
        "{total}, and dividing that by {colours} leaves {clue}, which was seat 1's clue.",
        known=total - own,
        colour=questions.valued(own),
        own=own,
        total=total,
        colours=len(Shout.options),
        clue=question.calls[0],
    )


def _why_sail(question: Sail) -> str:
    """Either clue says that at least so many have one colour, and that colour sails first."""
    clue, counts = question.clue, (question.blue, question.green)
    if clue.claim is Claim.AT_LEAST:
        first, fewest = clue.colour, clue.number
    else:
        first, fewest = 1 - clue.colour, sum(counts) - clue.number
    night = counts[first] - fewest + 1
    meanings = (
        ngettext(
            "The clue tells everyone that at least {n} has blue eyes.",
            "The clue tells everyone that at least {n} have blue eyes.",
            fewest,
        ),
        ngettext(
            "The clue tells everyone that at least {n} has green eyes.",
            "The clue tells everyone that at least {n} have green eyes.",
            fewest,
        ),
    )
    if night == 1:
        reason = _(
            "Each of them sees only {seen}, and so must be the missing one.", seen=fewest - 1
        )
    else:
        reason = ngettext(
            "If there were just {n}, they would see nobody else with that colour, and sail on "
            "night 1. Each night that nobody sails shows that there is one more, until everyone "
            "with that colour knows that there are {count}.",
            "If there were just {n}, each would see one too few, and sail on night 1. Each night "
            "that nobody sails shows that there is one more, until everyone with that colour "
            "knows that there are {count}.",
            fewest,
            count=counts[first],
        )
    endings = (
        _(
            "So **blue** sails on night **{night}**. That tells the rest their colour, and "
            "**green** sails on night **{next}**.",
            night=night,
            next=night + 1,
        ),
        _(
            "So **green** sails on night **{night}**. That tells the rest their colour, and "
            "**blue** sails on night **{next}**.",
            night=night,
            next=night + 1,
        ),
    )
    return words.lines(f"{meanings[first]} {reason}", endings[first])
