"""The fields of lines such as Bismark's, of which a genome has tens of millions."""

import numpy as np

from cpgclock.kernels.jit import kernel

SKIP, WORD, NUMBER, WHOLE, START = range(5)
_MOST_WORD = np.uint64(1 << 52)
_NEXT = -1  # in place of a line's start: it follows the line before
_TAIL = 500  # bytes at the end of a chunk that are always read: a line or more


def parse_fields(
    text: bytearray, kinds: np.ndarray, separator: str, is_wanted: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray, int]:
    """Return the fields [used columns, lines], where each line starts, and a bad one or -1.

    A WORD is given as a hash, whatever its case. A NUMBER that is a word, such as NA, is NaN.
    Tabs and spaces separate fields too. Empty lines and those that start with # are passed over.
    So may a line be whose START is not wanted. `is_wanted` is indexed by a start's last bits.
    The last lines are read whole, which shows a file that is cut short.
    """
    data = np.frombuffer(text, np.uint8)
    if is_wanted is not None and separator == "\t":
        starts = np.append(0, np.flatnonzero(data == 10) + 1)[:-1]
        starts = starts[_may_be_wanted(data, starts, list(kinds).index(START), is_wanted)]
    else:
        starts = np.full(np.count_nonzero(data == 10), _NEXT)
        starts[:1] = 0
    fields = np.empty((np.count_nonzero(kinds), len(starts)))
    count, bad = _parse(data, kinds, ord(separator), fields, starts)
    return fields[:, :count], starts[:count], bad


@kernel
def _may_be_wanted(
    text: np.ndarray, starts: np.ndarray, column: int, is_wanted: np.ndarray
) -> np.ndarray:
    """Return False for each line that has a plain number in `column`, and one not wanted."""
    one, ten, zero = np.uint64(1), np.uint64(10), np.uint64(48)
    last_bits, kept = np.uint64(len(is_wanted) - 1), np.ones(len(starts), np.bool_)
    for line in range(np.searchsorted(starts, len(text) - _TAIL)):
        at = np.uint64(starts[line])
        for _ in range(column):
            if text[at] > 32:  # at an empty cell it stays, and finds no number
                while text[at] > 32:
                    at += one
                at += np.uint64(text[at] == 9 or text[at] == 32)
        first, digits = at, np.uint64(0)
        while np.uint64(text[at]) - zero < ten:
            digits = digits * ten + np.uint64(text[at]) - zero
            at += one
        if at > first and text[at] <= 32:
            kept[line] = is_wanted[digits & last_bits]
    return kept


@kernel
def _parse(
    text: np.ndarray, kinds: np.ndarray, separator: int, fields: np.ndarray, starts: np.ndarray
) -> tuple[int, int]:
    """Fill `fields`, and move the starts of the lines that have any to the front of `starts`."""
    one, ten, zero = np.uint64(1), np.uint64(10), np.uint64(48)
    line, at = 0, np.uint64(0)
    for begin in starts:
        if begin == _NEXT:
            while text[at] != 10:
                at += one
            begin = np.int64(at + one)
        at, slot = np.uint64(begin), 0
        while text[at] == 32 or text[at] == 9 or text[at] == 13 or text[at] == separator:
            at += one
        if text[at] == 10 or text[at] == 35:
            continue
        for column in range(len(kinds)):
            kind = kinds[column]
            is_quoted = text[at] == 34
            at += np.uint64(is_quoted)
            first = at
            if kind >= NUMBER:
                digits, scale = np.uint64(0), 1.0
                while np.uint64(text[at]) - zero < ten:
                    digits = digits * ten + np.uint64(text[at]) - zero
                    at += one
                if at - first > 15:
                    return line, begin
                has_digits = at > first
                if text[at] > 32 or not has_digits:
                    if text[at] == 46 or (text[at] == 44 and (is_quoted or separator != 44)):
                        at += one
                        while np.uint64(text[at]) - zero < ten:
                            if at - first < 16:
                                digits = digits * ten + np.uint64(text[at]) - zero
                                scale *= 10
                            at, has_digits = at + one, True
                    if text[at] | 32 == 101 and has_digits:  # R writes 1e+06
                        sign, power = -1 if text[at + one] == 45 else 1, 0
                        at += one + np.uint64(text[at + one] == 45 or text[at + one] == 43)
                        if np.uint64(text[at]) - zero >= ten:
                            return line, begin
                        while np.uint64(text[at]) - zero < ten and power < 99:
                            power = power * 10 + text[at] - 48
                            at += one
                        scale /= 10.0 ** (sign * power)
                    value = np.int64(digits) / scale
                    if not has_digits:
                        while text[at] == 45 or text[at] | 32 == 110 or text[at] | 32 == 97:
                            at += one  # the letters of NA and -nan
                        value = np.nan
                    if kind != NUMBER:
                        if not abs(value - np.rint(value)) < 1e-6:
                            return line, begin
                        value = np.rint(value)
                    fields[slot, line] = value
                else:
                    fields[slot, line] = np.int64(digits)
            else:
                code = np.uint64(0)
                while text[at] > 34 and (text[at] != separator or is_quoted):
                    code = code * np.uint64(263) + np.uint64(text[at] | 32)
                    at += one
                if kind == WORD:
                    fields[slot, line] = np.int64(code % _MOST_WORD)
            slot += kind != SKIP
            is_empty = at == first
            at += np.uint64(text[at] == 34)
            if is_empty or (text[at] > 32 and text[at] != separator):
                return line, begin
            while text[at] == 32 or text[at] == 13:
                at += one
            at += np.uint64(text[at] == 9 or text[at] == separator)
            while text[at] == 32:
                at += one
        starts[line] = begin
        line += 1
    return line, -1


@kernel
def number_words(hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a number for each line's word, and for each number the first line that has it."""
    numbers, firsts = np.empty(len(hashes), np.int64), np.empty(len(hashes), np.int64)
    last = (2 << int(np.log2(2 * len(hashes) + 1))) - 1  # a mask is quicker than a remainder
    table, count = np.zeros(last + 1, np.int32), 0  # a word's number plus one
    for line in range(len(hashes)):
        if line and hashes[line] == hashes[line - 1]:
            numbers[line] = numbers[line - 1]
            continue
        slot = np.int64(hashes[line]) & last
        while table[slot] and hashes[firsts[table[slot] - 1]] != hashes[line]:
            slot = (slot + 1) & last
        if not table[slot]:
            firsts[count] = line
            count += 1
            table[slot] = count
        numbers[line] = table[slot] - 1
    return numbers, firsts[:count]
