"""Simulated IDAT files of a small array, from a study of a disease that adds to people's age."""

import struct

import numpy as np
import pandas as pd

from cpgclock.clock.loading import load
from cpgclock.io.idat import parser
from cpgclock.io.intensities.manifests import shipped_controls

CLOCKS = ("hannum2013", "phenoage2018", "lin2016")
PEOPLE, ADDED_YEARS = 48, 4
BRIGHTNESS, FAILED_BRIGHTNESS = 8000, 300
FIRST_ADDRESS = 80_000_000  # above the control probes'


def files() -> dict[str, str | bytes]:
    random = np.random.default_rng(0)
    places = [
        f"2000000000{at // 12 + 1:02}_R0{at % 6 + 1}C0{at // 6 % 2 + 1}" for at in range(PEOPLE)
    ]
    ages, is_case = random.uniform(30, 75, PEOPLE).round(), np.arange(PEOPLE) % 2 == 1
    betas = _betas(ages + ADDED_YEARS * is_case + random.normal(0, 2, PEOPLE), random)
    probes = manifest_of(list(betas.index))
    sheet = {"sample": places, "age": ages, "disease": np.where(is_case, "case", "control")}
    contents: dict[str, str | bytes] = {
        "samples.csv": pd.DataFrame(sheet).to_csv(index=False),
        "manifest.tsv": probes.to_csv(sep="\t", index=False, na_rep="NA"),
    }
    for at, place in enumerate(places):
        brightness = FAILED_BRIGHTNESS if at == 6 else BRIGHTNESS
        for channel, means in scan(probes, betas[at].to_numpy(), brightness, random).items():
            contents[f"idats/{place}_{channel}.idat"] = encoded(means.index, means, place)
    return contents


def _betas(years: np.ndarray, random: np.random.Generator) -> pd.DataFrame:
    """Return betas [sites, people] that the published clocks read as about these ages."""
    specs = list(map(load, CLOCKS))
    weights, means = (
        pd.DataFrame({x.id: pd.Series(getattr(x, name), x.sites) for x in specs})
        for name in ("coefficients", "fills")
    )
    weights, middle = weights.fillna(0).to_numpy().T, means.mean(axis=1).clip(0.03, 0.97)
    room = (middle * (1 - middle)).to_numpy()
    wanted = years - (weights @ middle + [spec.intercept for spec in specs])[:, None]
    # The least change of the betas that gives each clock those ages.
    change = (weights * room).T @ np.linalg.solve(weights * room @ weights.T, wanted)
    change += room[:, None] * random.normal(0, 0.06, change.shape)
    return pd.DataFrame(middle.to_numpy()[:, None] + change, middle.index).clip(0.005, 0.995)


def manifest_of(sites: list[str], first_address: int = FIRST_ADDRESS) -> pd.DataFrame:
    """Return probes that are in turn red ones of type I, green ones, and of type II."""
    at = np.arange(len(sites))
    probes = pd.DataFrame({"Probe_ID": sites, "U": first_address + 2 * at})
    probes["M"] = (probes["U"] + 1).astype("Int64").where(at % 3 < 2)
    return probes.assign(col=np.array(["R", "G", "2"])[at % 3])


def scan(
    probes: pd.DataFrame,
    betas: np.ndarray,
    brightness: float | np.ndarray,
    random: np.random.Generator,
    array: str = "450K",
) -> pd.DataFrame:
    """Return both channels by address, with the control probes of a real kind of array."""
    controls = shipped_controls()[array]
    addresses = np.r_[probes["U"], probes["M"].dropna().astype(int), *controls.values()]
    background = random.normal((200, 350), 40, (len(addresses), 2))
    means = pd.DataFrame(background, np.sort(addresses), ["Grn", "Red"])
    for address, share, is_red in (
        (probes["M"].fillna(probes["U"]).astype(int), betas, probes["col"] == "R"),
        (probes["U"], 1 - betas, probes["col"] != "G"),
    ):
        means.loc[address[is_red], "Red"] += (1.4 * brightness * share)[is_red]
        means.loc[address[~is_red], "Grn"] += (brightness * share)[~is_red]
    means.loc[controls["green"], "Grn"] += 5000
    means.loc[controls["red"] + controls["conversion"], "Red"] += 7000
    return means.round().clip(0).astype(int)


def encoded(addresses: pd.Index, means: pd.Series, place: str) -> bytes:
    """Return an IDAT file with the fields that are read."""
    barcode, position = (bytes([len(part)]) + part.encode() for part in place.split("_"))
    fields = {
        parser.COUNT: struct.pack("<i", len(addresses)),
        parser.ADDRESSES: np.asarray(addresses, "<i4").tobytes(),
        parser.MEANS: np.asarray(means, "<u2").tobytes(),
        parser.BARCODE: barcode,
        parser.POSITION: position,
    }
    offsets = 16 + 10 * len(fields) + np.cumsum([0, *map(len, fields.values())])
    listed = b"".join(struct.pack("<Hq", *pair) for pair in zip(fields, offsets, strict=False))
    return parser.MAGIC + struct.pack("<i", len(fields)) + listed + b"".join(fields.values())
