"""What each line of a matrix is. The samples are told once, and the sites part by part."""

import re
from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.io.formats.tables import MATRIX
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups
from cpgclock.io.tables.ids import HEADER, find_ids
from cpgclock.io.tables.labels import is_partner, label_of
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.io.tables.rules import SiteRule
from cpgclock.io.tables.samples import find_samples
from cpgclock.io.tables.views import View
from cpgclock.parsing.column_names import word
from cpgclock.parsing.site_names import is_probe, is_surely_a_site, site_key, unsure_names
from cpgclock.spelling import option

# So many sites show what the samples are. Of other lines, so many cells or lines are looked at.
EXAMINED_SITES, EXAMINED_CELLS, EXAMINED_OTHERS = 50, 300_000, 200
_FILE_ENDINGS = re.compile(
    r"(?i)(\.(gz|bz2|xz|csv|tsv|txt|xlsx?|parquet|level3betas|sesame|methylation_array)"
    r"|_processed|-tbl-\d+)+$"
)
_NO_NAMES = ("", "x", "v1", "v2", "noob")  # what R and methylprep call a lone sample


class Plan:
    """The roles of a matrix's lines.

    Attributes:
        ids: The site line that names the samples, if any does.
        samples: The sample lines, in groups.
        sites: The site lines that were examined, in groups, with a cell for each sample.
    """

    def __init__(self, view: View, stated: Stated) -> None:
        self.view, self.stated = view, stated
        self.header = Line(HEADER, *view.header, stated) if view.header else None
        lines = self._examine(view, _to_examine(view))
        at_probes = any(is_probe(label_of(line.name).owner) for line in lines)

        # Until the samples are known, a site line is judged by all its cells.
        rough = SiteRule(stated, stated.scale).sort(lines, at_probes)
        others = [line for line in (self.header, *rough.left_out) if line and not line.is_ignored]
        self.ids = find_ids(others, stated)
        lines = [line for line in lines if line is not self.ids]
        sites = [line for line in rough.first_lines if line.is_known] or rough.first_lines
        # A site's row may have more annotation than values.
        sites = sites or [line for line in lines if line.count and not line.is_named_as_no_site]
        self.samples = find_samples(self._turned(sites), stated, at_probes, rough.form is MATRIX)
        self.places = [line.at for line in self.samples.first_lines]
        self._name_samples()

        scale = self.samples.value_scale if rough.form is MATRIX else "raw"
        self.rule = SiteRule(stated, scale, self.samples.names)
        self.sites = self.rule.sort(self.narrowed(lines), at_probes)
        self._require(self.sites.first_lines)
        self._refuse_nameless(view, self.sites)

    def _examine(self, view: View, places: Sequence[int]) -> list[Line]:
        """Return these site lines. A second header among them means that tables were stacked."""
        lines = [
            Line(at, view.names[at], cells, self.stated, self.stated.is_site(view.names[at]))
            for at, cells in zip(places, view.cells(places) if places else (), strict=True)
        ]
        for line in (line for line in lines if line.is_text):
            if self.header and line.name == self.header.name and line.texts != self.header.texts:
                raise InputError(
                    f"{view.place(line.at)} is another header, with {some(line.texts)}. If files "
                    "were stacked, give each on its own."
                )
        return lines

    def _require(self, sites: Sequence[Line]) -> None:
        if not sites:
            raise InputError(
                f"{self.stated.table} is not a matrix: none of {some(self.view.names)} is a site."
            )

    def _turned(self, sites: Sequence[Line]) -> list[Line]:
        """Return the sample lines, with their cells at these sites."""
        self._require(sites)
        cells, listed = np.array([site.cells for site in sites]).T, self.stated.hints.samples
        ids = self.ids.texts if self.ids else [str(at + 1) for at in range(len(cells))]
        self.stated.note_names(ids)
        lines = [Line(at, x, cells[at], self.stated, x in listed) for at, x in enumerate(ids)]
        for line in (line for line in lines if line.n_texts and not line.is_ignored):
            self._refuse_other_sites(line, names_of(sites))
        return lines

    def _refuse_other_sites(self, line: Line, sites: Sequence[str]) -> None:
        """Refuse a second list of sites in another order, which means that tables were joined."""
        keys = list(map(site_key, sites))
        for at in np.flatnonzero(np.isnan(line.numbers)).tolist():
            other = site_key(line.texts[at])
            is_a_site = other in keys or (other[:2] == "cg" and is_surely_a_site(other))
            if other and is_a_site and other != keys[at]:
                raise InputError(
                    f"{self.stated.table}: {self.view.sample_place(line.at)} names sites too, and "
                    f"has {other} for {sites[at]}. If tables were put together, give each on its "
                    f"own. Otherwise leave it out with {option('ignore', line.name)}."
                )

    def _name_samples(self) -> None:
        """Name a lone `VALUE` after its file, and refuse a sample with no name."""
        names = self.samples.names
        if len(names) == 1 and word(names[0]) in _NO_NAMES and self.samples.first_lines[0].name:
            file_name = self.view.grid.file_name if self.header else ""
            names[0] = _FILE_ENDINGS.sub("", file_name) or names[0] or "sample1"
        if "" in names:
            place = self.view.sample_place(self.places[names.index("")])
            raise _nameless(f"{self.stated.table}: {place}")

    def narrowed(self, lines: Sequence[Line]) -> list[Line]:
        """Return the site lines with only the samples' own cells."""
        return [Line(x.at, x.name, x.cells[self.places], self.stated, x.is_known) for x in lines]

    def _refuse_nameless(self, view: View, sites: Groups) -> None:
        if nameless := [line for line in sites.first_lines if not line.name]:
            raise _nameless(view.place(nameless[0].at))

    def later_sites(self, part: View) -> Groups:
        """Return a later part's doubtful lines in groups, and refuse any that change the rest."""
        places = [at for at in unsure_names(part.names) if self.rule.doubts(part.names[at])]
        lines = self.narrowed(self._examine(part, places))
        for line in lines:
            if is_partner(line.name) and line.label.is_spelt_out and not line.is_ignored:
                raise InputError(
                    f"{part.place(line.at)} {line.name!r} holds p-values or counts. In a table "
                    "this large, those have to stand in a column beside each sample's."
                )
        self._refuse_nameless(part, sites := self.rule.sort_further(lines))
        return sites


def _nameless(place: str) -> InputError:
    return InputError(f"{place} has values but no name. Name or remove it.")


def _to_examine(view: View) -> list[int]:
    """Return the site lines to look at: those with doubtful names, and a spread of the others."""
    names, most = view.names, max(EXAMINED_OTHERS, EXAMINED_CELLS // max(view.width, 1))
    unsure = unsure_names(names)
    doubtful = sorted(unsure, key=lambda at: any(map(str.isdigit, names[at])))[:most]
    partners = {at: label.owner for at in unsure if (label := label_of(names[at])).role}
    owners = set(partners.values())
    owned = [at for at, name in enumerate(names) if name in owners] if owners else []
    spread = range(0, len(names), max(1, len(names) // EXAMINED_SITES))
    return sorted({*doubtful, *partners, *owned, *spread})
