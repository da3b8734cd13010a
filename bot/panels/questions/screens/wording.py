"""Each kind of question has a wording."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from bot.screens.parts import Part, Picture
from puzzles.questions.question import Question

QuestionT = TypeVar("QuestionT", bound=Question)


class Asked(NamedTuple):
    setting: list[Part]
    task: str


class Why(NamedTuple):
    text: str
    picture: Picture | None = None


class Wording(ABC, Generic[QuestionT]):
    emoji: str
    title: str
    briefing = ""
    """This has all that can be said before a clock starts. Like the title, it is marked `N_`."""

    @abstractmethod
    def asked(self, question: QuestionT) -> Asked: ...

    @abstractmethod
    def why(self, question: QuestionT) -> Why: ...

    def label(self, question: QuestionT, option: str) -> str:
        return option
