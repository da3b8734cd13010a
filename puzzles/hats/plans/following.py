"""A stored plan, as one seat follows it at a live table."""

from puzzles.hats.formulas.columns import Runner
from puzzles.hats.model.rules import Plan, Rules, Situation
from puzzles.hats.plans.compiler import compile_seats


def following(stored: str, rules: Rules) -> Plan:
    """Where others have strayed and the plan has no legal answer, it gives the last legal one."""
    graph, answers = compile_seats(stored, rules)
    told_seats = [*rules.deck.told] if rules.deck else []

    def plan(rules: Rules, at: Situation) -> int:
        # A seat's answer never depends on what it cannot know, so anything stands in for that.
        hats = [at.seen.get(seat, 0) for seat in range(rules.seats)]
        told = [
            v
            for seat in told_seats
            for v in (at.told if seat == at.seat else [0] * rules.times_told(seat))
        ]
        [[answer]] = Runner(graph, [answers[at.seat]]).run([*hats, *told, *at.heard], 1)
        legal = [each for each in rules.answers if rules.may_repeat or each not in at.heard]
        return int(answer) if answer in legal else legal[-1]

    return plan
