"""Shows what is kept about a person, and how to get it or be rid of it."""

from bot.features.privacy import ids
from bot.features.privacy.ids import PrivacyVerb
from bot.screens.host_details import HostDetails
from bot.screens.parts import Button, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import N_, _

KEPT = N_(
    "## 🔒 Your data\n"
    "I keep your Discord id and display name, your games, plans, puzzles, club nights with your "
    "answers in them, your programmes and their questions, your daily answers and tour, and the "
    "ratings, points and streaks that come of "
    "them. I can't read your messages.\n"
    "-# A server's data is deleted 30 days after I am removed from it. The backup that I make "
    "before an upgrade is deleted after a week."
)
WARNING = N_(
    "### Delete everything, in every server?\n"
    "Your ratings, points, titles, streaks, plans, puzzles, programmes, questions and solo games "
    "go for good. "
    "In other people's games and nights you become “Someone”, and you lose your seat in any that "
    "are open.\n"
    "-# Messages already in channels stay. For up to two days I remember that you have had today's "
    "daily, and whom you have played today. If I was upgraded this week, my backup from then has "
    "your data until it is a week old."
)

DELETED = N_("Your data is deleted. If you play again, you start afresh.")
EXPORTED = N_("Here is all that I keep about you.")


def overview(host: HostDetails) -> Screen:
    buttons = [
        Button(_("Export"), ids.privacy(PrivacyVerb.EXPORT), Style.CHOICE),
        Button(_("Delete…"), ids.privacy(PrivacyVerb.ASK)),
    ]
    return Screen([_(KEPT), *_about_the_host(host), Row(buttons)], palette.VIOLET)


def confirmation() -> Screen:
    # Keep is where Delete… was, so that a double tap deletes nothing.
    buttons = [
        Button(_("Delete"), ids.privacy(PrivacyVerb.DELETE), Style.DANGER),
        Button(_("Keep it"), ids.privacy(PrivacyVerb.KEEP), Style.CHOICE),
    ]
    return Screen([_(WARNING), Row(buttons)], palette.WRONG)


def _about_the_host(host: HostDetails) -> list[str]:
    pages = {_("Privacy policy"): host.privacy_url, _("Terms of use"): host.terms_url}
    links = " · ".join(f"[{name}](<{address}>)" for name, address in pages.items() if address)
    text = "\n".join(line for line in (links, host.how_to_report()) if line)
    return [text] if text else []
