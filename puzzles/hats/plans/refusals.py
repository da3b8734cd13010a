"""Words the refusal of a sentence, so that it names the cause and shows what could stand there."""

from collections.abc import Collection, Sequence

from lark import Token

from puzzles.hats.formulas.checks import advised
from puzzles.hats.formulas.syntax import Node, PlanError, start_of
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.rule import Rule
from puzzles.language import N_, _
from puzzles.typed import quoted

TOO_LONG = N_("this sentence is too long. Split it into shorter ones.")
NOBODY_HEARS = N_("in this puzzle everyone answers at once, so nobody hears anything.")
ANOTHERS_SIGHT = N_(
    "a seat can't use what another seat sees or hears. Write `I see`, or name a hat like "
    "`seat 2's hat`."
)
_RULE = N_("A rule goes like `If I see {hat}, say {hat}` or `Seat 2 says {hat}`.")
_TEST = N_("A test goes like `I see {hat}`, `I see no {hat}` or `seat 2 is {hat}`.")
_ORDER = N_("After the test comes what to do, like `say {hat}`.")
_ANSWER = N_("An answer goes like `{hat}`, `seat 2's hat` or `the hat I see most`.")
_WHOLE = N_("A rule has one answer, and its test starts with `if`. End it with a full stop.")


class NoSentenceError(PlanError):
    """The words fit no sentence, so they may have been meant as a formula."""


def not_followed(place: Node | Token, advice: str = "") -> NoSentenceError:
    word = place if isinstance(place, Token) else start_of(place)
    fault = _("I can't follow {word} here.", word=quoted(word))
    fault = fault if word else _("I can't follow this, as the sentence ends too soon.")
    return NoSentenceError(word.line or 1, word.column or 1, advised(fault, advice))


def example(read: Sequence[str], fitting: Collection[str], rules: Rules) -> str:
    """Shows the part of a rule that is due, given the terminals read and those that fit."""
    marks = [name for name in read if name in ("IF", "SAY", "COPY", "PASSES", "OTHERWISE")]
    if not marks or marks[-1] == "OTHERWISE":
        advice = _RULE
    elif "OTHERWISE" in fitting:
        advice = _WHOLE
    elif marks[-1] == "IF":
        advice = _ORDER if "SAY" in fitting else _TEST
    else:
        advice = _ANSWER
    return _(advice, hat=rules.word(rules.hats[0]))


def why_unknown(rule: Rule, seat: int, rules: Rules) -> str | None:
    """Explains a place that does not exist in the rule's own terms, and not in its formula's."""
    checked = (term for check in rule.checks for term in (check.subject, check.other) if term)
    parts = (part for term in (*checked, rule.answer) for part in term.parts())
    for term in (part for part in parts if part.kind in ("worn", "said")):
        if term.kind == "said" and not rules.hears:
            return _(NOBODY_HEARS)
        if 1 <= term.seat_for(seat, rules) <= rules.seats:
            continue
        if not term.where:
            return _("the seats are 1 to {last}.", last=rules.seats)
        return _(
            "seat {seat} has no such neighbour: the seats are 1 to {last}, and the seat ahead has "
            "the next number. Give it its own rule first, or leave it out of this one.",
            seat=seat,
            last=rules.seats,
        )
    return None
