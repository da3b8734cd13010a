"""Plays scenes in a real language. They still name buttons, and look for words, in English."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from babel.messages import Catalog, pofile
from simcord import actors

from bot.screens import user_text
from bot.screens.pictures import animation, palette, raster
from bot.screens.pictures.canvas import WIDTH
from puzzles import language
from tests import catalogue
from tests.messages import BUTTON, MENU, Readable, walk


class InThreads:
    """In place of the workers, so that the text that they make is seen too."""

    run = solve = staticmethod(asyncio.to_thread)


def longest(folder):
    """A language with each message's longest translation: where it fits, they all do."""
    catalogues = [catalogue.read(each.catalogue) for each in language.translated()]
    mixed = Catalog(locale="de")
    for message in catalogue.extracted():
        found = filter(None, (each.get(message.id, message.context) for each in catalogues))
        texts = [text for each in found for text in catalogue.forms(each.string)]
        if message.id and texts:
            text = max(texts, key=len)
            mixed.add(
                message.id, (text, text) if message.pluralizable else text, context=message.context
            )
    with (folder / "longest.po").open("wb") as file:
        pofile.write_po(file, mixed)
    return language.Language("de", folder / "longest.po")


@contextmanager
def blank_pictures():
    """For a test that only counts letters, since these take no time to draw."""
    blank = raster.png(WIDTH, 1, palette.BACKDROP, [])
    with (
        patch.object(raster, "png", lambda *_: blank),
        patch.object(animation, "gif", lambda *_: b""),
    ):
        yield


class Buttons(dict):
    """By their translated labels, but found by their English ones too."""

    def __init__(self, ids, originals):
        super().__init__(ids)
        self._labels = {english: label for label in ids for english in originals.of(label)}

    def __contains__(self, label):
        return super().__contains__(label) or label in self._labels

    def __missing__(self, label):
        return self[self._labels[label]]


class Originals(defaultdict):
    """The English of all that has been translated so far."""

    def of(self, label):
        found = {*self.get(label, ()), *map(str.capitalize, self.get(label.lower(), ()))}
        return found or {label.replace(part, english) for part, english in self._within(label)}

    def added_to(self, text):
        return "\n".join([text, *(english for _, english in self._within(text))])

    def _within(self, text):
        return [(part, each) for part in [*self] if part in text for each in [*self[part]]]


@contextmanager
def everywhere(spoken):
    """Every server and player speaks it."""
    originals = Originals(set)
    filled, click = language._filled, actors._component_click
    text, buttons = Readable.text.fget, Readable.buttons.fget

    def noted(*details):
        result = filled(*details)
        originals[user_text.in_full(result)].add(user_text.in_full(language.in_english(result)))
        return result

    def clicked(actor, message, *, label, custom_id):
        if label is not None:
            shown = [part for part in walk(message.components) if part["type"] == BUTTON]
            ids = {part["label"]: part["custom_id"] for part in shown if not part.get("disabled")}
            custom_id = Buttons(ids, originals)[label]
        return click(actor, message, label=None, custom_id=custom_id)

    def option(message, words):
        options = [option for menu in message.of_type(MENU) for option in menu["options"]]
        return next(each["value"] for each in options if words in originals.added_to(each["label"]))

    def menu(message, prompt):
        menus = message.of_type(MENU)
        return next(m["custom_id"] for m in menus if prompt in originals.of(m["placeholder"]))

    with ExitStack() as stack:
        for owner, name, stand_in in [
            (language, "nearest", lambda _: spoken),
            (language, "_filled", noted),
            (actors, "_component_click", clicked),
            (Readable, "text", property(lambda message: originals.added_to(text(message)))),
            (Readable, "buttons", property(lambda message: Buttons(buttons(message), originals))),
            (Readable, "option", option),
            (Readable, "menu", menu),
        ]:
            stack.enter_context(patch.object(owner, name, stand_in))
        yield
