"""What the names in a table mean: probes, loci, ids and metadata about samples."""

import re
from collections.abc import Sequence

from cpgclock.formats import unescape

_SUFFIX = re.compile(r"_[TB][CO]\d{2,3}", re.A)
_PROBE = re.compile(rf"(cg\d+|rs\d+|ch\.\w+\.\d+[FR]?|nv-[\w-]+?)({_SUFFIX.pattern})?", re.I | re.A)
_ALL_CPGS = re.compile(rf"(?:cg\d++(?:{_SUFFIX.pattern})?\n)*+", re.A)

# Column names are compared as `word` gives them.
SITE_HEADS = {
    "idref", "cpg", "cpgs", "cpgid", "cpgname", "cpgsite", "cpgmarker", "probe", "probes",
    "probeid", "targetid", "ilmnid", "site", "siteid", "locus", "loci", "marker", "feature",
    "variable", "term",
}  # fmt: skip
SAMPLE_HEADS = (
    "sample", "sampleid", "samplename", "samples", "geoaccession", "gsm", "id", "case", "caseid",
    "specimen", "specimenid", "basename", "name",
)  # fmt: skip
_METADATA = {
    "sex", "gender", "tissue", "batch", "plate", "well", "slide", "array", "fold", "split", "study",
    "cohort", "group", "subject", "donor", "person", "family", "replicate", "disease", "diagnosis",
    "status", "smoking", "smoker", "bmi", "weight", "height", "ethnicity", "date", "year", "run",
    "comment", "comments", "note", "notes", "birthyear", "yearofbirth", "dob", "patient", "pair",
}  # fmt: skip
_AGE = re.compile(r"(?<![a-z])age(?![a-z])|^age(in)?(years|yrs|months|weeks|days)", re.I)
_INDEX = re.compile(r"|unnamed\d*|index|x|x1|v1|no|nr|row|\d{1,2}|level\d|indexlevel\d")


def clean(text: str) -> str:
    """A name without the quotes and spaces that files put around it."""
    return unescape(text.strip().strip('"').strip())


def word(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def is_probe(name: str) -> bool:
    return _PROBE.fullmatch(name) is not None


def site_name(name: str) -> str:
    """A site's name as clocks spell it: no EPICv2 or MSA suffix, and `cg` in lower case."""
    if name[2:].isdigit() and name.startswith("cg"):
        return name
    name = clean(name)
    if probe := _PROBE.fullmatch(name):
        return probe[1] if name[:2].lower() == "nv" else probe[1][:2].lower() + probe[1][2:].upper()
    return name


def site_names(names: Sequence[str]) -> list[str]:
    """`site_name` of each, at once where all are ordinary CpG probes."""
    text = "\n".join(names) + "\n"
    if _ALL_CPGS.fullmatch(text) and text.count("\n") == len(names):
        return _SUFFIX.sub("", text).split() if "_" in text else list(names)
    return [site_name(name) for name in names]


def site_key(name: str) -> str:
    """What sites are matched and sorted by."""
    return site_name(name).lower()


def is_age(name: str) -> bool:
    return _AGE.search(re.sub(r"(?<=[a-z])(?=Age)", " ", name)) is not None


def is_metadata(name: str) -> bool:
    """Whether a row or column is named like a fact about samples, such as age or batch."""
    plain = word(name)
    return plain.removesuffix("id") in _METADATA or plain in SAMPLE_HEADS or is_age(name)


def is_site(name: str) -> bool:
    """Whether a row among sites is one, and not a fact such as the samples' ages."""
    return name[:2] == "cg" or is_probe(name) or not is_metadata(name)


def is_index(name: str) -> bool:
    """Whether a column is named like the row numbers that pandas, R and spreadsheets leave."""
    return _INDEX.fullmatch(word(name)) is not None
