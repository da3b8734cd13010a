"""Brings the many ways to say a thing down to the few words of the grammar's sentences."""

import re
from collections.abc import Mapping

from puzzles.hats.model.colours import COLOURS, EMOJI
from puzzles.typed import in_digits

OWN = "own_"
"""With a hat's number after it, this stands for a name that none of the rewriting may touch."""
_COLOUR = rf"(?:{'|'.join(COLOURS)}|{OWN}\d+)"
_PERSON = "(?:seat|person|player|prisoner|one|neighbou?r)"
_ALIKE = (
    r"(?:(?:the )?same|alike|matching|identical)(?: colou?r(?:ed)?| number)?(?: hat)?"
    r"(?=,|$| (?:i |you )?(?:say|pass|and|or)\b)"
)

_AHEAD = "(?:ahead|in front)(?: of (?:me|you|them|it))?"
_NEARBY = rf"(?:{_AHEAD}|behind|(?:before|after) (?:me|you|them))"
_SOME = "(?:any|some|every|each|no)"
_SEVERAL_NEARBY = re.compile(
    rf"\b(?:(?:{_SOME}|an?) ?(?:one|body|hat|{_PERSON})|hats|people|{_PERSON}s|all|any|those)"
    rf"(?: that (?:is|are))? {_NEARBY}(?! *(?:,|$|(?:say|then|and|or|i)\b))"
    rf"|\b{_SOME} (?:previous|next) {_PERSON}"
)
_SEEN_AHEAD = re.compile(
    rf"\b(?:see|there(?:'s| is| are)?)(n'?t| not)?( [^,]*{_COLOUR}s?(?: hats?)?) {_AHEAD}"
)

_BEFORE_DIGITS = {
    rf"(?:(?:i|you) (?:can )?see|there is|there's) (?:an? )?({_COLOUR})(?: hat)? "
    rf"(?:just|right|directly) {_AHEAD}": r"seat ahead is \1",
    r"(only|just(?= see)) (see|hear)": r"\2 \1",
    rf"(see|hear) just(?= {_COLOUR})": r"\1 only",
    r"if both(?: hats)? are": "if both hats i see are",
    rf"(?:{_PERSON} )?(?:just |right |directly )?(?:ahead|in front)(?: of (?:me|you|them|it))?"
    rf"|next {_PERSON}|{_PERSON} after (?:me|you|them)": "seat ahead",
    rf"(?:{_PERSON} )?(?:just |right |directly )?behind(?: (?:me|you|them|it))?"
    rf"|previous {_PERSON}|{_PERSON} before (?:me|you|them)": "seat behind",
    r"one (after|before)": r"\1",
    r"(?:no ?one|nobody) (?:has )?(?:said|says)": "hear no",
    r"(?:no ?one|nobody) (?:has )?passed": "hear no pass",
    r"(?:some|any) ?(?:one|body) (?:has )?(?:said|says)": "hear",
    r"(?:some|any) ?(?:one|body) (?:has )?passed": "hear pass",
    rf"first {_PERSON}": "seat 1",
    r"single": "1",
}
_AFTER_DIGITS = {
    r"seats|players?|persons?|prisoners?": "seat",
    r"seat(\d)": r"seat \1",
    r"(hat|said) ?\[ ?(\d+) ?\]|(hat|said) (\d+)(?= is\b|$)": r"seat \2\4 \1\3",
    r"(\d+) ?(?:to|-|through) ?(\d+)": r"\1..\2",
    r"(odd|even)[ -]numbered": r"\1",
    r"(\w+)'s colou?r": r"\1 hat",
    r"colou?r of(?= (?:the )?seat \w+\b(?!'s))": "hat",
    r"(\d+|ahead|behind)'?s": r"\1",
    r"every ?(?:one|body)|(?:every|each|all(?: the)?) seat|(?:we )?all(?= say| pass| guess)": (
        "everyone"
    ),
    r"(?:all )?(?:the )?(?:other seat|others)": "rest",
    r"(?:do|does|did|can) ?n[o']?t|can'?t": "not",
    r"(?:is|are)n'?t|(?:is|are) different (?:from|to|than)|differs from": "is not",
    r"(?:i'm|i am|i was|you are|you're|am) told|clue": "told",
    r"is wearing|wears|wearing|has(?! said| passed)": "hat is",
    r"has": "",
    r"are|equals|is equal to|matches": "is",
    r"there(?: is|'?s) not": "not there",
    r"there(?: is|'?s)": "there",
    r"sees|seen": "see",
    r"hears|heard|have heard": "hear",
    r"(what (?:the )?seat \w+) says?": r"\1 said",
    r"guessed|answered|(?<=\d )(?:answer|guess)(?= is\b| ?$| ?,)|answer(?= of)": "said",
    r"says|guess(?:es)?|answers?|cop(?:y|ies)|repeats?|shouts?|then": "say",
    r"passe[sd]|(?:stays?|keeps?) (?:quiet|silent)|(?<=say )nothing": "pass",
    r"when(?:ever)?": "if",
    r"else": "otherwise",
    r"^((?:all |the )?(?:(?:odd |even )?seat|everyone|rest|all)(?:[\d ,.]|and|seat)*?),? "
    r"(?:but(?: not| for)?|except(?: for)?|apart from|other than|and not|not|without)"
    r"(?= (?:seat )?\d)": r"\1 except",
    r"^all(?= except)": "everyone",
    r"(except(?:[\d ,.]|and|seat)*)but": r"\1except",
    r"but": "and",
    r"sum": "total",
    r"other colou?r(?: (?:from|than))?": "opposite",
    r"amount|count": "number",
    r"hats": "hat",
    rf"({_COLOUR})(?:s| hat)": r"\1",
    rf"(see|hear) both ({_COLOUR})(?! and)": r"\1 2 \2",
    rf"(odd|even) ({_COLOUR})": r"\1 number \2",
    rf"(?<!seat )(\d+) or (\d+) ({_COLOUR})": r"\1 \3 or \2 \3",
    rf"if seat (\d+) (and|or) (?:seat )?(\d+) ((?:hat )?is|said) (?:both )?({_COLOUR})": (
        r"if seat \1 \4 \5 \2 seat \3 \4 \5"
    ),
    r"^if (seat \d+) (see|hear)": r"\1: if \2",
    r"(\d+)( \w+)? or more": r">= \1\2",
    r"(\d+)( \w+)? or (?:less|fewer)": r"<= \1\2",
    r"at least|not? (?:less|fewer) than": ">=",
    r"at most|not? more than": "<=",
    r"(?:more|greater|bigger|higher) than": ">",
    r"(?:less|fewer|smaller|lower) than": "<",
    r"exactly|(?:only|just)(?= \d)": "==",
    r"less": "fewer",
    r"all (?:of )?(?:the )?hat (?:that )?(?:i |you )?(see|hear) is": r"\1 only",
    r"all": "only",
    r"none": "0",
    r"both (?:the )?hat(?= (?:that )?(?:i |you )?see is)": "2 hat",
    rf"2 hat (?:that )?(?:i |you )?see is ({_COLOUR})": r"see 2 alike and see \1",
    rf"(see|hear|there) 0(?= {_COLOUR} or {_COLOUR})": r"\1 no",
    rf"((?:see|hear|there) ((?:[<>=]=? )?\d+) {_COLOUR} or) ({_COLOUR})": r"\1 \2 \3",
    rf"(\d+ )?hat (?:that )?(?:i |you )?see is (not )?(?:only |both )?{_ALIKE}": r"\2see \1alike",
    rf"((?:see|there)(?: \d+| only)?) (?:hat )?(?:of |with |that is )?{_ALIKE}": r"\1 alike",
    r"(2 )(?:hat )?(?:of )?different(?: colou?rs?)?(?: hat)?": r"\1different",
    r"(alike.* say) (?:that|the same|their)(?: colou?r| number)?$": r"\1 hat see",
}
_NAME = re.compile(r"(?<!')\b(?!pass(?:es)?\b)[^\W\d_]+\b(?!'| multiple)")
_CLAUSE = "[^,;.]{0,120}"
_NEXT_RULE = re.compile(
    rf"(\bif {_CLAUSE},? (?:say|pass)\b{_CLAUSE}|\b(?:say|pass){_CLAUSE}(?=, (?:and )?rest))"
    r", (?:and )?(?=(?:if|rest)\b)"
)
"""This finds a comma after a whole rule, and before the next."""
_FILLERS = re.compile(
    r"\b(?:the|an?|any|some|i|you|we|they|it|can|of|to|that|what|whatever|same|as|colou?rs?|always"
    r"|should|will|must|just|for)\b"
)


def pieces(line: str) -> list[str]:
    """Splits a line into sentences, at full stops and where `otherwise` follows an answer."""
    line = re.sub(r"\b(?:every ?(?:one|body)|all) else\b", "rest", " ".join(line.split()))
    line = _NEXT_RULE.sub(r"\1;", line)
    found = re.split(r"[;!](?!=)|(?<!\.)\.(?![.\d])|(?<!: )(?=\b(?:otherwise|else)\b)", line)
    trimmed = (re.sub(r"\b(?:and|or)$", "", piece.strip(" ,")).strip(" ,") for piece in found)
    return [piece for piece in trimmed if piece]


def own_hats_in(sentence: str, by_name: Mapping[str, int]) -> dict[str, int]:
    """Finds the words that name one of a puzzle's own hats, or several of one."""
    names = {
        word: word if word in by_name else word.removesuffix("s")
        for word in _NAME.findall(sentence)
    }
    return {word: by_name[name] for word, name in names.items() if name in {*by_name} - {*COLOURS}}


def with_own_hats(sentence: str, hats: Mapping[str, int]) -> str:
    return _NAME.sub(lambda word: f"{OWN}{hats[word[0]]}" if word[0] in hats else word[0], sentence)


def as_in_a_line(sentence: str) -> str:
    """Where nobody sees behind them, the hats ahead are the hats in sight."""
    sentence = _SEEN_AHEAD.sub(lambda seen: f"{'not ' * bool(seen[1])}see{seen[2]}", sentence)
    return re.sub(rf"\bhats {_AHEAD}", "hats i see", sentence)


def is_unclear_how_far(sentence: str) -> bool:
    """Tells whether "ahead" or "behind" may mean more than a neighbour."""
    return bool(_SEEN_AHEAD.search(sentence) or _SEVERAL_NEARBY.search(sentence))


def plainly(sentence: str, seats: int) -> str:
    text = re.sub(r"^(seats? \w+) - (?=[a-z])", r"\1: ", sentence.replace("->", " say "))
    text = re.sub(rf"\blast {_PERSON}\b", f"seat {seats}", text)
    for emoji, colour in zip(EMOJI, COLOURS, strict=True):
        text = text.replace(emoji, f" {colour} ")
    # "I am told 3" is a test, where "clue 3" is one of several things told.
    text = re.sub(
        r"\b((?:am|i'm|was|are) told) (?!is\b)(?=\w)(?!say|then|if|and|or\b)", r"\1 is ", text
    )
    text = _replaced(in_digits(_replaced(text, _BEFORE_DIGITS)), _AFTER_DIGITS)
    text = " ".join(_FILLERS.sub("", text).replace(",", " , ").split())
    text = re.sub(r"(?:, )?\bsay(?: say)*\b", "say", text)
    return re.sub(r", (?=and\b|or\b|if\b)", "", text)


def _replaced(text: str, spellings: dict[str, str]) -> str:
    for spelling, meant in spellings.items():
        text = " ".join(re.sub(rf"\b(?:{spelling})(?!\w)", meant, text).split())
    return text
