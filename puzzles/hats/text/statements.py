"""Reads what a seat says, or what all learn, as people type it."""

import re
from dataclasses import replace

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import strict
from puzzles.hats.model.outline import MOST_STATEMENTS, OF_A_VALUE, Claim, Outline, Statement
from puzzles.hats.text import formulas, hat_lists
from puzzles.hats.text.seat_lines import is_all, one_seat
from puzzles.language import N_, _, listed
from puzzles.typed import in_digits, which_of

_LEAD = r"(?:(?:now|but|then|and|so|oh|ah),? )*"
LINE = re.compile(
    rf"{_LEAD}(?P<who>[^:]+?) ?(?:(?:now |then )?\b(?P<verb>says?|said|learn(?:s|t|ed)?)\b ?[:,]?"
    rf"|:(?= ?'?{_LEAD}(?:i|we|my|mine|it could)\b)) ?(?P<what>.*)"
)
_ASIDE = r"(?:,? (?:now|too|either|yet)){0,3}"

_HAT = r"(?: own)? (?:hats?|colou?rs?|numbers?)"
_MINE, _THEIRS = (rf"(?: (?:{whose}){_HAT})?" for whose in ("my|our", "their|his|her|its"))
_MY_HAT = rf"(?:my{_HAT}|mine)"
_ALL = (
    r"(?:(?:all|both)(?: of)?(?: the)?|the(?: two)?) (?:hats|colou?rs|numbers)"
    rf"|every(?:one's|body's)?{_HAT}|the deal"
)
_OTHER = r"(?P<other>(?:seat )?\w+)"
# Keyboards have many stand-ins for an apostrophe.
_NOT = r"(?:still )?(?:(?:do|does|ca)n[\W\u02bc]{0,2}t|do not|does not|can ?not)"
_KNOW = r"(?:i|we) (?:now |do |also )?(?:know|can tell)"
_DONT = rf"(?:i|we) (?:also )?{_NOT} (?:yet )?(?:know|tell)"
_COULD = "(?:could|might|may) be"
_CLAIMS = {
    Claim.KNOW: _KNOW + _MINE,
    Claim.DONT_KNOW: _DONT + _MINE,
    Claim.OTHER_DOESNT: rf"i know (?:that )?{_OTHER} {_NOT} knows?{_THEIRS}",
    Claim.OTHER_DOES: rf"i know (?:that )?{_OTHER} knows?{_THEIRS}",
    Claim.KNEW: r"i (?:already )?knew(?: that| it)?(?: already)?",
    Claim.MY_HAT: rf"(?:{_KNOW}(?: that|[,:.!])? )?{_MY_HAT} (?:is|must be|==?) (?P<hat>[^ ]+)",
    Claim.KNOW_ALL: rf"{_KNOW} (?:{_ALL})",
    Claim.DONT_KNOW_ALL: rf"{_DONT} (?:{_ALL})",
    Claim.KNOW_THAT: rf"(?:{_KNOW} that |(?={_MY_HAT} is(?:n'?t)? ))(?P<about>.+)",
    Claim.COULD_BE: rf"(?:it {_COULD}|it(?: is|'s) possible)(?: that)? (?P<about>.+)",
    Claim.KNOW_WHETHER: rf"{_KNOW} (?:whether(?: or not)?|if) (?P<about>.+?)(?: or not)?",
    Claim.DONT_KNOW_WHETHER: rf"{_DONT} (?:whether(?: or not)?|if) (?P<about>.+?)(?: or not)?",
    Claim.KNOW_VALUE: rf"{_KNOW} (?P<about>.+)",
    Claim.DONT_KNOW_VALUE: rf"{_DONT} (?:that )?(?P<about>.+)",
}
_READS_HATS = re.compile(r"\bhat ?\[|\bseats ?\(|[(\[].*\bhats\b|\bin hats\b|\bhats ?\[")
_SPELLINGS = {
    rf"(?:\bseat )?\b([0-9]+)'s{_HAT}\b": r"hat[\1]",
    r"\bisn'?t\b": "is not",
    r"\bseat ([0-9]+) is\b": r"hat[\1] is",
    r"\b(?:the )?(?:sum|total)\b(?: of (?:all )?the hats)?(?! ?\()": "sum(hats)",
    r"\bthe highest hat\b": "max(hats)",
    r"\bthe lowest hat\b": "min(hats)",
    r"\bis (?:more|greater|higher|bigger) than\b": ">",
    r"\bis (?:less|lower|smaller) than\b": "<",
    r"\bis at least\b": ">=",
    r"\bis at most\b": "<=",
}
_AMOUNTS = {"at least": ">=", "at most": "<=", "exactly": "=="}
_KINDS = {"even": "{} % 2 == 0", "odd": "{} % 2 == 1", "prime": "prime({})"}
_OF_ANOTHER = N_(
    "Of what others know, a seat can say only `I know that 2 knows` or "
    "`I know that 2 doesn't know`, with that seat's number. Both are about that seat's own hat."
)
_EXAMPLES = (
    "I know",
    "I don't know",
    "I knew that",
    "I know that 2 knows",
    "my hat is red",
    "I know hat[2]",
    "I know all the hats",
    "I know that sum(hats) > 3",
    "I don't know whether sum(hats) > 3",
    "it could be that sum(hats) > 3",
)


def read(outline: Outline, typed: str, line: int) -> Outline:
    found = LINE.fullmatch(typed)
    assert found is not None
    if len(outline.statements) == MOST_STATEMENTS:
        raise PuzzleError(_("A puzzle can have up to {most} statements.", most=MOST_STATEMENTS))
    who = re.sub("^(?:they|we) (?=all|both)", "", found["who"])
    speaker = None if is_all(outline, who) else one_seat(outline, who)
    what = re.sub(rf"^'?{_LEAD}|{_ASIDE}[.!]{{0,3}}'?$", "", found["what"])
    what = re.sub(r"(?<= is )(?:[a-z]+[ -])*[a-z]+$", lambda end: in_digits(end[0]), what)
    said = (_news if is_news(typed) else _statement)(outline, speaker, what)
    return replace(outline, statements=(*outline.statements, replace(said, line=line)))


def is_news(line: str) -> bool:
    found = LINE.fullmatch(line)
    return found is not None and (found["verb"] or "").startswith("learn")


def _news(outline: Outline, hearer: int | None, typed: str) -> Statement:
    if hearer is not None:
        raise PuzzleError(_("News is for everyone: `all learn`. For one seat, use `is told`."))
    fact = _formula(outline, None, typed.removeprefix("that "))
    return _about(Statement(None, Claim.NEWS, about=fact), typed)


def _statement(outline: Outline, speaker: int | None, typed: str) -> Statement:
    typed = re.sub(rf"^({_MY_HAT}) {_COULD} ", r"it could be that \1 is ", typed)
    fits = ((claim, re.fullmatch(pattern, typed)) for claim, pattern in _CLAIMS.items())
    claim, found = next((fit for fit in fits if fit[1]), (Claim.NEWS, None))
    if found is None:
        raise _no_statement()
    if speaker is not None and re.search(r"\b(?:we|our)\b", typed):
        raise PuzzleError(_("One seat speaks only for itself. For every seat, use `all say`."))
    if claim is Claim.KNEW and not outline.statements:
        raise PuzzleError(_("`I knew that` is about the statement before it, and there is none."))
    match found.groupdict():
        case {"other": name}:
            return Statement(speaker, claim, _other(outline, speaker, name))
        case {"hat": word} if word in _KINDS and word not in outline.by_word:
            fact = _formula(outline, speaker, f"my hat is {word}")
            return Statement(speaker, Claim.KNOW_THAT, about=fact)
        case {"hat": word}:
            return Statement(speaker, claim, about=_hat(outline, word))
        case {"about": words}:
            if claim in OF_A_VALUE and not _READS_HATS.search(_respelt(outline, speaker, words)):
                raise _no_statement()
            return _about(Statement(speaker, claim, about=_formula(outline, speaker, words)), typed)
    return Statement(speaker, claim)


def _other(outline: Outline, speaker: int | None, typed: str) -> int:
    if typed == "you" and outline.seats != 2:
        raise PuzzleError(_(_OF_ANOTHER))
    other = int(speaker == 0) if typed == "you" else one_seat(outline, typed)
    if speaker in (None, other):
        raise PuzzleError(_("One seat says that, about another."))
    return other


def _about(said: Statement, typed: str) -> Statement:
    """To know a test is to know that it holds, as in "I know my hat isn't red"."""
    is_a_test, fact = formulas.is_a_test(said.about), said.about
    if said.claim not in OF_A_VALUE and not is_a_test:
        raise PuzzleError(_("This needs something that is true or false, like `sum(hats) > 3`."))
    if not is_a_test and strict.formula_of(fact).data in ("both", "either"):
        raise PuzzleError(_("Speak of values one at a time, each on its own line."))
    if said.claim is Claim.DONT_KNOW_VALUE and is_a_test:
        raise which_of(typed, f"I don't know whether {fact}", f"it could be that not ({fact})")
    is_sure = said.claim is Claim.KNOW_VALUE and is_a_test
    return replace(said, claim=Claim.KNOW_THAT) if is_sure else said


def _hat(outline: Outline, typed: str) -> str:
    words = [typed] if typed in outline.by_word else [*hat_lists.amounts(typed).elements()]
    if len(words) != 1:
        raise _no_statement()
    return words[0]


def _formula(outline: Outline, speaker: int | None, typed: str) -> str:
    formula = _respelt(outline, speaker, typed)
    formulas.require_no_prose(formula, outline)
    return formulas.read(formula, 0, outline).text


def _respelt(outline: Outline, speaker: int | None, typed: str) -> str:
    """Writes "seat 2's hat" as `hat[2]`, and the like."""
    if re.search(r"\bknows?\b", typed):
        raise PuzzleError(_(_OF_ANOTHER))
    if speaker is not None:
        typed = re.sub(rf"\b{_MY_HAT}\b", f"hat[{speaker + 1}]", typed)
    elif re.search(rf"\b(?:my|our){_HAT}\b", typed):
        raise PuzzleError(
            _(
                "In a fact, `my hat` needs a single speaker. Name the seat, like `hat[1]`, or give "
                "each seat a line of its own."
            )
        )
    for words, formula in _SPELLINGS.items():
        typed = re.sub(words, formula, typed)
    # These are read only as a whole fact, since `a or b is prime` could mean two things.
    if found := re.fullmatch(rf"({'|'.join(_AMOUNTS)}) (\w+) hats? (?:is|are) (\S+)", typed):
        return f"count(hats, {found[3]}) {_AMOUNTS[found[1]]} {in_digits(found[2])}"
    if found := re.fullmatch(r"(\w+(?:\[\w+\]|\(hats\))?) is (not )?(\w+)", typed):
        term, negation, word = found.groups("")
        if word in _KINDS and word not in outline.by_word:
            return negation + _KINDS[word].format(term)
        if term.isdigit() and word.isalpha() and word in outline.by_word:
            return f"hat[{term}] is {negation}{word}"
    return typed


def _no_statement() -> PuzzleError:
    options = listed([f"`{example}`" for example in _EXAMPLES], "or")
    return PuzzleError(_("A seat can say {options}.", options=options))
