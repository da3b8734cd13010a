"""Puts text into the reader's language, from the gettext catalogues in locales/.

English stays in the code, as whole sentences with named placeholders. It is also what comes out
when no language has been chosen, as in the library and on the command line.
"""

import gettext
import io
import string
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from babel import Locale, lists, negotiate_locale, numbers
from babel.messages import mofile, pofile

T = TypeVar("T")

LOCALES = Path(__file__).with_name("locales")


@dataclass(frozen=True)
class Language:
    code: str
    """This is the code by which Babel knows the language."""
    catalogue: Path | None = None

    @property
    def own_name(self) -> str:
        """Returns the language's name for itself, such as "Deutsch"."""
        name = Locale.parse(self.code if self.catalogue else "en").get_display_name() or self.code
        return name[0].upper() + name[1:]


ENGLISH = Language("en_GB")

_current = ContextVar("language", default=ENGLISH)


class Translated(str):
    """This text remembers its English, which an error gives to programs and logs."""

    english: str


def _(message: str, /, **values: object) -> str:
    return _filled(_translations().gettext(message), message, values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """`n` chooses the form, and is a placeholder too."""
    return _filled(
        _translations().ngettext(one, many, n), one if n == 1 else many, {"n": n} | values
    )


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translates a short text that English uses in two senses."""
    return _filled(_translations().pgettext(context, message), message, values)


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Marks a constant for the catalogue. Pass it to `_` where it is shown."""
    return message


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """Joins items as "a, b and c", or as "a, b or c"."""
    text = Translated(lists.format_list(items, style, _locale(current().code)))
    text.english = lists.format_list([*map(in_english, items)], style, _locale(ENGLISH.code))
    return text


def number(value: float, spec: str = ",") -> str:
    """Writes a number as `format` does, with the reader's marks for thousands and for decimals."""
    return format(value, spec).translate(_marks(current().code))


def in_english(text: str) -> str:
    return text.english if isinstance(text, Translated) else text


def current() -> Language:
    return _current.get()


def available() -> list[Language]:
    return [ENGLISH, *translated()]


def nearest(tag: str) -> Language:
    """Returns the language for a tag such as "pt-BR", or English if no catalogue suits it."""
    catalogues = _catalogues(LOCALES)
    code = negotiate_locale([tag.replace("-", "_")], catalogues)
    return Language(code, catalogues[code]) if code in catalogues else ENGLISH


def translated() -> list[Language]:
    """Returns every language that has a catalogue."""
    return [Language(*each) for each in sorted(_catalogues(LOCALES).items())]


def load_all() -> None:
    """Loads every catalogue, so that the first to speak a language holds nobody up."""
    for each in translated():
        _compiled(each.catalogue)
        _marks(each.code)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def carried(job: Callable[[], T]) -> Callable[[], T]:
    """Returns the job with the current language, which another process would not know."""
    return partial(_run_in, current(), job)


def _run_in(language: Language, job: Callable[[], T]) -> T:
    with speaking(language):
        return job()


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """Only numbers have a format. One that has none may be for typing, and is left alone."""
        return number(value, format_spec) if format_spec else format(value)


def _filled(message: str, english: str, values: dict[str, object]) -> str:
    if current() == ENGLISH:
        return message.format_map(values) if values else message
    plain = {k: in_english(v) if isinstance(v, str) else v for k, v in values.items()}
    both = Translated(_Formatter().vformat(message, (), values) if values else message)
    both.english = english.format_map(plain) if values else english
    return both


def _translations() -> gettext.NullTranslations:
    return _compiled(current().catalogue)


@cache
def _marks(code: str) -> dict[int, str]:
    return {ord(","): numbers.get_group_symbol(code), ord("."): numbers.get_decimal_symbol(code)}


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(code)


@cache
def _catalogues(folder: Path) -> dict[str, Path]:
    return {file.stem: file for file in folder.glob("*.po")}


@cache
def _compiled(catalogue: Path | None) -> gettext.NullTranslations:
    """Compiles a catalogue in memory, so that an edited .po file needs no build step."""
    if catalogue is None:
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with catalogue.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
