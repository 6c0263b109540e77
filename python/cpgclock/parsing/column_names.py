"""What the name of a row or column says that it holds: ids, ages or other sample metadata."""

import re
from collections.abc import Sequence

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
CELL_TYPES = ("cd4t", "cd8t", "nk", "bcell", "mono", "gran", "neu", "eos")
_AGE = re.compile(r"(?<![a-z])age(?![a-z])|^age(in)?(years|yrs|months|weeks|days)", re.I)
_MEASURES = {
    "pred", "predicted", "prediction", "est", "estimate", "estimated", "fitted", "resid",
    "residual", "residuals", "error", "accel", "acceleration", "dnamage", "phenoage", "grimage",
    "epiage", "score", "conversion", "conc", "concentration", "yield", "count", "counts", "reads",
    "depth", "coverage", "date", "time", "number", "purity",
}  # fmt: skip
_TOTALS = ("total", "sum", "mean", "average", "median", "sd")  # alone, since `ASPA mean` is a locus
_NUMBERED_MEASURES = re.compile(r"pc\d+|.+(?-i:Age)\d|(horvath|hannum|levine|dunedin).*", re.I)
_INDEX = re.compile(r"|unnamed\d*|index|x|x1|v1|no|nr|row|\d{1,2}|level\d|indexlevel\d")


def word(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def words(name: str) -> list[str]:
    """The runs of letters and of digits in a name, in lower case: `ageW1` gives age, w and 1."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def is_age(name: str) -> bool:
    return _AGE.search(re.sub(r"(?<=[a-z])(?=Age)", " ", name)) is not None


def is_id(name: str) -> bool:
    """Return whether a row or column is named like one that identifies samples or people."""
    plain = word(name)
    if plain.removesuffix("id") in _METADATA and plain != "studyid":
        return False
    named = plain in SAMPLE_HEADS or (plain not in ("", "study") and _ID.fullmatch(plain))
    return bool(named or words(name)[-1:] == ["id"])


def is_metadata(name: str) -> bool:
    """Return whether a row or column is named like sample metadata, such as an id, age or batch."""
    return word(name).removesuffix("id") in _METADATA or is_id(name) or is_age(name)


def is_measure(name: str) -> bool:
    """Return whether a line is named like an estimate, a count or a total, and unlike a locus."""
    if _NUMBERED_MEASURES.fullmatch(name):
        return True
    if any(map(str.isdigit, name)):
        return False
    return word(name) in _TOTALS or not _MEASURES.isdisjoint([*words(name), word(name)])


def is_index(name: str) -> bool:
    """Whether a column is named like the row numbers that pandas, R and spreadsheets leave."""
    return _INDEX.fullmatch(word(name)) is not None


def are_row_numbers(cells: Sequence[str]) -> bool:
    """Return whether the cells only count up from 0 or 1, perhaps after R's `V`."""
    first = cells[0] if cells else ""
    prefix, start = first[:-1], first[-1:]
    counts = (f"{prefix}{at}" for at in range(int(start == "1"), len(cells) + 1))
    return first in ("0", "1", "V1") and all(map(str.__eq__, cells, counts))


def name_shape(name: str) -> str:
    """Return what names of one series have in common: `GSM12` and `GSM345` are both `A9`."""
    return re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", re.sub(r"\d+", "9", name)))


def filled_down(names: Sequence[str]) -> list[str]:
    """Return each empty name as the one before it, as merged cells of a spreadsheet mean it."""
    last = ""
    return [last := name or last for name in names]


def join_names(upper: Sequence[str], lower: Sequence[str]) -> list[str] | None:
    """Return the names of two header rows as one, if that makes them distinct."""
    joined = [
        b if word(b) in SITE_HEADS or is_metadata(b) else f"{above}_{b}" if above and b else b or a
        for a, above, b in zip(upper, filled_down(upper), lower, strict=True)
    ]
    named = list(filter(None, joined))
    return joined if len(set(named)) == len(named) else None
