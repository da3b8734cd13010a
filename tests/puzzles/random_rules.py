"""Random plans, made of every kind of term and check. A seat may not know what its rule names."""

from dataclasses import replace

from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.rules import PASS
from puzzles.hats.plans import reading
from puzzles.hats.plans.clauses import MOST_CHECKS
from puzzles.hats.plans.rule import Check, Rule, Term, seats_in
from puzzles.hats.plans.wording import as_typed

SIGNS = ["==", "!=", "<", "<=", ">", ">="]


def plan(rules, rng):
    return [_rule(rules, rng) for _ in range(rng.randint(1, 5))]


def meaning(plan, rules):
    return [(seats_in(rule.seats, rules), replace(rule, seats="all").code(rules)) for rule in plan]


def read_back(plan, rules):
    lines = reading.parse(as_typed(plan, rules), LONGEST_TABLE, rules)
    return meaning([getattr(line, "rule", None) or _passing(line) for line in lines], rules)


def _passing(line):
    """`Seat 2: Pass.` is read as a formula."""
    assert line.body.children == ["pass"]
    return Rule(tuple(map(int, line.seats)) or "all", Term("hat", PASS))


def _rule(rules, rng):
    everyone = range(1, rules.seats + 1)
    some = tuple(sorted(rng.sample(everyone, rng.randint(1, rules.seats))))
    seats = rng.choice(["all", "all", "odd", "even", some, some[:1], tuple(everyone[1:])])
    sees_one = all(len(rules.sees[seat - 1]) == 1 for seat in seats_in(seats, rules))
    checks = [_check(rules, rng, sees_one) for _ in range(rng.choice([0, 0, 1, 2, 3, MOST_CHECKS]))]
    joiner = rng.choice(["and", "or"])
    is_alike = joiner == "and" and any(check.relation == "alike" for check in checks)
    plain = Term("number", 1) if rules.score.levels else Term("hat", rng.choice(rules.hats))
    answers = [
        plain,
        Term("hat", PASS),
        _hat(rules, rng, sees_one or is_alike),
        _number(rules, rng),
        Term("balance", rng.randint(2, 9), _source(rules, rng)),
        Term(rng.choice(["lowest", "highest"])),
    ]
    return Rule(seats, rng.choice(answers), tuple(checks), joiner)


def _check(rules, rng, sees_one):
    hat, number = _hat(rules, rng, sees_one), _number(rules, rng)
    worn = Term("hat", rng.choice([*rules.hats[:9], PASS]))
    checks = [
        Check(hat, rng.choice(SIGNS), rng.choice([worn, _hat(rules, rng, sees_one)])),
        Check(number, rng.choice(SIGNS), Term("number", rng.randint(-2, 120))),
        Check(number, rng.choice(SIGNS), _number(rules, rng)),
        Check(rng.choice([hat, number]), rng.choice(["odd", "even"])),
        Check(Term("count", None, "see"), rng.choice(["alike", "unlike"])),
    ]
    if rules.score.levels:
        level = Term("level", rng.randrange(rules.score.levels), of=_place(rules, rng))
        checks[0] = Check(level, rng.choice(SIGNS[:2]), Term("hat", rng.randrange(2)))
    return rng.choice(checks)


def _source(rules, rng):
    return rng.choice(["see", "hear", "both"]) if rules.hears else "see"


def _place(rules, rng):
    where = rng.choice(["", "ahead", "behind"])
    number = rng.choice([None, 1, 2, 3]) if where else rng.randint(1, rules.seats)
    return Term(rng.choice(["worn", "said"]), number, where)


def _hat(rules, rng, sees_one):
    ranked = Term(rng.choice(["most", "fewest"]), where=_source(rules, rng))
    term = rng.choice([_place(rules, rng), ranked, *[Term("sole")] * sees_one])
    if rules.score.levels or rng.random() < 0.6:
        return term
    return Term(rng.choice(["opposite", "after", "before"]), of=term)


def _addend(rules, rng):
    source = _source(rules, rng)
    counted = rng.choice([None, *rules.hats[:9], *[PASS] * (source != "see")])
    term = rng.choice(
        [
            Term("me"),
            Term("told", rng.choice([None, 1, 2])),
            Term("total", where=source),
            Term("count", counted, source),
            _place(rules, rng),
        ]
    )
    return Term("twice", of=term) if rng.random() < 0.2 else term


def _number(rules, rng):
    if rng.random() < 0.7:
        return _addend(rules, rng)
    terms = [rng.choice([_addend(rules, rng), Term("number", rng.randrange(5))]) for _ in range(4)]
    plus, minus = terms[: rng.randint(1, 2)], terms[rng.randint(2, 4) :]
    return Term("remainder", rng.randint(2, 9), plus=tuple(plus), minus=tuple(minus))
