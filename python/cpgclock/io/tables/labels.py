"""What a name says that its line holds, as in `GSM1 Detection Pval`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cpgclock.parsing.column_names import word, words

VALUE_ROLES = ("value", "p_value", "depth", "methylated", "unmethylated")
_SIGNAL = r"(?:[\W_]*(?:signal|intensity|intensities|counts?|reads))?"
# Labels that are spelt out could hardly be part of a sample's name, and need no separator.
_SPELT_OUT = {
    "p_value": r"(?:de\w{0,3}ction|detect|det|poobah)[\W_]*p(?:[\W_]*val(?:ue)?s?)?|detection"
    r"|p[\W_]*val(?:ue)?s?",
    "unmethylated": rf"un[\W_]?methylated{_SIGNAL}|signal[\W_]*a|numts",
    "methylated": rf"methylated{_SIGNAL}|signal[\W_]*b|numcs",
    "value": r"(?:avg|average)[\W_]*beta(?:[\W_]*values?)?|beta[\W_]*val(?:ue)?s?|freqc",
    "depth": r"coverage|depth",
}
_SHORT = {
    "p_value": r"p|det|pv",
    "verdict": r"quality|qual|qc(?:[\W_]*(?:flag|status|result))?|flag|status",
    "unmethylated": rf"(?:num[\W_]*)?unmeth{_SIGNAL}|u",
    "value": r"betas?|values?|pct|perc(?:ent(?:age)?)?|ratio|fraction|(?:percent|pct)[\W_]*meth\w*"
    r"|(?:methylation|dnam)(?:[\W_]*(?:level|value|percent(?:age)?))?",
    "methylated": rf"meth{_SIGNAL}|m",
    "depth": r"cov|(?:total[\W_]*)?reads|total",
    "other": r"intensity|(?:avg_)?n?beads(?:_[ab])?|bead_stderr_[ab]|m[\W_]*val(?:ue)?s?|freqt"
    r"|n?beadcount|gene[\W_]*symbol|chromosome|genomic[\W_]*coordinate",
}
_EVERY = {role: "|".join(filter(None, [_SPELT_OUT.get(role), _SHORT[role]])) for role in _SHORT}
_ANNOTATION = {
    "index", "chr", "chrom", "chromosome", "seqnames", "mapinfo", "pos", "position", "start", "end",
    "stop", "width", "strand", "gene", "symbol", "genesymbol", "ucscrefgenename", "snp",
    "genomebuild", "distance", "mask", "type", "designtype", "island", "enhancer", "phantom", "dmr",
    "dhs", "randomloci", "methyl27loci",
}  # fmt: skip
_MANIFEST = ("probe_snps", "ucsc_", "relation_to_", "regulatory_feature", "hmm_island")
# The words for a statistic, with any NumPy function that computes it from the samples.
STATISTICS = {
    **dict.fromkeys(["mean", "means", "avg", "average", "ave", "pooled", "overall"], "nanmean"),
    **dict.fromkeys(["sd", "sds", "std", "stdev", "stddev"], "nanstd"),
    **dict.fromkeys(["var", "vars", "variance"], "nanvar"),
    **dict.fromkeys(["median", "medians"], "nanmedian"),
    "min": "nanmin",
    "max": "nanmax",
    "sum": "nansum",
    "range": "ptp",
    **dict.fromkeys(["se", "sem", "iqr", "delta", "diff", "logfc", "fdr", "padj", "adj", "qvalue"]),
    **dict.fromkeys(["maf", "af", "allele", "coef", "coefficient", "weight", "weights", "cor"]),
}


class Label(NamedTuple):
    role: str  # a key of `_SHORT`, or "" where the name says nothing
    owner: str  # the rest of the name
    is_spelt_out: bool = False


def _any_role(patterns: Mapping[str, str]) -> str:
    return "|".join(f"(?P<{role}>{pattern})" for role, pattern in patterns.items())


@lru_cache(maxsize=1)
def _forms() -> list[re.Pattern[str]]:
    """Return the patterns of a name: a label alone, after its owner, or before it."""
    every, spelt_out, percent = _any_role(_EVERY), _any_role(_SPELT_OUT), r"(?:\W*%\W*)?"
    forms = [
        rf"(?P<owner>)%?\s*(?:{every}){percent}(?:\.\d+)?",  # pandas numbers a repeated name
        rf"(?P<owner>.+?)[\s._:|-](?:{every}){percent}(?<!\d)",
        rf"(?P<owner>.+?)(?:{spelt_out}){percent}(?<!\d)",
        rf"(?:{every})(?:[\s._:|(-]+|(?<=[a-z]{{3}})(?=\d+$))(?P<owner>.+?)\)?",
    ]
    return [re.compile(form, re.I) for form in forms]


LONGEST_NAME = 300  # matching takes time that grows with the square of a name's length


def label_of(name: str) -> Label:
    forms = _forms()[::3] if name[-1:].isdigit() else _forms()  # most names end in a digit
    for form in forms if len(name) <= LONGEST_NAME else ():
        if parts := form.fullmatch(name):
            role = next(
                role for role, text in parts.groupdict().items() if text and role != "owner"
            )
            is_spelt_out = bool(re.fullmatch(_SPELT_OUT.get(role, ""), parts[role], re.I))
            is_share = role == "methylated" and "%" in name.replace(parts["owner"], "")
            return Label("value" if is_share else role, parts["owner"].strip(), is_spelt_out)
    return Label("", name)


def is_partner(name: str) -> bool:
    """Return whether a name is that of another line's counts, signals or flags."""
    role, owner, _ = label_of(name)
    return bool(owner) and role not in ("", "value")


def stated_label(name: str, columns: Mapping[str, str]) -> Label | None:
    """Return the role that the user gave to this name, or to the label that ends or begins it."""
    for role in sorted(columns.keys() & VALUE_ROLES, key=lambda role: -len(columns[role])):
        spelt, gap = re.escape(columns[role]), r"[\s._:|-]+"
        if parts := re.fullmatch(rf"(?:(.+?){gap})?{spelt}|{spelt}{gap}(.+)", name, re.I):
            return Label(role, parts[1] or parts[2] or "", True)
    return None


def is_annotation(name: str) -> bool:
    return word(name) in _ANNOTATION or name.lower().startswith(_MANIFEST)


def statistics_in(name: str) -> list[str]:
    """Return a name's words for a statistic. With a digit in it, `SD_12` is a sample's code."""
    parts = words(name)
    if any(map(str.isdigit, name)):
        return [part for part in parts[-1:] if part in ("se", "sd", "sem")]
    return [part for part in (*parts, word(name)) if part in STATISTICS]
