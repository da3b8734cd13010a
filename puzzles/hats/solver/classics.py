"""The well-known plans, fitted to a puzzle. Whether one suits it is left to the grader."""

from collections.abc import Iterator

from puzzles.hats.model.rules import Rules

MOST_NUMBERS_SORTED = 12


def classic_plans(rules: Rules) -> Iterator[str]:
    if rules.score.levels:
        return
    if rules.hears:
        yield from _in_turn(rules)
    if rules.hats[-1] - rules.hats[0] == rules.colours - 1:
        yield from _by_sums(rules)
    if rules.may_pass and rules.hats == (0, 1) and rules.seats >= 3:
        yield _hamming(rules.seats)


def _by_sums(rules: Rules) -> Iterator[str]:
    def as_hat(number: str) -> str:
        return f"({number}) % k + {rules.hats[0]}" if rules.hats[0] else f"({number}) % k"

    shift = f" - {rules.hats[0]}" if rules.hats[0] else ""
    if rules.hears:
        yield as_hat(f"-sum(seen) - sum(heard){shift}")
        if rules.may_pass:
            yield f"seats 1, 2: {as_hat(f'-sum(seen) - sum(heard){shift}')}"
    yield as_hat(f"-sum(seen){shift}")
    yield as_hat(f"me - sum(seen){shift}")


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


def _hamming(seats: int) -> str:
    """For as many seats as are one short of a power of two. The rest pass."""
    playing = 2 ** ((seats + 1).bit_length() - 1) - 1
    if seats == 3:
        return "white white -> black\nblack black -> white\notherwise pass"
    if playing == seats:
        return (
            "let s = xor(seats(white))\nif s == 0 then white else if s == me then black else pass"
        )
    return (
        f"let s = xor(i for i in seats(white) where i <= {playing})\n"
        f"if me > {playing} then pass\n"
        "else if s == 0 then white else if s == me then black else pass"
    )
