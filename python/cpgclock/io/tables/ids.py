"""Which site line holds the samples' ids."""

from collections.abc import Sequence
from typing import NamedTuple

from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.preview import Preview
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    are_row_numbers,
    is_id,
    is_index,
    is_metadata,
    word,
)


class Ids(NamedTuple):
    names: list[str]  # one for each sample line
    line: int | None  # in the preview's excerpt
    are_row_numbers: bool = False


def find_ids(preview: Preview, lines: Sequence[int], stated: Stated) -> Ids:
    """Return the likeliest of `lines`. Samples are numbered only if nothing could be their ids."""
    excerpt, hints = preview.excerpt, stated.hints
    heads, texts = excerpt.names, {at: excerpt.texts(at) for at in lines}
    if (named := stated.column("sample", [heads[at] for at in lines])) is not None:
        return Ids(texts[lines[named]], lines[named])
    header = 0 if preview.has_header else None
    counting = [
        at for at in lines if (at == header or is_index(heads[at])) and are_row_numbers(texts[at])
    ]

    def is_distinct(at: int) -> bool:
        filled = list(filter(None, texts[at]))
        return len(set(filled)) == len(filled) > len(texts[at]) / 2

    def could_be_ids(at: int) -> bool:
        if at == header or is_id(heads[at]):
            return any(texts[at])
        if is_metadata(heads[at]) or word(heads[at]) in hints.columns:
            return False
        if excerpt.is_mostly_text[at]:
            return is_distinct(at) or preview.examined[at] <= 1
        return (
            is_distinct(at)
            and preview.examined[at] <= 1
            and (not excerpt.has_fractions[at] or not heads[at])
        )

    def rank(at: int) -> tuple[int, ...]:
        # Numbers would match any column of numbers, so they count only under the same name.
        same = () if is_index(heads[at]) else hints.sheet.get(word(heads[at]), ())
        listed = sum(text in hints.samples or text in same for text in texts[at])
        head = word(heads[at])
        order = SAMPLE_HEADS.index(head) if head in SAMPLE_HEADS else len(SAMPLE_HEADS)
        is_index_column = at == 0 and is_index(heads[at])
        is_listed = listed > 0 and (at == header or is_distinct(at))
        return (
            is_listed,
            at == header,
            -order,
            is_distinct(at),
            is_index_column,
            is_id(heads[at]),
            -at,
        )

    if candidates := [at for at in lines if at not in counting and could_be_ids(at)]:
        return Ids(texts[best := max(candidates, key=rank)], best)
    if counting:
        return Ids(texts[counting[0]], counting[0], are_row_numbers=not preview.has_header)
    return Ids([str(at + 1) for at in range(len(preview.positions))], None, are_row_numbers=True)
