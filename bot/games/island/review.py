"""The review of an island game: who matched the logician, and how the logician knew."""

from bot.games.island.analysis import explained
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part
from puzzles.game import Outcome
from puzzles.island.game import IslandView, disproof
from puzzles.island.riddles import EYES, TAKEN
from puzzles.island.story import Item, Removal

LESSON = "🧠 **Best play.** A quiet night is a clue too. **Why?** works out your own seat."


def results(view: IslandView, scene: Scene) -> str:
    assert view.outcomes is not None
    people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
    right = [s for s in people if view.outcomes[s] is Outcome.WIN and not scene.seats[s].taken_over]
    if len(people) > 1:
        headline = f"{len(right)} of {len(people)} matched the logicians"
    elif scene.seats[people[0]].taken_over:
        headline = "Time ran out, so a bot played on"
    else:
        headline = "Perfect logic!" if right else "Not this time"
    rows = (_result(view, scene, seat) for seat in people)
    return words.lines(f"### {'🎉' if right else '🌊'} {headline}", *rows)


def _result(view: IslandView, scene: Scene, seat: int) -> str:
    assert view.outcomes is not None
    told = f"`{seat + 1}` {scene.name(seat)} {_choice(view, seat)}"
    if view.outcomes[seat] is Outcome.WIN:
        return f"{told} ✅"
    return f"{told} ❌\n-# {_logician(view, seat)}"


def own_result(view: IslandView, seat: int) -> str:
    assert view.outcomes is not None
    verdict = "That's right!" if view.outcomes[seat] is Outcome.WIN else _logician(view, seat)
    return f"Your seat {_choice(view, seat)}. {verdict}"


def why(view: IslandView) -> list[Part]:
    eyes = [colour or 0 for colour in view.eyes]
    counts = dict(zip(EYES, view.riddle.counts(eyes), strict=False))
    story = [Item(1, clue) for clue in view.riddle.clues]
    if view.riddle.removal_day:
        story.append(Item(view.riddle.removal_day, Removal(eyes[view.gone.index(TAKEN)])))
    own = [] if view.seat is None else [_own_reasoning(view, view.seat)]
    return [*own, "### The whole island", *explained(counts, story)]


def _choice(view: IslandView, seat: int) -> str:
    sailing = view.sailings[seat]
    return f"sailed on night {sailing.night} as {EYES[sailing.colour]}" if sailing else "stayed"


def _logician(view: IslandView, seat: int) -> str:
    colour, night = EYES[view.eyes[seat] or 0], view.gone[seat]
    if night is None:
        return (
            f"Your eyes are {colour}, but a logician can't prove it in {view.riddle.nights} nights."
        )
    return f"Your eyes are {colour}, and a logician sails on night {night}."


def _own_reasoning(view: IslandView, seat: int) -> str:
    lines = [f"### Your seat\n{_logician(view, seat)}"]
    for colour in set(range(view.riddle.colours)) - {view.eyes[seat]}:
        night = disproof(view, seat, colour, view.gone[seat] or view.riddle.nights)
        if night is None:
            outcome = "everything would have looked the same to you"
        elif night == 0:
            outcome = "a clue would have been false"
        else:
            eyes = tuple(colour if s == seat else e or 0 for s, e in enumerate(view.eyes))
            others = [s for s, left in enumerate(view.riddle.departures(eyes)) if left == night]
            who = f"just {words.seats(others)}" if others else "nobody"
            outcome = f"{who} would have sailed on night {night}"
        lines.append(f"- Were they {EYES[colour]}, {outcome}.")
    return words.lines(*lines)
