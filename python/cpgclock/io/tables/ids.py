"""Which site line holds the samples' ids."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Hints
from cpgclock.io.tables.measures import measure
from cpgclock.io.tables.preview import Preview
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    SITE_HEADS,
    are_row_numbers,
    is_id,
    is_index,
    is_metadata,
    join_names,
    word,
)
from cpgclock.spelling import option


class Ids(NamedTuple):
    names: list[str]  # one for each sample line
    line: int | None
    are_row_numbers: bool = False


def find_ids(preview: Preview, lines: Sequence[int], id_column: str | None, hints: Hints) -> Ids:
    """The likeliest of `lines`. Samples are numbered only where nothing could be their ids."""
    lines = sorted(at for at in lines if at in preview.lines)
    texts = {at: preview.lines[at].texts for at in lines}
    heads = {at: preview.names[at] for at in lines}
    named = [at for at in lines if id_column and word(heads[at]) == word(id_column)]
    counting = [at for at in lines if _only_counts(heads[at], texts[at], preview, at)]
    usable = [at for at in lines if at not in counting and _may_be_ids(heads[at], texts[at], hints)]
    in_sheet = [at for at in usable if _is_in_sheet(heads[at], texts[at], hints)]
    by_head = {word(heads[at]): at for at in reversed(lines)}
    choices = [
        *named,
        *(at for at in in_sheet if at == 0 and preview.has_header),
        *sorted(in_sheet, key=lambda at: -len(set(texts[at]))),
        *(at for at in lines[:1] if preview.has_header and at in usable),
        *(by_head[head] for head in SAMPLE_HEADS if head in by_head),
        *(at for at in lines[:1] if preview.has_header and at not in counting),
        *(at for at in usable if at == 0 and _names_rows(heads[at])),
        *(at for at in usable if is_id(heads[at]) and _are_distinct(texts[at])),
        *(at for at in usable if preview.lines[at].is_mostly_text and _are_distinct(texts[at])),
        *(at for at in usable if at <= 1 and _are_distinct(texts[at])),
        *(at for at in usable if at <= 1 and preview.lines[at].is_mostly_text),
    ]
    if choices:
        return Ids(_with_measures(texts[choices[0]], texts), choices[0])
    if possible := [heads[at] for at in usable if _are_distinct(texts[at])]:
        raise InputError(
            f"{preview.table}: {some(possible)} could be the samples' ids. Say so with "
            f"{option('id_column')}, or leave it out with {option('ignore')}."
        )
    if counting:
        return Ids(texts[counting[0]], counting[0], are_row_numbers=not preview.has_header)
    return Ids([str(at + 1) for at in range(len(preview.positions))], None, are_row_numbers=True)


def _names_rows(head: str) -> bool:
    return is_index(head) or word(head) in SITE_HEADS


def _only_counts(head: str, texts: list[str], preview: Preview, at: int) -> bool:
    return (is_index(head) or (at == 0 and preview.has_header)) and are_row_numbers(texts)


def _may_be_ids(head: str, texts: list[str], hints: Hints) -> bool:
    """Not age, sex or the like, and not fractions."""
    if not is_id(head) and (is_metadata(head) or word(head) in hints.columns):
        return False
    texts = texts[:100]
    is_fraction = [
        text.replace(",", ".").replace(".", "", 1).isdigit() > text.isdigit() for text in texts
    ]
    return any(texts) and (is_id(head) or bool(np.mean(is_fraction) < 0.5))


def _are_distinct(texts: list[str]) -> bool:
    """Apart from those such as `Detection Pval`, which are no sample's."""
    counts = Counter(filter(None, texts))
    repeated = (text for text, times in counts.items() if times > 1)
    return 3 * len(counts) > len(texts) and all(measure(text).is_distinct for text in repeated)


def _is_in_sheet(head: str, texts: list[str], hints: Hints) -> bool:
    """Numbers would match any column of numbers, so they count only under the same name."""
    same = () if is_index(head) else hints.sheet.get(word(head), ())
    listed = sum(text in hints.samples or text in same for text in texts)
    return _are_distinct(texts) and listed > len(texts) / 4


def _with_measures(names: list[str], texts: dict[int, list[str]]) -> list[str]:
    """Where an id repeats, another line may say what each holds: betas or p-values."""
    if not _are_distinct(names):
        for other in texts.values():
            if sum(bool(measure(text).kind) for text in other[:200]) > len(other[:200]) / 2:
                return join_names(names, other) or names
    return names
