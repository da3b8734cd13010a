from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.puzzles.commands import logicians
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.rules import Published, Standing
from bot.features.puzzles.screens import answer, card, listing
from bot.features.puzzles.screens import logicians as logic_screen
from bot.features.puzzles.service import Puzzles
from bot.league import switches
from bot.screens.parts import Screen
from bot.tables.player import Player
from bot.tables.serialization import UnreadableError
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.language import _


@dataclass(frozen=True)
class PuzzleButtons:
    context: CommandContext
    puzzles: Puzzles

    async def card(self, reply: Reply, key: str, *, is_new: bool = False) -> Screen:
        press, here = press_of(reply.interaction), await self.context.server(reply.interaction)
        try:
            standing = await self.puzzles.standing(press, key)
        except UnreadableError:
            author = await self.puzzles.author(press, key)
            return card.damaged(key, may_remove=_may_remove(reply, author))
        offers = card.Offers(
            play=self.context.screens[Hats.name].family not in here.games_off,
            contest=switches.STRATEGY not in here.games_off,
            manage=_may_remove(reply, standing.puzzle.source.author),
        )
        # It reads the puzzle, which may be large, so no board should wait behind it.
        screen = logic_screen.card if standing.puzzle.is_for_logicians else card.card
        draw = partial(screen, standing, offers, is_new=is_new)
        return await self.context.work_queue.run(press, draw)

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        await self.context.require_on(reply.interaction, switches.PUZZLES)
        press = press_of(reply.interaction)
        match fields:
            case [PuzzleVerb.LIST]:
                await reply.private(listing.page(await self.puzzles.listed(press), 0))
            case [PuzzleVerb.LIST, page]:
                await reply.panel(listing.page(await self.puzzles.listed(press), int(page)))
            case [PuzzleVerb.SHOW, key]:
                await reply.panel(await self.card(reply, key))
            case [PuzzleVerb.REMOVE, key]:
                _require_may_remove(reply, await self.puzzles.author(press, key))
                await self.puzzles.remove(press, key)
                await reply.panel(card.removed())
            case [verb, key, *detail] if verb in set(PuzzleVerb):
                standing = await self.puzzles.standing(press, key)
                if logicians.takes(standing, verb):
                    await logicians.on_verb(
                        self.context, self.puzzles, reply, standing, verb, detail
                    )
                else:
                    await self._on_verb(reply, standing, PuzzleVerb(verb), "".join(detail))
            case _:
                raise UnknownButtonError

    async def _on_verb(
        self, reply: Reply, standing: Standing, verb: PuzzleVerb, detail: str
    ) -> None:
        puzzle = standing.puzzle
        match verb:
            case PuzzleVerb.PLAY:
                await self._play(reply, standing)
            case PuzzleVerb.ASK_CONTEST:
                await reply.panel(card.contest_lengths(puzzle))
            case PuzzleVerb.CONTEST if detail in map(str, card.CONTEST_SECONDS):
                await self.context.admit_event(reply.interaction, switches.STRATEGY)
                contest = await self.puzzles.contests.open_posed(
                    press_of(reply.interaction),
                    puzzle.rules_id,
                    standing.best_known,
                    puzzle.source,
                    int(detail),
                )
                await self.context.show(reply, contest.id)
            case PuzzleVerb.ASK_SOLVE | PuzzleVerb.SOLVE | PuzzleVerb.BEST_PLAN:
                await self._solve(reply, standing, verb)
            case PuzzleVerb.TEXT:
                may_attach = permissions.can_attach_in_reply(reply.interaction)
                await reply.private(card.text(puzzle, may_attach=may_attach))
            case _:
                await self._manage(reply, puzzle, verb, detail)

    async def _play(self, reply: Reply, standing: Standing) -> None:
        puzzle = standing.puzzle
        if not puzzle.answer.fits_a_table:
            raise PuzzleError(_(card.TOO_BIG))
        if standing.is_in_a_contest:
            # The bots would show the plan.
            raise PuzzleError(standing.why_shut)
        # Hints print the plan, which would then earn a rung or a record at no cost.
        hints = standing.has_opened and not standing.is_shut
        settings = HatSettings(posed=await self.puzzles.for_a_table(puzzle), hints=hints)
        await self.context.open_table(reply, Hats(), settings, Pace.LIVE, source=puzzle.source)

    async def _solve(self, reply: Reply, standing: Standing, verb: PuzzleVerb) -> None:
        press = press_of(reply.interaction)
        await self.puzzles.require_may_solve(standing)
        if verb is PuzzleVerb.ASK_SOLVE and (standing.rung_at_stake or not standing.has_opened):
            await reply.panel(answer.warning(standing))
            return
        draw = partial(
            answer.record if verb is PuzzleVerb.BEST_PLAN else answer.solution,
            standing,
            may_attach=permissions.can_attach_in_reply(reply.interaction),
        )
        screen = await self.context.work_queue.run(press, draw)
        await self.puzzles.note_opened(press, standing.puzzle)
        await reply.panel(screen)

    async def _manage(self, reply: Reply, puzzle: Published, verb: PuzzleVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        _require_may_remove(reply, puzzle.source.author)
        match verb:
            case PuzzleVerb.MANAGE:
                await reply.panel(card.manage(puzzle, press.player.id))
            case PuzzleVerb.SHUT:
                await self.puzzles.set_shut(press, puzzle, is_shut=detail == "1")
                await reply.panel(await self.card(reply, puzzle.key))
            case PuzzleVerb.ASK_REMOVE:
                await reply.panel(card.confirm_removal(puzzle))
            case _:
                raise UnknownButtonError


def _require_may_remove(reply: Reply, author: Player | None) -> None:
    if not _may_remove(reply, author):
        raise PuzzleError(_("Only its author or a moderator can do that."))


def _may_remove(reply: Reply, author: Player | None) -> bool:
    press = press_of(reply.interaction)
    moderates = permissions.moderates(reply.interaction, press.channel_id)
    return author is not None and (moderates or author.id == press.player.id)
