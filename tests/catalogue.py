"""Collects all that players read into puzzles/locales/oddhat.pot: `make catalogue`.

Each .po file then gains the new messages, untranslated, and loses those that have gone.
"""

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


def read(file):
    with file.open("rb") as opened:
        return pofile.read_po(opened, abort_invalid=True)


def forms(text):
    """A message's id or its translation, with or without a plural."""
    return [text] if isinstance(text, str) else list(text)


def in_line_with_template(old):
    new = Catalog(locale=old.locale)
    for message in extracted():
        if not message.id:
            continue
        kept = old.get(message.id, message.context)
        if kept is not None and forms(kept.id) == forms(message.id):
            details = {"string": kept.string, "flags": kept.flags & {"fuzzy"}}
            details["user_comments"] = kept.user_comments
        else:
            details = {"string": ("",) * old.num_plurals if message.pluralizable else ""}
        new.add(message.id, context=message.context, **details)
    return new


def write(file, messages):
    """The header stays as it was typed, since Babel's own has dates and blanks to fill in."""
    header, body = file.read_bytes().partition(b"\n\n")[0].rstrip(), io.BytesIO()
    messages.mime_headers = read(file).mime_headers
    pofile.write_po(body, messages, width=100, no_location=True, omit_header=True)
    file.write_bytes(header + b"\n\n" + body.getvalue())


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for file in sorted(TEMPLATE.parent.glob("*.po")):
        write(file, messages := in_line_with_template(read(file)))
        left = sum(not all(forms(message.string)) for message in messages if message.id)
        print(f"{file.name}: {left} to translate")
