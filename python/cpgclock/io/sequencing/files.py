"""Which files are read as samples' reads, and which are left out or refused."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cpgclock.data.source import Source
from cpgclock.errors import InputError, warn
from cpgclock.io.sequencing.detection import NAMED_AS_READS, detect
from cpgclock.io.sequencing.lines import Lines, ReadFile
from cpgclock.io.sequencing.samples import files_source
from cpgclock.io.text.opening import open_text
from cpgclock.keywords import as_list
from cpgclock.options import Reading

# As Bismark, MethylDackel and BISCUIT name such files, and as MethylDackel heads them.
_NOT_OF_CPGS = re.compile(
    r"[._](CH[GH]|GpC|GCH)(_report)?\.[\w.]+$|CH[GH] (merged )?methylation|methylation counts"
    "|logit transformed|^(CH[GH]|Non_CpG)_(context|OT|OB)_",
    re.M,
)
_OTHER_KINDS = re.compile(
    r"(?i)\.(xlsx?|ods|zip|parquet|rds|rda|rdata|h5ad|bam|cram|bai|tbi|csi|bw|idat(\.gz)?)$"
)


def probe_file(path: Path, reading: Reading) -> ReadFile | None:
    """Return a file of reads, or None for a file of any other kind. A damaged one is refused."""
    if not path.is_file() or _OTHER_KINDS.search(path.name):
        return None
    try:
        next((text := open_text(path)).chunks(), None)
    except InputError as error:
        if error.__cause__ or NAMED_AS_READS.search(path.name):  # it failed to unpack
            raise
        return None
    return detect(text, path, reading)


def read_folder(folder: Path, reading: Reading) -> Source | None:
    """Return the reads in a folder, or None if it has none. Its other files are named."""
    sheets = [x for x in as_list(reading["samples"]) if isinstance(x, str | os.PathLike)]
    used = {Path(sheet).expanduser().resolve() for sheet in sheets}
    paths = [x for x in sorted(folder.iterdir()) if x.name[0] != "." and x.resolve() not in used]
    probed = {path: probe_file(path, reading) for path in paths}
    files = list(filter(None, probed.values()))
    others = [path for path, file in probed.items() if not file]
    endings = {ending[0] for file in files if (ending := NAMED_AS_READS.search(file.path.name))}
    for path in others:
        ending = NAMED_AS_READS.search(path.name)
        if ending and path.is_file() and (ending[0] in endings or not reading["format"]):
            raise InputError(
                f"{path} is named as a file of reads, but is in none of their formats. Copy or "
                "make it again, or move it out of the folder."
            )
    reason = f"not in the format {reading['format']}" if reading["format"] else "no file of reads"
    left_out = {path.name: reason for path in others}
    return read(files, str(folder), reading, left_out) if files else None


def read(
    files: Sequence[ReadFile], name: str, reading: Reading, left_out: dict[str, str] | None = None
) -> Source:
    """Return the files as one source, with a sample for each."""
    left_out = dict(left_out or {})
    for reason, is_unwanted in (
        ("not CpG methylation, by its name or track line", _is_not_of_cpgs),
        ("one haplotype's reads", lambda file: {"hap1", "hap2"} & set(file.first_cells[1:])),
        ("no read counts, beside files with them", lambda file: not file.form.has_counts),
    ):
        kept = [file for file in files if not is_unwanted(file)]
        if not kept and is_unwanted is _is_not_of_cpgs:
            raise InputError(f"{name} is {reason}. Give the file of the CpGs.")
        if any(file.first_cells for file in kept):
            left_out |= {file.path.name: reason for file in files if is_unwanted(file)}
            files = kept
    for reason in dict.fromkeys(left_out.values()):
        names = ", ".join(repr(file) for file, why in left_out.items() if why == reason)
        warn(f"{name}: these files are left out: {names} ({reason}).")
    for file in files:
        Lines(file, file.head).refuse_failure()
    source = files_source(name, files, reading)
    return replace(source, layout=replace(source.layout, left_out=left_out))


def _is_not_of_cpgs(file: ReadFile) -> bool:
    """Return whether the name or track line says so. A column of contexts knows better."""
    has_context = "context" in file.roles and "GpC" not in file.text.path.name
    return not has_context and bool(_NOT_OF_CPGS.search(f"{file.text.path.name}\n{file.above}"))
