"""A message is plain data here. delivery/layout.py turns it into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from math import ceil

BUTTONS_IN_A_ROW = 5
LONGEST_ALT_TEXT = 1024
MENU_SIZE = 25
LONGEST_LABEL = 100


class Style(Enum):
    PLAIN = auto()
    CHOICE = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Row:
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Menu:
    """Choosing an option acts like a button whose id is the menu's, a colon, and the value."""

    id: str
    prompt: str
    labels_by_value: dict[str, str]
    chosen: Sequence[str] = ()
    many: bool = False
    """Any number of options may be chosen, or none."""
    notes_by_value: dict[str, str] = field(default_factory=dict)
    """A note is small print under its option's label."""


@dataclass(frozen=True)
class ChannelMenu:
    """This menu lists the server's channels, with their ids as values. It may be left empty."""

    id: str
    prompt: str
    chosen: Sequence[int]
    many: bool = False


@dataclass(frozen=True)
class PeopleMenu:
    """This menu lists the server's members, with their ids as values."""

    id: str
    prompt: str
    most: int


@dataclass(frozen=True)
class Offer:
    text: str
    button: Button


@dataclass(frozen=True)
class Picture:
    image: bytes
    """The image is a PNG or a GIF, or is empty where there was no time to draw it."""
    alt: str

    @property
    def is_animated(self) -> bool:
        return self.image.startswith(b"GIF")


@dataclass(frozen=True)
class Divider:
    pass


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


Part = str | Row | Menu | ChannelMenu | PeopleMenu | Offer | Picture | Download | Divider


@dataclass(frozen=True)
class Screen:
    parts: Sequence[Part]
    accent: str | None = None
    """With a colour such as "#f2b632", the parts stand in a card with an edge of that colour."""

    @property
    def upload_size(self) -> int:
        pictures = sum(len(part.image) for part in self.parts if isinstance(part, Picture))
        return pictures + sum(
            len(part.content) for part in self.parts if isinstance(part, Download)
        )


def rows(buttons: Sequence[Button], widest: int = BUTTONS_IN_A_ROW) -> list[Row]:
    """Put the buttons in as few rows as will hold them, evenly filled."""
    width = ceil(len(buttons) / ceil(len(buttons) / widest))
    return [Row(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def notice(text: str, *buttons: Button) -> Screen:
    return Screen([text, Row(buttons)] if buttons else [text])


@dataclass(frozen=True)
class Box:
    label: str
    longest: int
    example: str
    text: str = ""
    many_lines: bool = False
    is_needed: bool = True


@dataclass(frozen=True)
class Form:
    """A form has a box to type in. Sending it acts like a button with the form's id."""

    id: str
    title: str
    label: str
    longest: int
    example: str
    text: str = ""
    many_lines: bool = False
    note: str = ""
    """The note goes under the box, and unlike the example it stays while there is text in it."""
    more: Sequence[Box] = ()

    @property
    def boxes(self) -> list[Box]:
        return [Box(self.label, self.longest, self.example, self.text, self.many_lines), *self.more]
