"""The best plans in words that a newcomer can follow, and one seat's step worked out."""

from bot.games.hats.colours import as_numbers, named
from puzzles.hats import plans
from puzzles.hats.game import HatSettings
from puzzles.hats.plans import WHITE
from puzzles.hats.rules import PASS, Situation

SHOUT_TERMS = "Seat 1's call − the other calls − the hats ahead"


def plan(settings: HatSettings, seats: int) -> str:
    colours = settings.puzzle(seats).rules.colours
    wrap = _wrap(colours)
    match settings.mode:
        case "shout" if colours == 2:
            return (
                "Count the white hats that you see, plus the times that you have heard “white”. "
                "If that is odd, call white, and if even, black. Seat 1's call thus tells the rest "
                "whether their white hats are odd or even."
            )
        case "shout":
            return shout_with_numbers(colours)
        case "whisper" if settings.dealer == "pattern":
            return "The dealer repeats two or three hats. Spot them, and count back to your seat."
        case "whisper":
            return "Say black. Any other plan does exactly as well."
        case "pass":
            return _pass_plan(seats)
        case "rainbow":
            return (
                f"{as_numbers(colours)} Subtract the hats you see from your seat's number. {wrap}"
            )
        case "together" if colours == 2:
            return "If you see an odd number of white hats, say white. Otherwise say black."
        case "together":
            return f"{as_numbers(colours)} Subtract the hats you see from 0. {wrap}"
        case "majority":
            return _majority_plan(seats)


def hint(settings: HatSettings, seats: int, at: Situation) -> str:
    puzzle = settings.puzzle(seats)
    answer = puzzle.plan(puzzle.rules, at)
    colours, seen = puzzle.rules.colours, sum(at.seen.values())
    then = f"so {'pass' if answer == PASS else 'say ' + named(answer)}."
    match settings.mode:
        case "shout" | "together" if colours == 2:
            total = seen + sum(at.heard)
            heard = f" and heard {sum(at.heard)}: {total} in all" if at.heard else ""
            return f"You see {seen} white{heard}. With your own, the plan makes that even, {then}"
        case "shout":
            terms = SHOUT_TERMS if at.heard else "The hats ahead"
            return f"{as_numbers(colours)} {terms}: {shout_sum(at, colours)}, {then}"
        case "whisper" if settings.dealer == "pattern" and at.seen:
            return f"Count back from the likeliest pattern for the hats ahead, {then}"
        case "whisper":
            return "Nothing that you see says anything about your hat. Any colour is as good."
        case "pass":
            return f"{_pass_step(seats, at, answer)}, {then}"
        case "rainbow" | "together":
            bet = at.seat + 1 if settings.mode == "rainbow" else 0
            worked = f"{bet} − {seen} = {_wrapped(bet - seen, colours)}"
            return f"{as_numbers(colours)} The hats that you see add up to {seen}. {worked}, {then}"
        case "majority" if seats == 3:
            other = (at.seat + 1) % 3
            return f"Seat {other + 1} wears {named(at.seen[other])}, {then}"
        case "majority":
            listed = "is" if answer == WHITE else "isn't"
            return f"You see {plans.spelled(at.seen)}, which {listed} on your seat's list, {then}"


def shout_with_numbers(colours: int, in_play: tuple[int, ...] = ()) -> str:
    return (
        f"{as_numbers(colours, in_play)} Seat 1 adds up the hats ahead. Everyone else starts from "
        f"seat 1's call, and subtracts the other calls and the hats ahead. {_wrap(colours)}"
    )


def shout_sum(at: Situation, colours: int) -> str:
    ahead = sum(at.seen.values())
    if not at.heard:
        return _wrapped(ahead, colours)
    first, others = at.heard[0], sum(at.heard[1:])
    return f"{first} − {others} − {ahead} = {_wrapped(first - others - ahead, colours)}"


def _wrap(colours: int) -> str:
    return f"Add or take away {colours} until you have a colour."


def _wrapped(total: int, colours: int) -> str:
    written = str(total).replace("-", "−")
    return written if 0 <= total < colours else f"{written} → {total % colours}"


def _pass_plan(seats: int) -> str:
    if seats <= 4:
        aside = "Seat 4 passes, and the others ignore its hat. " if seats == 4 else ""
        return f"{aside}If the other two hats are alike, say the opposite colour. Otherwise pass."
    if seats in plans.GIVEN_UP:
        return (
            f"Give up on these deals, read from seat 1: {', '.join(plans.GIVEN_UP[seats])}. "
            "If just one colour of your own hat would make one of them, say the other colour. "
            "Otherwise pass."
        )
    return (
        "XOR the numbers of the seats that you see in white: add them in binary, without carrying. "
        "If that gives 0, say white. If it gives your own seat's number, say black. Otherwise pass."
    )


def _pass_step(seats: int, at: Situation, answer: int) -> str:
    if seats not in plans.GIVEN_UP:
        return f"The seats that you see in white XOR to {plans.white_seats_xor(at.seen)}"
    if seats == 4 and at.seat == 3:
        return "You are seat 4"
    if seats <= 4:
        return f"The two hats that matter are {'different' if answer == PASS else 'alike'}"
    if answer == PASS:
        return "Your hat makes no difference to whether this deal is on the list"
    risked = plans.spelled({**at.seen, at.seat: 1 - answer})
    return f"The other colour would make {risked}, which is on the list"


def _majority_plan(seats: int) -> str:
    if seats == 3:
        return "Look at the next seat (seat 3 looks at seat 1), and say the opposite colour."
    lists = (f"Seat {n}: {', '.join(views)}." for n, views in enumerate(plans.WHITE_ON_SEEING, 1))
    rule = "Read the other hats in seat order, and say white only if they are on your list."
    return " ".join([rule, *lists])
