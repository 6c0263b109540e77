"""Clocks that are too large to ship, or whose terms forbid it, and their publishers' files."""

from typing import Any, NamedTuple


class Original(NamedTuple):
    place: str  # on GitHub, at a fixed commit
    sha256: str
    variable: str  # the R object in it


_DNAMETHYAGE = "yiluyucheng/dnaMethyAge/b1296d527709cab068b2ba2c72f51c277126cc45/data"
PC_WEIGHTS = Original(
    f"{_DNAMETHYAGE}/PC-clocks.rda",
    "1091af42962215e8b2be7a3333d407a22de64e528355c9109fe27fba85197c84",
    "coefs",
)
BLOOD_MEANS = Original(
    f"{_DNAMETHYAGE}/golden_ref.rda",
    "4c1684353477945d9aac2d943d1e4ac241bd66ec553730ae5e81fc1ab4ed496e",
    "golden_ref",
)
BLUP_WEIGHTS = Original(
    "trickytank/methylAge/bdc9c254779870a9a2ac30d5dbc7e448fdd1877a/data/zhang_blup_coef.rda",
    "9d59e03251626a0c0236fc6826284356b20c3b3e1ac0ea5202b424f38e220a43",
    "zhang_blup_coef",
)
PACE_MODEL = Original(
    "danbelsky/DunedinPACE/4b569983543e51d1022aecec9a25e694bb3a336a/R/sysdata.rda",
    "356f3c311918a9c45233e43ae57aeff202f075d970bab59c863bd67aebbfd781",
    "mPACE_Models",
)
ARRAY_NAMES = ("27K", "450K", "EPIC", "EPICv2", "MSA")
WIDE_LIMIT = 0.25  # from a blood profile, for a clock that is for other tissues too


class Remote(NamedTuple):
    original: Original
    column: str
    coverage: tuple[float, ...]  # on each of `ARRAY_NAMES`
    fields: dict[str, Any]
    is_restricted: bool = False


_FROM_BLOOD = {
    "target": "chronological age",
    "unit": "years",
    "fills_from": "dnaMethyAge's blood means",
}
_PC = _FROM_BLOOD | {
    "citation": "Higgins-Chen AT et al., Nature Aging 2022, doi:10.1038/s43587-022-00248-2",
    "terms": "The authors' repository states no licence, and methylCIPHERv2 lists the clock as one "
    "that may be passed on. The file is from dnaMethyAge (GPL-3).",
    "tissue": "whole blood",
    "platform": "450K, EPICv1",
    "notes": "The principal components are collapsed to one weight for each site.",
    "checks": [{"kind": "profile"}],
}
_PC_TISSUES = _PC | {
    "transform": {"kind": "log-linear", "adult_age": 20},
    "checks": [{"kind": "profile", "limit": WIDE_LIMIT}],
}
REMOTE = {
    "pc_horvath2013": Remote(
        PC_WEIGHTS,
        "PCHorvathS2013",
        (0.148, 1, 1, 0.925, 0.474),
        _PC_TISSUES | {"name": "PC Horvath", "tissue": "multi-tissue", "age_range": (-0.5, 105)},
    ),
    "pc_hannum2013": Remote(
        PC_WEIGHTS,
        "PCHannumG2013",
        (0.142, 1, 1, 0.923, 0.498),
        _PC | {"name": "PC Hannum", "age_range": (19, 101)},
    ),
    "pc_skinblood2018": Remote(
        PC_WEIGHTS,
        "PCHorvathS2018",
        (0.138, 1, 1, 0.927, 0.481),
        _PC_TISSUES
        | {"name": "PC skin and blood", "tissue": "skin, blood", "age_range": (-0.3, 101)},
    ),
    "pc_phenoage2018": Remote(
        PC_WEIGHTS,
        "PCPhenoAge",
        (0.137, 1, 1, 0.918, 0.497),
        _PC
        | {
            "name": "PC PhenoAge",
            "target": "phenotypic age",
            "age_range": (21, 101),
            "notes": f"{_PC['notes']} methylCIPHERv2 gives the oldest training sample as 100.",
        },
    ),
    "zhang2019_blup": Remote(
        BLUP_WEIGHTS,
        "coefficient",
        (0.05, 1, 1, 0.892, 0.337),
        _FROM_BLOOD
        | {
            "name": "Zhang BLUP",
            "citation": "Zhang Q et al., Genome Medicine 2019, doi:10.1186/s13073-019-0667-1",
            "terms": "The authors' repository states no licence. The file is from methylAge (MIT).",
            "tissue": "blood, saliva",
            "platform": "450K, EPICv1",
            "age_range": (2, 104),
            "normalise": {"kind": "z-score"},
            "checks": [{"kind": "profile", "limit": 0.4, "zeros": 1}],
        },
    ),
    "dunedinpace": Remote(
        PACE_MODEL,
        "DunedinPACE",
        (0.045, 1, 1, 0.873, 0.991),
        {
            "name": "DunedinPACE",
            "citation": "Belsky DW et al., eLife 2022, doi:10.7554/eLife.73420",
            "terms": "For research only, and not for commercial use, for which TruDiagnostic holds "
            "the exclusive licence. The authors' package is under the GPL, version 3.",
            "tissue": "whole blood",
            "platform": "450K, EPICv1",
            "target": "pace of ageing",
            "unit": "years per year",
            "fills_from": "the authors' means",
            "checks": [{"kind": "profile"}],
        },
        is_restricted=True,
    ),
}
