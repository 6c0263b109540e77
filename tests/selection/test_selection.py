import sys

import numpy as np
import pandas as pd
import pytest
from boruta import BorutaPy
from hypothesis import given
from hypothesis import strategies as st
from sklearn import feature_selection as theirs
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import ElasticNet, LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

import cpgclock
from cpgclock import InputError, selection
from cpgclock.estimators.elastic_net import tuned_elastic_net
from cpgclock.kernels.view import View
from cpgclock.selection import STEPS, Chain

PLANTED = [11, 57, 140, 263]
MEMBERS = "@kbest:6+elastic-net+rfe:8"
CHAINS = {  # and the most sites that each may keep
    "auto:4": 4, "kbest:4": 4, "pearson:0.25": 8, "elastic-net": 60, "rfe:4": 4, "rfecv": 60,
    "sfm-elastic-net": 15, "sfm-extra-trees": 25, "boruta:rounds=15": 10,
    "genetic:8:population=200:generations=40": 8, "neural:4:pool=20:epochs=60": 4,
    f"union{MEMBERS}": 60, f"intersection{MEMBERS}": 6, f"frequent:4{MEMBERS}": 4,
    "kbest:50,rfe:20,boruta:rounds=15": 10,
}  # fmt: skip


@pytest.fixture(scope="module")
def planted():
    random = np.random.default_rng(0)
    x = pd.DataFrame(random.beta(20, 20, (200, 300))).rename(columns="cg{:08d}".format)
    return x, 50 + 90 * (x.iloc[:, PLANTED] - 0.5) @ [1, -1, 1, 1] + random.normal(size=200)


@pytest.mark.parametrize("chain", CHAINS)
def test_planted_sites_are_recovered(chain, planted):
    found = set(cpgclock.select(*planted, select=chain)["cpg"])
    assert set(planted[0].columns[PLANTED]) <= found
    assert len(found) <= CHAINS[chain]


def test_no_method_shows_skill_on_shuffled_ages(planted):
    x, y = planted[0][:120], planted[1].to_numpy()[::-1][:120]
    results = cpgclock.compare(
        x, y, select=[*CHAINS, "variance:0.005"], model="elastic-net", folds=3
    ).results
    assert results["r2"].notna().sum() >= 10
    assert (results["r2"].dropna() < 0.05).all()
    assert results["note"][results["r2"].isna()].str.contains("keeps no site").all()


def test_filters_agree_with_scikit_learn(planted):
    def same(ours, reference):
        kept = ours.fit(*planted).get_support()
        return 0 < kept.sum() < 300 and (kept == reference).all()

    assert same(
        selection.KBest(40),
        theirs.SelectKBest(theirs.f_regression, k=40).fit(*planted).get_support(),
    )
    assert same(
        selection.Variance(0.0065), theirs.VarianceThreshold(0.0065).fit(*planted).get_support()
    )
    assert same(selection.Pearson(0.1), np.abs(theirs.r_regression(*planted)) > 0.1)


def standardised(planted):
    x, y = (part.to_numpy() for part in planted)
    return (x - x.mean(axis=0)) / x.std(axis=0), (y - y.mean()) / y.std()


@pytest.mark.parametrize("size", [100, 12])
def test_rfe_keeps_what_a_refit_at_every_step_keeps(planted, size):
    (z, y), kept = standardised(planted), np.arange(300)
    while len(kept) > size:
        fit = ElasticNet(0.015, tol=1e-10, max_iter=10**5).fit(z[:, kept], y)
        order = np.lexsort((np.abs((y - fit.predict(z[:, kept])) @ z[:, kept]), np.abs(fit.coef_)))
        kept = np.delete(kept, order[: max(1, len(kept) // 100)])
    ours = selection.PercentRFE(size, penalty=0.015).fit(*planted)
    assert list(ours.get_support(indices=True)) == list(kept)


def test_from_model_agrees_with_scikit_learn(planted):
    penalty = tuned_elastic_net(View.of(*(part.to_numpy() for part in planted))).final.penalty
    reference = theirs.SelectFromModel(ElasticNet(penalty, tol=1e-9), threshold=0.003).fit(
        *standardised(planted)
    )
    ours = selection.FromElasticNet(0.003).fit(*planted).get_support()
    assert ours.sum() > 4
    assert (ours == reference.get_support()).all()


def test_boruta_agrees_with_the_package_and_its_own_forest(planted):
    x, y = planted[0].iloc[:, [*PLANTED, *range(8)]].to_numpy(), planted[1].to_numpy()
    reference = BorutaPy(RandomForestRegressor(), n_estimators=20, max_iter=15, random_state=0).fit(
        x, y
    )
    assert (
        list(selection.Boruta().fit(x, y).support_)
        == list(reference.support_)
        == [True] * 4 + [False] * 8
    )


def test_batched_networks_equal_networks_trained_alone(planted):
    import torch

    view, neural = (
        View.of(planted[0].to_numpy()[:, 9:14], planted[1].to_numpy()),
        selection.Neural(epochs=25),
    )
    (x, y, fixed), mask, batched = neural.inputs(view), view.inner_folds(5)[0], neural.errors(view)
    for at, site, level in ((0, None, None), (3, 2, 0), (7, 1, 1)):
        own = x.copy()
        if site is not None:
            own[site] = fixed[level, site]
        inputs, target = torch.tensor(own.T), torch.tensor(y)
        network = torch.nn.Sequential(
            torch.nn.Linear(5, 16), torch.nn.ReLU(), torch.nn.Linear(16, 1)
        ).double()
        for parameter, start in zip(network.parameters(), neural.start(view), strict=True):
            parameter.data = torch.tensor(start).reshape(parameter.shape)
        optimiser = torch.optim.Adam(network.parameters(), 0.01)
        for _ in range(25):
            optimiser.zero_grad()
            ((network(inputs[mask])[:, 0] - target[mask]) ** 2).mean().backward()
            optimiser.step()
        alone = ((network(inputs[~mask])[:, 0] - target[~mask]) ** 2).mean().item()
        assert batched[at] == pytest.approx(alone, rel=1e-3)


def test_genetic_search_is_the_same_when_it_cannot_hold_the_matrix(planted, monkeypatch):
    search = selection.Genetic(6, population=60, generations=8)
    held = search.fit(*planted).get_support()
    monkeypatch.setattr(selection.genetic, "HELD_VALUES", 0)
    assert (search.fit(*planted).get_support() == held).all()


def test_consensus_counts_votes(planted):
    def kept(chain):
        return set(cpgclock.select(*planted, select=chain)["cpg"])

    a, b = kept("kbest:20"), kept("variance:0.006,kbest:20")
    members = "@kbest:20+variance:0.006~kbest:20+pearson:0.99"
    assert kept("union" + members) == a | b
    assert kept("intersection" + members) == kept(f"frequent:{len(a & b)}{members}") == a & b != a


def test_listed_sites_come_from_files_and_clocks(files, trained, cli):
    names = trained.clock.sites[:3]
    (files / "plain.txt").write_text("\n".join(names).upper())
    (files / "table.csv").write_text("rank,cpg\n" + "".join(f"1,{name}_TC21\n" for name in names))
    for source, expected in (
        ("plain.txt", names),
        ("table.csv", names),
        ("clock.yaml", trained.clock.sites),
    ):
        found = cli(f"select betas.csv --samples samples.csv --select cpgs:{source}").table()
        assert set(found["cpg"]) == set(expected)


QUICK = {
    "auto": {"size": 2}, "kbest": {"k": 2}, "pearson": {"threshold": 0.01}, "rfe": {"size": 1},
    "boruta": {"rounds": 9}, "genetic": {"size": 1, "population": 6, "generations": 2},
    "neural": {"size": 1, "epochs": 2}, "cpgs": {"source": ("x0", "col_0")}, "rfecv": {"folds": 2},
    **{name: {"members": "kbest:1+kbest:2"} for name in ("union", "intersection", "frequent")},
}  # fmt: skip


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", STEPS)
def test_selectors_pass_the_estimator_checks(name):
    check_estimator(STEPS[name](**QUICK.get(name, {})), on_skip=None)


def test_selectors_work_in_a_pipeline(planted):
    pipeline = make_pipeline(selection.KBest(30), selection.Panel(4), LinearRegression()).fit(
        *planted
    )
    assert list(pipeline[:-1].get_feature_names_out()) == list(planted[0].columns[PLANTED])


@pytest.mark.parametrize(
    ("chain", "message"),
    [
        ("kbets:5", "Did you mean 'kbest'.*boruta"),
        ("kbest:0", "k=0 should be greater"),
        ("kbest:5:6", "does not take '6'"),
        ("genetic:gens=5", "generations"),
        ("pearson:nan", "finite"),
        ("kbest,,boruta", "no step ''"),
        ("union@kbest+borut", "Did you mean 'boruta'"),
        ("kbest@boruta", "only union"),
        ("cpgs:nothing", "no clock or file"),
    ],
)
def test_a_bad_chain_is_refused_before_the_data_is_read(chain, message):
    with pytest.raises(InputError, match=message):
        cpgclock.train("not-there.csv", select=chain)


def test_a_missing_extra_is_named_before_the_data_is_read(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"\[nn\]"):
        cpgclock.compare("not-there.csv", preset="li2022")


@pytest.mark.parametrize("step", ["kbest", "rfe", "auto", "neural"])
def test_a_count_above_the_sites_keeps_them_all(step, planted):
    assert len(cpgclock.select(*planted, select=f"{step}:5000")) == 300


@given(
    st.lists(
        st.sampled_from([*STEPS, *":,@+~=", "k", "size", "1", "0.5", "-1", "1e999", " "])
        | st.text(max_size=3),
        max_size=8,
    )
)
def test_any_chain_parses_or_gets_our_error(parts):
    try:
        chain = Chain.parse("".join(parts))
    except InputError:
        return
    assert Chain.parse(str(chain)).texts == chain.texts


@pytest.mark.parametrize(
    "form",
    [
        "{a}, {b}\n{c}\n",
        "{a} {b} {c}",
        '"","x"\n"1","{a}"\n"2","{b}"\n"3","{c}"\n',
        '"x"\n"1" "{a}"\n"2" "{b}"\n"3" "{c}"\n',
        ",0\n0,{a}\n1,{b}\n2,{c}\n",
        "# chosen\nMy sites;why\n{a};gene A\n{b};\n\n{c};weak\n",
    ],
)
def test_every_name_in_a_list_is_read(form, planted, tmp_path):
    a, b, c = planted[0].columns[:3]
    (tmp_path / "list.txt").write_text(form.format(a=a, b=b, c=c))
    kept = cpgclock.select(*planted, select="none", only=tmp_path / "list.txt")
    assert set(kept["cpg"]) == {a, b, c}


def test_a_name_that_matches_nothing_is_reported(planted):
    names = [planted[0].columns[0], "cg99999999"]
    with pytest.raises(InputError, match="cg99999999"):
        cpgclock.select(*planted, select="none", exclude=names)
    with pytest.warns(cpgclock.CpgclockWarning, match="cg99999999"):
        cpgclock.select(*planted, select="none", only=names)


@pytest.mark.parametrize(
    ("x", "other", "kept"),
    [
        ("23", "1", 1),
        ("ChrX", "1", 1),
        ("x", "chr2", 1),
        ("NC_000024.10", "1", 1),
        ("23.0", "38", 2),
    ],
)
def test_chromosomes_in_any_spelling(x, other, kept, planted, tmp_path):
    a, b = planted[0].columns[:2]
    (tmp_path / "m.csv").write_text(f"probe,chr\n{a},{x}\n{b},{other}\n")
    options = {"manifest": tmp_path / "m.csv", "no_sex_chromosomes": True, "only": [a, b]}
    assert len(cpgclock.select(*planted, select="none", **options)) == kept
