"""Shows the controls behind **Host**, which nights and contests share, and **Results**.

`prefix` is the start of an event's button ids. Each id here is that, and then a verb.
"""

from enum import StrEnum

from bot.screens import words
from bot.screens.ids import join
from bot.screens.parts import Button, Download, Part, Screen, Style, notice
from puzzles.language import _


class HostVerb(StrEnum):
    OPEN = "host"
    ADD_TIME = "time"
    ASK_TO_END = "ending"
    END = "end"
    RESULTS = "results"


def host_button(prefix: str) -> Button:
    return Button(_("Host"), join(prefix, HostVerb.OPEN))


def results_button(prefix: str) -> Button:
    return Button(_("Results"), join(prefix, HostVerb.RESULTS), Style.CHOICE)


def add_time_button(prefix: str) -> Button:
    return Button(_("Add time"), join(prefix, HostVerb.ADD_TIME))


def refresh_button(prefix: str) -> Button:
    return Button(_("Refresh"), join(prefix, HostVerb.OPEN))


def end_button(prefix: str) -> Button:
    return Button(_("End…"), join(prefix, HostVerb.ASK_TO_END))


def confirm_end(prefix: str, what_follows: str) -> Screen:
    return notice(
        words.lines(_("### End it now?"), what_follows),
        Button(_("End now"), join(prefix, HostVerb.END), Style.DANGER),
        Button(_("Don't end it"), join(prefix, HostVerb.OPEN), Style.CHOICE),
    )


def results(title: str, sheet: Download, plans: Download | None = None) -> Screen:
    about = _("The sheet has a row for each person, and opens in any spreadsheet.")
    with_plans: list[Part] = [_("The teams' plans:"), plans] if plans and plans.content else []
    return Screen([f"### {title}\n{about}", sheet, *with_plans])
