"""Handles the buttons that play and solve a puzzle for logicians."""

from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.rules import CHANGED, NO_PLAN, Standing
from bot.features.puzzles.screens import logicians as screen
from bot.features.puzzles.service import Puzzles
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.hats.games.talk import Talk, TalkSettings
from puzzles.language import _

_STAMPED = {PuzzleVerb.ASK_GUESS, PuzzleVerb.GUESS, PuzzleVerb.EXPLAIN}
_SOLVING = {PuzzleVerb.ASK_SOLVE, PuzzleVerb.SOLVE, PuzzleVerb.BEST_PLAN, PuzzleVerb.EXPLAIN}
_CONTESTS = {PuzzleVerb.ASK_CONTEST, PuzzleVerb.CONTEST}


def takes(standing: Standing, verb: str) -> bool:
    """An edit can change a puzzle's kind, so a button may be from the other kind."""
    is_shared = verb in {PuzzleVerb.PLAY, *_SOLVING, *_CONTESTS}
    return verb in _STAMPED or (is_shared and standing.puzzle.is_for_logicians)


async def on_verb(
    context: CommandContext,
    puzzles: Puzzles,
    reply: Reply,
    standing: Standing,
    verb: str,
    details: list[str],
) -> None:
    puzzle, press = standing.puzzle, press_of(reply.interaction)
    await _require_allowed(puzzles, standing, verb, details)
    match verb, details[1:]:
        case PuzzleVerb.PLAY, __ if puzzle.talks:
            settings = TalkSettings(text=puzzle.rules)
            await context.open_table(reply, Talk(), settings, Pace.LIVE, source=puzzle.source)
            return
        case PuzzleVerb.ASK_GUESS, __:
            await reply.form(screen.form(puzzle))
            return
        case PuzzleVerb.PLAY, __:
            draw = partial(screen.question, standing)
        case PuzzleVerb.GUESS, typed:
            context.check_rate_limit(press.player.id)
            draw = partial(screen.question, standing, " ".join(typed))
        case PuzzleVerb.EXPLAIN, [number] if number.isdecimal():
            draw = partial(screen.explained, puzzle, int(number))
        case _:
            draw = partial(screen.solution, puzzle)
    panel = await context.work_queue.run(press, draw)
    # Only now, so that an answer which cannot be read costs nothing.
    if verb == PuzzleVerb.GUESS and standing.has_one_try:
        await puzzles.use_try(press, puzzle)
    await reply.panel(panel)


async def _require_allowed(
    puzzles: Puzzles, standing: Standing, verb: str, details: list[str]
) -> None:
    puzzle = standing.puzzle
    if verb in _STAMPED and not (puzzle.is_for_logicians and details[:1] == [puzzle.stamp]):
        raise PuzzleError(_(CHANGED))
    if verb in _CONTESTS:
        raise PuzzleError(_(NO_PLAN))
    if verb in _SOLVING:
        await puzzles.require_may_solve(standing)
    elif not puzzle.answer.fits_a_table:
        raise PuzzleError(screen.why_no_play(talks=puzzle.talks))
    else:
        await puzzles.require_may_try(standing)
