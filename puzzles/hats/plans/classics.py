"""The well-known plans, fitted to a puzzle. Whether one suits it is left to the grader."""

from collections.abc import Iterator

from puzzles.hats.model.rules import Rules

MOST_NUMBERS_SORTED = 12


def classic_plans(rules: Rules) -> Iterator[str]:
    if rules.score.levels:
        return
    if rules.hears:
        yield from _in_turn(rules)
        yield shout(rules)
        if rules.may_pass:
            yield f"seats 1, 2: {shout(rules)}"
    yield one_total(rules)
    yield shared_totals(rules)
    if rules.may_pass and rules.colours == 2 and rules.seats >= 3:
        yield hamming(rules)


def shout(rules: Rules) -> str:
    """Seat 1 calls the total of the hats ahead, and each other finds its own missing from it."""
    seen, heard, first = (_total(hats, rules) for hats in ("seen", "heard", "[said[1]]"))
    return _hat(f"if me == 1 then {seen} else 2 * {first} - {heard} - {seen}", rules)


def one_total(rules: Rules) -> str:
    """Everyone bets on the same total, so all are right together or wrong together."""
    return _hat(f"-{_total('seen', rules)}", rules)


def shared_totals(rules: Rules) -> str:
    """Each seat bets on a different total, so one of them is right."""
    return _hat(f"me - {_total('seen', rules)}", rules)


def _total(hats: str, rules: Rules) -> str:
    """Each hat counts for its place among the puzzle's hats, whatever its own number."""
    if _is_a_run(rules):
        return f"sum({hats})"
    places = enumerate(rules.hats[1:], 1)
    return "(" + " + ".join(f"{n} * count({hats}, {rules.word(hat)})" for n, hat in places) + ")"


def _hat(total: str, rules: Rules) -> str:
    low = rules.hats[0]
    if not _is_a_run(rules):
        return f"colours[({total}) % k + 1]"
    return f"(({total}) - {low}) % k + {low}" if low else f"({total}) % k"


def _is_a_run(rules: Rules) -> bool:
    return rules.hats[-1] - rules.hats[0] == rules.colours - 1


def _in_turn(rules: Rules) -> Iterator[str]:
    if rules.may_pass:
        # People may stray from the plan, so any guess that is heard must silence the rest.
        unsaid, later = "count(heard, pass) == me - 1", "[hat[i] for i in others where i > me]"
        for colour in map(rules.word, rules.hats[:2]):
            for hats in ("seen", later):
                yield f"if {unsaid} and {colour} not in {hats} then {colour} else pass"
    yield "if me % 2 == 0 then said[me - 1] else if me < n then hat[me + 1] else min(colours)"
    if rules.seats + 1 == rules.colours <= MOST_NUMBERS_SORTED:
        yield (
            "# Two hats are left: a and b. Put them in the order that leaves the whole row even.\n"
            "let a = min(c for c in colours where c not in [heard, seen])\n"
            "let b = max(c for c in colours where c not in [heard, seen])\n"
            "if inversions(heard, a, seen, b) % 2 == 0 then a else b"
        )


def hamming(rules: Rules) -> str:
    """The plan uses as many seats as are one short of a power of two. The rest pass."""
    seats, (first, second) = rules.seats, map(rules.word, rules.hats)
    playing = 2 ** ((seats + 1).bit_length() - 1) - 1
    if seats == 3:
        return f"{second} {second} -> {first}\n{first} {first} -> {second}\notherwise pass"
    bet = f"if total == 0 then {second} else if total == me then {first} else pass"
    if playing == seats:
        return f"let total = xor(seats({second}))\n{bet}"
    return (
        f"let total = xor(i for i in seats({second}) where i <= {playing})\n"
        f"if me > {playing} then pass\nelse {bet}"
    )
