"""Shows the frame around each step of the tour, its offer in /help, and its end."""

from bot.features.tour import ids
from bot.features.tour.rules import Step, is_passed
from bot.features.tour.screens import duels, hats
from bot.screens.ids import Topic, join
from bot.screens.parts import Button, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.screens.switch import Door
from puzzles.chance import Draws
from puzzles.language import N_, _

_STEPS = {
    Step.COINS: (N_("🪙 A fair coin"), duels.coin_question, duels.coin_result),
    Step.COIN_TRICK: (N_("🪙 The coin trick"), duels.coin_trick, duels.coin_result),
    Step.DICE: (N_("🎲 Four odd dice"), duels.dice_question, duels.dice_result),
    Step.DICE_TRICK: (N_("🎲 The dice trick"), duels.dice_trick, duels.dice_result),
    Step.HATS: (N_("🎩 Three hats"), hats.question, hats.result),
    Step.HAT_TRICK: (N_("🎩 The hat trick"), hats.trick, hats.trick_result),
}
_ONWARD = {
    Step.COINS: N_("Show me the trick"),
    Step.COIN_TRICK: N_("On to dice"),
    Step.DICE: N_("Show me the trick"),
    Step.DICE_TRICK: N_("On to hats"),
    Step.HATS: N_("Show me the trick"),
    Step.HAT_TRICK: N_("Finish"),
}


def offer(step: Step) -> Offer:
    if step is Step.COINS:
        text, label = _("**New here?** Three tricks in five minutes."), _("Take the tour")
    elif step is Step.DONE:
        return Offer(
            _("You have finished the tour."), Button(_("Take it again"), ids.step(Step.COINS))
        )
    else:
        text, label = _("**Your tour** is waiting where you left it."), _("Carry on")
    return Offer(text, Button(label, ids.TOPIC, Style.GO))


def question(step: Step, seed: str) -> Screen:
    if step is Step.DONE:
        return _the_end()
    return _framed(step, _STEPS[step][1](Draws(seed, "tour")))


def result(step: Step, shown: str, choice: str, seed: str) -> Screen:
    buttons = [Button(_("Try again"), ids.step(step), Style.GO)]
    if is_passed(step, shown, choice):
        onward = Button(_(_ONWARD[step]), ids.step(step.next), Style.GO)
        buttons = [onward, Button(_("Play again"), ids.step(step))]
    return _framed(step, [*_STEPS[step][2](shown, choice, Draws(seed, "tour")), Row(buttons)])


def _framed(step: Step, parts: list[Part]) -> Screen:
    where = _("-# The tour, step {number} of {steps}", number=step.number, steps=len(_STEPS))
    return Screen([f"## {_(_STEPS[step][0])}\n{where}", *parts], palette.VIOLET)


def _the_end() -> Screen:
    text = _(
        "## 🎉 You know three tricks\n"
        "🪙 With coins, let them pick first.\n"
        "🎲 With dice, let them pick first too.\n"
        "🎩 With hats, one shout can tell everyone ahead their colour.\n\n"
        "👉 Now try them on someone who hasn't taken the tour."
    )
    buttons = [
        Button(_("Play with friends"), join(Topic.HELP, Door.FRIENDS), Style.GO),
        Button(_("What else is there?"), Topic.HELP),
    ]
    return Screen([text, Row(buttons)], palette.VIOLET)
