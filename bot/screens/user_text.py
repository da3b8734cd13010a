"""Makes what people have typed or are called safe to show."""

import re
import unicodedata

from puzzles.language import _

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:@-]")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Unicode keeps these two for a program's own use. They bracket players' text until it is sent.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_MARKED = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}?")


def marked(text: str) -> str:
    """A player's text is marked, so that a message which AutoMod blocks can go without it."""
    return f"{_OPEN}{in_full(text)}{_CLOSE}"


def in_full(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def hidden(text: str) -> str:
    return _MARKED.sub(_("(hidden)"), text)


def plain(text: str) -> str:
    """Make someone's own text show as typed, with no markup, link, mention or new line."""
    text = " ".join(_DIRECTION_CONTROLS.sub("", in_full(text)).split())
    if not text:
        return _("Someone")
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        # Isolated, right-to-left text cannot reorder the numbers beside it.
        escaped = f"\u2068{escaped}\u2069"
    return marked(escaped)


def unescaped(text: str) -> str:
    """Undo `plain`, for a place that has no markup, such as a menu."""
    return re.sub(rf"\\({_MARKUP.pattern})", r"\1", text)


def code_block(text: str, longest: int) -> str:
    """Someone's own lines cannot break out of this block."""
    text = text.replace("`", "'").strip()
    return f"```\n{marked(text[:longest])}{'…' if len(text) > longest else ''}\n```"


def name(text: str) -> str:
    return f"**{plain(text)}**"
