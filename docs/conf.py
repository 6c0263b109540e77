"""The site's settings. Its source is the repository, so that links work in both."""

import re

from sphinx.application import Sphinx

project = html_title = "cpgclock"
extensions = ["myst_parser"]
root_doc = "README"
include_patterns = ["*.md", "docs/**.md", "clock-specs/*.md"]
myst_heading_anchors = 4
html_theme = "furo"
html_show_copyright = html_copy_source = False
html_extra_path = ["index.html"]
html_static_path = html_css_files = ["site.css"]


def add_contents(_: Sphinx, page: str, text: list[str]) -> None:
    """Make the sidebar from the README's tables of pages, each under its own heading."""
    if page == root_doc:
        manual = text[0].partition("\n## Manual\n")[2]
        for caption, table in re.findall(r"### (.+)\n+((?:\|.*\n)+)", manual):
            pages = "\n".join(re.findall(r"\]\((.+?)\.md\)", table))
            text[0] += f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n{pages}\n```\n"


def setup(app: Sphinx) -> None:
    app.connect("source-read", add_contents)
