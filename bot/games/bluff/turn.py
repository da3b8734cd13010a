"""Shows a round in play: the bids so far, and the moves of the seat whose turn it is."""

from bot.games.bluff import wording
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.paging import Page
from bot.screens.parts import MENU_SIZE, Button, Menu, Part, Row, Style, rows
from puzzles.bluff.bids import CALL, Bid
from puzzles.bluff.game import BluffView
from puzzles.language import _

MOST_BIDS_SHOWN = 6
BIDS = "bids"


def heading(view: BluffView) -> str:
    return _("**Round {number} of {rounds}**", number=len(view.past) + 1, rounds=view.rounds)


def so_far(view: BluffView, scene: Scene) -> str:
    if not view.bids:
        return ""
    each = wording.each_bid(view.settings.kind, scene, view.bidding)[:-1]
    last = wording.mover(scene, view.bidding, len(each))
    shown = [*["…"] * (len(each) > MOST_BIDS_SHOWN), *each[-MOST_BIDS_SHOWN:]]
    return words.lines(
        f"-# {' → '.join(shown)}" if shown else None, wording.claim(view, last, view.bids[-1])
    )


def task(view: BluffView, scene: Scene) -> str:
    name = scene.awaited
    if not view.bids:
        return scene.ask(_("{name}, press **Look**, and open the bidding.", name=name))
    if not _raises(view):
        return scene.ask(_("{name}, no bid is higher, so **Call** it.", name=name))
    return scene.ask(_("{name}, bid higher, or **Call** if you doubt it.", name=name))


def moves(view: BluffView, scene: Scene) -> list[Part]:
    """These depend only on the bids, so they give nothing away."""
    likely = view.shape.likely_raises(view.bids)
    buttons = [
        scene.move(wording.plain_bid(view.settings.kind, bid), view.settings.spelled(bid))
        for bid in likely
    ]
    parts: list[Part] = [*rows(buttons, widest=3)] if buttons else []
    rest = [bid for bid in _raises(view) if bid not in likely]
    if rest:
        nearest = sorted(rest, key=lambda bid: abs(bid[0] - likely[0][0]))
        parts.append(_menu(view, scene, sorted(nearest[:MENU_SIZE])))
    return parts


def beside(view: BluffView, scene: Scene) -> list[Button]:
    call = scene.move(_("Call"), CALL, style=Style.DANGER)
    has_more = len(_raises(view)) > MENU_SIZE + view.shape.colours
    return [*[call] * bool(view.bids), *[scene.look(_("All bids"), f"{BIDS}.0")] * has_more]


def every_bid(view: BluffView, scene: Scene, number: int) -> list[Part]:
    page = Page(_raises(view), number, MENU_SIZE - MENU_SIZE % view.shape.colours)
    turns = page.turns(
        _("Lower bids"), _("Higher bids"), lambda n: scene.look("", f"{BIDS}.{n}").id
    )
    menu = [_menu(view, scene, [*page.items])] if page.items else []
    return [*menu, Row([*turns, scene.look(_("Back"))])]


def _raises(view: BluffView) -> list[Bid]:
    return [move for move in view.shape.moves(view.bids) if move != CALL]


def _menu(view: BluffView, scene: Scene, bids: list[Bid]) -> Menu:
    labels = {view.settings.spelled(bid): wording.bid(view.settings.kind, bid) for bid in bids}
    return scene.move_menu(_("Another bid"), labels)
