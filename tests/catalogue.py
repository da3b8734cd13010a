"""Collects all that players read into puzzles/locales/oddhat.pot: `make catalogue`."""

import io
import tomllib
from functools import cache
from pathlib import Path

from babel.messages import Catalog, extract, pofile

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "puzzles/locales/oddhat.pot"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
DATA_KEYS = {"title", "story", "hints", "idea", "ask"}
"""The fields of a TOML file that players read."""


def in_code(file):
    for _, message, comments, context in extract.extract_from_file(
        "python", file, KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        yield message, comments, context


def in_data(value, key=None):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from in_data(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from in_data(inner, key)
    elif key in DATA_KEYS:
        yield value, [], None


@cache
def extracted():
    # It has no date and no line numbers, so that the file changes only when a message does.
    catalogue = Catalog()
    for file in sorted([*ROOT.glob("bot/**/*"), *ROOT.glob("puzzles/**/*")]):
        if file.suffix == ".py":
            found = in_code(file)
        elif file.suffix == ".toml":
            found = in_data(tomllib.loads(file.read_text("utf-8")))
        else:
            continue
        for message, comments, context in found:
            place = [(file.relative_to(ROOT).as_posix(), None)]
            catalogue.add(message, locations=place, auto_comments=comments, context=context)
    return catalogue


def template():
    file = io.BytesIO()
    pofile.write_po(file, extracted(), width=100, include_lineno=False, omit_header=True)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n' + file.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
