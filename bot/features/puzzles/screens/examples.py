"""Shows an author what the text of each kind of puzzle looks like."""

from bot.screens import words
from puzzles.hats.model.outline import Outline
from puzzles.language import N_, _

TEAM = (
    N_("A puzzle for a team goes like this:"),
    "seats: 3\nhats: black, white, red\nsees: room\npass: yes\nwin: right >= 1 and wrong == 0",
    ("1 sees 2", "1 wears black, white", "given: count(hats, black) >= 1", "answers: in turn"),
)
RIDDLE = (
    N_("A riddle goes like this:"),
    "seats: 3\nbag: 3 black, 2 white\nsees: line\n1 says I don't know\n2 says I don't know\nask: 3",
    (
        "3 says my hat is black",
        "2 says I know that hat[3] == black",
        "2 says it could be that hat[2] == white",
        "3 says I don't know whether hat[1] == hat[2]",
        "3 says I don't know hat[2]",
        "all learn count(hats, white) >= 1",
    ),
)
TALK = (
    N_("A talk goes like this:"),
    "seats: 3\nhats: black, white, red\ngiven: count(hats, black) >= 1\ntalk: in turn",
    ("sees: line", "1 wears black, white", "2 is told count(hats, red)"),
)


def like(outline: Outline) -> tuple[str, str]:
    """Returns a whole puzzle of the same kind, and a note that shows it with some more lines."""
    lead, whole, more = TALK if outline.talks else RIDDLE if outline.is_for_logicians else TEAM
    riddle = _(
        "For a riddle, drop the goal, and add lines like `1 says I don't know` and `ask: 3`."
    )
    return whole, words.lines(
        _(lead),
        f"```\n{whole}\n```",
        _("You can also add lines like these:"),
        *(f"`{line}`" for line in more),
        None if outline.is_for_logicians else riddle,
    )
