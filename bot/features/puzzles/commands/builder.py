from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.puzzles import choosing, ids, logicians, pages, rules
from bot.features.puzzles.commands.puzzle import PuzzleButtons
from bot.features.puzzles.ids import BuildVerb, Field, Start
from bot.features.puzzles.rules import Draft
from bot.features.puzzles.screens import builder as screen
from bot.features.puzzles.service import NO_DRAFT, Puzzles
from bot.league import switches
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import find_rung
from puzzles.language import _


@dataclass(frozen=True)
class Builder:
    context: CommandContext
    puzzles: Puzzles
    buttons: PuzzleButtons
    editing: str = ""
    """This is the key of the puzzle that is being edited. With none, the draft is a new puzzle."""

    async def open(self, reply: Reply, page: str = pages.FIRST, focus: int = 0) -> None:
        press = press_of(reply.interaction)
        draw = partial(screen.page, await self.puzzles.draft(press, self.editing), page, focus)
        # It reads the puzzle, which may be large, so no board should wait behind it.
        await reply.panel(await self.context.work_queue.run(press, draw))

    async def offer_start(self, reply: Reply, start: Start, key: str) -> None:
        """There is one new draft, and one for each edit, so this asks before replacing it."""
        press = press_of(reply.interaction)
        draft = await self.puzzles.draft(press, self.editing)
        if replace(draft, left=()) in (Draft(), await self._started(press, start, key)):
            await self._start(reply, start, key)
        else:
            await reply.panel(
                screen.undo_edit(draft) if self.editing else screen.replace_draft(start, key)
            )

    async def on_edit(self, reply: Reply, fields: list[str]) -> None:
        await replace(self, editing=fields[0]).on_press(reply, fields[1:])

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        await self.context.require_on(reply.interaction, switches.PUZZLES)
        match fields:
            case [BuildVerb.OPEN]:
                await self.open(reply)
            case [BuildVerb.PAGE, page, *focus] if page in pages.PAGES:
                await self.open(reply, page, int(focus[-1]) if focus else 0)
            case [BuildVerb.SET, page, at, control, *values] if page in pages.PAGES:
                choose = partial(
                    choosing.chosen, page=page, focus=int(at), control=control, values=values
                )
                await self._change(reply, choose, page, int(at))
            case [BuildVerb.FORM, field, page] if field in set(Field):
                draft = await self.puzzles.draft(press_of(reply.interaction), self.editing)
                await reply.form(screen.form(draft, Field(field), page))
            case [BuildVerb.TYPED, field, page, text] if page in pages.PAGES:
                await self._take(reply, Field(field), page, text)
            case [BuildVerb.DROP_TYPED, page] if page in pages.PAGES:
                await self._change(reply, lambda draft: replace(draft, typed=""), page)
            case [BuildVerb.SHUT, shut]:
                await self._change(reply, lambda d: replace(d, is_shut=shut == "1"), pages.LAST)
            case _:
                await self._on_whole_draft(reply, fields)

    async def _on_whole_draft(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [BuildVerb.ASK_START | BuildVerb.START, Start.EDIT, key]:
                await replace(self, editing=key).open(reply)
            case [BuildVerb.SETTLE, page] if page in pages.PAGES:
                await self._settle(reply, page)
            case [BuildVerb.ASK_START, start, key] if start in set(Start):
                await self.offer_start(reply, Start(start), key)
            case [BuildVerb.START, start, key] if start in set(Start):
                await self._start(reply, Start(start), key)
            case [BuildVerb.PUBLISH]:
                await self._publish(reply)
            case _:
                raise UnknownButtonError

    async def _change(
        self, reply: Reply, change: Callable[[Draft], Draft], page: str, focus: int = 0
    ) -> None:
        await self.puzzles.change_draft(press_of(reply.interaction), self.editing, change)
        await self.open(reply, page, focus)

    async def _take(self, reply: Reply, field: Field, page: str, text: str) -> None:
        press = press_of(reply.interaction)
        if field is Field.HATS:
            outline = (await self.puzzles.draft(press, self.editing)).outline
            await self._take(reply, Field.TEXT, page, outline.text_with_hats(text))
            return
        if field is not Field.TEXT:
            reword = rules.retitled if field is Field.TITLE else rules.retold
            try:
                await self.puzzles.change_draft(
                    press, self.editing, lambda draft: reword(draft, text)
                )
            except PuzzleError as refusal:
                await reply.private(screen.refused_words(refusal.shown, text))
                return
        else:
            # First of all, so that whatever happens next, the form can show it again.
            draft = await self.puzzles.change_draft(
                press, self.editing, lambda d: replace(d, typed=text)
            )
            # The page reads a text that is still waiting, and says what is wrong with it.
            with suppress(PuzzleError):
                job = partial(rules.as_typed, draft, text)
                taken = await self.context.work_queue.run(press, job)
                await self.puzzles.change_draft(
                    press, self.editing, lambda d: taken if d == draft else d
                )
        await self.open(reply, page)

    async def _settle(self, reply: Reply, page: str) -> None:
        press = press_of(reply.interaction)
        draft = await self.puzzles.draft(press, self.editing)
        settled = await self.context.work_queue.run(press, partial(logicians.settled, draft))
        await self._change(reply, lambda now: settled if now == draft else now, page)

    async def _start(self, reply: Reply, start: Start, key: str) -> None:
        draft = await self._started(press_of(reply.interaction), start, key)
        await self._change(reply, lambda __: draft, pages.FIRST)

    async def _started(self, press: Press, start: Start, key: str) -> Draft:
        """A copy takes only the rules, since the title and story are their author's."""
        if start is Start.BLANK:
            return await self.puzzles.fresh_draft(press, self.editing)
        if key.startswith(ids.RUNG):
            return Draft(rules.bare(find_rung(key.removeprefix(ids.RUNG)).problem.puzzle.outline))
        return Draft((await self.puzzles.get(press, key)).rules)

    async def _publish(self, reply: Reply) -> None:
        press = press_of(reply.interaction)
        draft = await self.puzzles.stored_draft(press, self.editing)
        if draft is None:
            nothing = _("There are no changes to save.") if self.editing else _(NO_DRAFT)
            await reply.panel(screen.no_draft(nothing))
            return
        if draft.typed:
            await self.open(reply, pages.LAST)
            return
        try:
            await self.puzzles.require_room(press, draft)
            self.context.check_rate_limit(press.player.id)
            answer = await self.puzzles.known_answer(press, draft)
            if not answer and draft.outline.is_for_logicians:
                job = partial(logicians.solved, draft.rules)
                answer = await self.context.work_queue.run(press, job)
            answer = answer or await self.context.solve_queue.run(
                press,
                partial(rules.solved, draft.rules, rules.SECONDS_TO_SOLVE),
                partial(reply.update, screen.solving(draft)),
            )
            if draft.outline.asks is not None and not answer.fits_a_table:
                raise PuzzleError(
                    _("A riddle needs exactly one answer before it can be published.")
                )
            key = await self.puzzles.publish(press, draft, answer)
        except PuzzleError as refusal:
            await (reply.update if reply.answered else reply.private)(
                screen.not_published(draft, refusal)
            )
            return
        async with error_replies.showing(reply):
            await reply.update(await self.buttons.card(reply, key, is_new=True))
