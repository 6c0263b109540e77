"""The parser of lines of reads, against Python's own reading of the same text."""

import re

import numpy as np
import pytest

from cpgclock.kernels.fields import NUMBER, SKIP, START, WHOLE, WORD, number_words, parse_fields

KINDS = np.array([WORD, START, SKIP, NUMBER, WHOLE])


@pytest.mark.parametrize("separator", "\t;, ")
def test_it_reads_what_python_wrote(separator):
    random = np.random.default_rng(0)
    words = random.choice([f"contig_{at}" for at in range(300)], 2000)
    starts, counts = random.integers(1, 4e9, 2000), random.integers(0, 999, 2000)
    shares = 100 * random.random(2000) ** 9
    rows = zip(words, starts, words, shares.tolist(), counts, strict=True)
    text = "".join(separator.join(map(str, row)) + "\r\n" for row in rows)
    fields, _, bad = parse_fields(bytearray(text.encode()), KINDS, separator.replace(" ", "\t"))
    assert bad == -1
    np.testing.assert_allclose(fields[1:], [starts, shares, counts], 1e-12, 1e-12)
    numbers, firsts = number_words(fields[0])
    assert (words[firsts][numbers] == words).all()
    assert len(firsts) == len(set(words))


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ('"chr1",1e+06,"255,0,0","12,5",3.0', [1e6, 12.5, 3]),
        ("chr1,1.1e+07,x,-nan,0", [1.1e7, np.nan, 0]),
        ("chr1,5,x,.,0", [5, np.nan, 0]),
        *((f"chr1,5,x,1,{cell}", None) for cell in (".", "NA", "2.5", "-1", "1e", "", "1" * 16)),
    ],
)
def test_spellings_of_numbers(line, numbers):
    fields, _, bad = parse_fields(bytearray(f"{line}\n".encode()), KINDS, ",")
    assert bad == (-1 if numbers else 0)
    np.testing.assert_array_equal(fields[1:].ravel(), numbers or [])


def test_damaged_text_is_refused_or_read_as_python_reads_it():
    random, parsed = np.random.default_rng(0), 0
    alphabet = np.frombuffer(b'0123456789\t\t\n\r .,-+eE"#NAnx\0\xff', np.uint8)
    for _ in range(5000):
        text = np.frombuffer(b"chr1\t1000\t+\t33.25\t12\n" * 2, np.uint8).copy()
        at = random.integers(len(text) - 1, size=random.integers(1, 4))
        text[at] = random.choice(alphabet, len(at))
        # Digits follow the text, so that reading past its end would show in the numbers.
        padded = bytearray(text.tobytes() + b"7" * 9)
        fields, starts, bad = parse_fields(memoryview(padded)[:-9], KINDS, "\t")
        assert bad < len(text)
        for start, row in zip(starts, fields.T, strict=True):
            line = text[start:].tobytes().partition(b"\n")[0].decode("latin-1")
            cells = re.findall(r'[^\0- "]+', line.replace(",", "."))
            share = np.nan if re.fullmatch(r"\.?[-NAn]*", cells[3]) else float(cells[3])
            np.testing.assert_allclose(row[1:], [float(cells[1]), share, float(cells[4])])
            parsed += 1
    assert parsed > 2000


def test_lines_that_are_not_wanted_are_passed_over_but_for_the_last():
    text = "".join(f"chr1\t{start}\t+\t50\t{'0' * 14}\t{'x' * 200}\n" for start in range(1, 999))
    fields, _, _ = parse_fields(bytearray(text.encode()), KINDS, "\t", np.arange(1024) == 7)
    assert fields[1].tolist() == [7, 997, 998]


def test_no_wanted_line_is_passed_over_however_it_is_damaged():
    random, is_wanted = np.random.default_rng(0), np.arange(4) == 1
    alphabet = np.frombuffer(b'0123456789\t\t\n\r .e"#x', np.uint8)
    for _ in range(3000):
        text = bytearray(b"1\t1001\t2\t50\t12\n" * 40)
        for at in random.integers(17, size=2):
            text[at] = random.choice(alphabet)
        (fields, starts, bad), (_, kept, _) = (
            parse_fields(text, KINDS, "\t", wanted) for wanted in (None, is_wanted)
        )
        assert bad >= 0 or set(starts[fields[1] % 4 == 1]) <= set(kept)
