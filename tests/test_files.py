"""Nothing is lost, and nothing damaged is used."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.files import RECORD, write_files, write_results

TRAIN = "betas.csv --samples samples.csv --select kbest:2"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "score betas.csv --clock . --audit clock.yaml",
        "score betas.csv --clock clock.yaml --out soft.csv",
        "score betas.csv --clock clock.yaml --out hard.csv",
        "score betas.csv --clock clock.yaml --out linked/betas.csv",
        "score store --clock clock.yaml --audit store/cohort.json",
        "convert store --where age!=50.2 --out store",
        "convert betas.csv --samples store/cohort.json --out store",
        f"select {TRAIN} --only cpgs.csv --out cpgs.csv",
        f"select {TRAIN} --manifest cpgs.csv --out cpgs.csv",
        "select betas.csv --samples samples.csv --select cpgs:cpgs.csv --out cpgs.csv",
        f"train {TRAIN} --folds 2 --model linear --exclude cpgs.csv --out .",
        f"train {TRAIN} --folds 2 --model linear --only clock.yaml --out .",
        "calibrate new.csv --samples new_samples.csv --clock . --out clock.yaml",
        "export clock.yaml --reseal --out clock.yaml",
    ],
)
def test_no_output_replaces_an_input(line, files, cli, simulated):
    cli("convert betas.csv --samples samples.csv --out store")
    (files / "cpgs.csv").write_text(
        "cpg,gene\n" + "".join(f"{x},A\n" for x in simulated[0].columns[:9])
    )
    (files / "soft.csv").symlink_to("betas.csv")
    os.link("betas.csv", "hard.csv")
    (files / "linked").symlink_to(".")
    line = line.replace("50.2", str(simulated[1].iloc[0]))
    before = contents(files)
    error = cli(line, "--force", status=2).err
    assert "is an input" in error or "cohort.json" in line or "own training" in error
    assert {path: text for path, text in contents(files).items() if path in before} == before


def test_saving_from_python_spares_the_inputs_too(files, simulated):
    simulated[1].to_csv("predictions.csv", index_label="sample")
    result = cpgclock.train("betas.csv", samples="predictions.csv", max_cpgs=1, folds=2)
    with pytest.raises(InputError, match=r"predictions\.csv is an input"):
        result.save(".", overwrite=True)


def test_only_what_the_same_task_wrote_is_removed(tmp_path):
    write_results(tmp_path, "one", {"a": "1", "old": "1", "edited": "1"}, False)
    write_results(tmp_path, "two", {"other": "2"}, False)
    (tmp_path / "edited").write_text("mine")
    (tmp_path / "added").write_text("mine")
    write_results(tmp_path, "one", {"a": "3"}, True)
    assert set(os.listdir(tmp_path)) == {"a", "edited", "added", "other", RECORD}
    with pytest.raises(InputError, match="added is not among the earlier results"):
        write_results(tmp_path, "one", {"a": "4", "added": "4"}, True)
    assert [(tmp_path / name).read_text() for name in ("a", "added")] == ["3", "mine"]


def test_a_record_removes_nothing_outside_its_folder(tmp_path):
    write_results(tmp_path / "out", "one", {"a": "1"}, False)
    record = tmp_path / "out" / RECORD
    record.write_text(record.read_text().replace('"a"', '"../a"'))
    (tmp_path / "a").write_text("1")
    write_results(tmp_path / "out", "one", {"b": "2"}, True)
    assert (tmp_path / "a").exists()


@pytest.mark.parametrize("overwrite", [False, True])
def test_runs_on_one_output_neither_lose_nor_mix_their_results(overwrite, tmp_path):
    together = Barrier(3)

    def save(folder, label):
        together.wait()
        try:
            write_results(folder, "task", dict.fromkeys(["a", "b", "clocks/c"], label), overwrite)
        except InputError:
            return None
        return label

    for attempt in range(10):
        folder = tmp_path / str(attempt)
        with ThreadPoolExecutor(3) as pool:
            succeeded = set(pool.map(save, [folder] * 3, "xyz")) - {None}
        [kept] = {text.decode() for path, text in contents(folder).items() if path.name != RECORD}
        assert succeeded == (set("xyz") if overwrite else {kept})


def test_of_two_processes_on_one_output_one_is_refused(tmp_path):
    code = """if True:
        import sys, pathlib, cpgclock.files
        def write(file):
            print(flush=True), sys.stdin.readline(), file.write(b"first")
        cpgclock.files.write_files({pathlib.Path(sys.argv[1]): write})"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "out"], **pipes) as first:
        first.stdout.readline()
        with ThreadPoolExecutor(1) as pool:
            second = pool.submit(write_files, {tmp_path / "out": "second"})
            first.stdin.close()
    assert "exists" in str(second.exception())
    assert contents(tmp_path) == {tmp_path / "out": b"first"}


def test_a_replaced_file_keeps_its_permissions(files, cli):
    outputs = {"score betas.csv --clock clock.yaml": "a.csv", "convert betas.csv": "store"}
    for line, out in outputs.items():
        cli(line, "--out", out)
    modes = {"a.csv": 0o600, "store": 0o700, "store/values.npy": 0o600}
    for name, mode in modes.items():
        os.chmod(name, mode)
    for line, out in outputs.items():
        cli(line, "--force", "--out", out)
    assert {name: os.stat(name).st_mode & 0o777 for name in modes} == modes


@pytest.mark.parametrize("failing", range(4))
def test_a_store_stays_whole_whichever_rename_fails(failing, files, cli, monkeypatch):
    cli("convert betas.csv --out store")
    before, calls, replace = contents(files / "store"), iter(range(99)), Path.replace

    def in_use(path, target):
        if next(calls) == failing:
            raise PermissionError(13, "The file is being used by another process")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", in_use)
    assert "being used" in cli("convert new.csv --out store --force", status=1).err
    assert contents(files / "store") == before
