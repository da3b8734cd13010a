"""Shows the tour's coins and dice: first the player picks first, and then the bot does."""

from typing import TypeVar

from bot.features.tour import ids, rules
from bot.features.tour.rules import COINS, DICE, Series, Step, best_reply
from bot.games.dice import pictures as dice_pictures
from bot.games.duel.review import EVEN
from bot.games.penney import pictures as coin_pictures
from bot.screens import numbers, words
from bot.screens.parts import Button, Part, Row, Style, rows
from puzzles.chance import Draws
from puzzles.duel.board import Options
from puzzles.language import N_, _

RaceT = TypeVar("RaceT")


def coin_question(draws: Draws) -> list[Part]:
    return [
        _(
            "We each pick a **run**: three tosses in order, such as **HTH** for heads, tails, "
            "heads. I toss a coin until one of our runs turns up, and that one wins the race."
        ),
        coin_pictures.example(),
        _("👉 Every run is as likely as any other, so go first. Pick a run."),
        *_choices(Step.COINS, COINS, ""),
    ]


def coin_trick(draws: Draws) -> list[Part]:
    # In HHH or TTT, nobody could tell which toss went where.
    example, mine = draws.shuffled([run for run in COINS.options if len(set(run)) > 1], 2)
    return [
        _(
            "Whoever picks **second** can always get ahead. Say your rival picks **{run}**.\n"
            "1. Take their middle toss, **{middle}**, and flip it to **{flipped}**.\n"
            "2. Follow it with their first two tosses, **{start}**.\n\n"
            "That makes **{reply}**. Their run has to begin with {start}, and yours ends with it, "
            "so yours often gets there first.",
            run=example,
            middle=example[1],
            flipped=best_reply(COINS, example)[0],
            start=example[:2],
            reply=best_reply(COINS, example),
        ),
        coin_pictures.side_by_side([example, best_reply(COINS, example)]),
        _("👉 This time I go first, with **{run}**. What beats it?", run=mine),
        *_choices(Step.COIN_TRICK, COINS, mine),
    ]


def coin_result(shown: str, choice: str, draws: Draws) -> list[Part]:
    played = rules.series(COINS, choice, shown or best_reply(COINS, choice), rules.RACES, draws)
    odds = _odds(played, N_("**{better}** beats **{worse}** in {chance} of races."))
    lesson = _lesson(played, shown, best_reply(COINS, shown) if shown else "")
    return [
        _picks(played),
        coin_pictures.races(played.picks, played.races),
        *_verdict(played, odds, lesson),
    ]


def dice_question(draws: Draws) -> list[Part]:
    return [
        _(
            "We each take a die and throw it {throws} times. The higher number wins each throw.",
            throws=rules.THROWS,
        ),
        dice_pictures.faces(DICE.dice),
        _("👉 Go first, and take the best die."),
        *_choices(Step.DICE, DICE, ""),
    ]


def dice_trick(draws: Draws) -> list[Part]:
    mine = draws.choice(DICE.options)
    return [
        _(
            "There is no best die. **A** beats **B**, **B** beats **C** and **C** beats **D**. "
            "But **D** beats **A**! It goes round in a circle, like rock, paper, scissors."
        ),
        dice_pictures.faces(DICE.dice, [None, mine]),
        _("👉 This time I go first, with **{die}**. What beats it?", die=mine),
        *_choices(Step.DICE_TRICK, DICE, mine),
    ]


def dice_result(shown: str, choice: str, draws: Draws) -> list[Part]:
    played = rules.series(DICE, choice, shown or best_reply(DICE, choice), rules.THROWS, draws)
    odds = _odds(played, N_("**{better}** beats **{worse}** in {chance} of throws."))
    lesson = _lesson(played, shown, best_reply(DICE, shown) if shown else "")
    return [
        _picks(played),
        dice_pictures.throws(DICE, played.picks, played.races),
        *_verdict(played, odds, lesson),
    ]


def _odds(played: Series[RaceT], sentence: str) -> str:
    """It is told from the favourite's side, since "beats it in 1/8" reads as a win."""
    better, worse = played.picks[:: 1 if played.chance >= EVEN else -1]
    chance = numbers.chance(max(played.chance, 1 - played.chance))
    return _(sentence, better=better, worse=worse, chance=chance)


def _choices(step: Step, board: Options, taken: str) -> list[Row]:
    free = board.free([taken])
    return rows([Button(pick, ids.answer(step, taken, pick), Style.CHOICE) for pick in free], 4)


def _picks(played: Series[RaceT]) -> str:
    yours, mine = played.picks
    return _("1️⃣ You have **{yours}**. 2️⃣ I have **{mine}**.", yours=yours, mine=mine)


def _verdict(played: Series[RaceT], odds: str, lesson: str) -> list[Part]:
    yours, mine = map(numbers.points, played.scores)
    if played.scores[0] > played.scores[1]:
        score = _("### You win, {yours} to {mine}", yours=yours, mine=mine)
    else:
        score = _("### I win, {mine} to {yours}", yours=yours, mine=mine)
    return [words.lines(words.spoiler(score), odds, lesson)]


def _lesson(played: Series[RaceT], shown: str, best: str) -> str:
    """The lesson speaks of the picks alone, so that it gives no result away."""
    if not shown:
        return _("I didn't rig anything. I just waited to see your pick.")
    if played.picks[0] == best:
        return _("✅ That is the trick! It takes bad luck to lose from here.")
    if played.chance > EVEN:
        return _(
            "✅ That works too! The trick gives **{best}**, which does even better.", best=best
        )
    return _(
        "The trick gives **{best}** against **{mine}**. Have another go.", best=best, mine=shown
    )
