"""Finds every way in which a sentence fits the grammar, or else the word at which none does."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

from lark import Lark, Token, UnexpectedToken

from puzzles.hats.formulas.checks import advised, did_you_mean
from puzzles.hats.formulas.reading import BY_SIGN
from puzzles.hats.formulas.syntax import Node, error_at
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.refusals import TOO_LONG, example, not_followed
from puzzles.language import ENGLISH, _, current

MOST_TOKENS = 400
MOST_READINGS = 24

Fork = tuple[Any, tuple[Token, ...]]
"""A reading is a parser, with the tokens that it was fed."""

_WORD = re.compile(r"\s*(\w[\w']*|\S|$)")
_EDGE = r"(?!(?<=[^\W\d])(?!n'?t\b)[^\W\d]|(?<=\d)\d)"
"""No terminal ends inside a word or a number, but `n't` is a word of its own."""


def trees(text: str, at: int, first: int, rules: Rules) -> list[Node]:
    """Parses the end of a text that starts on line `first` of the plan."""
    stop, reached = _furthest(text, at, first, rules)
    if found := _whole(text, stop, reached):
        return found
    fitting = {name for parser, __ in reached for name in parser.accepts()}
    due, known = (_words_of(names) | {*rules.by_name} for names in (fitting, _terminals_for(rules)))
    word = _at_fault(text, word_at(text, stop, first), first, due, known)
    # A guess is offered only if the sentence can be read with it.
    near = get_close_matches(word[:30], [w for w in due if w[0] == word[:1] and word not in known])
    start = word.start_pos or 0
    mended = {guess: text[:start] + guess + text[start + len(word) :] for guess in near}
    guesses = [g for g, new in mended.items() if _whole(new, *_furthest(new, at, first, rules))]
    advice = example([token.type for token in reached[0][1]], fitting, rules)
    words = [each for each in re.findall(r"[^\W\d]{3,}", text[at:]) if each not in rules.by_name]
    if current() != ENGLISH and 2 * sum(each in known for each in words) < len(words):
        advice = advised(_("I read only English."), advice)
    raise not_followed(word, did_you_mean(word, guesses) or advice)


def _furthest(text: str, at: int, first: int, rules: Rules) -> tuple[int, list[Fork]]:
    """Returns the furthest place that any reading gets to, and the readings that do."""
    terminals = _terminals_for(rules)
    forks: dict[int, list[Fork]] = defaultdict(list, {at: [(_parser().parse_interactive(), ())]})
    while forks:
        reached = forks.pop(at := min(forks))
        word = word_at(text, at, first)
        if len(reached) > MOST_READINGS or len(reached[0][1]) > MOST_TOKENS:
            raise error_at(word, _(TOO_LONG))
        for parser, fed in reached:
            for name in sorted(terminals.keys() & parser.choices()):
                if match := terminals[name].match(text, word.start_pos or 0):
                    token, fork = word.update(name, match[0]), parser.copy(deepcopy_values=False)
                    with suppress(UnexpectedToken):
                        fork.feed_token(token)
                        forks[match.end()].append((fork, (*fed, token)))
    return at, reached


def _whole(text: str, stop: int, reached: Sequence[Fork]) -> list[Node]:
    return [] if text[stop:].strip() else [tree for __, fed in reached for tree in _tree_of(fed)]


def _at_fault(text: str, stop: Token, first: int, due: set[str], known: set[str]) -> Token:
    """A terminal may have several words, of which only a later one is at fault."""
    at = stop.start_pos or 0
    if stop.startswith(("'", "n'")):
        return word_at(text, len(text[:at].rstrip(ascii_lowercase)), first)
    later = [word_at(text, each.start(), first) for each in _WORD.finditer(text, at)]
    odd = next(each for each in later if each not in due)
    if odd == stop or not odd.isalpha():
        return stop
    # Each of "the players" is known, but not together.
    return stop.update(value=f"{stop} {later[1]}") if odd in known else odd


def word_at(text: str, at: int, first: int) -> Token:
    at, word = (found := next(_WORD.finditer(text, at))).start(1), found[1]
    return Token("", word, at, first + text.count("\n", 0, at), at - text.rfind("\n", 0, at))


@cache
def _parser() -> Lark:
    return Lark.open_from_package(
        __package__, "sentences.lark", parser="lalr", keep_all_tokens=True
    )


def _terminals_for(rules: Rules) -> Mapping[str, re.Pattern[str]]:
    return _terminals(tuple(rules.by_name), is_numbered=rules.numbered)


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
