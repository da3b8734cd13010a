"""/privacy: what is kept, and how to get it or be rid of it."""

from bot.features.privacy import ids
from bot.features.privacy.ids import PrivacyVerb
from bot.screens.parts import Button, Row, Screen, Style, notice
from bot.screens.pictures import palette

KEPT = (
    "## 🔒 Your data\n"
    "I keep your Discord id and display name, your games, plans and daily answers, and the "
    "ratings, points and streaks that come of them. I can't read your messages.\n"
    "-# A server's data is deleted 30 days after I am removed from it."
)
WARNING = (
    "### Delete everything, in every server?\n"
    "Your ratings, points, titles, streaks, plans and solo games go for good. In other people's "
    "games you become “Someone”, and you lose your seat in any that are open.\n"
    "-# Messages already in channels stay. For up to two days I remember that you have had today's "
    "daily and ranked matches."
)

DELETED = notice("Your data is deleted. If you play again, you start afresh.")
EXPORTED = "Here is all that I keep about you."


def overview() -> Screen:
    buttons = [
        Button("Export", ids.privacy(PrivacyVerb.EXPORT), Style.CHOICE),
        Button("Delete…", ids.privacy(PrivacyVerb.ASK)),
    ]
    return Screen([KEPT, Row(buttons)], palette.VIOLET)


def confirmation() -> Screen:
    # Keep is where Delete… was, so that a double tap deletes nothing.
    buttons = [
        Button("Delete", ids.privacy(PrivacyVerb.DELETE), Style.DANGER),
        Button("Keep it", ids.privacy(PrivacyVerb.KEEP), Style.CHOICE),
    ]
    return Screen([WARNING, Row(buttons)], palette.WRONG)
