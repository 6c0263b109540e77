"""The packages as they are installed, away from the checkout."""

import shutil
import sys
import sysconfig

import pandas as pd
import pytest

import cpgclock
from conftest import ROOT, run

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository") / "source"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    shutil.copy(ROOT / ".gitattributes", folder)
    git = "git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@invalid"
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    wanted = f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", repository.parent, wanted)
    return next(repository.parent.glob("*.whl"))


def test_the_demo_runs_from_a_wheel_built_from_a_git_url(wheel, tmp_path):
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", wheel)
    there = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "site")}}
    where = (
        "from cpgclock.clock import loading; print(loading.__file__, loading.locate('horvath2013'))"
    )
    assert run(sys.executable, "-c", where, **there).count(str(tmp_path / "site")) == 2
    run(tmp_path / "site/bin/cpgclock", "demo", **there)
    assert pd.read_csv(tmp_path / "cpgclock-demo/scores.csv")["estimate"].notna().sum() > 35
    assert "simulated" in (tmp_path / "cpgclock-demo/clock.yaml").read_text()


def test_a_clone_by_git_for_windows_has_the_same_bytes(repository, tmp_path):
    run("git", "clone", "--config", "core.autocrlf=true", repository, tmp_path)
    for name in run("git", "-C", tmp_path, "ls-files").splitlines():
        assert (tmp_path / name).read_bytes() == (repository / name).read_bytes(), name
    assert cpgclock.load_clock(tmp_path / "clock-specs/published/horvath2013.yaml").sites


def test_a_clock_and_its_table_load_with_windows_line_endings(tmp_path):
    for path in (ROOT / "clock-specs/published").glob("horvath*"):
        (tmp_path / path.name).write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    clock = cpgclock.load_clock(tmp_path / "horvath2013.yaml")
    assert clock.spec.checksum == cpgclock.load_clock("horvath2013").spec.checksum
    clock.save(tmp_path / "copy.yaml")


def test_python_r_and_the_changelog_give_one_version():
    assert f"\nVersion: {cpgclock.__version__}\n" in (ROOT / "r-bridge/DESCRIPTION").read_text()
    assert (ROOT / "CHANGELOG.md").read_text().split("\n## ")[1].split()[0] == cpgclock.__version__
    assert (ROOT / "r-bridge/NEWS.md").read_text().split()[2] == cpgclock.__version__


@pytest.mark.parametrize("route", ["git", "tarball"])
def test_the_r_package_installs_with_its_vignette_and_citation(
    route, rscript, repository, tmp_path
):
    if route == "git":
        url = repository.as_uri()
        install = f"""remotes::install_git("{url}", subdir = "r-bridge", build_vignettes = TRUE,
          lib = ".", dependencies = FALSE, force = TRUE, quiet = TRUE)"""
        rscript(install, cwd=tmp_path)
    else:  # with no core at hand, as before `install_core()`
        bare = {"RETICULATE_PYTHON": str(tmp_path / "none")}
        run("R", "CMD", "build", repository / "r-bridge", cwd=tmp_path, env=bare)
        run("R", "CMD", "INSTALL", "--library=.", *tmp_path.glob("*.tar.gz"), cwd=tmp_path)
    code = """library(cpgclock, lib.loc = ".")
    page <- vignette("cpgclock", "cpgclock", lib.loc = ".")
    stopifnot(file.exists(file.path(page$Dir, "doc", page$PDF)), nrow(list_clocks()) > 50)
    cited <- citation("cpgclock", lib.loc = ".")
    stopifnot(grepl("each published clock", cited$footer), length(cited$footer) == 1)
    cat(cited$year, cpgclock:::core_source())"""
    year, *source = rscript(code, cwd=tmp_path).split()
    assert year.isdigit()
    assert [x.partition("@")[0] for x in source] == [f"git+{repository.as_uri()}"] * (
        route == "git"
    )


def test_install_core_leaves_a_working_environment_or_none(rscript, wheel, tmp_path):
    home = tmp_path / "my environments"
    folder = home / "r-cpgclock"

    def install(source=wheel, python="NULL", **env):
        call = f'cpgclock::install_core("{source}", {python})'
        code = f"cat(tryCatch({call}, error = conditionMessage))"
        return rscript(code, env={"WORKON_HOME": str(home), "PIP_NO_DEPS": "1"} | env)

    (tmp_path / "empty").mkdir()
    assert "needs Python >=3.11" in install(python='"false"')
    assert "pip could not install" in install(tmp_path / "empty")
    assert "pip could not install" in install()  # it does not load without its dependencies
    assert not list(home.iterdir())

    (folder / "bin").mkdir(parents=True)  # a broken one is replaced, but only by one that works
    (folder / "notes.txt").touch()
    assert "pip could not install" in install(tmp_path / "empty")
    assert sorted(path.name for path in home.rglob("*")) == ["bin", "notes.txt", "r-cpgclock"]
    lent = tmp_path / "lent"
    lent.mkdir()
    (lent / "sitecustomize.py").write_text(
        f"import sys; 'pip' in sys.orig_argv or sys.path.append({sysconfig.get_path('purelib')!r})"
    )
    assert install(python=f'"{sys.executable}"', PYTHONPATH=str(lent)).endswith("r-cpgclock")
    assert list(home.iterdir()) == [folder]
    assert "pip could not install" in install(tmp_path / "empty")
    assert (folder / "bin/cpgclock").exists()
