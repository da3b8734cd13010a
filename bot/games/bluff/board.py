"""Shows Bluff's board and each player's panel."""

from bot.games.bluff import pictures, review, turn, wording
from bot.games.duel.ranked import QUIT, daily_limits, quitting
from bot.screens import ids, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Picture, Row, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.bluff.bids import CALL
from puzzles.bluff.game import (
    RANKED_ROUNDS,
    WORDS,
    Bluff,
    BluffSettings,
    BluffView,
    LiarsDice,
    RankedBluff,
)
from puzzles.bluff.rounds import Round
from puzzles.language import N_, _, ngettext


class BluffScreen(GameScreen[BluffSettings, BluffView]):
    game = Bluff()
    emoji = "🎭"
    title = N_("Bluff")
    accent = palette.SEA
    command = "/hats bluff"
    pitch = N_("Bid on hats that you can't see. Your friends' bids are clues, unless they bluff.")
    is_best_with_friends = True
    hides_its_result = False

    @property
    def family(self) -> str:
        return Bluff.name

    def terms(self, settings: BluffSettings) -> str:
        levels = {"random": _("random bots"), "perfect": _("strongest bots")}
        return words.dotted(
            _("With hats") if settings.kind == "hats" else _("With dice"),
            ngettext("{n} seat", "{n} seats", settings.seats) if settings.seats else None,
            levels.get(settings.level),
        )

    def rules(self, settings: BluffSettings) -> str:
        order = ", ".join(wording.sort(settings.kind, c) for c in range(len(WORDS[settings.kind])))
        if settings.kind == "hats":
            deal = _("You each wear two hats. **Look** shows you everyone's but your own.")
            bid = _('A bid of "3 × 🔴 red" says that at least 3 of all the hats are red.')
        else:
            deal = _(
                "You each roll two dice, or one if only two play. **Look** shows you your own."
            )
            bid = _(
                'A bid of "3 × fours" says that at least 3 of all the dice show a four. Ones are '
                "wild: they count as any face."
            )
        return words.numbered(
            deal,
            bid,
            _(
                "In turn, bid higher: a larger number, or the same number of something later in "
                "this list: {order}.",
                order=order,
            ),
            _(
                "Or **Call** the last bid, and all is shown. Of the bidder and the caller, whoever "
                "was right gains a point, and the other loses one."
            ),
            _("Everyone opens equally often, and most points wins."),
            _("Among friends, a live turn is short once everyone has had one."),
        )

    def cover(self, settings: BluffSettings) -> Picture:
        return pictures.example(settings)

    def board(self, view: BluffView, scene: Scene) -> list[Part]:
        if scene.turn is None:
            return review.of_the_game(view, scene)
        fresh = _fresh_calls(view, scene)
        calls = [wording.call(view, scene, each) for each in fresh]
        status = words.lines(turn.heading(view), wording.scores(view, scene))
        parts: list[Part] = [status, pictures.bidding(view, scene.turn.waiting[0])]
        if fresh:
            parts = [pictures.called(view, fresh[0]), words.lines(*calls), status]
        if not view.past:
            parts.append(_in_two_lines(view))
        task = words.lines(turn.so_far(view, scene), turn.task(view, scene))
        return [*parts, task, *turn.moves(view, scene)]

    def buttons(self, view: BluffView, scene: Scene) -> list[Button]:
        why = [scene.look(_("Why?"), f"{review.WHY}.{len(view.past) - 1}")] if view.past else []
        if scene.turn is None:
            return why
        back = Button(_("I'm back"), ids.table(scene.table_id, TableVerb.RETURN), Style.GO)
        return [
            scene.look(_("Look"), style=Style.GO),
            *turn.beside(view, scene),
            *why,
            *[back]
            * any(seat.taken_over and seat.player.is_known for seat in scene.seats if seat.player),
            *[scene.look(_("Quit"), QUIT)] * scene.is_ranked,
        ]

    def panel(self, view: BluffView, scene: Scene, page: str) -> list[Part]:
        name, __, digits = page.partition(".")
        number = int(digits) if digits.isdecimal() else 0
        if name == review.WHY and view.past:
            return review.of_a_call(view, scene, number)
        if scene.turn is None:
            return review.of_the_game(view, scene)
        if view.seat is None:
            raise PuzzleError(_("Only the players may look. Everything is shown after a call."))
        if name == QUIT:
            return quitting(scene)
        parts = _seen(view, scene, view.seat)
        again = scene.look(_("Look again"))
        if not scene.is_waiting_for(view.seat):
            waiting = _("It is {name}'s turn.", name=scene.awaited)
            return [*parts, words.lines(turn.so_far(view, scene), waiting), Row([again])]
        parts.append(words.lines(turn.so_far(view, scene), _("👉 It's your turn."), scene.clock))
        if name == turn.BIDS:
            return [*parts, *turn.every_bid(view, scene, number)]
        return [*parts, *turn.moves(view, scene), *rows([*turn.beside(view, scene), again])]

    def next_up(self, settings: BluffSettings, scene: Scene) -> NextUp:
        if scene.is_alone and settings.level != "perfect":
            sentence = _("These bots bid what they see. Try the **Strongest bots**, which bluff.")
            return scene.next_up(_("Strongest bots"), sentence, self.game.name, "perfect")
        if len(scene.people) == len(scene.seats) == 2 and not scene.is_ranked:
            sentence = _("Try **Ranked**, for a rating with the luck of the deal taken out.")
            return scene.next_up(_("Ranked"), sentence, RankedBluff.name, settings.kind)
        if scene.is_ranked:
            return super().next_up(settings, scene)
        other = LiarsDiceScreen() if settings.kind == "hats" else BluffScreen()
        sentence = _("Try **{game}**: the same bids, with other secrets.", game=_(other.title))
        return scene.next_up(_(other.title), sentence, other.game.name)

    def told(self, move: str) -> str:
        if move == CALL:
            return _("Call")
        for kind, sorts in WORDS.items():
            count, __, word = move.partition(" ")
            if word in sorts:
                return wording.plain_bid(kind, (int(count), sorts.index(word)))
        return move

    def outcome(self, view: BluffView) -> list[str]:
        given = "The strongest bots' chances are taken from the record, and not worked out again."
        is_solved = view.settings.level == "perfect"
        return [f"Points: {', '.join(map(str, view.points))}", *[given] * is_solved]


class LiarsDiceScreen(BluffScreen):
    game = LiarsDice()
    emoji = "🎲"
    title = N_("Liar's dice")
    command = "/dice bluff"
    pitch = N_("You see only your own dice. Bid on everyone's, and call the bluffs.")


class RankedBluffScreen(BluffScreen):
    game = RankedBluff()
    listed = False
    rating_note = N_("-# Ratings follow the points, less the luck of the deals.")

    def terms(self, settings: BluffSettings) -> str:
        kind = _("With hats") if settings.kind == "hats" else _("With dice")
        return words.dotted(_("Ranked"), kind, ngettext("{n} round", "{n} rounds", RANKED_ROUNDS))

    def summary(self, settings: BluffSettings) -> str:
        pitch = self.pitch if settings.kind == "hats" else LiarsDiceScreen.pitch
        return words.lines(_(pitch), _(self.rating_note), f"-# {daily_limits()}")

    def rules(self, settings: BluffSettings) -> str:
        terms = words.lines(
            _("If you quit or run out of time, you lose the match and some rating."),
            _("Against a bot, a match is only practice."),
            _(self.rating_note),
            f"-# {daily_limits()}",
        )
        return f"{super().rules(settings)}\n\n{terms}"


def _in_two_lines(view: BluffView) -> str:
    if view.settings.kind == "hats":
        secret = _("-# 🎩 You see all the hats but your own two. A bid is about all of them.")
    else:
        secret = _(
            "-# 🎲 You see only your own dice. A bid is about all of them, and ones are wild."
        )
    return words.lines(secret, _("-# ⚖️ After a call, whoever was right gets +1, and the other −1."))


def _fresh_calls(view: BluffView, scene: Scene) -> list[Round]:
    """Returns the calls since a person last bid, since bots may have played on at once."""

    def has_a_person(opener: int, moves: int) -> bool:
        return any(not scene.seats[(opener + n) % len(scene.seats)].is_bot for n in range(moves))

    if scene.is_replay:
        return [] if view.bids else [*view.past[-1:]]
    fresh: list[Round] = []
    for each in () if has_a_person(view.opener, len(view.bids)) else reversed(view.past):
        fresh.insert(0, each)
        if has_a_person(each.opener, len(each.bids) + 1):
            break
    return fresh


def _seen(view: BluffView, scene: Scene, seat: int) -> list[Part]:
    """The last call is here too, so that a lone player can play from their panel."""
    kind, shape = view.settings.kind, view.shape
    if shape.sees_own:
        own = wording.hand(kind, view.hands[seat] or ())
        seen = _("**You rolled** {dice}. Ones are wild.", dice=own)
    else:
        counts = (wording.bid(kind, (shape.count(view.hands, c), c)) for c in range(shape.colours))
        seen = _("**You see** {hats}. Your own two are hidden.", hats=words.dotted(*counts))
    heading = words.lines(
        *(f"-# {wording.call(view, scene, each)}" for each in _fresh_calls(view, scene)),
        turn.heading(view),
        wording.scores(view, scene),
    )
    return [heading, pictures.bidding(view, seat), seen]
