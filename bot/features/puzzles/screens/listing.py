"""Shows the list of a server's puzzles and the classics."""

from collections.abc import Sequence
from functools import partial

from bot.features.puzzles import ids
from bot.features.puzzles.ids import BuildVerb, PuzzleVerb
from bot.features.puzzles.rules import MOST_FOR_AN_AUTHOR, MOST_IN_A_SERVER, Listed
from bot.screens import user_text, words
from bot.screens.paging import Page
from bot.screens.parts import Button, Menu, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _

ON_A_PAGE = 15


def label(listed: Listed) -> str:
    """The label is for a menu, where nothing is markup."""
    return user_text.marked(listed.title) if listed.author else _(listed.title)


def page(listed: Sequence[Listed], number: int) -> Screen:
    shown = Page(listed, number, ON_A_PAGE)
    own = [
        _(
            "{title}, by {name}",
            title=user_text.name(each.title),
            name=user_text.plain(each.author.name),
        )
        for each in shown.items
        if each.author
    ]
    classics = [_(each.title) for each in shown.items if each.author is None]
    text = words.lines(
        _("## 🧩 Hat puzzles"),
        _("### Made here") if own or not shown.number else None,
        *own,
        None if own or shown.number else _("None yet. Yours could be the first!"),
        _("### Classics") if classics else None,
        *classics,
        _(
            "-# A server can keep {server} puzzles, and up to {author} can be yours.",
            server=MOST_IN_A_SERVER,
            author=MOST_FOR_AN_AUTHOR,
        ),
    )
    buttons = [Button(_("Make your own"), ids.build(BuildVerb.OPEN), Style.GO)]
    buttons += shown.turns(_("Back"), _("More"), partial(ids.puzzle, PuzzleVerb.LIST))
    labels = {each.key: label(each) for each in shown.items}
    menu = Menu(ids.puzzle(PuzzleVerb.SHOW), _("Open a puzzle"), labels)
    return Screen([text, menu, Row(buttons)], palette.VIOLET)
