"""What a name says that its row or column holds, as in `GSM1 Detection Pval`."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from cpgclock.parsing.column_names import name_shape, word, words

_SIGNAL = r"(?:[\W_]*(?:signal|intensity|intensities|counts?|reads))?"
# These may be joined to the name of their sample or site with nothing between.
_DISTINCT = {
    "p": r"(?:de\w{0,3}ction|detect|det|poobah)[\W_]*p(?:[\W_]*val(?:ue)?s?)?|detection"
    r"|p[\W_]*val(?:ue)?s?",
    "unmethylated": rf"un[\W_]?methylated{_SIGNAL}|signal[\W_]*a",
    "methylated": rf"methylated{_SIGNAL}|signal[\W_]*b",
    "beta": r"(?:avg|average)[\W_]*beta(?:[\W_]*values?)?",
}
_SHORT = {
    "p": r"p|det|pv",
    "quality": r"quality|qual|qc(?:[\W_]*(?:flag|status|result))?|flag|status",
    "unmethylated": rf"(?:num[\W_]*)?unmeth{_SIGNAL}|u",
    "methylated": rf"meth{_SIGNAL}|m",
    "beta": r"betas?(?:[\W_]*val(?:ue)?s?)?|values?|pct|perc(?:ent(?:age)?)?|ratio|fraction"
    r"|(?:(?:percent|pct)[\W_]*)?(?:methylation|dnam)(?:[\W_]*(?:level|value|percent(?:age)?))?",
    "depth": r"depth|cov(?:erage)?|(?:total[\W_]*)?reads|total",
    "other": r"intensity|(?:avg_)?n?beads(?:_[ab])?|bead_stderr_[ab]|m[\W_]*val(?:ue)?s?"
    r"|n?beadcount|gene[\W_]*symbol|chromosome|genomic[\W_]*coordinate",
}
_ANNOTATION = {
    "index", "chr", "chrom", "chromosome", "seqnames", "mapinfo", "pos", "position", "start", "end",
    "stop", "width", "strand", "gene", "symbol", "genesymbol", "ucscrefgenename", "probeida",
    "probeidb", "snp", "addressaid", "genomebuild", "distance", "mask", "type", "designtype",
}  # fmt: skip
_STATISTICS = {
    "mean", "means", "avg", "average", "ave", "aveexpr", "median", "sd", "std", "stdev", "stddev",
    "sem", "var", "variance", "iqr", "range", "delta", "diff", "difference", "logfc", "fdr",
    "padj", "adj", "qvalue", "qval", "maf", "af", "freq", "frequency", "allele", "gnomad",
    "coef", "coefficient", "slope", "cor", "corr", "correlation", "rho", "effect", "stat",
}  # fmt: skip


# These could also be a sample's name, so they count only where they stand out or follow another.
_SHORT_STATISTICS = {
    "sum", "min", "max", "se", "ci", "err", "error", "lower", "upper", "cv", "q", "r", "r2", "rsq",
    "t", "z", "weight", "weights", "score",
}  # fmt: skip


class Measure(NamedTuple):
    kind: str  # a key of `_SHORT`, or "" where the name says nothing
    owner: str  # the rest of the name
    is_distinct: bool = False  # whether it could hardly be part of a sample's own name


def _either(kinds: dict[str, str]) -> str:
    return "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())


def _every() -> dict[str, str]:
    return {kind: "|".join(filter(None, [_DISTINCT.get(kind), _SHORT[kind]])) for kind in _SHORT}


def patterns_by_kind() -> list[tuple[str, str]]:
    """What a name of each kind ends in, as JavaScript reads it too."""
    return [*_every().items(), ("other", "|".join(sorted(_ANNOTATION | _STATISTICS)))]


@lru_cache(maxsize=1)
def _patterns() -> list[tuple[re.Pattern[str], bool]]:
    end = r"(?:\.\d+|\W*%\W*)?"
    every = _every()
    forms = [
        (rf"(?P<owner>.*?)(?:^|[\s._:|-])(?:{_either(every)}){end}", False),
        (rf"(?P<owner>.+?)(?:{_either(_DISTINCT)}){end}", True),
        (rf"(?:{_either(every)})[\s._:|(-]+(?P<owner>.+?)\)?", False),
    ]
    return [(re.compile(form, re.I), is_joined) for form, is_joined in forms]


_CODE = re.compile(r"[A-Za-z]{0,3}[_-]?\d+(_R\d\dC\d\d)?")  # as most samples' ids are
_MAY_NAME_ONE = re.compile(
    r"de[tc]|pv|meth|sig|bet|val|qu?[ac]|flag|stat|pct|perc|ratio|frac|dnam|dep|cov|read|tot|int"
    r"|bead|gen|chr|(?<![a-z\d])[pmu](?![a-z\d])",
    re.I,
)
_IS_DISTINCT = re.compile(
    r"(?i)ction|det.?p|p.?val|signal|intensit|avg|average|beta.?val|symbol|chromo|coordinate|beads"
)


def measure(name: str) -> Measure:
    if len(name) < 300 and not is_code(name) and _MAY_NAME_ONE.search(name):
        for pattern, is_joined in _patterns():
            if found := pattern.fullmatch(name):
                kind = next(k for k, text in found.groupdict().items() if text and k != "owner")
                owner = found["owner"].strip()
                is_distinct = is_joined or name == "VALUE" or _IS_DISTINCT.search(found[kind])
                return Measure(kind, owner, bool(is_distinct))
    return Measure("", name)


def is_annotation(name: str) -> bool:
    return word(name) in _ANNOTATION


def is_statistic_among(name: str, names: Collection[str], usual_shape: str) -> bool:
    """Whether it is `Sum` among `S1` and `S2`, or `S1_SE` beside `S1`."""
    owner, _, last = re.sub(r"[\s.:-]", "_", name).rpartition("_")
    if name[: len(owner)] in names and owner:
        return last.lower() in _SHORT_STATISTICS
    return word(name) in _SHORT_STATISTICS - {"min", "max"} and name_shape(name) != usual_shape


def is_code(name: str) -> bool:
    return _CODE.fullmatch(name) is not None


def is_statistic(name: str) -> bool:
    """Whether it is named like a summary of samples, a test's result or an allele frequency."""
    if is_code(name):
        return False
    parts = words(name)
    if "".join(parts) in _STATISTICS:
        return True
    # AF01 or SD_12 is a sample's code.
    return any(
        part in _STATISTICS and (len(part) > 3 or not any(map(str.isdigit, parts)))
        for part in parts
    )
