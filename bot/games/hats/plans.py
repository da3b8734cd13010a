"""The best plans in words that a newcomer can follow, and one seat's step worked out."""

from bot.games.hats import colours as hat_words
from bot.games.hats import told_plans
from bot.games.hats.colours import as_points, named
from puzzles.hats.games import plans
from puzzles.hats.games.modes import Mode
from puzzles.hats.games.plans import WHITE
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.colours import EMOJI
from puzzles.hats.model.rules import PASS, Situation
from puzzles.language import _


def plan(settings: HatSettings, seats: int) -> str:
    if settings.posed:
        # It stands inside a sentence or a spoiler, where a quotation cannot.
        said = told_plans.in_short(settings.posed.plan, settings.posed.rules)
        if said is None:
            return _("It is a long list of cases. **Hint** looks yours up.")
        return " ".join(line.partition(" ")[2] for line in said.splitlines())
    colours = settings.puzzle(seats).rules.colours
    match settings.mode:
        case "shout" if colours == 2:
            return _(
                "Ask yourself: is the number of white hats odd? Count the white hats that you "
                "see, and add one for each “white” that you have heard. If that is odd (1, 3, "
                "5…), say white. If it is even (0, 2, 4…), say black."
            )
        case "shout":
            return shout_with_points(colours)
        case "whisper" if settings.dealer == "pattern":
            return _(
                "The dealer repeats two or three hats. Spot them, and count back to your seat."
            )
        case "whisper":
            return _("Say black. Any other plan does exactly as well.")
        case "pass":
            return _pass_plan(seats)
        case "rainbow" | "together":
            return _betting_plan(settings.mode, colours)
        case "majority":
            return _majority_plan(seats)


def hint(settings: HatSettings, seats: int, at: Situation) -> str:
    puzzle = settings.followed(seats)
    answer = puzzle.follow(at)
    if settings.posed or settings.follows_own_plan(seats):
        said = hat_words.answer(puzzle.rules, answer)
        return _("For what this seat knows, the plan's answer is **{answer}**.", answer=said)
    if settings.mode == "whisper" and not (settings.dealer == "pattern" and at.seen):
        return _("Nothing that you see says anything about your hat. Any colour is as good.")
    then = _("So pass.") if answer == PASS else _("So say {colour}.", colour=named(answer))
    return f"{_reason(settings, seats, at, answer)} {then}"


def shout_with_points(colours: int, in_play: tuple[int, ...] = ()) -> str:
    if colours == 2:
        odd, even = map(named, reversed(in_play or (0, 1)))
        return _(
            "Count the {odd} hats that you see, and add one for each call of {odd} that you have "
            "heard. If that is odd, say {odd}. If it is even, say {even}.",
            odd=odd,
            even=even,
        )
    return "\n".join(
        [
            _(
                "With two colours, seat 1 would just tell the rest whether it sees an odd number "
                "of white hats."
            ),
            _points_and_leftovers(colours, in_play),
            _(
                "Seat 1 adds up the hats ahead, and calls the colour worth what is left over. "
                "Everyone else adds up the hats ahead and the calls after the first, and says "
                "the colour that makes the leftover match."
            ),
        ]
    )


def _betting_plan(mode: Mode, colours: int) -> str:
    if mode == "rainbow" and colours == 2:
        return _(
            "Is the number of white hats odd? Seat 1 bets that it is, and says the opposite "
            "of the hat it sees. Seat 2 bets that it isn't, and says the same as the hat it "
            "sees."
        )
    if mode == "rainbow":
        return "\n".join(
            [
                _(
                    "With two colours, one of you would bet that the number of white hats is "
                    "odd, and the other that it is even."
                ),
                _points_and_leftovers(colours),
                _(
                    "Seat 1 bets that all the hats together leave 1 over, seat 2 that they "
                    "leave 2, and so on. The last seat bets on 0. Say the colour that makes "
                    "your bet true."
                ),
            ]
        )
    if colours == 2:
        return _(
            "Everyone bets that the number of white hats is even. So if you see an odd "
            "number (1, 3, 5…), say white. Otherwise say black."
        )
    return "\n".join(
        [
            _("With two colours, you would all bet that the number of white hats is even."),
            _points_and_leftovers(colours),
            _(
                "Everyone bets that all the hats together leave 0 over. Say the colour "
                "that makes that true."
            ),
        ]
    )


def _points_and_leftovers(colours: int, in_play: tuple[int, ...] = ()) -> str:
    return " ".join(
        [
            _("With more colours, use points."),
            as_points(colours, in_play),
            _(
                "Split a total into groups of {colours} and see what is left over: {example} "
                "points leave 1 over.",
                colours=colours,
                example=2 * colours + 1,
            ),
        ]
    )


def _reason(settings: HatSettings, seats: int, at: Situation, answer: int) -> str:
    colours, seen = settings.puzzle(seats).rules.colours, sum(at.seen.values())
    match settings.mode:
        case "whisper":
            return _(
                "Find the likeliest pattern for the hats ahead, and count it back to your seat."
            )
        case "pass":
            return _pass_step(seats, at, answer)
        case "majority":
            return _majority_step(seats, at, answer)
        case "rainbow" if colours == 2 and at.seat == 0:
            return _("You bet that the number of white hats is odd, and you see {seen}.", seen=seen)
        case "rainbow" | "together" if colours == 2:
            return _(
                "You bet that the number of white hats is even, and you see {seen}.", seen=seen
            )
        case "shout" if colours == 2:
            return _odd_or_even(seen, at)
        case "shout":
            return f"{as_points(colours)} {_shout_step(at, colours, answer)}"
        case "rainbow" | "together":
            bet = _(
                "You bet that all the hats leave {over} over, in groups of {colours}. The hats "
                "that you see are worth {seen}, and {seen} + **{own}** = {total} does that.",
                over=(seen + answer) % colours,
                colours=colours,
                seen=seen,
                own=answer,
                total=seen + answer,
            )
            return f"{as_points(colours)} {bet}"


def _odd_or_even(seen: int, at: Situation) -> str:
    total = seen + sum(at.heard)
    counted = _(
        "White hats that you see: {seen}. Times that you heard “white”: {heard}.",
        seen=seen,
        heard=sum(at.heard),
    )
    if total % 2:
        return f"{counted} " + _("That makes {total}, which is odd.", total=total)
    return f"{counted} " + _("That makes {total}, which is even.", total=total)


def _shout_step(at: Situation, colours: int, answer: int) -> str:
    ahead = sum(at.seen.values())
    if not at.heard:
        return _(
            "The hats ahead are worth {ahead}. In groups of {colours}, that leaves **{over}** "
            "over.",
            ahead=ahead,
            colours=colours,
            over=answer,
        )
    known = ahead + sum(at.heard[1:])
    return _(
        "Seat 1's call says that the hats it sees leave {over} over, in groups of {colours}. The "
        "hats ahead of you and the calls after the first are worth {known}, and {known} + "
        "**{own}** = {total} leaves {over} over.",
        over=at.heard[0],
        colours=colours,
        known=known,
        own=answer,
        total=known + answer,
    )


def _drawn(*deals: str) -> str:
    """Draws deals that are spelled in B and W as black and white discs."""
    return ", ".join(deals).replace("B", EMOJI[0]).replace("W", EMOJI[WHITE])


def _pass_plan(seats: int) -> str:
    if seats <= 4:
        rule = _("If the other two hats match, say the opposite colour. Otherwise pass.")
        return (
            _("Seat 4 passes, and the others ignore its hat.") + f" {rule}" if seats == 4 else rule
        )
    if seats in plans.GIVEN_UP:
        return _(
            "Bet that the hats, read from seat 1, are none of these: {deals}. If just one colour "
            "of your own hat would make one of them, say the other colour. Otherwise pass.",
            deals=_drawn(*plans.GIVEN_UP[seats]),
        )
    return _(
        "Take the number of each seat that you see in white, and split it into 8, 4, 2 and 1 "
        "(seat 7 is 4 + 2 + 1). Cross out equal parts in pairs, and add up the rest. If you get "
        "0, say white. If you get your own seat's number, say black. Otherwise pass."
    )


def _pass_step(seats: int, at: Situation, answer: int) -> str:
    if seats not in plans.GIVEN_UP:
        return _(
            "Split the white seats' numbers into 8, 4, 2 and 1, and cross out pairs. That leaves "
            "{total}, and you speak only on 0 or {seat}.",
            total=plans.white_seats_xor(at.seen),
            seat=at.seat + 1,
        )
    if seats == 4 and at.seat == 3:
        return _("You are seat 4, which never guesses.")
    if seats <= 4 and answer == PASS:
        return _("The two hats that you check are different.")
    if seats <= 4:
        return _("The two hats that you check match, and you bet that yours doesn't.")
    if answer == PASS:
        return _("Your hat makes no difference to whether this deal is on the list.")
    risked = plans.spelled({**at.seen, at.seat: 1 - answer})
    return _("The other colour would make {hats}, which is on the list.", hats=_drawn(risked))


def _majority_plan(seats: int) -> str:
    if seats == 3:
        return _("Look at the next seat (seat 3 looks at seat 1), and say the opposite colour.")
    lists = (
        _("Seat {seat}: {hats}.", seat=seat, hats=_drawn(*views))
        for seat, views in enumerate(plans.WHITE_ON_SEEING, 1)
    )
    rule = _("Read the other hats in seat order, and say white only if they are on your list.")
    return " ".join([rule, *lists])


def _majority_step(seats: int, at: Situation, answer: int) -> str:
    if seats == 3:
        other = (at.seat + 1) % 3
        return _(
            "The next seat, seat {seat}, wears {colour}, and you say the opposite.",
            seat=other + 1,
            colour=named(at.seen[other]),
        )
    if answer == WHITE:
        return _(
            "You see {hats}, which is on your seat's list.", hats=_drawn(plans.spelled(at.seen))
        )
    return _(
        "You see {hats}, which isn't on your seat's list.",
        hats=_drawn(plans.spelled(at.seen)),
    )
