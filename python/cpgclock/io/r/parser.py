"""Parsing an R file with rdata, which builds a tree of plain records and evaluates nothing.

rdata's parser is extended where it lacks a type that workspaces hold, or is too slow for an array's
site names. The format is that of `ReadItem` in R's `src/main/serialize.c`.
"""

import codecs
import io
import struct
import sys
from pathlib import Path
from typing import Any

import numpy as np
from rdata.parser import DEFAULT_ALTREP_MAP, RExtraInfo, RObject, RVersions
from rdata.parser._ascii import ParserASCII
from rdata.parser._parser import Parser, parse_r_object_info
from xopen import xopen

from cpgclock.errors import InputError

CHUNK_BYTES = 1 << 20
# A formula nests once for each of its terms, and a level takes up to four calls.
MAX_CALLS = 20_000

# Each item starts with an integer that holds its type and these flags.
TYPE_BITS = 0xFF
HAS_ATTRIBUTES, HAS_TAG = 1 << 9, 1 << 10
IS_LATIN1, IS_UTF8 = 1 << 14, 1 << 15

CLOSURE, PROMISE, CHAR, STR, BCODE, WEAKREF, RAW = 3, 5, 9, 16, 21, 23, 24
PACKAGE, BASE_NAMESPACE, UNBOUND, NILVALUE, REFERENCE = 248, 250, 252, 254, 255
CHAINS = (2, 6, 17)  # pairlists, calls and dots
# Within bytecode, calls have codes of their own.
REPEAT_DEFINITION, REPEAT_REFERENCE = 244, 243
CALLS_WITH_ATTRIBUTES = (239, 240)
CALLS = (2, 6, *CALLS_WITH_ATTRIBUTES, REPEAT_DEFINITION)


def parse(path: Path) -> tuple[RObject, bool]:
    """Return what a file holds, and whether it is a workspace."""
    usual_limit = sys.getrecursionlimit()
    with path.open("rb") as file:
        try:
            sys.setrecursionlimit(max(usual_limit, MAX_CALLS))
            unpacked: Any = xopen(file, "rb", threads=0)
            with io.BufferedReader(unpacked, CHUNK_BYTES) as stream:
                return _parse_stream(stream)
        except RecursionError:
            cause = "its objects are nested too deeply"
        except MemoryError:
            raise InputError(f"{path} is damaged, or too large for the memory here.") from None
        except Exception as error:  # rdata and the decompressors have no error class in common
            cause = str(error).rstrip(".") or "its parts do not fit together"
        finally:
            sys.setrecursionlimit(usual_limit)
    raise InputError(f"{path} is damaged, or not from R: {cause}.")


def _parse_stream(stream: io.BufferedReader) -> tuple[RObject, bool]:
    first_line = stream.readline(len(b"RDX3\r\n"))
    is_workspace = first_line.startswith(b"RD")
    form = (stream.readline(len(b"X\r\n")) if is_workspace else first_line).strip()
    parser: Parser
    if form == b"X":
        parser = _BinaryParser(stream, ">")
    elif form == b"B":
        parser = _BinaryParser(stream, "=")
    elif form == b"A":
        parser = _TextParser(stream)
    else:
        raise ValueError("it does not start as R's files do")
    tree = parser.parse_all().object
    if stream.read(1):  # reading to the end also checks a compressed file's checksum
        raise ValueError("it goes on after its end")
    return tree, is_workspace


class _Parser(Parser):
    """Adds the types that rdata lacks, and reads strings and pairlists as Python lists."""

    encoding = "utf-8"  # of strings that name none
    unread_flags: int | None = None

    def parse_extra_info(self, versions: RVersions) -> RExtraInfo:
        extra = super().parse_extra_info(versions)
        try:
            name = codecs.lookup(extra.encoding or "ascii").name
        except LookupError:
            return extra
        if name != "ascii":
            self.encoding = name
        return extra

    def parse_int(self) -> int:
        flags, self.unread_flags = self.unread_flags, None
        return super().parse_int() if flags is None else flags

    def parse_length(self) -> int:
        length = self.parse_int()
        if length == -1:  # a long vector's follows in two halves
            length = (self.parse_int() << 32) + (self.parse_int() & 0xFFFFFFFF)
        if length < 0:
            raise ValueError("a length is negative")
        return length

    def _parse_array(self, dtype: Any) -> np.ndarray:
        return self._parse_array_values(dtype, self.parse_length())

    def _parse_vector_value(
        self, reference_list: list[RObject] | None, bytecode_rep_list: Any = None
    ) -> list[RObject]:
        return [self.parse_R_object(reference_list) for _ in range(self.parse_length())]

    def parse_nullable_int_array(self, **_: Any) -> np.ndarray:
        """Return integers with R's own NA, as a live object has them."""
        return self._parse_array(np.int32)

    parse_nullable_bool_array = parse_nullable_int_array

    def parse_R_object(
        self,
        reference_list: list[RObject] | None = None,
        bytecode_rep_list: Any = None,
        info_int: int | None = None,
    ) -> RObject:
        references = [] if reference_list is None else reference_list
        flags = self.parse_int()
        code = flags & TYPE_BITS
        if code in CHAINS:
            return self._parse_chain(flags, references)
        if flags & HAS_TAG and code not in (CLOSURE, PROMISE, REFERENCE):
            raise ValueError("a value has a tag that it can't have")
        if code in (UNBOUND, BASE_NAMESPACE):
            return _blank()
        if code not in (STR, RAW, BCODE, WEAKREF, PACKAGE):
            self.unread_flags = flags
            return super().parse_R_object(references)

        item = _blank() if code == PACKAGE else RObject(parse_r_object_info(flags), None, None)
        if code == STR:
            item.value = self.parse_strings(self.parse_length())
        elif code == RAW:
            self._parse_array(np.uint8)
        elif code == BCODE:
            self.parse_int()  # how many of its calls repeat
            self._skip_bytecode(references)
        elif code == PACKAGE:
            self.parse_int()  # always zero
            self.parse_strings(self.parse_length())
        if code in (WEAKREF, PACKAGE):
            references.append(item)
        if flags & HAS_ATTRIBUTES:
            item.attributes = self.parse_R_object(references)
        return item

    def parse_strings(self, count: int) -> list[str]:
        strings = []
        for _ in range(count):
            flags, length = self.parse_string_head()
            spelt = self.parse_string(length) if length >= 0 else b""  # -1 is NA
            if flags & TYPE_BITS != CHAR or length < -1 or 0 in spelt:
                raise ValueError("a string is broken")
            if flags & IS_LATIN1:
                encoding = "cp1252"  # as R reads Latin-1
            else:
                encoding = "utf-8" if flags & IS_UTF8 else self.encoding
            strings.append(spelt.decode(encoding, "backslashreplace"))
        return strings

    def parse_string_head(self) -> tuple[int, int]:
        """Return a string's flags and its length."""
        return self.parse_int(), self.parse_int()

    def _parse_chain(self, flags: int, references: list[RObject]) -> RObject:
        """Return a pairlist as a list of tags and values. rdata would recurse for each of them."""
        chain = RObject(parse_r_object_info(flags), [], None)
        while flags & TYPE_BITS in CHAINS:
            if flags & HAS_ATTRIBUTES:
                self.parse_R_object(references)
            tag = self.parse_R_object(references) if flags & HAS_TAG else None
            chain.value.append((tag, self.parse_R_object(references)))
            flags = self.parse_int()
        if flags != NILVALUE:  # the last link holds a value, as in an ALTREP's state
            self.unread_flags = flags
            chain.value.append((None, self.parse_R_object(references)))
        return chain

    def _skip_bytecode(self, references: list[RObject]) -> None:
        """Read past compiled code. Later objects may refer to the symbols in it."""
        self.parse_R_object(references)
        for _ in range(self.parse_int()):
            code = self.parse_int()
            if code == BCODE:
                self._skip_bytecode(references)
            else:
                self._skip_constant(code, references)

    def _skip_constant(self, code: int, references: list[RObject]) -> None:
        while code in CALLS:
            if code == REPEAT_DEFINITION:
                self.parse_int()  # its place among the repeats
                code = self.parse_int()
            if code in CALLS_WITH_ATTRIBUTES:
                self.parse_R_object(references)
            self.parse_R_object(references)  # its tag
            self._skip_constant(self.parse_int(), references)
            code = self.parse_int()
        if code == REPEAT_REFERENCE:
            self.parse_int()
        else:
            self.parse_R_object(references)


def _blank() -> RObject:
    """Return a stand-in for one of R's own markers or environments."""
    return RObject(parse_r_object_info(NILVALUE), None, None)


class _BinaryParser(_Parser):
    """Reads from the stream straight into each array, so that a matrix is held once."""

    def __init__(self, stream: io.BufferedReader, byte_order: str) -> None:
        super().__init__(expand_altrep=False)
        self.stream, self.byte_order = stream, byte_order
        self.one_int = struct.Struct(f"{byte_order}i")
        self.two_ints = struct.Struct(f"{byte_order}ii")

    def parse_string(self, length: int) -> bytes:
        content = self.stream.read(length)
        if len(content) < length:
            raise EOFError("it ends too early")
        return content

    def parse_int(self) -> int:
        if self.unread_flags is not None:
            return super().parse_int()
        return self.one_int.unpack(self.parse_string(self.one_int.size))[0]

    def parse_string_head(self) -> tuple[int, int]:
        return self.two_ints.unpack(self.parse_string(self.two_ints.size))

    def _parse_array_values(self, dtype: Any, length: int) -> np.ndarray:
        array = np.empty(length, dtype)
        stored_type, size = array.dtype.newbyteorder(self.byte_order), CHUNK_BYTES // array.itemsize
        for start in range(0, length, size):
            part = array[start : start + size]
            part[:] = np.frombuffer(self.parse_string(part.nbytes), stored_type)
        return array


class _TextParser(_Parser, ParserASCII):
    """Reads what R saves with `ascii = TRUE`."""

    def __init__(self, stream: io.BufferedReader) -> None:
        content = memoryview(stream.read())
        super().__init__(content, expand_altrep=False, altrep_constructor_dict=DEFAULT_ALTREP_MAP)

    def _parse_array_values(self, dtype: Any, length: int) -> np.ndarray:
        if dtype is np.uint8:  # raw bytes are in hexadecimal
            return np.array([int(self._readline(), 16) for _ in range(length)], dtype)
        return super()._parse_array_values(dtype, length)
