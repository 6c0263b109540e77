"""Impurity importances of regression forests, on features binned once.

Random forests are Breiman's (2001), and extra trees those of Geurts, Ernst and Wehenkel (2006).
Every feature is a candidate at every split. All trees of a batch grow together, a level at a time,
so that a tile of features stays in cache while every node reads it, and the inner loops run across
the features of a tile. The trees themselves are not kept: selection needs only the importances.
"""

from functools import partial

import numpy as np

from cpgclock.kernels import splits
from cpgclock.kernels.jit import kernel, shuffle
from cpgclock.kernels.view import View
from cpgclock.runtime import in_blocks, stream, thread_count

SEARCHED_IN_FULL = 16  # tiles. With more, a random forest searches only the promising features
COMPARED_TILES = 32  # whose features are compared for their promise, while they are in cache
MOST_SAMPLES = 30_000  # per tree, so that a count and a sum fit together in 32 bits
CALL_SIZE = 1 << 28  # sample-feature visits in a kernel call, which Ctrl-C has to wait for
BATCH_SAMPLES = 1 << 18  # in all the trees that grow together
WORTH_THREADS = 1 << 19  # sample-feature visits in a level of those trees


def binned(view: View, extra: bool = False) -> np.ndarray:
    """Return uint8 levels [features, samples]: quantiles, or even steps for extra trees.

    Quantiles agree better with scikit-learn's random forest than even steps do.
    """
    levels = np.empty((len(view), len(view.samples)), np.uint8)
    if extra:
        view.scan(lambda z, part: _even_levels(z, levels[part]))
    else:
        view.scan(lambda z, part: _ranked_levels(z, np.argsort(z), levels[part]))
    return levels


def importances(
    levels: np.ndarray,
    columns: np.ndarray,
    target: np.ndarray,
    trees: int,
    random: np.random.Generator,
    *,
    extra: bool = False,
    least_split: int = 2,
    shuffled_from: int | None = None,
) -> np.ndarray:
    """Return the share of impurity removed by each of `levels[columns]`.

    A random forest draws samples with replacement and takes the best threshold. Extra trees take
    all samples and draw the threshold. Columns from `shuffled_from` on are each shuffled first.
    A node with fewer than `least_split` distinct samples is a leaf.
    """
    count, n = len(columns), levels.shape[1]
    tiles = splits.empty_tiles(count, n)
    shuffled_from = count if shuffled_from is None else shuffled_from
    layout = (levels, columns, shuffled_from, int(random.integers(2**62)), tiles)
    in_blocks(lambda part: _tile(part.start, part.stop, *layout), len(tiles), 8)

    total = np.zeros(len(tiles) * tiles.shape[2])
    batch = max(1, BATCH_SAMPLES // n)
    for first in range(0, trees, batch):
        draws = [
            random.choice(n, min(n, MOST_SAMPLES), replace=not extra)
            for _ in range(min(batch, trees - first))
        ]
        weights = np.stack([np.bincount(draw, minlength=n) for draw in draws])
        _grow(tiles, target, weights, extra, least_split, random, total)
    return total[:count] / (total.sum() or 1)


def _grow(
    tiles: np.ndarray,
    target: np.ndarray,
    weights: np.ndarray,
    extra: bool,
    least_split: int,
    random: np.random.Generator,
    total: np.ndarray,
) -> None:
    """Grow a tree for each row of sample `weights`, and add the impurity removed to `total`.

    `samples[bounds[i] : bounds[i + 1]]` are those in node `i` of the current level.
    """
    tree_of, samples = np.nonzero(weights)
    counts, samples = weights[tree_of, samples], samples.astype(np.uint32)
    bounds = np.searchsorted(tree_of, np.arange(len(weights) + 1))
    search = splits.search_random if extra else splits.search_best
    if screened := not extra and len(tiles) > SEARCHED_IN_FULL:
        search = splits.search_promising
    while len(bounds) > 1:
        packed, bits = splits.pack(target, samples, counts, bounds)
        salts = random.integers(2**32, size=len(bits), dtype=np.uint32)
        work = len(samples) * tiles.shape[0] * tiles.shape[2]
        parts = max(-(-work // CALL_SIZE), 2 * thread_count() if work > WORTH_THREADS else 1)
        # Wide data is cut across tiles and narrow data across nodes.
        across = min(parts, len(tiles)) if len(tiles) > 4 * parts or parts > 8 else 1
        if screened:  # the cuts then decide what is compared, so threads must not move them
            across = -(-len(tiles) // COMPARED_TILES)
        tile_cuts = np.linspace(0, len(tiles), across + 1).astype(int)
        sample_cuts = np.linspace(0, len(samples), max(parts // across, 1) + 1)
        node_cuts = np.searchsorted(bounds, sample_cuts)
        gains, choices = np.zeros((2, across, len(bits)), np.int64)
        calls = [
            partial(
                search, tiles, tile_cuts[t], tile_cuts[t + 1], low, high,
                samples, bounds, packed, bits, salts, gains[t], choices[t],
            )
            for t in range(across)
            for low, high in zip(node_cuts, node_cuts[1:], strict=False)
        ]  # fmt: skip
        list((stream if parts > 1 else map)(lambda call: call(), calls))
        winner = gains.argmax(axis=0), np.arange(len(bits))
        chosen = np.where(gains[winner] > 0, choices[winner], -1)
        samples, counts, bounds = _split(
            tiles, target, samples, counts, bounds, chosen, least_split, total
        )


@kernel
def _even_levels(z: np.ndarray, out: np.ndarray) -> None:
    for at in range(len(z)):
        row, levels = z[at], out[at]
        low = high = np.float32(0)
        for i in range(len(row)):
            low, high = min(low, row[i]), max(high, row[i])
        factor = np.float32(255.99 / max(float(high - low), 1e-6))
        for i in range(len(row)):
            levels[i] = np.int32((row[i] - low) * factor)


@kernel
def _ranked_levels(z: np.ndarray, order: np.ndarray, out: np.ndarray) -> None:
    for at in range(len(z)):
        level, last, factor = 0, -np.inf, 256 / z.shape[1]
        for rank in range(z.shape[1]):
            i = np.uint64(order[at, rank])
            level = int(rank * factor) if z[at, i] > last else level
            out[at, i], last = level, z[at, i]


@kernel
def _tile(
    first: int,
    last: int,
    levels: np.ndarray,
    columns: np.ndarray,
    shuffled_from: int,
    seed: int,
    tiles: np.ndarray,
) -> None:
    """Lay features out as [tile, sample, lane]."""
    n, width = tiles.shape[1:]
    row = np.empty(n, np.uint8)
    for at in range(first * width, min(last * width, len(columns))):
        source, tile, lane = levels[columns[at]], tiles[at // width], at % width
        for i in range(n):
            row[i] = source[i]
        if at >= shuffled_from:
            shuffle(row, np.uint64(seed) ^ np.uint64(splits.mix(np.uint32(at))) << np.uint64(16))
        for i in range(n):
            tile[i, lane] = row[i]


@kernel
def _split(
    tiles: np.ndarray,
    target: np.ndarray,
    samples: np.ndarray,
    counts: np.ndarray,
    bounds: np.ndarray,
    chosen: np.ndarray,
    least_split: int,
    total: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Credit each split to its feature, and return the children that can be split again."""
    kept, kept_counts = np.empty_like(samples), np.empty_like(counts)
    children, nodes = np.zeros(2 * len(bounds), np.int64), 0
    width = tiles.shape[2]
    for node in range(len(chosen)):
        if chosen[node] < 0:
            continue
        feature, threshold = chosen[node] // 256, chosen[node] % 256
        tile, lane = tiles[feature // width], feature % width
        first_size = first_mean = 0.0
        for side in range(2):
            start = end = children[nodes]
            size = mean = 0.0
            varied = False
            for i in range(bounds[node], bounds[node + 1]):
                if (tile[samples[i], lane] > threshold) == side:
                    kept[end], kept_counts[end] = samples[i], counts[i]
                    varied |= target[samples[i]] != target[kept[start]]
                    size += counts[i]
                    mean += counts[i] * target[samples[i]]
                    end += 1
            mean /= size
            if varied and end - start >= least_split:
                nodes += 1
                children[nodes] = end
            total[feature] += first_size * size / (first_size + size) * (first_mean - mean) ** 2
            first_size, first_mean = size, mean
    end = children[nodes]
    return kept[:end], kept_counts[:end], children[: nodes + 1]
