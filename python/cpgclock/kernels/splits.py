"""The search for each node's best split, in one level of a forest.

Features lie in tiles, as [tile, sample, lane]. `samples[bounds[i] : bounds[i + 1]]` are those in
node `i`. Each search writes a node's best split to `gains` and `choices`.
"""

import numpy as np

from cpgclock.kernels.jit import kernel

TILE = 128  # features that lie side by side in memory. A feature's place among them is its lane
BINS = 32  # thresholds that a random forest tries in a node, spread over the levels in that node
# The share of a node's best squared correlation that makes a feature worth a histogram. On four
# cohorts and a simulated one, the splits found then remove over 99% of what the best ones would.
PROMISING = 0.3


@kernel
def empty_tiles(features: int, samples: int) -> np.ndarray:
    """Return zeros for the fewest tiles that hold these features, with few lanes to spare."""
    count = -(-features // TILE)
    return np.zeros((count, samples, -(-features // (32 * count)) * 32), np.uint8)


@kernel
def mix(x: np.uint32) -> np.uint32:
    """Return a hash, so that a random draw depends on its node and feature, not on the thread."""
    x = np.uint32(np.uint32(x ^ (x >> np.uint32(16))) * np.uint32(0x7FEB352D))
    x = np.uint32(np.uint32(x ^ (x >> np.uint32(15))) * np.uint32(0x846CA68B))
    return np.uint32(x ^ (x >> np.uint32(16)))


@kernel
def pack(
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
                gain = np.int64(top >> 8) << 32 | np.int64(mix(np.uint32(~salt + first + lane)))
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
def search_best(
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
def _squared_correlations(
    tile: np.ndarray, members: np.ndarray, packed: np.ndarray, bits: np.int32, out: np.ndarray
) -> None:
    """Write each feature's squared correlation with the target in a node, times a constant."""
    sums = np.zeros((3, TILE), np.float32)
    totals, squares, products = sums[0], sums[1], sums[2]
    mask, size, last = np.int32((1 << bits) - 1), np.float32(0), len(members) - 1
    for i in range(0, len(members), 2):  # two samples at a time halve the writes to the sums
        one, other = tile[members[i]], tile[members[min(i + 1, last)]]
        first, second = packed[i], packed[i + 1] if i < last else np.int32(0)
        count, other_count = np.float32(first & mask), np.float32(second & mask)
        target, other_target = np.float32(first & ~mask), np.float32(second & ~mask)
        size += count + other_count
        for lane in range(len(out)):
            x, z = np.float32(one[lane]), np.float32(other[lane])
            totals[lane] += count * x + other_count * z
            squares[lane] += count * x * x + other_count * z * z
            products[lane] += target * x + other_target * z
    for lane in range(len(out)):
        spread = squares[lane] - totals[lane] * totals[lane] / size
        out[lane] = products[lane] * products[lane] / max(spread, size)


@kernel
def search_promising(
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
    """Search as `search_best` does, among the features that follow the target in each node.

    A correlation costs far less than a histogram, and among thousands of features the best split
    is nearly always that of a well correlated one.
    """
    width = tiles.shape[2]
    levels, tile_size = tiles.reshape(-1), tiles[0].size
    strengths = np.empty((last_tile - first_tile) * width, np.float32)
    features = np.empty(len(strengths), np.int64)
    for node in range(first_node, last_node):
        members = samples[bounds[node] : bounds[node + 1]]
        values = packed[bounds[node] : bounds[node + 1]]
        for t in range(first_tile, last_tile):
            out = strengths[(t - first_tile) * width :][:width]
            _squared_correlations(tiles[t], members, values, bits[node], out)
        least, count = np.float32(PROMISING) * strengths.max(), 0
        for at in range(len(strengths)):
            features[count] = first_tile * width + at
            count += strengths[at] >= least
        few = empty_tiles(count, len(members))
        lanes = few.shape[2]
        for t in range(len(few)):
            part = features[t * lanes : min((t + 1) * lanes, count)]
            places = (part // width * tile_size + part % width).astype(np.uint64)
            for i in range(len(members)):
                row, start = few[t, i], np.uint64(members[i] * width)
                for lane in range(len(places)):
                    row[lane] = levels[places[lane] + start]
        gain, choice = np.zeros(1, np.int64), np.zeros(1, np.int64)
        search_best(
            few, 0, len(few), 0, 1, np.arange(len(members), dtype=np.uint32),
            np.array([0, len(members)]), values, bits[node:],
            np.full(1, salts[node] + first_tile * width, np.uint32), gain, choice,
        )  # fmt: skip
        gains[node], choices[node] = gain[0], features[choice[0] // 256] * 256 + choice[0] % 256


@kernel
def search_random(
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
                chance = np.int32(mix(np.uint32(salt + lane)) >> np.uint32(16))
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
