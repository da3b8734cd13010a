"""Shows one puzzle, and the small screens behind its buttons."""

from dataclasses import dataclass, replace

from bot.features.puzzles import ids
from bot.features.puzzles.ids import BuildVerb, PuzzleVerb, Start
from bot.features.puzzles.rules import Published, Standing
from bot.games.hats import describing
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import about
from bot.panels.records import screens as records
from bot.screens import user_text, words
from bot.screens.parts import Button, Download, Part, Row, Screen, Style, notice, rows
from bot.screens.pictures import palette
from puzzles.hats.text import stored
from puzzles.language import N_, _

CONTEST_SECONDS = (10 * 60, 60 * 60, 24 * 60 * 60, 7 * 24 * 60 * 60)
LONGEST_TEXT_SHOWN = 3700

ONE_TRY = N_("While a riddle's answer is shut, only you can open it, and each player has one try.")
TOO_BIG = N_("It has too many deals or answers to play live, but you can write a plan for it.")


@dataclass(frozen=True)
class Offers:
    play: bool
    contest: bool
    manage: bool


def heading(puzzle: Published) -> str:
    source = puzzle.source
    return f"### 🧩 {user_text.plain(source.title) if source.author else _(source.title)}"


def credited(puzzle: Published, *, is_new: bool) -> str:
    author = puzzle.source.author
    credit = words.dotted(
        _("By {name}", name=user_text.plain(author.name)) if author else _("A classic"),
        _("Version {version}", version=puzzle.version) if puzzle.version > 1 else None,
    )
    published = _("✅ **Published!** `/puzzle list` has it now.") if is_new else None
    return words.lines(published, heading(puzzle), f"-# {credit}")


def card(standing: Standing, offers: Offers, *, is_new: bool) -> Screen:
    puzzle, problem, key = standing.puzzle, standing.problem, standing.puzzle.key
    author, story = puzzle.source.author, puzzle.source.story
    top = words.lines(
        credited(puzzle, is_new=is_new),
        user_text.plain(story) if author and story else None,
        about.facts(problem),
    )
    buttons = [
        Button(_("Play"), ids.puzzle(PuzzleVerb.PLAY, key), Style.GO)
        if offers.play and puzzle.answer.fits_a_table and not standing.is_in_a_contest
        else None,
        Button(_("Write a plan"), plan_ids.plan(puzzle.target, PlanVerb.OPEN), Style.CHOICE),
        None if standing.is_in_a_contest else records.button(puzzle.target),
        Button(_("Contest"), ids.puzzle(PuzzleVerb.ASK_CONTEST, key)) if offers.contest else None,
        Button(_("Solve"), ids.puzzle(PuzzleVerb.ASK_SOLVE, key)) if standing.may_solve else None,
        Button(_("Text"), ids.puzzle(PuzzleVerb.TEXT, key)),
        Button(_("Manage"), ids.puzzle(PuzzleVerb.MANAGE, key)) if offers.manage else None,
    ]
    parts: list[Part] = [
        top,
        *describing.who_sees_whom(problem.rules),
        words.lines(scores(standing), None if puzzle.answer.fits_a_table else f"-# {_(TOO_BIG)}"),
        *rows([button for button in buttons if button], widest=3),
    ]
    return Screen(parts, palette.VIOLET)


def scores(standing: Standing) -> str:
    problem, record = standing.problem, standing.record
    if standing.is_in_a_contest:
        # Even the record would tell a team what to aim for.
        return _("🔒 A contest here is using this puzzle, so its answer is shut until that closes.")
    return words.lines(
        _("🔒 Its author keeps the answer shut.")
        if standing.is_shut
        else f"🏁 **{about.target(problem)}**",
        _("🏆 Server record: {record}", record=records.record(problem, record.entry, standing.ours))
        if record
        else None,
    )


def text(puzzle: Published, *, may_attach: bool) -> Screen:
    source = puzzle.source
    title, story = (
        (source.title, source.story) if source.author else (_(source.title), _(source.story))
    )
    whole = replace(stored.outline_of(puzzle.rules), title=title, story=story).text()
    parts: list[Part] = [
        user_text.code_block(whole, LONGEST_TEXT_SHOWN),
        _("-# To use it in another server, paste it into **As text** in `/puzzle new`."),
    ]
    parts += [Download("puzzle.txt", f"{whole}\n".encode())] if may_attach else []
    copy = Button(_("Copy"), ids.build(BuildVerb.ASK_START, Start.COPY, puzzle.key), Style.CHOICE)
    return Screen(
        [*parts, _("👉 **Copy** starts a puzzle of your own from it."), Row([copy])], palette.VIOLET
    )


def contest_lengths(puzzle: Published) -> Screen:
    question = _(
        "👉 **How long should the contest last?** It opens in this channel. It gives no season "
        "points, and the answer is shut until it closes."
    )
    buttons = [
        Button(words.span(seconds), ids.puzzle(PuzzleVerb.CONTEST, puzzle.key, seconds), Style.GO)
        for seconds in CONTEST_SECONDS
    ]
    parts: list[Part] = [words.lines(heading(puzzle), question)]
    return Screen([*parts, *rows([*buttons, back(puzzle)], widest=3)], palette.VIOLET)


def manage(puzzle: Published, user_id: int) -> Screen:
    key, is_shut = puzzle.key, puzzle.source.is_shut
    buttons = [Button(_("Remove…"), ids.puzzle(PuzzleVerb.ASK_REMOVE, key)), back(puzzle)]
    if not puzzle.source.is_by(user_id):
        about_it = _("As a moderator, you can remove this puzzle.")
        return Screen([words.lines(heading(puzzle), about_it), Row(buttons)], palette.VIOLET)
    about_it = _(
        "**Edit** makes a new version, and games already started keep theirs. While the answer is "
        "shut, only you can open it, a table gives no hints, and the best score is hidden."
    )
    if puzzle.is_for_logicians and not puzzle.talks:
        editing = _("**Edit** makes a new version.")
        about_it = words.lines(editing, _(ONE_TRY))
    own = [Button(_("Edit"), ids.build(BuildVerb.ASK_START, Start.EDIT, key), Style.CHOICE)]
    if not puzzle.shut_by:
        label = _("Open the answer") if is_shut else _("Shut the answer")
        own.append(Button(label, ids.puzzle(PuzzleVerb.SHUT, key, int(not is_shut))))
    return Screen([words.lines(heading(puzzle), about_it), Row(own), Row(buttons)], palette.VIOLET)


def confirm_removal(puzzle: Published) -> Screen:
    warning = _("Remove it for good? Games and contests that have started keep their copy.")
    remove = Button(_("Remove it"), ids.puzzle(PuzzleVerb.REMOVE, puzzle.key), Style.DANGER)
    parts: list[Part] = [words.lines(heading(puzzle), warning), Row([back(puzzle), remove])]
    return Screen(parts, palette.WRONG)


def damaged(key: str, *, may_remove: bool) -> Screen:
    remove = Button(_("Remove it"), ids.puzzle(PuzzleVerb.REMOVE, key), Style.DANGER)
    return notice(
        _("What I saved of that puzzle is damaged. Its author or a moderator can remove it."),
        Button(_("Puzzles"), ids.puzzle(PuzzleVerb.LIST, 0)),
        *[remove] * may_remove,
    )


def removed() -> Screen:
    return notice(_("The puzzle is removed."), Button(_("Puzzles"), ids.puzzle(PuzzleVerb.LIST, 0)))


def back(puzzle: Published) -> Button:
    return Button(_("The puzzle"), ids.puzzle(PuzzleVerb.SHOW, puzzle.key))
