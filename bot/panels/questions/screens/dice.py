"""Words the questions about dice, and about bids at liar's dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from bot.games.bluff import wording as bids
from bot.games.dice import pictures
from bot.games.dice.board import IDEA
from bot.games.dice.sets import in_a_row
from bot.panels.questions.screens.coins import against
from bot.panels.questions.screens.wording import Asked, Why, Wording
from bot.screens import numbers, words
from bot.screens.parts import Part
from bot.screens.pictures import charts
from puzzles.bluff.bids import Bid
from puzzles.dice.odds import duel_odds
from puzzles.dice.sets import Die
from puzzles.language import N_, _
from puzzles.questions.bluff import Doubt, Safest, Seat
from puzzles.questions.duels import DieReply, Roll, Throw

ODD_DICE = N_("These dice have unusual numbers on their faces, and the higher number wins.")
LIARS_DICE = N_(
    "In liar's dice, everyone rolls two dice and sees only their own. A **bid** such as 3 × fours "
    "says that at least 3 of all the dice count as fours. A one is **wild**: it counts as any face."
)


class DieReplyWording(Wording[DieReply]):
    emoji, title, briefing = "🎲", N_("The best die"), ODD_DICE

    def asked(self, question: DieReply) -> Asked:
        task = _(
            "Your rival rolls **{die}**. Which die is most likely to roll higher?",
            die=pictures.named(question.opening),
        )
        if any(question.board.odds(pick, question.opening).tie for pick in question.options):
            task = " ".join([task, _("A tie counts as half a win.")])
        return Asked(_shown(question.board.dice, [question.opening]), task)

    def why(self, question: DieReply) -> Why:
        best, rival = map(pictures.named, (question.answer, question.opening))
        text = words.lines(against(best, rival, question.values[question.answer]), _(IDEA))
        return Why(
            text, charts.top_bars({pictures.named(d): v for d, v in question.values.items()})
        )

    def label(self, question: DieReply, option: str) -> str:
        return pictures.named(option)


class RollWording(Wording[Roll]):
    emoji, title, briefing = "🎲", N_("One die against another"), ODD_DICE

    def asked(self, question: Roll) -> Asked:
        die, other = (pictures.named(die.name) for die in question.dice)
        once = _("How often does **{die}** roll higher than **{other}**?", die=die, other=other)
        twice = _(
            "Each is rolled twice. How often is **{die}**'s total higher than **{other}**'s?",
            die=die,
            other=other,
        )
        return Asked(_shown(question.dice), once if question.rolls == 1 else twice)

    def why(self, question: Roll) -> Why:
        ours, theirs = question.dice
        win, tie, loss = duel_odds(ours.faces, theirs.faces, question.rolls)
        bars = charts.bars({ours.name: win, _("Tie"): tie, theirs.name: loss})
        if question.rolls == 1:
            return Why(_(IDEA), bars)
        compared = _(
            "With one roll each, {die} wins {chance}. Two rolls make new totals, so count those.",
            die=ours.name,
            chance=numbers.chance(Roll(question.dice, 1).chance),
        )
        return Why(words.lines(compared, *map(_totals, question.dice)), bars)


class ThrowWording(Wording[Throw]):
    emoji, title, briefing = "🎲", N_("All the dice at once"), ODD_DICE

    def asked(self, question: Throw) -> Asked:
        task = _("All are rolled together. Which is most often the highest? A tie is shared.")
        return Asked(_shown(question.dice), task)

    def why(self, question: Throw) -> Why:
        text = _(
            "Only a roll that tops all the others counts. So a die's low faces hardly matter, and "
            "nor does its average: what matters is how many of its faces are high enough."
        )
        return Why(text, charts.bars(question.values))


class DoubtWording(Wording[Doubt]):
    emoji, title, briefing = "🎭", N_("Would you call it?"), LIARS_DICE

    def asked(self, question: Doubt) -> Asked:
        task = _(
            "Going only by your own dice, how often is a bid of **{bid}** true?",
            bid=bids.bid("dice", question.bid),
        )
        return Asked(_held(question.seat), task)

    def why(self, question: Doubt) -> Why:
        return Why(_needed(question.seat, question.bid))


class SafestWording(Wording[Safest]):
    emoji, title, briefing = "🎭", N_("The safest bid"), LIARS_DICE

    def asked(self, question: Safest) -> Asked:
        return Asked(_held(question.seat), _("Which of these bids is most often true?"))

    def why(self, question: Safest) -> Why:
        shares = {self.label(question, option): each for option, each in question.values.items()}
        return Why(_needed(question.seat, question.bids[int(question.answer)]), charts.bars(shares))

    def label(self, question: Safest, option: str) -> str:
        return bids.plain_bid("dice", question.bids[int(option)])


def _shown(dice: Sequence[Die], picks: Sequence[str] = ()) -> list[Part]:
    return [pictures.faces(dice, picks), f"-# {in_a_row(dice)}"]


def _totals(die: Die) -> str:
    ways = Counter(map(sum, product(die.faces, repeat=2)))
    totals = words.dotted(*(f"{total} (×{ways[total]})" for total in sorted(ways)))
    return _("-# {die}'s {all} totals: {totals}", die=die.name, all=ways.total(), totals=totals)


def _held(seat: Seat) -> list[Part]:
    text = _(
        "There are {seats} players, and so {total} dice. Yours are {hand}.",
        seats=seat.seats,
        total=seat.shape.total,
        hand=bids.hand("dice", seat.hand),
    )
    return [text, pictures.hand([*map(bids.face, seat.hand)], seat.shape.hidden, text)]


def _needed(seat: Seat, bid: Bid) -> str:
    shape, (count, colour) = seat.shape, bid
    held = shape.count([seat.hand], colour)
    return _(
        "For {bid}, your own dice give {held}, so the other {hidden} must give {needed}. Each of "
        "those counts with a chance of {each} in 6, since a one is wild but nothing stands in for "
        "a one. That makes the bid true in {chance} of deals.",
        bid=bids.bid("dice", bid),
        held=held,
        hidden=shape.hidden,
        needed=count - held,
        each=shape.count([tuple(range(shape.colours))], colour),
        chance=numbers.chance(seat.chance(bid)),
    )
