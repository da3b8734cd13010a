"""Explains a call, and reviews a whole game."""

from fractions import Fraction

from bot.games.bluff import pictures, wording
from bot.screens import numbers, words
from bot.screens.game import Scene
from bot.screens.paging import Page
from bot.screens.parts import Part, Row
from bot.screens.pictures.canvas import Detail, at_most
from puzzles.bluff.game import BluffView, luck
from puzzles.bluff.reading import Worlds
from puzzles.bluff.rounds import Moment, Round, best_bluff, best_call
from puzzles.language import N_, _

WHY = "why"


def result(view: BluffView, scene: Scene) -> str:
    if view.forfeited_by is not None:
        return _("### 🏳️ {name} forfeits the match", name=scene.name(view.forfeited_by))
    points = view.points
    names = [scene.name(seat) for seat, each in enumerate(points) if each == max(points)]
    if len(names) > 1:
        return _("### 🤝 {names} share first place", names=words.listed(names))
    return _("### 🏆 {name} wins", name=names[0])


def of_the_game(view: BluffView, scene: Scene) -> list[Part]:
    if view.forfeited_by is not None:
        return [result(view, scene), wording.scores(view, scene), pictures.bidding(view, None)]
    bluff = N_(
        "🎭 **Best bluff:** {name} got away with {bid} in round {number}. From their seat, its "
        "chance was {chance}."
    )
    call = N_(
        "🔍 **Best call:** {name} caught {bid} in round {number}. From their seat, its chance was "
        "{chance}."
    )
    moments = words.lines(
        _told(bluff, best_bluff(view.shape, view.past), view, scene)
        or _("🎭 Nobody got away with a bluff."),
        _told(call, best_call(view.shape, view.past), view, scene),
        _luck(view, scene) if scene.is_ranked else None,
    )
    return [
        pictures.called(view, view.past[-1]),
        f"-# {wording.call(view, scene, view.past[-1])}",
        words.lines(result(view, scene), wording.scores(view, scene)),
        moments,
    ]


def _told(message: str, moment: Moment | None, view: BluffView, scene: Scene) -> str | None:
    if moment is None:
        return None
    return _(
        message,
        name=wording.mover(scene, view.past[moment.round], moment.move),
        bid=wording.bid(view.settings.kind, moment.bid),
        number=moment.round + 1,
        chance=numbers.chance(moment.chance),
    )


def _luck(view: BluffView, scene: Scene) -> str:
    found = luck(view.shape, view.past)
    return _(
        "🍀 The deals favoured {name}, by an estimated {points:.1f} points.",
        name=scene.name(int(found < 0)),
        points=float(abs(found)),
    )


def of_a_call(view: BluffView, scene: Scene, number: int) -> list[Part]:
    page = Page(view.past, number, 1)
    [played], kind = page.items, view.settings.kind
    chances = (
        _(
            "From what {name} saw, that bid's chance was **{chance}**.",
            name=wording.mover(scene, played, move),
            chance=numbers.chance(
                view.shape.chance(played.bids[-1], played.hands, played.seat_of(move))
            ),
        )
        for move in (len(played.bids) - 1, len(played.bids))
    )
    bids = wording.each_bid(kind, scene, played)[-12:]
    turns = page.turns(_("Earlier"), _("Later"), lambda n: scene.look("", f"{WHY}.{n}").id)
    look = [scene.look(_("Look"))] if scene.turn and view.seat is not None else []
    return [
        _("### The call in round {number}", number=page.number + 1),
        at_most(Detail.STILL, lambda: pictures.called(view, played)),
        words.lines(f"-# {' → '.join(bids)}", wording.call(view, scene, played), *chances),
        _hinted(view, scene, played),
        *([Row([*turns, *look])] if turns or look else []),
    ]


def _hinted(view: BluffView, scene: Scene, played: Round) -> str:
    """A spectator is told what the caller could have read."""
    shape, seat = view.shape, played.caller if view.seat is None else view.seat
    name, kind, last = scene.name(seat), view.settings.kind, played.bids[-1]
    if len(played.bids) == 1 and played.bidder == seat:
        return _("💭 Nobody else had bid, so {name} had no hints.", name=name)
    worlds = Worlds(shape, played.hands, seat, played.opener, played.bids)
    hints = [
        _(
            "💭 **An estimate** for {name}: with the others' bids as clues, its chance was about "
            "{chance}.",
            name=name,
            chance=_roughly(worlds.chance(last)),
        )
    ]
    if not shape.sees_own:
        each = (
            words.unbroken(f"{wording.sort(kind, c)} {_roughly(worlds.chance_of_holding(seat, c))}")
            for c in range(shape.colours)
        )
        hints.append(
            _(
                "{name}'s own hats had a {chance} chance of including each colour. The bids made "
                "that about: {colours}. They were {hand}.",
                chance=numbers.chance(shape.chance_of_at_least(1, 0)),
                colours=words.dotted(*each),
                name=name,
                hand=wording.hand(kind, played.hands[seat]),
            )
        )
    return words.lines(*hints, _("-# The estimate takes the others for mostly honest."))


def _roughly(estimate: float) -> str:
    """An estimate is rounded to a twentieth, but never to a certainty that it lacks."""
    is_certain = min(estimate, 1 - estimate) < 1e-9
    twentieths = round(20 * estimate) if is_certain else min(max(round(20 * estimate), 1), 19)
    return numbers.percent(Fraction(twentieths, 20))
