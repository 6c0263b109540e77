"""What the names in a table mean: probes, positions, loci, ids and sample metadata."""

import re
from collections.abc import Sequence

from cpgclock.formats import unescape

# The mammalian array numbers two probes of one site, as in cg18473521.2. Clocks use them apart.
_SUFFIX = re.compile(r"_[TB][CO]\d{2,3}", re.A)
_PROBE = re.compile(
    rf"(cg\d{{8}}\.\d|cg\d+|rs\d+|ch\.\w+\.\d+[FR]?|nv-[\w-]+?)({_SUFFIX.pattern})?", re.I | re.A
)
_DOUBTFUL = re.compile(r"cg\d{1,6}|rs\d{1,3}|cg\d+\.\d", re.I | re.A)
_POSITION = re.compile(r"(chr\w{1,30}?[:_.-]|\w{1,2}:\d{3})\d+([:_.-]\d+)?([:_][+-])?", re.I | re.A)
_NOT_PLAIN = re.compile(rf"\0(?!cg\d{{8}}(?:{_SUFFIX.pattern})?\0|\Z)", re.A)

# Column names are compared as `word` gives them.
SITE_HEADS = {
    "idref", "cpg", "cpgs", "cpgid", "cpgname", "cpgsite", "cpgmarker", "probe", "probes",
    "probeid", "targetid", "ilmnid", "site", "siteid", "locus", "loci", "marker", "feature",
    "variable", "term", "compositeelementref", "probename", "assay", "amplicon",
}  # fmt: skip
SAMPLE_HEADS = (
    "sample", "sampleid", "samplename", "samples", "geoaccession", "gsm", "id", "case", "caseid",
    "specimen", "specimenid", "basename", "name",
)  # fmt: skip
_PEOPLE = "sample|subject|patient|donor|person|participant|individual|proband|case|specimen|animal"
_ID = re.compile(rf"({_PEOPLE}|lab|study|tube|dna)?(id|ids|no|nr|num|number|code|name|barcode)?")
_METADATA = {
    "sex", "gender", "tissue", "batch", "plate", "well", "slide", "array", "fold", "split", "study",
    "cohort", "group", "family", "replicate", "disease", "diagnosis", "status", "smoking", "smoker",
    "bmi", "weight", "height", "ethnicity", "date", "year", "run", "comment", "comments", "note",
    "notes", "birthyear", "yearofbirth", "dob", "pair", "visit", "wave", "chip", "sentrix", "lane",
    "race", "species", "treatment", "condition", "timepoint", "operator",
}  # fmt: skip
_AGE = re.compile(r"(?<![a-z])age(?![a-z])|^age(in)?(years|yrs|months|weeks|days)", re.I)
_INDEX = re.compile(r"|unnamed\d*|index|x|x1|v1|no|nr|row|\d{1,2}|level\d|indexlevel\d")


def clean(text: str) -> str:
    """A name without the quotes and spaces that files put around it."""
    return text if text.isalnum() else unescape(text.replace("\0", "").strip().strip('"').strip())


def word(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def words(name: str) -> list[str]:
    """The runs of letters and of digits in a name, in lower case: `ageW1` gives age, w and 1."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def is_probe(name: str) -> bool:
    return _PROBE.fullmatch(name) is not None


def is_surely_a_site(name: str) -> bool:
    """Whether it is a probe or a genomic position.

    `CG001` could as well be a sample, and `cg00000029.1` its p-values as R numbers a repeated name.
    """
    if is_probe(name):
        return not _DOUBTFUL.fullmatch(name)
    return _POSITION.fullmatch(name) is not None


def not_plain_cpgs(names: Sequence[str]) -> list[int]:
    """Where the names are that are not `cg`, eight digits and any suffix, found in bulk."""
    text = "\0" + "\0".join(names) + "\0"
    found, row, last = [], 0, 0
    for other in _NOT_PLAIN.finditer(text, 0, len(text) if names else 0):
        row, last = row + text.count("\0", last, other.start()), other.start()
        found.append(row)
    return found


def unsure_names(names: Sequence[str]) -> list[int]:
    return [at for at in not_plain_cpgs(names) if not is_surely_a_site(names[at])]


def site_name(name: str) -> str:
    """A site's name as clocks spell it: no EPICv2 or MSA suffix, and `cg` in lower case."""
    if name[2:].isdigit() and name.startswith("cg"):
        return name
    name = clean(name)
    if probe := _PROBE.fullmatch(name):
        return probe[1] if name[:2].lower() == "nv" else probe[1][:2].lower() + probe[1][2:].upper()
    return name


def site_names(names: Sequence[str]) -> list[str]:
    """`site_name` of each. Quick on a whole array."""
    text = "\0".join(names)
    found = _SUFFIX.sub("", text).split("\0") if "_T" in text or "_B" in text else list(names)
    for at in not_plain_cpgs(names):
        found[at] = site_name(names[at])
    return found


def site_key(name: str) -> str:
    """What sites are matched and sorted by."""
    return site_name(name).lower()


def site_keys(names: Sequence[str]) -> list[str]:
    """`site_key` of each. Quick on a whole array."""
    return "\0".join(site_names(names)).lower().split("\0") if len(names) else []


def is_age(name: str) -> bool:
    return _AGE.search(re.sub(r"(?<=[a-z])(?=Age)", " ", name)) is not None


def is_id(name: str) -> bool:
    """Whether a row or column is named like one that identifies samples or people."""
    plain = word(name)
    if plain.removesuffix("id") in _METADATA and plain != "studyid":
        return False
    named = plain in SAMPLE_HEADS or (plain not in ("", "study") and _ID.fullmatch(plain))
    return bool(named or words(name)[-1:] == ["id"])


def is_metadata(name: str) -> bool:
    """Whether a row or column is named like sample metadata, such as an id, age or batch."""
    return word(name).removesuffix("id") in _METADATA or is_id(name) or is_age(name)


def is_index(name: str) -> bool:
    """Whether a column is named like the row numbers that pandas, R and spreadsheets leave."""
    return _INDEX.fullmatch(word(name)) is not None


def are_row_numbers(cells: Sequence[str]) -> bool:
    """Whether the cells only count up from 0 or 1, perhaps after R's `V`."""
    first = cells[0] if cells else ""
    prefix, start = first[:-1], first[-1:]
    counts = (f"{prefix}{at}" for at in range(int(start == "1"), len(cells) + 1))
    return first in ("0", "1", "V1") and all(map(str.__eq__, cells, counts))


def name_shape(name: str) -> str:
    """What names of one series have in common: `GSM12` and `GSM345` are both `A9`."""
    return re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", re.sub(r"\d+", "9", name)))


def filled_down(names: Sequence[str]) -> list[str]:
    """Each empty name as the one before it, as merged cells of a spreadsheet mean it."""
    last = ""
    return [last := name or last for name in names]


def join_names(upper: Sequence[str], lower: Sequence[str]) -> list[str] | None:
    """The names of two header rows as one, if that makes them distinct."""
    joined = [
        b if word(b) in SITE_HEADS or is_metadata(b) else f"{above}_{b}" if above and b else b or a
        for a, above, b in zip(upper, filled_down(upper), lower, strict=True)
    ]
    named = list(filter(None, joined))
    return joined if len(set(named)) == len(named) else None
