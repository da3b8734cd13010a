"""A stored plan, as one seat follows it at a live table."""

from functools import cache, lru_cache

from puzzles.hats.formulas.graph import ON_NUMBERS, Step
from puzzles.hats.model.rules import Plan, Rules, Situation
from puzzles.hats.plans.compiler import compile_seats


def following(stored: str, rules: Rules) -> Plan:
    """Where others have strayed and the plan has no legal answer, it gives the last legal one."""
    graph, answers = compile_seats(stored, rules)
    told_seats = [*rules.deck.told] if rules.deck else []

    @cache
    def steps_for(seat: int) -> list[tuple[int, Step]]:
        return [(number, graph.steps[number]) for number in graph.needed_for([answers[seat]])]

    # A review asks again about every answer of its game.
    @lru_cache(maxsize=1024)
    def answer(seat: int, inputs: tuple[int, ...]) -> int:
        values = [0] * len(graph.steps)
        for number, (op, used, low, __, column) in steps_for(seat):
            if used:
                values[number] = ON_NUMBERS[op](*map(values.__getitem__, used))
            else:
                values[number] = low if column is None else inputs[column]
        return values[answers[seat]]

    def plan(at: Situation) -> int:
        # A seat's answer never depends on what it cannot know, so anything stands in for that.
        inputs = [at.seen.get(seat, 0) for seat in range(rules.seats)]
        for seat in told_seats:
            inputs += at.told if seat == at.seat else [0] * rules.times_told(seat)
        legal = [each for each in rules.answers if rules.may_repeat or each not in at.heard]
        said = answer(at.seat, (*inputs, *at.heard))
        return said if said in legal else legal[-1]

    return plan
