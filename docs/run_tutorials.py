"""Run the tutorials on the demo's inputs, and write their outputs and figures into them.

python docs/run_tutorials.py

A block of `text` after a block of code is that code's output. An image's title names the file that
it is from, and its alternative text names the plot, if that file is a report with several.
"""

import base64
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cpgclock.files import write_files
from cpgclock.tasks.demo import tutorial_inputs

PAGES = sorted(Path(__file__).with_name("tutorials").glob("*.md"))
STEP = re.compile(r"(```(sh|r|python)\n((?:(?!```).)*)```\n\n```text\n).*?(?=```)", re.S)
IMAGE = re.compile(r'!\[(.+?)\]\((\S+) "From (\S+)"\)')
END = "--- the end of a step ---"
PROGRAMS = {"sh": ["bash", "-e"], "r": ["Rscript"], "python": [sys.executable]}


def write_inputs(folder: Path) -> None:
    write_files({folder / name: content for name, content in tutorial_inputs().items()})


def outputs(language: str, steps: list[str], folder: Path) -> list[str]:
    """Run steps in one process, and return what each printed."""
    mark = {"sh": f"echo '{END}'", "r": f"writeLines('{END}')", "python": f"print('{END}')"}
    with tempfile.TemporaryDirectory() as temporary:
        script = Path(temporary, "steps")
        script.write_text("".join(f"{step}{mark[language]}\n" for step in steps))
        command = ["env", "TQDM_DISABLE=1", *PROGRAMS[language], script]
        done = subprocess.run(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
    if done.returncode:
        raise RuntimeError(done.stdout)
    return [text.strip("\n") + "\n" for text in done.stdout.split(END)[:-1]]


def with_outputs(page: Path, folder: Path) -> str:
    """Return the page with what its steps print now. Each language's steps run together."""
    text, steps = page.read_text(encoding="utf-8"), {}
    for _, language, code in STEP.findall(text):
        steps.setdefault(language, []).append(code)
    printed = {name: iter(outputs(name, codes, folder)) for name, codes in steps.items()}
    return STEP.sub(lambda step: step[1] + next(printed[step[2]]), text)


def write_figure(caption: str, figure: Path, source: Path) -> None:
    if source.suffix == figure.suffix:
        shutil.copy(source, figure)
    elif figure.suffix == ".png":
        flags = ["--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=820,1150"]
        command = ["chromium", *flags, f"--screenshot={figure.resolve()}", source.as_uri()]
        subprocess.run(command, check=True, capture_output=True)
    else:
        figure.write_bytes(plot_in(source, caption))


def plot_in(report: Path, caption: str) -> bytes:
    [image] = re.findall(rf'<img [^>]*alt="{caption}"[^>]*>', report.read_text(encoding="utf-8"))
    return base64.b64decode(re.search('base64,([^"]+)', image)[1])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as inputs:
        write_inputs(Path(inputs))
        for page in PAGES:
            text = with_outputs(page, folder := Path(inputs, page.stem))
            page.write_text(text, encoding="utf-8")
            for caption, figure, source in IMAGE.findall(text):
                write_figure(caption, page.with_name(figure), folder / source)
