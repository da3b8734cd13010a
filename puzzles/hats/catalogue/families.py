"""The kinds of fresh puzzle. Each has an idea in it, which a few rules carry out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from puzzles.chance import Draws
from puzzles.hats.model.colours import COLOURS
from puzzles.language import N_

TWO_COLOURS, HATS = COLOURS[:2], "hats: black, white"
NOBODY_WRONG = ("pass: yes", "win: right >= 1 and wrong == 0")


@dataclass(frozen=True)
class Sketch:
    lines: Sequence[str]
    """The lines are the puzzle's text, bar its title and story."""
    plan: str | None = None
    """With no plan, the idea is a rule that goes by how many hats of one colour a seat sees."""


@dataclass(frozen=True)
class Family:
    title: str
    story: str
    sketch: Callable[[Draws], Sketch]


def _sights(needed: Mapping[int, Sequence[int]], seats: int, draws: Draws) -> list[str]:
    """Adds a few more sights than the plan needs, which hide the ones that matter."""
    sees = {seat: {*needed.get(seat, ())} for seat in range(1, seats + 1)}
    for __ in range(2 + draws.below(2)):
        seat, other = draws.shuffled(sees, 2)
        sees[seat].add(other)
    return [f"{s} sees {', '.join(map(str, sorted(seen)))}" for s, seen in sees.items() if seen]


def _goal(seats: int, draws: Draws) -> Sequence[str]:
    goals = [(f"win: right >= {needed}",) for needed in range(2, seats + 1)]
    return draws.choice([NOBODY_WRONG, *goals])


def _mirrors(draws: Draws) -> Sketch:
    """Round a loop of seats that each see the next, all copy but one, and so someone is right."""
    sizes = draws.choice([(2, 2), (2, 3), (2, 3), (2, 2, 2)])
    seats, needed, plan = sum(sizes), {}, {}
    order = draws.shuffled(range(1, seats + 1))
    for size in sizes:
        loop, order = order[:size], order[size:]
        for seat, other in zip(loop, [*loop[1:], loop[0]], strict=True):
            needed[seat] = [other]
            twist = "the opposite of " if seat == loop[0] else ""
            plan[seat] = f"Seat {seat} says {twist}seat {other}'s hat."
    lines = [f"seats: {seats}", HATS]
    lines += [*_sights(needed, seats, draws), f"win: right >= {len(sizes)}"]
    return Sketch(lines, "\n".join(plan[seat] for seat in sorted(plan)))


def _relay(draws: Draws) -> Sketch:
    """One answer can tell a seat its hat, or tell two seats whether theirs match."""
    teller, matcher = draws.shuffled([1, 2])
    alone, *pair = draws.shuffled([3, 4, 5])
    first, second = sorted(pair)
    alike, unlike = TWO_COLOURS
    needed = {teller: [alone], matcher: [first, second], first: [second]}
    plan = {
        teller: f"Say seat {alone}'s hat.",
        alone: f"Say what seat {teller} said.",
        matcher: f"If seat {first}'s hat is seat {second}'s hat, say {alike}. "
        f"Otherwise say {unlike}.",
        **{
            seat: f"If seat {matcher} said {alike}, say {clue}. "
            f"Otherwise say the opposite of {clue}."
            for seat, clue in [(first, f"seat {second}'s hat"), (second, f"what seat {first} said")]
        },
    }
    lines = ["seats: 5", HATS, *_sights(needed, 5, draws)]
    lines += ["answers: in turn", "win: right >= 3"]
    return Sketch(lines, "\n".join(f"Seat {seat}: {plan[seat]}" for seat in sorted(plan)))


def _bag(draws: Draws) -> Sketch:
    seats = 3 + draws.below(2)
    bag = ", ".join(f"{2 + draws.below(5)} {colour}" for colour in TWO_COLOURS)
    return Sketch([f"seats: {seats}", f"bag: {bag}", *_goal(seats, draws)])


def _loaded(draws: Draws) -> Sketch:
    seats = 3 + draws.below(2)
    weights = draws.shuffled(
        draws.choice([(2, 1), (3, 1), (3, 2), (4, 3), (5, 2), (5, 3), (5, 4), (7, 3)])
    )
    odds = ", ".join(f"{n} {c}" for n, c in zip(weights, TWO_COLOURS, strict=True))
    return Sketch([f"seats: {seats}", f"odds: {odds}", *_goal(seats, draws)])


def _given(draws: Draws) -> Sketch:
    seats = 3 + draws.below(2)
    fact = draws.choice([">= 1", ">= 2", "!= 1", "!= 2", f"<= {seats - 1}"])
    given = f"given: count(hats, {draws.choice(TWO_COLOURS)}) {fact}"
    return Sketch([f"seats: {seats}", HATS, given, *_goal(seats, draws)])


def _penalty(draws: Draws) -> Sketch:
    seats, fine = 3 + draws.below(2), 1 + draws.below(6)
    # For four seats, a flat prize takes the solver too long.
    flat = ["3 * min(right, 1)"] if seats == 3 else []
    prize = draws.choice(["right", "2 * right", "right * right", *flat])
    score = f"score: if wrong > 0 then -{fine} else {prize}"
    return Sketch([f"seats: {seats}", HATS, "pass: yes", score])


FAMILIES = (
    Family(
        N_("The hall of pillars"),
        N_(
            "Pillars block most of the view, so each of you sees only a few hats. Luck is not "
            "enough: look at who can see whom."
        ),
        _mirrors,
    ),
    Family(
        N_("Voices in the fog"),
        N_(
            "The fog hides most of the hats, but every voice carries. An early guess can be a "
            "message for someone who answers later."
        ),
        _relay,
    ),
    Family(
        N_("The hatter's last bag"),
        N_(
            "The hatter has one bag left, and you all know what is in it. Every hat that you see "
            "is one that you can't be wearing."
        ),
        _bag,
    ),
    Family(
        N_("The lopsided wheel"),
        N_(
            "A wheel picks each hat, and it favours one colour. Saying that colour is the best "
            "guess for one person, but you win or lose as a team."
        ),
        _loaded,
    ),
    Family(
        N_("The host lets it slip"),
        N_(
            "Before the show, the host lets slip one true fact about the hats. You all hear it, "
            "and you have a minute to agree on a plan."
        ),
        _given,
    ),
    Family(
        N_("The toll bridge"),
        N_(
            "The troll pays for right guesses, but only if nobody is wrong. Otherwise the team "
            "pays one fine, however many of you were wrong."
        ),
        _penalty,
    ),
)
