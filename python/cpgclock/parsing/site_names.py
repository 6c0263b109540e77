"""The names of sites: which are probes or positions, and how they are matched."""

import re
from collections.abc import Sequence

from cpgclock.parsing.positions import is_position
from cpgclock.serialising import unescape

# The mammalian array numbers two probes of one site, as in cg18473521.2. Clocks use them apart.
_SUFFIX = re.compile(r"_[TB][CO]\d{2,3}", re.A)
_PROBE = re.compile(
    rf"(cg\d{{8}}\.\d|cg\d+|rs\d+|ch\.\w+\.\d+[FR]?|nv-[\w-]+?)({_SUFFIX.pattern})?", re.I | re.A
)
# `CG001`, `RS1001`, `Chronic_1` and `T:1` could as well be samples, and `cg00000029.1` is also how
# R numbers a repeated name.
_DOUBTFUL = re.compile(
    r"(?i:cg\d{1,6}|rs\d+|cg\d+\.\d|(?!chr)[\w.]+:\d{1,2}|chr(?-i:[a-z]{2})[^:]*)"
)
_NOT_PLAIN = re.compile(
    rf"\0(?!cg\d{{8}}(?:{_SUFFIX.pattern})?\0|chr[\dXY]{{1,2}}:\d{{3,10}}\0|\Z)", re.A
)


def clean(text: str) -> str:
    """Return a name without the quotes and spaces that files put around it."""
    if text.isalnum():
        return text
    text = text.replace("\0", "").strip()
    bare = text.strip('"')
    return unescape(text if '"' in bare else bare.strip())  # as in `Bag "3"`


def is_probe(name: str) -> bool:
    return _PROBE.fullmatch(name) is not None


def is_surely_a_site(name: str) -> bool:
    """Return whether a name is a probe's or a position, and could hardly be a sample's."""
    return (is_probe(name) or is_position(name)) and not _DOUBTFUL.fullmatch(name)


def _not_plain(names: Sequence[str]) -> list[int]:
    """Return where the names are that are no usual probe or position, found in bulk."""
    text = "\0" + "\0".join(names) + "\0"
    places, row, last = [], 0, 0
    for other in _NOT_PLAIN.finditer(text, 0, len(text) if names else 0):
        row, last = row + text.count("\0", last, other.start()), other.start()
        places.append(row)
    return places


def unsure_names(names: Sequence[str]) -> list[int]:
    return [at for at in _not_plain(names) if not is_surely_a_site(names[at])]


def site_name(name: str) -> str:
    """Return a site's name as clocks spell it: no EPICv2 or MSA suffix, and `cg` in lower case."""
    if name[2:].isdigit() and name.startswith("cg"):
        return name
    name = clean(name)
    if probe := _PROBE.fullmatch(name):
        return probe[1] if name[:2].lower() == "nv" else probe[1][:2].lower() + probe[1][2:].upper()
    return name


def site_names(names: Sequence[str]) -> list[str]:
    """Return the `site_name` of each. Quick on a whole array."""
    text = "\0".join(names)
    plain = _SUFFIX.sub("", text).split("\0") if "_T" in text or "_B" in text else list(names)
    for at in _not_plain(names):
        plain[at] = site_name(names[at])
    return plain


def site_key(name: str) -> str:
    """Return what sites are matched and sorted by."""
    return site_name(name).lower()


def site_keys(names: Sequence[str]) -> list[str]:
    """Return the `site_key` of each. Quick on a whole array."""
    return "\0".join(site_names(names)).lower().split("\0") if len(names) else []
