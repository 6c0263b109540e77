"""Sites that are named by where they lie in a genome."""

import re
from typing import NamedTuple

# A colon comes first, since a scaffold's name may have a dot and digits in it.
_NAME = re.compile(
    r"(?P<chromosome>[\w.]{1,43}(?=:\d)|chr[\w.]{1,40}?)(?P<mark>[:_.-])(?P<start>\d{1,10})"
    r"(?:(?P<dash>[:_.-])(?P<end>\d{1,10}))?(?:(?P<before>[:_])[+-])?",
    re.I | re.A,
)
_BUILDS = {
    "grch37": "hg19", "37": "hg19", "b37": "hg19", "grch38": "hg38", "38": "hg38",
    "ncbim37": "mm9", "mgscv37": "mm9", "grcm38": "mm10", "grcm39": "mm39",
}  # fmt: skip


class Position(NamedTuple):
    chromosome: str  # as `chromosome_name` gives it
    start: int  # 1-based

    def __str__(self) -> str:
        return f"{self.chromosome}:{self.start}"


def chromosome_name(text: str) -> str:
    """`chr1` for `1`, `Chr1` or `chr01`, and `chrM` for `MT`. A scaffold keeps its name."""
    bare = re.sub("(?i)^chr", "", text)
    if len(bare) > 2:
        return text if bare == text else f"chr{bare}"
    return "chr" + {"MT": "M"}.get(bare.upper(), bare.upper().lstrip("0") or "0")


def is_position(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def as_position(name: str) -> Position | None:
    parts = _NAME.fullmatch(name)
    return parts and Position(chromosome_name(parts["chromosome"]), int(parts["start"]))


def spellings(position: Position, like: str) -> list[str]:
    """The keys that a table would have for it, whose sites are named `like` this one."""
    parts = _NAME.fullmatch(like)
    assert parts
    name = position.chromosome
    name = name if parts["chromosome"][:3].lower() == "chr" else name.removeprefix("chr")
    name += f"{parts['mark']}{position.start}"
    if parts["end"]:
        name += f"{parts['dash']}{position.start + int(parts['end']) - int(parts['start'])}"
    ends = [parts["before"] + strand for strand in "+-"] if parts["before"] else [""]
    return [(name + end).lower() for end in ends]


def build_name(text: str) -> str:
    """Return UCSC's name for a human or mouse build, as `hg19` for `GRCh37`, or else the text."""
    plain = re.sub(r"\.p\d+$", "", text.strip().lower())
    return _BUILDS.get(plain, plain if plain in _BUILDS.values() else text.strip())
