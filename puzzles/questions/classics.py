"""The famous questions, which are the same each time."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from math import factorial, perm

from puzzles import dice, island, penney
from puzzles.dice.sets import SETS
from puzzles.hats.catalogue.ladder import rungs
from puzzles.language import N_
from puzzles.questions.duels import Streak
from puzzles.questions.question import BAND_OPTIONS, Question, band


@dataclass(frozen=True)
class Classic(Question):
    title: str
    text: str
    why: str
    work_out: Callable[[], Fraction | int | None]
    counts: tuple[int, ...] = ()
    """These are the options, where the answer is a number of things and not a chance."""
    kind = "classic"

    @cached_property
    def value(self) -> Fraction:
        value = self.work_out()
        assert value is not None
        return Fraction(value)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.counts)) or BAND_OPTIONS

    @property
    def answer(self) -> str:
        return str(self.value) if self.counts else band(self.value)


def _best(rung_id: str) -> Fraction:
    return rungs()[rung_id].problem.score


def _beats(set_name: str, one: str, other: str, rolls: int = 1) -> Fraction:
    faces = {die.name: die.faces for die in SETS[set_name]}
    return dice.duel_odds(faces[one], faces[other], rolls=rolls).win


def _switching_wins() -> Fraction:
    """The player picks the first door, and the host takes a goat away from the others."""
    deals = [*permutations(["car", "goat", "goat"])]
    return Fraction(sum("car" in doors[1:] for doors in deals), len(deals))


def _other_side_is_red() -> Fraction:
    cards = [("red", "red"), ("red", "blue"), ("blue", "blue")]
    backs = [back for card in cards for front, back in permutations(card) if front == "red"]
    return Fraction(backs.count("red"), len(backs))


def _alarm_is_true(rate: Fraction, accuracy: Fraction) -> Fraction:
    return rate * accuracy / (rate * accuracy + (1 - rate) * (1 - accuracy))


CLASSICS = {
    "race": Classic(
        N_("The coin race"),
        N_(
            "A fair coin is tossed again and again. Ada waits for heads, heads, heads. Ben waits "
            "for tails, heads, heads. How often does Ben's pattern come first?"
        ),
        N_(
            "Ada wins only if the very first three tosses are heads. After any tail, Ben's "
            "pattern is sure to come before hers."
        ),
        lambda: penney.win_chances(["THH", "HHH"])[0],
    ),
    "overlap": Classic(
        N_("Two even patterns"),
        N_(
            "A fair coin is tossed again and again. Alone, heads-heads-tails and "
            "heads-tails-tails each take 8 tosses on average. In a race, how often does "
            "heads-heads-tails come first?"
        ),
        N_(
            "Once two heads have come in a row, heads-heads-tails can't lose: it only has to "
            "wait for a tail. Its rival has no such safe place."
        ),
        lambda: penney.win_chances(["HHT", "HTT"])[0],
    ),
    "wait": Classic(
        N_("The long wait"),
        N_(
            "On average it takes 4 tosses of a fair coin to get heads and then tails. How many "
            "does it take, on average, to get two heads in a row?"
        ),
        N_(
            "When you want heads-tails, a miss is another head, so you are still halfway there. "
            "When you want heads-heads, a miss sends you back to the start."
        ),
        lambda: penney.expected_tosses(["HH"]),
        (2, 3, 4, 6, 8),
    ),
    "tortoise": Classic(
        N_("The tortoise and the hare"),
        N_(
            "H is heads and T is tails. On average, THTH takes 20 tosses to appear, and HTHH "
            "takes only 18. In a race, how often does the slower THTH come first?"
        ),
        N_(
            "To reach HTHH you must pass through HTH. If a tail came just before that, THTH has "
            "already won."
        ),
        lambda: penney.win_chances(["THTH", "HTHH"])[0],
    ),
    "streak": Classic(
        N_("The streak"),
        N_("You toss a fair coin 30 times. How often do you get 4 heads or 4 tails in a row?"),
        N_(
            "A streak of 4 is rare in any one place, but it has 27 places to start. People who "
            "make up tosses leave streaks out, and that gives them away."
        ),
        lambda: Streak(30, 4).chance,
    ),
    "circle": Classic(
        N_("Four odd dice"),
        N_(
            "The higher roll wins. Die A beats die B two times in three. B beats C just as "
            "often, and so does C against D.\nA has 0 0 4 4 4 4, and D has 1 1 1 5 5 5. How often "
            "does A beat D?"
        ),
        N_(
            "A wins only with a 4 against a 1. So the four dice beat one another in a circle, "
            "like rock, paper and scissors, and none of them is the best."
        ),
        lambda: _beats("efron", "A", "D"),
    ),
    "twice": Classic(
        N_("Roll them twice"),
        N_(
            "A red die has 4 4 4 4 4 9, and a blue one has 2 2 2 7 7 7. Red rolls higher 7 times "
            "in 12. Now each is rolled twice, and the higher total wins. How often does red win?"
        ),
        N_(
            "Red's usual total is 8, and blue's is 9. With one roll, red's 4 beat half of blue's "
            "faces. With two, its 8 beats only a quarter of blue's totals."
        ),
        lambda: _beats("grime", "red", "blue", rolls=2),
    ),
    "birthday": Classic(
        N_("The shared birthday"),
        N_(
            "A class has 23 people, and all 365 birthdays are equally likely. How often do two "
            "of them share one?"
        ),
        N_("23 people make 253 different pairs, and any one of those pairs will do."),
        lambda: 1 - Fraction(perm(365, 23), 365**23),
    ),
    "doors": Classic(
        N_("The three doors"),
        N_(
            "One of three doors hides a prize, and you pick one. The host knows where it is, and "
            "always opens an empty door that you didn't pick. You switch to the last door. How "
            "often do you win?"
        ),
        N_("Switching wins whenever your first pick was wrong, and that is two times in three."),
        _switching_wins,
    ),
    "cards": Classic(
        N_("The three cards"),
        N_(
            "One card is red on both sides, one is blue on both, and one has a side of each. You "
            "draw one blindly, and see that a side is red. How often is its other side red too?"
        ),
        N_(
            "Count sides, and not cards. You could be looking at any of three red sides, and two "
            "of those have red behind them."
        ),
        _other_side_is_red,
    ),
    "alarm": Classic(
        N_("The false alarm"),
        N_(
            "One apple in 100 has a worm. A scanner is right 9 times in 10, whether there is a "
            "worm or not. It says that your apple has one. How often is that true?"
        ),
        N_(
            "In 1,000 apples, the scanner finds 9 of the 10 worms. But it also blames 99 of the "
            "990 good apples."
        ),
        lambda: _alarm_is_true(Fraction(1, 100), Fraction(9, 10)),
    ),
    "cloakroom": Classic(
        N_("The cloakroom"),
        N_(
            "Ten people leave their hats in a cloakroom, and each gets one back at random. How "
            "often does nobody at all get their own?"
        ),
        N_(
            "More people make more tries, but each try is less likely to work. The two cancel "
            "out, so the chance is nearly the same for ten people as for a million."
        ),
        lambda: sum((Fraction((-1) ** n, factorial(n)) for n in range(11)), Fraction()),
    ),
    "boxes": Classic(
        N_("A hundred boxes"),
        N_(
            "100 friends' numbers are shuffled into 100 boxes. Each goes in alone and opens 50, "
            "leaving no sign. They win only if everyone finds their own number. With the best "
            "plan, how often do they win?"
        ),
        N_(
            "Open the box that has your number on it, then the box of the number inside, and so "
            "on. Everyone succeeds together, unless the shuffle has a loop of more than 50 boxes."
        ),
        lambda: 1 - sum(Fraction(1, length) for length in range(51, 101)),
    ),
    "show": Classic(
        N_("Seven on a game show"),
        N_(
            "Seven friends each get a black or white hat, by a coin toss. Each sees the others' "
            "hats, and all at once they guess their own or pass. They win if someone is right "
            "and nobody is wrong. With the best plan, how often do they win?"
        ),
        N_(
            "Each guess is still wrong half the time. The plan makes all seven wrong together on "
            "a few deals, and exactly one right on all the rest."
        ),
        lambda: _best("ebert-7"),
    ),
    "together": Classic(
        N_("Everyone at once"),
        N_(
            "Ten friends each get a black or white hat, by a coin toss. Each sees the others' "
            "hats, and all at once they guess their own. With the best plan, how often are all "
            "ten right?"
        ),
        N_(
            "They all bet that the number of white hats is even, and answer to fit. So they are "
            "all right together, or all wrong together."
        ),
        lambda: _best("all-or-none-10"),
    ),
    "line": Classic(
        N_("A hundred in a line"),
        N_(
            "100 people stand in a line, in black or white hats, and each sees only the hats "
            "ahead. From the back, each calls out a guess at their own. With the best plan, how "
            "many are sure to be right?"
        ),
        N_(
            "The first call is a code: it says whether the white hats ahead are odd or even. "
            "Everyone else can then work out their own."
        ),
        lambda: _best("shout-100x2"),
        (0, 50, 75, 99, 100),
    ),
    "island": Classic(
        N_("The stranger's words"),
        N_(
            "Ten perfect logicians see every eye colour but their own, and five have blue eyes. "
            "Whoever can prove their own colour sails that night. A stranger says: “I see blue "
            "eyes.” On which night do the five sail?"
        ),
        N_(
            "One alone would sail on night 1. Two would each wait for the other, and sail on "
            "night 2. Every quiet night tells everyone that there must be one more."
        ),
        lambda: island.solve({"blue": 5, "green": 5}, "at least 1 blue")["blue"],
        (1, 2, 4, 5, 10),
    ),
}
