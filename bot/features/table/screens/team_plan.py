"""Shows a team's written plan: on the board before the game, in private, and its form."""

from dataclasses import replace

from bot.features.table.ids import PLAN_TARGET
from bot.panels.plans.screens import about
from bot.screens import ids, user_text, words
from bot.screens.event_frame import Body
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Form, Row, Screen, Style, notice
from bot.tables.table import Table
from puzzles.game import PlannedGame
from puzzles.hats.formulas.tidying import LONGEST_PLAN
from puzzles.language import _

LONGEST_ON_A_BOARD, LINES_ON_A_BOARD, LONGEST_IN_PRIVATE = 160, 3, 3200
DRAFT = "draft"


def on_the_board(screen: AnyScreen, table: Table) -> Body:
    if not isinstance(table.game, PlannedGame):
        return [], []
    if table.plan is None:
        return [], [_show_me(table.id, Style.PLAIN), _write(table.id, _("Write a plan"))]
    text = table.plan.text.strip()
    longest = min(LONGEST_ON_A_BOARD, len("\n".join(text.split("\n")[:LINES_ON_A_BOARD])))
    button = Button(_("Our plan"), ids.table(table.id, TableVerb.PLAN))
    return [_about(screen, table, longest)], [button]


def panel(screen: AnyScreen, table: Table) -> Screen:
    if table.plan is None:
        ways_in = _show_me(table.id), _write(table.id, _("Write a plan"))
        return notice(_("This table has no written plan."), *ways_in)
    buttons = [_show_me(table.id), *_changes(table.id)]
    return Screen([_about(screen, table, LONGEST_IN_PRIVATE), Row(buttons)], screen.accent)


def shown(screen: AnyScreen, table: Table, __: Button) -> Screen:
    """The editor's button is left out, since a table has a form of its own."""
    assert table.plan is not None
    text = words.lines(
        _("📜 It is now the team's plan."), screen.graded(table.settings, table.plan)
    )
    return Screen([text, Row(_changes(table.id))], screen.accent)


def form(table: Table, text: str) -> Form:
    return Form(
        ids.table(table.id, TableVerb.SEND_PLAN),
        _("A plan for seats 1 to {seats}", seats=table.size),
        _("Your team's plan"),
        LONGEST_PLAN,
        example="seat 1: hat[2]\notherwise black",
        text=text,
        many_lines=True,
    )


def rejected(table_id: int, why: str) -> Screen:
    kept = _("-# Your text is kept for you to edit, and the table hasn't changed.")
    return notice(
        words.lines(why, kept), _show_me(table_id), _write(table_id, _("Edit plan"), DRAFT)
    )


def _about(screen: AnyScreen, table: Table, longest: int) -> str:
    plan = table.plan
    assert plan is not None
    author = next((p.name for p in table.players if p.id == table.plan_author_id), "")
    if plan.seats == table.size:
        standing = screen.graded(table.settings, plan)
    else:
        standing = _(
            "⚠️ It won't be used: I checked it for {checked} seats, and the table now has {seats}. "
            "Edit it and send it again.",
            checked=plan.seats,
            seats=table.size,
        )
    heading = _("📜 The team's plan, by {name}:", name=user_text.name(author))
    return words.lines(heading, user_text.code_block(plan.text, longest), standing)


def _show_me(table_id: int, style: Style = Style.GO) -> Button:
    return replace(about.show_me_button(f"{PLAN_TARGET}.{table_id}"), style=style)


def _changes(table_id: int) -> list[Button]:
    remove = Button(_("Remove plan"), ids.table(table_id, TableVerb.DROP_PLAN))
    return [_write(table_id, _("Edit plan")), remove]


def _write(table_id: int, label: str, *detail: str) -> Button:
    style = Style.CHOICE if detail else Style.PLAIN
    return Button(label, ids.table(table_id, TableVerb.WRITE_PLAN, *detail), style)
