"""How far each human age clock's estimate moves when a 450K array is cut to another's probes.

python benchmarks/arrays.py BETAS PLATFORMS

BETAS has whole 450K arrays. PLATFORMS is a Parquet table of `probe`, and a column for each array.
"""

import sys
import warnings

import pandas as pd

import cpgclock

ARRAYS = {"hm27": "27K", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA"}


def main(betas_file: str, platforms_file: str) -> None:
    betas, probes = pd.read_csv(betas_file, index_col=0), pd.read_parquet(platforms_file)
    clocks = cpgclock.list_clocks(array="450K").query("unit in ['years', 'weeks', 'days']")
    names = list(clocks["id"])
    whole = cpgclock.score(betas, names, wide=True)[names]
    moves = {}
    for column, array in ARRAYS.items():
        cut = betas[betas.index.isin(probes.query(column)["probe"])]
        moves[array] = (cpgclock.score(cut, "all", wide=True)[names] - whole).abs().mean()
    print(f"| clock | unit | {' | '.join(moves)} |\n|---|---|{'---|' * len(moves)}")
    for name, unit in zip(names, clocks["unit"], strict=True):
        cells = ["" if pd.isna(own[name]) else f"{own[name]:.1f}" for own in moves.values()]
        print(f"| `{name}` | {unit} | {' | '.join(cells)} |")


if __name__ == "__main__":
    warnings.simplefilter("ignore", cpgclock.CpgclockWarning)
    main(*sys.argv[1:])
