"""A puzzle as it is posed, and its explanation, a statement at a time."""

from collections.abc import Collection, Sequence
from itertools import accumulate, groupby

import numpy as np

from bot.games.logic import pictures, reasons
from bot.games.logic.telling import Telling
from bot.screens import words
from bot.screens.parts import Part
from puzzles.hats.model.outline import Claim
from puzzles.language import N_, _, ngettext

MOST_FACTS, MOST_STATEMENTS, MOST_NAMED = 10, 16, 6
LONGEST_LIST = 1100
"""So many characters of facts, and of statements, leave a message room for the rest."""
MOST_STATEMENTS_WITH_A_SCENE = 4
"""With more statements than this, a phone has room only for the possibilities."""

_MEANINGS = {
    Claim.KNEW: N_("-# “I knew that”: I was already sure that they didn't know."),
    Claim.COULD_BE: N_("-# “It could be”: from all that I know, I can't rule it out."),
}


def posed(telling: Telling, crossed: Collection[int] = ()) -> list[Part]:
    known = words.lines(telling.story(), _first(telling.facts(), MOST_FACTS, " "))
    fair_play = _("-# They all know these rules, hear each other, reason perfectly and never lie.")
    has_room = len(telling.outline.statements) <= MOST_STATEMENTS_WITH_A_SCENE
    return [
        known,
        *possibilities(telling, crossed, with_scene=has_room),
        fair_play,
        *dialogue(telling),
    ]


def reminder(telling: Telling) -> str:
    return "-# " + _first(telling.reminder(), MOST_FACTS, " ")


def dialogue(telling: Telling) -> list[str]:
    outline, question = telling.outline, telling.question()
    said = []
    for line, run in groupby(map(telling.said, range(len(outline.statements)))):
        times = len([*run])
        said.append(f"> {line} × {times}" if times > 1 else f"> {line}")
    if outline.talks:
        said.append(
            _("Round after round, each in turn names their hat, or says that they don't know.")
            if outline.in_turn
            else _("Round after round, all who know their hat name it at the same moment.")
        )
    claims = {statement.claim for statement in outline.statements}
    meanings = words.lines(*(_(text) for claim, text in _MEANINGS.items() if claim in claims))
    parts = [_first(said, MOST_STATEMENTS, "\n"), meanings, question and f"👉 **{question}**"]
    return [part for part in parts if part]


def possibilities(
    telling: Telling, crossed: Collection[int] = (), *, with_scene: bool = False
) -> list[Part]:
    deals = len(telling.deck)
    count = ngettext("There is {n:,} possibility.", "There are {n:,} possibilities.", deals)
    if telling.rules.seats > pictures.MOST_SEATS:
        return [count]
    if not pictures.can_draw(telling, deals):
        alt = _("Everyone wears a hat that they can't see.")
        return [pictures.draw(telling, [], alt, with_scene=True), count]
    places = telling.order()
    alt = _alt(telling, [place for place in places if place not in crossed], [*crossed])
    return [pictures.draw(telling, places, alt, crossed=crossed, with_scene=with_scene)]


def explained(telling: Telling, number: int) -> list[Part]:
    """`number` counts statements from 0. The last one's gives the answer."""
    step, total = telling.steps[number], len(telling.steps)
    before, out, after = len(step.before), len(step.ruled_out), len(step.after)
    parts: list[Part] = [
        words.lines(
            _("-# Statement {number} of {total}", number=number + 1, total=total),
            f"> {telling.said(number)}",
        ),
        reasons.reason(telling, number),
    ]
    if pictures.can_draw(telling, before):
        is_small = pictures.can_draw(telling, len(telling.deck))
        places = telling.order() if is_small else step.before.tolist()
        crossed, gone = step.ruled_out.tolist(), {*places} - {*step.before.tolist()}
        alt = _alt(telling, step.after.tolist(), crossed)
        parts.append(pictures.draw(telling, places, alt, crossed=crossed, gone=gone))
    count = ngettext(
        "In all, this statement rules out {out:,} of {n:,} possibility, which leaves {left:,}.",
        "In all, this statement rules out {out:,} of {n:,} possibilities, which leaves {left:,}.",
        before,
        out=out,
        left=after,
    )
    ending = _ending(telling) if number == total - 1 else None
    return [*parts, words.lines(count, ending)]


def _ending(telling: Telling) -> str:
    left, asks = telling.steps[-1].after, telling.outline.asks
    if not len(left):
        return _("Nothing is left, so these statements can't all be true.")
    if isinstance(asks, int):
        hats = np.unique(telling.deck.hats[asks, left]).tolist()
        count, answers = len(hats), [(hat,) for hat in hats[:MOST_NAMED]]
    else:
        count, answers = len(left), [*map(telling.deck.at, left[:MOST_NAMED].tolist())]
    if count == 1:
        return _("So the answer is **{answer}**.", answer=telling.answer(answers[0]))
    several = ngettext("{n:,} answer still fits.", "{n:,} answers still fit.", count)
    named = [f"- {telling.answer(answer)}" for answer in answers]
    return words.lines(several, *named * (count <= MOST_NAMED))


def _alt(telling: Telling, left: Sequence[int], crossed: Sequence[int]) -> str:
    def listed(places: Sequence[int]) -> str:
        return ", ".join(map(telling.label, places))

    return words.lines(
        _("Possible: {deals}.", deals=listed(left)) if left else None,
        _("Crossed off: {deals}.", deals=listed(crossed)) if crossed else None,
        telling.key(),
    )


def _first(lines: Sequence[str], most: int, between: str) -> str:
    """Someone's own puzzle may be too long for a message."""
    most = sum(length <= LONGEST_LIST for length in accumulate(map(len, lines[:most])))
    return words.lines(between.join(lines[:most]), words.and_more(len(lines) - most))
