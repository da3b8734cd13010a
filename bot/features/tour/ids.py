"""The tour's bare topic carries on from where the player left off."""

from bot.features.tour.rules import Step
from bot.screens.ids import join

TOPIC = "tour"


def step(which: Step) -> str:
    return join(TOPIC, which)


def answer(which: Step, shown: str, choice: str) -> str:
    """`shown` is what the step has already told the player, so it gives nothing away."""
    return join(TOPIC, which, shown, choice)
