"""Impurity importances of regression forests, on features binned once.

Random forests are Breiman's (2001), and extra trees those of Geurts, Ernst and Wehenkel (2006).
Every feature is tried at every split. All trees of a batch grow together, a level at a time, so
that a tile of features stays in cache while every node reads it, and the inner loops run across
the features of a tile. The trees themselves are not kept: selection needs only the importances.
"""

from functools import partial

import numpy as np

from cpgclock.kernels.jit import kernel, shuffle
from cpgclock.kernels.view import View
from cpgclock.runtime import in_blocks, stream, thread_count

TILE = 128  # features that lie side by side in memory. A feature's place among them is its lane
BINS = 32  # thresholds that a random forest tries in a node, spread over the levels in that node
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
    tile_count = -(-count // TILE)
    tiles = np.zeros((tile_count, n, -(-count // (32 * tile_count)) * 32), np.uint8)
    shuffled_from = count if shuffled_from is None else shuffled_from
    layout = (levels, columns, shuffled_from, int(random.integers(2**62)), tiles)
    in_blocks(lambda part: _tile(part.start, part.stop, *layout), tile_count, 8)

    total = np.zeros(tile_count * tiles.shape[2])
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
    search = _search_random if extra else _search_best
    while len(bounds) > 1:
        packed, bits = _pack(target, samples, counts, bounds)
        salts = random.integers(2**32, size=len(bits), dtype=np.uint32)
        work = len(samples) * tiles.shape[0] * tiles.shape[2]
        parts = max(-(-work // CALL_SIZE), 2 * thread_count() if work > WORTH_THREADS else 1)
        # Wide data is cut across tiles and narrow data across nodes.
        across = min(parts, len(tiles)) if len(tiles) > 4 * parts or parts > 8 else 1
        tile_cuts = np.linspace(0, len(tiles), across + 1).astype(int)
        node_cuts = np.searchsorted(bounds, np.linspace(0, len(samples), parts // across + 1))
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
            shuffle(row, np.uint64(seed) ^ np.uint64(_mix(np.uint32(at))) << np.uint64(16))
        for i in range(n):
            tile[i, lane] = row[i]


@kernel
def _mix(x: np.uint32) -> np.uint32:
    """Return a hash, so that a random draw depends on its node and feature, not on the thread."""
    x = np.uint32(np.uint32(x ^ (x >> np.uint32(16))) * np.uint32(0x7FEB352D))
    x = np.uint32(np.uint32(x ^ (x >> np.uint32(15))) * np.uint32(0x846CA68B))
    return np.uint32(x ^ (x >> np.uint32(16)))


@kernel
def _pack(
    target: np.ndarray, samples: np.ndarray, counts: np.ndarray, bounds: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return an int32 for each sample, and for each node how many low `bits` hold its count.

    Above those bits is its distance from the node's mean, so that one addition tallies both.
    """
    packed, bits = np.empty(len(samples), np.int32), np.empty(len(bounds) - 1, np.int32)
    for node in range(len(bits)):
        size, mean, span = 0, 0.0, 1e-300
        for i in range(bounds[node], bounds[node + 1]):
            size += counts[i]
            mean += counts[i] * target[samples[i]]
        mean /= size
        for i in range(bounds[node], bounds[node + 1]):
            span += counts[i] * abs(target[samples[i]] - mean)
        bits[node] = int(np.log2(size + 0.5)) + 1
        running, used = 0.0, 0
        for i in range(bounds[node], bounds[node + 1]):
            # Rounding the running sum keeps the node's total at exactly zero.
            running += counts[i] * (target[samples[i]] - mean) / span * 2.0 ** (31 - bits[node])
            step = (round(running) if i + 1 < bounds[node + 1] else 0) - used
            used += step
            packed[i] = (step << bits[node]) + counts[i]
    return packed, bits


@kernel
def _score_split(
    tally: np.int32, mask: np.int32, size: np.float32, threshold: np.int32
) -> np.int32:
    """Return a split as an integer that sorts by impurity removed.

    Its low byte is the threshold.
    """
    low = np.int32(tally & mask)
    count, total = np.float32(low), np.float32(np.int32(tally - low))
    gain = np.float32(total * total / (count * (size - count) + np.float32(1e-6)))
    return np.int32(gain.view(np.int32) & np.int32(-256) | threshold)


@kernel
def _keep_best(
    rated: np.ndarray,
    first: int,
    node: int,
    salt: np.uint32,
    gains: np.ndarray,
    choices: np.ndarray,
) -> None:
    """Keep a tile's best split if it beats the node's best. Ties fall at random."""
    top = np.int32(0)
    for lane in range(len(rated)):
        top = max(top, rated[lane])
    if top >> 8 >= max(gains[node] >> 32, 1):
        for lane in range(len(rated)):
            if rated[lane] >> 8 == top >> 8:
                gain = np.int64(top >> 8) << 32 | np.int64(_mix(np.uint32(~salt + first + lane)))
                if gain > gains[node]:
                    gains[node], choices[node] = gain, (first + lane) * 256 + (rated[lane] & 255)


@kernel
def _extremes(
    tiles: np.ndarray,
    t: int,
    samples: np.ndarray,
    start: int,
    stop: int,
    low: np.ndarray,
    high: np.ndarray,
) -> None:
    """Write each feature's lowest and highest level in a node to `low` and `high`."""
    for lane in range(len(low)):
        low[lane], high[lane] = 255, 0
    for i in range(start, stop):
        sample = samples[i]
        for lane in range(len(low)):
            level = tiles[t, sample, lane]
            low[lane], high[lane] = min(low[lane], level), max(high[lane], level)


@kernel
def _search_best(
    tiles: np.ndarray,
    first_tile: int,
    last_tile: int,
    first_node: int,
    last_node: int,
    samples: np.ndarray,
    bounds: np.ndarray,
    packed: np.ndarray,
    bits: np.ndarray,
    salts: np.ndarray,
    gains: np.ndarray,
    choices: np.ndarray,
) -> None:
    """Write each node's best split to `gains` and `choices`, from a histogram of each feature."""
    width = tiles.shape[2]
    histogram = np.zeros((BINS, TILE + 16), np.int32)  # the padding spreads bins over cache sets
    flat = histogram.ravel()
    left, best = np.empty(width, np.int32), np.empty(width, np.int32)
    low, high = np.empty(width, np.uint8), np.empty(width, np.uint8)
    factor, places = np.empty(width, np.uint16), np.empty(width, np.uint16)
    for t in range(first_tile, last_tile):
        for node in range(first_node, last_node):
            _extremes(tiles, t, samples, bounds[node], bounds[node + 1], low, high)
            for lane in range(width):
                span = np.float32(high[lane]) - np.float32(low[lane]) + np.float32(1)
                factor[lane] = np.int32(np.float32(256 * BINS) / max(span, np.float32(BINS)))
            node_size = 0
            for i in range(bounds[node], bounds[node + 1]):
                sample, value = samples[i], packed[i]
                node_size += value
                for lane in range(width):
                    above = np.uint16(np.uint8(tiles[t, sample, lane] - low[lane]))
                    level = np.uint16(np.uint16(above * factor[lane]) >> np.uint16(8))
                    places[lane] = np.uint16(level * np.uint16(TILE + 16)) + np.uint16(lane)
                for group in range(width // 16):
                    for step in range(16):
                        flat[places[np.uint64(16 * group + step)]] += value
            size, mask = np.float32(node_size), np.int32((1 << bits[node]) - 1)
            for lane in range(width):
                left[lane], best[lane] = 0, 0
            for level in range(BINS):
                tallies = histogram[level]
                for lane in range(width):
                    tally = np.int32(left[lane] + tallies[lane])
                    left[lane], tallies[lane] = tally, 0
                    best[lane] = max(best[lane], _score_split(tally, mask, size, np.int32(level)))
            for lane in range(width):  # from a bin to the highest level in it
                top = np.float32(256 * (best[lane] & 255) + 255.5) / np.float32(factor[lane])
                best[lane] = best[lane] & -256 | min(low[lane] + np.int32(top), 255)
            _keep_best(best, t * width, node, salts[node], gains, choices)


@kernel
def _search_random(
    tiles: np.ndarray,
    first_tile: int,
    last_tile: int,
    first_node: int,
    last_node: int,
    samples: np.ndarray,
    bounds: np.ndarray,
    packed: np.ndarray,
    bits: np.ndarray,
    salts: np.ndarray,
    gains: np.ndarray,
    choices: np.ndarray,
) -> None:
    """Write each node's best split to `gains` and `choices`, with random thresholds."""
    width = tiles.shape[2]
    low, high = np.empty(width, np.uint8), np.empty(width, np.uint8)
    left, best = np.empty(width, np.int32), np.empty(width, np.int32)
    thresholds = np.empty(width, np.int32)
    for t in range(first_tile, last_tile):
        for node in range(first_node, last_node):
            _extremes(tiles, t, samples, bounds[node], bounds[node + 1], low, high)
            salt = np.uint32(salts[node] + t * width)
            for lane in range(width):
                chance = np.int32(_mix(np.uint32(salt + lane)) >> np.uint32(16))
                span = np.int32(np.int32(high[lane]) - np.int32(low[lane]))
                thresholds[lane] = low[lane] + (np.int32(chance * span) >> np.int32(16))
                left[lane] = 0
            node_size = 0
            for i in range(bounds[node], bounds[node + 1]):
                row, value = tiles[t, samples[i]], packed[i]
                node_size += value
                for lane in range(width):
                    left[lane] += value & -np.int32(np.int32(row[lane]) <= thresholds[lane])
            size, mask = np.float32(node_size), np.int32((1 << bits[node]) - 1)
            for lane in range(width):
                best[lane] = _score_split(left[lane], mask, size, thresholds[lane])
            _keep_best(best, t * width, node, salts[node], gains, choices)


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
