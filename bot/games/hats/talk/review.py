"""The review of a table for logicians: who kept up, and the reason for each turn."""

import numpy as np

from bot.games.logic import pictures
from bot.games.logic.telling import Telling
from bot.screens import headline, words
from bot.screens.game import Scene
from bot.screens.parts import Part, Row, Style
from puzzles.hats.games.talk import UNSURE, Heard, Said, TalkView, hearing
from puzzles.hats.knowledge.knowing import Mask
from puzzles.hats.model.deck import Numbers
from puzzles.language import N_, _, ngettext

WHY = "why"
MOST_REASONS = 4


def results(view: TalkView, telling: Telling, scene: Scene) -> str:
    assert view.outcomes is not None
    people = scene.people
    rows = [result(view, telling, scene, seat) for seat in people]
    if len(people) == 1:
        rows.append(" ".join(_reasons(view, telling, _deciding_turn(view, people[0]))))
    return words.lines(headline.of_logicians(view.outcomes, scene, "🎩"), *rows)


def result(view: TalkView, telling: Telling, scene: Scene, seat: int) -> str:
    if scene.seats[seat].taken_over:
        return headline.taken_over(scene, seat)
    slip, name = view.slip(seat), scene.name(seat)
    if slip is None:
        return _("✅ {name} (seat {seat}) did just as a logician would.", name=name, seat=seat + 1)
    said, move = view.heard[slip], view.chosen[slip]
    details = {"name": name, "seat": seat + 1, "round": said.round}
    if move == UNSURE:
        return _("❌ {name} (seat {seat}) could have known in round {round}.", **details)
    hat = telling.hat(next(hat for hat, word in view.words if word == move))
    if said.hat is None:
        return _(
            "❌ {name} (seat {seat}) said {hat} in round {round}, but couldn't be sure.",
            hat=hat,
            **details,
        )
    return _("❌ {name} (seat {seat}) wrongly said {hat} in round {round}.", hat=hat, **details)


def why(view: TalkView, telling: Telling, scene: Scene, page: str) -> list[Part]:
    """Explains one turn. It opens at the reader's slip, if they made one."""
    asked, total = page.removeprefix(WHY), len(view.heard)
    slip = None if view.seat is None else view.slip(view.seat)
    number = min(int(asked), total - 1) if asked.isdecimal() else slip or 0
    said = view.heard[number]
    quote = (
        _("I don't know.") if said.hat is None else _("My hat is {hat}.", hat=telling.hat(said.hat))
    )
    parts: list[Part] = [
        words.lines(
            _(
                "-# Turn {number} of {total}, in round {round}",
                number=number + 1,
                total=total,
                round=said.round,
            ),
            "> " + _("**{name}:** “{quote}”", name=telling.names[said.seat], quote=quote),
            _instead(view, telling, scene, number),
        ),
        words.lines(*_reasons(view, telling, number)),
        *_ruled_out(view, telling, number),
    ]
    buttons = [scene.look(_("Back"), f"{WHY}{number - 1}")] if number else []
    if number < total - 1:
        buttons.append(scene.look(_("Next"), f"{WHY}{number + 1}", Style.CHOICE))
    return [*parts, Row(buttons)]


def _instead(view: TalkView, telling: Telling, scene: Scene, number: int) -> str | None:
    """The quote is a logician's, which would puzzle a player who said something else."""
    seat = view.heard[number].seat
    if seat not in scene.people or view.slip(seat) != number:
        return None
    return words.lines(
        _("-# That is what a perfect logician says."), result(view, telling, scene, seat)
    )


def sight(view: TalkView, telling: Telling, seat: int, told: tuple[int, ...]) -> str:
    numbered = telling.rules.numbered
    wording = N_("the number {hat} on seat {seat}") if numbered else N_("{hat} on seat {seat}")
    seen = [
        _(wording, hat=telling.hat(hat), seat=other + 1)
        for other in telling.rules.sees[seat]
        if (hat := view.hats[other]) is not None
    ]
    name, hats = telling.names[seat], words.listed(seen, most=10)
    sentences = [
        _("{name} sees {others}.", name=name, others=hats)
        if seen
        else _("{name} sees nobody.", name=name)
    ]
    if told:
        values = words.listed([*map(str, told)])
        sentences.append(_("{name} is told {told}.", name=name, told=values))
    return " ".join(sentences)


def _deciding_turn(view: TalkView, seat: int) -> int:
    slip = view.slip(seat)
    last = max(number for number, said in enumerate(view.heard) if said.seat == seat)
    return last if slip is None else slip


def _reasons(view: TalkView, telling: Telling, number: int) -> list[str]:
    """Says what the speaker saw and heard, what ruled out each other hat, and what that left."""
    knowledge, deck, seat = telling.knowledge, telling.deck, view.heard[number].seat
    deal = [hat or 0 for hat in view.hats]
    place = deck.place_of(deal)
    assert place is not None
    steps = [*hearing(knowledge, view.heard[: number + 1])]
    alike = knowledge.look_alike(seat, knowledge.every_deal, place)
    left = knowledge.look_alike(seat, steps[-1].before, place)
    lines = [sight(view, telling, seat, deck.told_on(deal, seat))]
    for said in view.heard[:number]:
        is_news = (
            said.moment < view.heard[number].moment and said.seat not in telling.rules.sees[seat]
        )
        if is_news and said.hat is not None:
            alike = alike[deck.hats[said.seat, alike] == said.hat]
            hat = telling.hat(said.hat)
            lines.append(_("Seat {seat} has named their hat: {hat}.", seat=said.seat + 1, hat=hat))
    at_sight, options = telling.options(seat, alike), telling.options(seat, left)
    if len(at_sight) == 1:
        return [*lines, _("By the rules, only {hat} fits with that.", hat=options[0])]
    if at_sight != options:
        hats = words.listed(at_sight, "or")
        lines.append(_("So seat {seat}'s own hat could be {hats}.", seat=seat + 1, hats=hats))
    own = deck.hats[seat]
    gone = np.setdiff1d(own[alike], own[left]).tolist()
    lines += [
        _had_it_been(view, telling, steps, hat, alike[own[alike] == hat])
        for hat in gone[:MOST_REASONS]
    ]
    if rest := [*map(telling.hat, gone[MOST_REASONS:])]:
        lines.append(_("What was said also rules out {hats}.", hats=words.listed(rest)))
    if len(options) == 1:
        return [*lines, _("That leaves only {hat}.", hat=options[0])]
    hats = words.listed(options, "or")
    return [*lines, _("It could still be {hats}, so there is no way to be sure.", hats=hats)]


def _had_it_been(
    view: TalkView, telling: Telling, steps: list[Heard], hat: int, places: Numbers
) -> str:
    """`places` are the deals that would have looked the same with that hat."""
    causes = []
    for said, step in zip(view.heard, steps, strict=False):
        if len(out := np.setdiff1d(places, step.after)):
            causes.append((said, np.isin(out, step.knowing)))
            places = np.intersect1d(places, step.after)
    each = [_differently(said, knowing) for said, knowing in causes]
    return _(
        "Had it been {hat}, {otherwise}.",
        hat=telling.hat(hat),
        otherwise=words.listed([*dict.fromkeys(each)], "or", most=MOST_REASONS),
    )


def _differently(said: Said, knowing: Mask) -> str:
    details = {"seat": said.seat + 1, "round": said.round}
    if said.hat is None:
        return _("seat {seat} would have known in round {round}", **details)
    if not knowing.any():
        return _("seat {seat} couldn't have known in round {round}", **details)
    return _("seat {seat} wouldn't have named that hat in round {round}", **details)


def _ruled_out(view: TalkView, telling: Telling, number: int) -> list[Part]:
    steps = hearing(telling.knowledge, view.heard[: number + 1])
    *__, before, after = [telling.knowledge.every_deal, *(step.after for step in steps)]
    count = ngettext(
        "-# For a listener who sees no hat, this rules out {out:,} of {n:,} possibility.",
        "-# For a listener who sees no hat, this rules out {out:,} of {n:,} possibilities.",
        len(before),
        out=len(before) - len(after),
    )
    if not pictures.can_draw(telling, len(before)):
        return [count]
    is_small = pictures.can_draw(telling, len(telling.deck))
    places = telling.order() if is_small else before.tolist()
    alt = _("Possible: {deals}.", deals=", ".join(map(telling.label, after.tolist())))
    crossed, gone = np.setdiff1d(before, after).tolist(), {*places} - {*before.tolist()}
    return [pictures.draw(telling, places, alt, crossed=crossed, gone=gone), count]
