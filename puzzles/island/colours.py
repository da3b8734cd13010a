"""Names eye colours in the reader's language."""

from collections.abc import Iterable

from puzzles.language import _, listed, pgettext


def eye_name(name: str) -> str:
    """A colour that someone made up stays as they typed it."""
    known = {
        "blue": pgettext("eyes", "blue"),
        "green": pgettext("eyes", "green"),
        "brown": pgettext("eyes", "brown"),
        "grey": pgettext("eyes", "grey"),
        "red": pgettext("eyes", "red"),
        "hazel": pgettext("eyes", "hazel"),
        "amber": pgettext("eyes", "amber"),
        "violet": pgettext("eyes", "violet"),
        "yellow": pgettext("eyes", "yellow"),
        "black": _("black"),
        "white": _("white"),
        "purple": _("purple"),
        "orange": _("orange"),
    }
    return known.get(name, name)


def eye_counts(names: Iterable[str], counts: Iterable[int]) -> str:
    """Returns a phrase such as "3 blue and 2 green"."""
    pairs = zip(names, counts, strict=False)
    return listed([_("{count:,} {colour}", count=n, colour=eye_name(name)) for name, n in pairs])
