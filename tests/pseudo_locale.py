"""A made-up language that shows what bypassed the catalogue, since it has no plain letters.

Each message is its English in circled letters. They are turned back on the way to Discord, so tests
still press buttons by their English labels. Babel's own words, such as "and", come out in Greek.
"""

import re
import string
import unicodedata
from contextlib import ExitStack, contextmanager
from dataclasses import fields, is_dataclass, replace
from unittest.mock import patch

from babel.messages import Catalog, pofile

from bot.delivery import layout
from bot.delivery.channel import Messages
from bot.screens import user_text
from bot.screens.parts import Button, ChannelMenu, Form, Menu, Offer, Picture
from bot.screens.pictures.canvas import Canvas
from puzzles import language
from tests import catalogue

CIRCLED = {
    ord(c): unicodedata.lookup(f"CIRCLED LATIN {'CAPITAL' if c.isupper() else 'SMALL'} LETTER {c}")
    for c in string.ascii_letters
}
PLAIN = {ord(circled): code for code, circled in CIRCLED.items()}
SHOWN = {
    Button: ["label"],
    Menu: ["prompt", "labels_by_value"],
    ChannelMenu: ["prompt"],
    Offer: ["text"],
    Picture: ["alt"],
    Form: ["title", "label"],
}
NOT_WORDS = re.compile(
    r"""```.*?``` | `[^`]*`                 # what is typed
    | <[^<>\s]+> | https?://\S+            # Discord's markup, and links
    | (?<!\w)/[a-z]+(\ [a-z]+)?            # commands
    | \b[0-9a-f]{32,}\b                    # seals and seeds
    | \b(May|June|sun|indigo)\b           # hats that the authors in the tour name
    | \b(?:[HT]+|[BR]+)\b | \b[A-Za-z]\b | \bOddhat\b  # runs, and letters that stand for things""",
    re.VERBOSE | re.DOTALL,
)


def circled(message):
    parts = re.split(r"(\{[^{}]*\}|`[^`]*`)", message)
    return "".join(part if n % 2 else part.translate(CIRCLED) for n, part in enumerate(parts))


def write(folder):
    pseudo = Catalog(locale="el")
    for message in catalogue.extracted():
        if message.id:
            text = tuple(map(circled, message.id)) if message.pluralizable else circled(message.id)
            pseudo.add(message.id, text, context=message.context)
    with (folder / "el.po").open("wb") as file:
        pofile.write_po(file, pseudo)
    return language.Language("el", folder / "el.po")


class Bypasses(set):
    """The texts that had plain words in them."""

    def check(self, text):
        words = re.findall(r"[A-Za-z]{2,}", NOT_WORDS.sub("", user_text._MARKED.sub("", text)))
        if words:
            self.add(f"{' '.join(dict.fromkeys(words))[:60]}  IN  {text.translate(PLAIN)[:120]!r}")
        return text.translate(PLAIN)

    def checked(self, thing, is_shown=True):
        """A copy of a screen, a form or a part, in English."""
        if isinstance(thing, str):
            return self.check(thing) if is_shown else thing
        if isinstance(thing, dict):
            return {key: self.checked(value, is_shown) for key, value in thing.items()}
        if isinstance(thing, list | tuple):
            return [self.checked(each, is_shown) for each in thing]
        if not is_dataclass(thing):
            return thing
        shown = SHOWN.get(type(thing), ["parts"])
        return replace(
            thing,
            **{
                f.name: self.checked(getattr(thing, f.name), f.name in shown) for f in fields(thing)
            },
        )


@contextmanager
def everywhere(pseudo):
    """Every server and player speaks it."""
    found = Bypasses()
    to_view, to_modal, text, ping = layout.to_view, layout.to_modal, Canvas.text, Messages.ping

    def checked_ping(messages, *details):
        content = messages.content
        content = replace(content, ping=lambda *a, ping=content.ping: found.check(ping(*a)))
        return ping(replace(messages, content=content), *details)

    with ExitStack() as stack:
        for owner, name, stand_in in [
            (language, "nearest", lambda _: pseudo),
            (layout, "to_view", lambda screen, **o: to_view(found.checked(screen), **o)),
            (layout, "to_modal", lambda form: to_modal(found.checked(form))),
            (Canvas, "text", lambda c, at, t, *a, **o: text(c, at, found.check(str(t)), *a, **o)),
            (Messages, "ping", checked_ping),
        ]:
            stack.enter_context(patch.object(owner, name, stand_in))
        yield found
