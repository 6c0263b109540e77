"""Write the reference pages from the command line's help and from the docstrings.

python docs/make_reference.py
"""

import inspect
import re
import textwrap
from pathlib import Path
from typing import Any

import typer

import cpgclock
from cpgclock.cli import commands  # noqa: F401  (importing it adds the commands)
from cpgclock.cli.app import application
from cpgclock.keywords import keywords
from cpgclock.options import Reading

NOTICE = "<!-- Written by docs/make_reference.py. Edit the help or the docstrings instead. -->"
READING = "[the reading options](#reading-options)"
SECTIONS = {"Args": "argument", "Attributes": "attribute"}


def table(head: str, rows: list[tuple[str, str]]) -> str:
    lines = [f"| `{name}` | {' '.join(text.split())} |" for name, text in rows]
    return "\n".join([f"| {head} | meaning |", "|---|---|", *lines]) if rows else ""


def page(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def spelt(parameter: Any) -> str:
    """Return how a parameter is typed, with its default where its help leaves that out."""
    if parameter.param_type_name == "argument":
        return parameter.name.upper() + "..." * (parameter.nargs != 1)
    value = "" if parameter.is_flag else f" {parameter.default or parameter.name.upper()}"
    return parameter.opts[0] + value


def commands_page() -> str:
    root, parts, shared = typer.main.get_command(application("")), [], {}
    for name, command in root.commands.items():
        rows = {x.name: (spelt(x), x.help) for x in command.params if not x.hidden}
        arguments = [spelt(x) for x in command.params if x.required]
        usage = " ".join(["cpgclock", name, *arguments, "[OPTIONS]"])
        reads = rows.keys() >= keywords(Reading).keys()
        shared = shared or {x: rows[x] for x in keywords(Reading) if reads}
        own = [row for key, row in rows.items() if not (reads and key in shared)]
        parts += [f"## {name}", f"`{usage}`", command.help, table("argument", own)]
        parts += [f"It also takes {READING}."] * reads
    return page(
        "# Commands", NOTICE, *parts, "## Reading options", table("option", [*shared.values()])
    )


def described(name: str, thing: object, level: str) -> list[str]:
    """Return the Markdown of a docstring in Google's style."""
    parts, parameters = [f"{level} {name}"], {}
    if inspect.isfunction(thing):
        parameters = inspect.signature(thing).parameters
        shown = [x for x, p in parameters.items() if x != "self" and p.kind != p.KEYWORD_ONLY]
        shown += ["..."] * any(p.kind == p.KEYWORD_ONLY for p in parameters.values())
        parts.append(f"`{name}({', '.join(shown)})`")
    reads = name != "read" and parameters.keys() >= keywords(Reading).keys()
    for paragraph in inspect.getdoc(thing).split("\n\n"):
        head, _, body = paragraph.partition(":\n")
        body = textwrap.dedent(body)
        if head in SECTIONS:
            rows = [
                (with_default(key, parameters), text)
                for key, text in re.findall(r"^(\w+): (.*(?:\n .*)*)", body, re.M)
                if not (reads and key in keywords(Reading))
            ]
            parts.append(table(SECTIONS[head], rows))
            parts += ["It also takes the arguments of [`read`](#read)."] * reads
        elif head == "Example":
            parts.append(f"```pycon\n{body}\n```")
        else:
            parts.append(f"**{head}:** {body}" if body else paragraph)
    return parts


def with_default(name: str, parameters: dict) -> str:
    default = parameters[name].default if name in parameters else None
    return name if default in (None, (), inspect.Parameter.empty) else f"{name}={default!r}"


def python_page() -> str:
    parts = []
    for name in sorted(cpgclock.__all__, key=lambda name: (name[0].isupper(), name)):
        if not callable(thing := getattr(cpgclock, name)):
            continue
        parts += described(name, thing, "##")
        for method, member in inspect.getmembers(thing, inspect.isfunction):
            if inspect.isclass(thing) and "Example:" in (
                member.__doc__ or ""
            ):  # the public ones have one
                parts += described(f"{name}.{method}", member, "###")
    return page("# Python", NOTICE, *parts)


PAGES = {"commands.md": commands_page, "python.md": python_page}

if __name__ == "__main__":
    for file, make in PAGES.items():
        Path(__file__).with_name(file).write_text(make(), encoding="utf-8")
