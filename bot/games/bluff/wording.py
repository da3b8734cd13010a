"""Puts hands, bids and calls into words."""

from bot.games.hats.colours import named
from bot.screens import words
from bot.screens.game import Scene
from puzzles.bluff.bids import Bid, Hand
from puzzles.bluff.game import WORDS, BluffView, Kind
from puzzles.bluff.rounds import Round
from puzzles.hats.model.colours import COLOURS, EMOJI, colour_name
from puzzles.language import N_, _, ngettext

_FACES = (N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("ones"))


def hat(colour: int) -> int:
    """Returns a colour's place among the usual ones."""
    return COLOURS.index(WORDS["hats"][colour])


def face(colour: int) -> int:
    """The wild face is the highest to bid on, and so the last colour."""
    return (colour + 1) % len(_FACES) + 1


def plain(kind: Kind, colour: int) -> str:
    return colour_name(hat(colour)) if kind == "hats" else _(_FACES[colour])


def sort(kind: Kind, colour: int) -> str:
    return named(hat(colour)) if kind == "hats" else _(_FACES[colour])


def bid(kind: Kind, made: Bid) -> str:
    return words.unbroken(f"{made[0]} × {sort(kind, made[1])}")


def plain_bid(kind: Kind, made: Bid) -> str:
    """With no emoji, three of these buttons fit across a phone."""
    return f"{made[0]} × {plain(kind, made[1])}"


def hand(kind: Kind, held: Hand) -> str:
    if kind == "hats":
        return "".join(EMOJI[hat(colour)] for colour in held)
    return "\xa0".join(f"`{face(colour)}`" for colour in held)


def claim(view: BluffView, name: str, made: Bid) -> str:
    kind, (count, colour) = view.settings.kind, made
    details = {"name": name, "total": view.shape.total, "sort": sort(kind, colour)}
    if kind == "hats":
        return ngettext(
            "{name} says: **at least {n} of the {total} hats is {sort}**.",
            "{name} says: **at least {n} of the {total} hats are {sort}**.",
            count,
            **details,
        )
    return ngettext(
        "{name} says: **at least {n} of the {total} dice counts as {sort}**.",
        "{name} says: **at least {n} of the {total} dice count as {sort}**.",
        count,
        **details,
    )


def mover(scene: Scene, played: Round, move: int) -> str:
    return scene.name(played.seat_of(move), played.first_turn + move)


def each_bid(kind: Kind, scene: Scene, played: Round) -> list[str]:
    return [f"{mover(scene, played, n)}: {bid(kind, made)}" for n, made in enumerate(played.bids)]


def call(view: BluffView, scene: Scene, played: Round) -> str:
    bidder, caller = (mover(scene, played, len(played.bids) - back) for back in (1, 0))
    winner, loser = (bidder, caller) if played.was_true(view.shape) else (caller, bidder)
    found = view.shape.count(played.hands, played.bids[-1][1])
    details = {"bid": bid(view.settings.kind, played.bids[-1]), "winner": winner, "loser": loser}
    if not found:
        return _(
            "🔍 {winner} called {bid}, and there were none. {winner} +1, {loser} −1.", **details
        )
    if played.was_true(view.shape):
        return ngettext(
            "🔍 {loser} called {bid}, but there was {n}. {winner} +1, {loser} −1.",
            "🔍 {loser} called {bid}, but there were {n}. {winner} +1, {loser} −1.",
            found,
            **details,
        )
    return ngettext(
        "🔍 {winner} called {bid}, and there was only {n}. {winner} +1, {loser} −1.",
        "🔍 {winner} called {bid}, and there were only {n}. {winner} +1, {loser} −1.",
        found,
        **details,
    )


def scores(view: BluffView, scene: Scene) -> str:
    each = (f"{scene.numbered(seat)}: {signed(own)}" for seat, own in enumerate(view.points))
    return words.dotted(*map(words.unbroken, each))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
