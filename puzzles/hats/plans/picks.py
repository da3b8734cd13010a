"""Reads a plan that version 0.2.0 stored as picks from menus, such as `all always hat0`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from puzzles.hats.plans.rule import PARITIES, Check, Rule, Seats, Term

_TERM = re.compile(r"([a-z]+?)(-?[0-9]+)?(see|hear|both|ahead|behind)?(?:-([a-z].*))?")
_SIGNS = {"is": "==", "not": "!=", "least": ">=", "most": "<=", "more": ">", "less": "<"}
_GROUPS: dict[str, Seats] = {"all": "all", "odd": "odd", "even": "even"}


def picked_rules(stored: str) -> list[Rule]:
    """Picks before a `clear` were given up, and a last rule may be unfinished."""
    picks, rules = iter(stored.rpartition("clear")[2].split()), []
    with suppress(StopIteration):
        while True:
            rules.append(_rule(picks))
    return rules


def _rule(picks: Iterator[str]) -> Rule:
    who, pick, checks, joiner = next(picks), next(picks), [], "and"
    while pick in ("if", "and", "or"):
        joiner, subject, relation = pick.replace("if", "and"), _term(next(picks)), next(picks)
        other = None if relation in PARITIES else _term(next(picks))
        checks.append(Check(subject, _SIGNS.get(relation, relation), other))
        pick = next(picks)
    answer = _term(next(picks) if pick in ("always", "then") else pick)
    return Rule(_GROUPS.get(who) or (int(who.removeprefix("seat")),), answer, tuple(checks), joiner)


def _term(key: str) -> Term:
    found = _TERM.fullmatch(key)
    assert found is not None
    kind, number, where, of = found.groups()
    return Term(kind, int(number) if number else None, where or "", _term(of) if of else None)
