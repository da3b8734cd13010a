"""Finds every way in which a sentence fits the grammar, or else the word at which none does."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedToken

from puzzles.hats.formulas.checks import advised, did_you_mean
from puzzles.hats.formulas.reading import BY_SIGN
from puzzles.hats.formulas.syntax import Node, PlanError, error_at, start_of
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Rules
from puzzles.language import N_, _, listed
from puzzles.typed import quoted

TOO_LONG = N_("this sentence is too long. Split it into shorter ones.")
MOST_TOKENS = 400
MOST_READINGS = 24

_OFFERS = {"SAY": "say", "PASSES": "pass", "IF": "if", "HAT": "{hat}", "COUNTED": "{hat}"}
_OFFERS |= {"SEE": "see", "IS": "is", "NUMBER": "2", "SEAT": "seat 2", "JOINER": "and"}
_OFFERS |= {"OTHERWISE": "otherwise", "THAN": "than", "SEATS": "seat 2"}
_WORD = re.compile(r"\s*(\w[\w']*|\S|$)")
_EDGE = r"(?!(?<=[^\W\d])(?!n'?t\b)[^\W\d]|(?<=\d)\d)"
"""No terminal ends inside a word or a number, but `n't` is a word of its own."""


class NoSentenceError(PlanError):
    """The words fit no sentence, so they may have been meant as a formula."""


def trees(text: str, at: int, first: int, rules: Rules) -> list[Node]:
    """Parses the end of a text that starts on line `first` of the plan."""
    terminals = _terminals(tuple(rules.by_name), is_numbered=rules.numbered)
    forks: dict[int, list[Any]] = defaultdict(list, {at: [(_parser().parse_interactive(), ())]})
    while forks:
        reached = forks.pop(at := min(forks))
        word = word_at(text, at, first)
        if len(reached) > MOST_READINGS or len(reached[0][1]) > MOST_TOKENS:
            raise error_at(word, _(TOO_LONG))
        if not word and (found := [tree for __, fed in reached for tree in _tree_of(fed)]):
            return found
        for parser, fed in reached:
            for name in sorted(terminals.keys() & parser.choices()):
                if match := terminals[name].match(text, word.start_pos or 0):
                    token, fork = word.update(name, match[0]), parser.copy(deepcopy_values=False)
                    with suppress(UnexpectedToken):
                        fork.feed_token(token)
                        forks[match.end()].append((fork, (*fed, token)))
    fitting = {name for parser, __ in reached for name in parser.accepts()}
    known = {*_words_of(fitting), *rules.by_name}
    # A terminal may have several words, of which only a later one is at fault.
    later = (word_at(text, each.start(), first) for each in _WORD.finditer(text, at))
    strange = next(each for each in later if each not in known)
    hat = rules.word(rules.answers[0])
    offers = {quoted(_OFFERS[name].format(hat=hat)): 0 for name in _OFFERS if name in fitting}
    advice = _("I expected {signs}.", signs=listed([*offers][:5], "or")) if offers else ""
    if strange.isalpha() and strange not in _words_of(terminals):
        word, advice = strange, did_you_mean(strange, sorted(known)) or advice
        advice = advice if reached[0][1] else advised(_("I read only English."), advice)
    raise not_followed(word, advice)


def not_followed(place: Node | Token, advice: str = "") -> NoSentenceError:
    word = place if isinstance(place, Token) else start_of(place)
    fault = _("I can't follow {word} here.", word=quoted(word))
    fault = fault if word else _("I can't follow this, as the sentence ends too soon.")
    return NoSentenceError(word.line or 1, word.column or 1, advised(fault, advice))


def word_at(text: str, at: int, first: int) -> Token:
    at, word = (found := next(_WORD.finditer(text, at))).start(1), found[1]
    return Token("", word, at, first + text.count("\n", 0, at), at - text.rfind("\n", 0, at))


@cache
def _parser() -> Lark:
    return Lark.open_from_package(
        __package__, "sentences.lark", parser="lalr", keep_all_tokens=True
    )


@lru_cache(maxsize=32)
def _terminals(names: Sequence[str], *, is_numbered: bool) -> Mapping[str, re.Pattern[str]]:
    hats = "|".join(map(re.escape, [*names, *COLOURS, *BY_SIGN]))
    counted = f"({hats}{'|[0-9]{1,10}' * is_numbered})('?s)?"
    spellings = {each.name: each.pattern.to_regexp() for each in _parser().terminals}
    for blank, filling in [("{hats}", hats), ("{counted}", counted), (r"\\? ", r"(?:\\s+)")]:
        spellings = {name: re.sub(blank, filling, each) for name, each in spellings.items()}
    return {name: re.compile(f"(?:{each}){_EDGE}") for name, each in spellings.items()}


def _tree_of(fed: Sequence[Token]) -> Iterator[Node]:
    """Forks share the branches of their trees, so a whole reading is built afresh."""
    parser: Any = _parser().parse_interactive()
    for token in fed:
        parser.feed_token(token)
    with suppress(UnexpectedToken):
        yield parser.feed_eof()


def _words_of(names: Collection[str]) -> set[str]:
    spelt = " ".join(each.pattern.value for each in _parser().terminals if each.name in names)
    return {*re.findall("[a-z']+", spelt.replace("?", "") + re.sub(r"\w\?", "", spelt))}
