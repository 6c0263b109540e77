"""A fast path for lines of plain decimals. Any other line is left to the general reader."""

from collections.abc import Collection

import numpy as np

from cpgclock.kernels.jit import kernel

_POWERS = 10.0 ** np.arange(309)  # all that a double can hold
MOST_DIGITS = 19  # that always fit in 64 bits
ZERO, POINT, PLUS, MINUS, LOWER_E, UPPER_A, UPPER_Z, LINE_FEED, RETURN = b"0.+-eAZ\n\r"
LOWER_CASE = 32  # the bit that makes an ASCII letter small


def parse_lines(
    text: bytearray,
    starts: np.ndarray,
    separator: str,
    slots: np.ndarray,
    missing: Collection[str],
    decimal_comma: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the numbers of the lines that begin at `starts`, and which lines were plain enough.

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
    decimal_mark: int,
    slots: np.ndarray,
    missing: np.ndarray,
    powers: np.ndarray,
    out: np.ndarray,
    plain: np.ndarray,
) -> None:
    one, ten, zero = np.uint64(1), np.uint64(10), np.uint64(ZERO)
    for line in range(len(starts)):
        at, is_plain = np.uint64(starts[line]), True
        for field in range(len(slots)):
            begin, slot = at, slots[field]
            is_last = field == len(slots) - 1
            if text[at] == ZERO and text[at + one] == POINT and slot >= 0 and not is_last:
                at, digits = at + one + one, np.uint64(0)  # nearly every cell is 0.digits
                while np.uint64(text[at]) - zero < ten:
                    digits = digits * ten + np.uint64(text[at]) - zero
                    at += one
                if text[at] == separator and at - begin <= MOST_DIGITS + 1:
                    out[line, np.uint64(slot)] = np.int64(digits) / powers[at - begin - one - one]
                    at += one
                    continue
                at = begin
            if slot < 0:
                while text[at] != separator and text[at] != LINE_FEED:
                    at += one
            else:
                sign = -1.0 if text[at] == MINUS else 1.0
                at += np.uint64(text[at] == MINUS)
                first, digits, exponent = at, np.uint64(0), 0
                while np.uint64(text[at]) - zero < ten:
                    digits = digits * ten + np.uint64(text[at]) - zero
                    at += one
                count = np.int64(at - first)
                if text[at] == POINT or text[at] == decimal_mark:
                    at += one
                    first = at
                    count = 0 if digits == 0 and count else count  # a leading 0 costs no room
                    while np.uint64(text[at]) - zero < ten:
                        digits = digits * ten + np.uint64(text[at]) - zero
                        at += one
                    exponent = -np.int64(at - first)
                    count -= exponent
                if count and text[at] | LOWER_CASE == LOWER_E:
                    exponent_sign = -1 if text[at + one] == MINUS else 1
                    at += one + np.uint64(text[at + one] == MINUS or text[at + one] == PLUS)
                    first, power = at, 0
                    while np.uint64(text[at]) - zero < ten and power < 1000:
                        power = power * 10 + text[at] - ZERO
                        at += one
                    exponent += exponent_sign * power
                    is_plain &= at > first
                if 0 < count <= MOST_DIGITS and -309 < exponent <= 0:
                    out[line, slot] = sign * np.float64(digits) / powers[-exponent]
                else:  # perhaps a word such as NA, whose bytes are compared as one integer
                    at, word = begin, 0
                    while text[at] != separator and text[at] != LINE_FEED and text[at] != RETURN:
                        is_upper = UPPER_A <= text[at] <= UPPER_Z
                        word = word << 8 | (text[at] + LOWER_CASE if is_upper else text[at])
                        at += one
                    is_missing = False
                    for spelling in missing:
                        is_missing |= word == spelling
                    is_plain &= is_missing and at - begin < 8
                    out[line, slot] = np.nan
                at += np.uint64(text[at] == RETURN)
            if not is_plain or text[at] != (LINE_FEED if is_last else separator):
                is_plain = False
                break
            at += one
        plain[line] = is_plain
