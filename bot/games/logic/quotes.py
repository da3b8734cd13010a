"""Each kind of statement, in its speaker's words."""

from bot.games.hats import formula_words
from bot.games.hats.colours import worded
from bot.games.logic import formulas
from puzzles.hats.model.outline import OF_A_VALUE, Claim, Outline, Statement
from puzzles.language import N_, _

WORDS = {
    Claim.KNOW: N_("I know my hat."),
    Claim.DONT_KNOW: N_("I don't know my hat."),
    Claim.OTHER_DOESNT: N_("I know that {other} doesn't know."),
    Claim.OTHER_DOES: N_("I know that {other} knows."),
    Claim.KNEW: N_("I knew that before you said it."),
    Claim.MY_HAT: N_("My hat is {hat}."),
    Claim.KNOW_ALL: N_("I know all the hats."),
    Claim.DONT_KNOW_ALL: N_("I don't know all the hats."),
    Claim.KNOW_THAT: N_("I know that {fact}."),
    Claim.COULD_BE: N_("It could be that {fact}."),
    Claim.KNOW_WHETHER: N_("I know whether {fact}."),
    Claim.DONT_KNOW_WHETHER: N_("I don't know whether {fact}."),
    Claim.KNOW_VALUE: N_("I know {value}."),
    Claim.DONT_KNOW_VALUE: N_("I don't know {value}."),
    Claim.NEWS: N_("Everyone learns that {fact}."),
}


def quote(
    outline: Outline,
    said: Statement,
    other: str,
    wording: str | None = None,
    setting: str | None = None,
) -> str:
    """`other` names the seat that is spoken of, and `wording` replaces the usual words."""
    about, wording = outline.with_capitals(said.about), wording or WORDS[said.claim]
    if said.claim is Claim.MY_HAT:
        return _(wording, hat=worded(about))
    if said.claim in OF_A_VALUE:
        return _(wording, value=formula_words.told(about, said.speaker))
    if about:
        return _(wording, fact=formulas.fact(about, setting, said.speaker))
    return _(wording, other=other)
