"""The templates of this folder, which escape all text and are compiled once."""

from jinja2 import Environment, PackageLoader

TEMPLATES = Environment(loader=PackageLoader("cpgclock.report", ""), autoescape=True)
