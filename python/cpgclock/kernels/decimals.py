"""A fast path for lines of plain decimals. Any other line is left to the general reader."""

from collections.abc import Collection

import numpy as np

from cpgclock.kernels.jit import kernel

_POWERS = 10.0 ** np.arange(309)


def parse_lines(
    text: bytearray,
    starts: np.ndarray,
    separator: str,
    slots: np.ndarray,
    missing: Collection[str],
    decimal_comma: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of the lines that begin at `starts`, and which lines were plain enough.

    Field `i` goes to column `slots[i]`, or nowhere if that is negative. `text` ends in a line
    feed. Values are exact up to 15 digits, and beyond that far within float32.
    """
    words = [int.from_bytes(word.encode(), "big") for word in missing if len(word.encode()) < 8]
    out, plain = np.empty((len(starts), slots.max() + 1)), np.empty(len(starts), bool)
    marks = ord(separator), ord("," if decimal_comma and separator != "," else ".")
    data = np.frombuffer(text, np.uint8)
    _parse(data, starts, *marks, slots, np.array(words), _POWERS, out, plain)
    return out, plain


@kernel
def _parse(
    text: np.ndarray,
    starts: np.ndarray,
    separator: int,
    mark: int,
    slots: np.ndarray,
    missing: np.ndarray,
    powers: np.ndarray,
    out: np.ndarray,
    plain: np.ndarray,
) -> None:
    one, ten, zero = np.uint64(1), np.uint64(10), np.uint64(48)
    for line in range(len(starts)):
        at, good = np.uint64(starts[line]), True
        for field in range(len(slots)):
            begin, slot = at, slots[field]
            if text[at] == 48 and text[at + one] == 46 and slot >= 0 and field < len(slots) - 1:
                at, digits = at + one + one, np.uint64(0)  # nearly every cell is 0.digits
                while np.uint64(text[at]) - zero < ten:
                    digits = digits * ten + np.uint64(text[at]) - zero
                    at += one
                if text[at] == separator and at - begin < 21:
                    out[line, np.uint64(slot)] = np.int64(digits) / powers[at - begin - one - one]
                    at += one
                    continue
                at = begin
            if slot < 0:
                while text[at] != separator and text[at] != 10:
                    at += one
            else:
                sign = -1.0 if text[at] == 45 else 1.0
                at += np.uint64(text[at] == 45)
                first, digits, exponent = at, np.uint64(0), 0
                while np.uint64(text[at]) - zero < ten:
                    digits = digits * ten + np.uint64(text[at]) - zero
                    at += one
                count = np.int64(at - first)
                if text[at] == 46 or text[at] == mark:
                    at += one
                    first = at
                    count = 0 if digits == 0 and count else count  # a leading 0 costs no room
                    while np.uint64(text[at]) - zero < ten:
                        digits = digits * ten + np.uint64(text[at]) - zero
                        at += one
                    exponent = -np.int64(at - first)
                    count -= exponent
                if count and text[at] | 32 == 101:
                    step = -1 if text[at + one] == 45 else 1
                    at += one + np.uint64(text[at + one] == 45 or text[at + one] == 43)
                    first, power = at, 0
                    while np.uint64(text[at]) - zero < ten and power < 1000:
                        power = power * 10 + text[at] - 48
                        at += one
                    exponent += step * power
                    good &= at > first
                if 0 < count < 20 and -309 < exponent <= 0:
                    out[line, slot] = sign * np.float64(digits) / powers[-exponent]
                else:
                    at, word = begin, 0
                    while text[at] != separator and text[at] != 10 and text[at] != 13:
                        word = word << 8 | (text[at] + 32 if 64 < text[at] < 91 else text[at])
                        at += one
                    known = False
                    for spelling in missing:
                        known |= word == spelling
                    good &= known and at - begin < 8
                    out[line, slot] = np.nan
                at += np.uint64(text[at] == 13)
            if not good or text[at] != (separator if field < len(slots) - 1 else 10):
                good = False
                break
            at += one
        plain[line] = good
