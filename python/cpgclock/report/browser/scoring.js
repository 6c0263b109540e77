// Scores the grid with the clock's graph, and adds the two flags that rest on the conversion rate.

function passesTests() {
  const { inputs, outputs, tolerance } = clock.tests;
  const tensors = Object.entries(inputs).map(([name, { shape, data }]) => [name, tensor(shape, data)]);
  const results = runGraph(clock.graph, Object.fromEntries(tensors));
  return Object.entries(outputs).every(([name, { data }]) => data.map(Number).every((expected, at) => {
    const actual = results[name].data[at];
    return Number.isNaN(expected) ? Number.isNaN(actual) : Math.abs(actual - expected) <= tolerance * (1 + 1e-3 * Math.abs(expected));
  }));
}

const isFromArray = ({ reads }) => clock.isFromArrays && !reads.some(Number.isFinite);

// Reads of the same molecule say nothing new, so the molecules cap the depth. An array reads millions.
function cappedDepths(sample) {
  const { reads, molecules } = sample;
  if (Number.isNaN(molecules) || isFromArray(sample)) return reads;
  return reads.map((count) => (Number.isNaN(count) ? molecules : 1 / (1 / count + 1 / molecules)));
}

// Returns each sample's numbers with what the graph gives for them.
function runClock(samples) {
  const stacked = (width, rowOf) => tensor([samples.length, width], samples.flatMap(rowOf));
  const outputs = runGraph(clock.graph, {
    betas: stacked(clock.sites.length, ({ values }) => values),
    depth: stacked(clock.sites.length, cappedDepths),
    // Values from reads are not normalised.
    anchors: stacked(clock.anchors.length, ({ anchors, reads }) => (reads.some(Number.isFinite) ? anchors.map(() => NaN) : anchors)),
  });
  return samples.map((sample, at) => {
    const row = (name, width) => [...outputs[name].data.subarray(at * width, (at + 1) * width)];
    const [estimate, lower, upper, coverage, code] = ["estimate", "lower", "upper", "coverage", "status"].map((name) => outputs[name].data[at]);
    return { ...sample, estimate, lower, upper, coverage, code, ratios: row("lr_older", clock.limits.length), outside: row("outside", clock.sites.length) };
  });
}

function withStatus(result, othersHaveConversion) {
  if (result.code in clock.refusals) return { ...result, flags: [clock.refusals[result.code]], isSuspect: false };
  const added = { poor_conversion: result.conversion < clock.minConversion, unchecked: othersHaveConversion && Number.isNaN(result.conversion) };
  const flags = clock.flags.filter(([bit, name]) => result.code & bit || added[name]).map(([, name]) => name);
  const isSuspect = flags.some((flag) => clock.suspect.includes(flag));
  return { ...result, flags: flags.length ? flags : ["ok"], isSuspect, ratios: result.ratios.map((ratio) => (isSuspect ? NaN : ratio)) };
}

function nameProblems(entry, cases) {
  const name = entry.name.trim();
  if (!name) return [{ field: "name", text: "The case needs a name." }];
  const isRepeated = cases.some((other) => other !== entry && other.name.trim() === name);
  return isRepeated ? [{ field: "name", text: "Two cases have this name. Give each its own." }] : [];
}

// What the graph gave for an entry, with the cells that it was given, so that only edits are run again.
const remembered = new WeakMap();

// Returns a result for every line that holds anything. One with `problems` has no estimate.
function scoreEntries(entries, isPercent) {
  const lines = entries.filter((entry) => !isBlank(entry));
  const cases = lines.filter(({ isCase }) => isCase);
  const cellsOf = (entry) => JSON.stringify([isPercent, entry.values, entry.reads, entry.anchors, entry.molecules, entry.conversion]);
  const changed = cases.filter((entry) => remembered.get(entry)?.cells !== cellsOf(entry));
  if (changed.length) {
    const results = runClock(changed.map((entry) => readEntry(entry, isPercent)));
    changed.forEach((entry, at) => remembered.set(entry, { cells: cellsOf(entry), result: results[at] }));
  }
  const hasConversion = cases.some((entry) => Number.isFinite(remembered.get(entry).result.conversion));
  return lines.map((entry) => {
    if (!entry.isCase) return { entry, problems: [{ text: "It is not ticked as a case." }] };
    const { result } = remembered.get(entry);
    const problems = [...nameProblems(entry, cases), ...result.problems];
    return problems.length ? { entry, problems } : { entry, ...withStatus(result, hasConversion) };
  });
}

// Returns why the grid as a whole is not on the chosen scale, if that is so.
function scaleProblem(entries, isPercent) {
  if (clock.isRaw) return "";
  const cells = entries.filter(({ isCase }) => isCase).flatMap(({ values }) => values);
  const values = cells.filter((cell) => isNumber(cell) && !cell.includes("%")).map(numberOf);
  const above = values.filter((value) => value > clock.largestBeta).length;
  if (isPercent && !above && values.some((value) => value > 0)) return `No value is above ${clock.largestBeta}%. If these are betas, choose “betas”.`;
  if (!isPercent && 2 * above > values.length) return "Most values are above 1. If these are percentages, choose “percentages”.";
  return "";
}
