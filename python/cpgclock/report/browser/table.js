// From typed or pasted text to samples: { name, betas, depth, conversion }. Doubt is an error.

const MOST_CHARACTERS = 2e7;
const MOST_VALUES = 2e6;
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/;
const ID = /^(sample|case|specimen|subject|patient|donor|lab)?(id|no|name|number|code)?$/;
const word = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const siteKey = (name) => name.replace(/_[TB][CO]\d{2,3}$/, "").toLowerCase();

function readNumber(clock, cell, place) {
  const text = cell.trim().toLowerCase().replace("\u2212", "-");
  if (clock.missing.includes(text)) return NaN;
  const digits = text.replace(/\s*%$/, "");
  if (!NUMBER.test(digits)) throw new Error(`${place}: "${cell.slice(0, 40)}" is not a number. Correct it, or leave it empty.`);
  return Number(digits.replace(",", "."));
}

function readCount(clock, cell, place) {
  const count = readNumber(clock, cell, place);
  if (count < 0 || count % 1 > 0 || /[.,]\d{3}$/.test(cell.trim())) {
    throw new Error(`${place}: "${cell.slice(0, 40)}" is not a count of reads. Write a whole number with no marks.`);
  }
  return count;
}

// The beta and the depth that a site's cells give, by the kinds of their columns.
function readSite(clock, cells, isPercent, place) {
  const count = (kind) => (kind in cells ? readCount(clock, cells[kind], place) : NaN);
  const hasCounts = "methylated" in cells && ("unmethylated" in cells || "depth" in cells);
  if (!hasCounts && !("beta" in cells)) throw new Error(`${place} needs a value, or both its methylated reads and its depth.`);
  const depth = hasCounts && "unmethylated" in cells ? count("methylated") + count("unmethylated") : count("depth");
  let beta = count("methylated") / depth;
  if (beta > 1) throw new Error(`${place} has more methylated reads than reads.`);
  if (!hasCounts) {
    beta = readNumber(clock, cells.beta, place) / (!clock.isRaw && (isPercent || cells.beta.includes("%")) ? 100 : 1);
  }
  return { beta: depth < clock.minDepth ? NaN : beta, depth };
}

function readConversion(clock, cell, name) {
  const rate = readNumber(clock, cell.replace(/^[>\u2265]/, ""), `The conversion of ${name}`);
  if (rate < 0 || rate > 100) throw new Error(`The conversion of ${name} is not a rate.`);
  return rate > 1 || cell.includes("%") ? rate / 100 : rate;
}

// `sites` maps a site's position in the clock to the cells of each of its probes.
function makeSample(clock, name, sites, conversion, isPercent) {
  const betas = clock.sites.map(() => NaN);
  const depth = [...betas];
  for (const [at, probes] of sites) {
    const read = probes.map((cells) => readSite(clock, cells, isPercent, `${clock.sites[at]} of ${name}`));
    const measured = read.filter(({ beta }) => !Number.isNaN(beta));
    betas[at] = total(measured.length, (k) => measured[k].beta) / measured.length;
    depth[at] = read[0].depth;
  }
  return { name, betas, depth, conversion: readConversion(clock, conversion, name) };
}

function splitRows(text) {
  const bare = text.replace(/"[^"]*"/g, "");
  const separator = ["\t", ";", ","].find((mark) => bare.includes(mark)) ?? " ";
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\\r\\n]*))(${separator}+?|\\r\\n|\\r|\\n|$)`, "g");
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean) && !row[0].startsWith("#"));
}

// What a column's name says that it holds, and whose that is.
function measureOf(clock, head) {
  for (const [kind, pattern] of clock.measures) {
    const parts = head.match(new RegExp(`^(.*?)(?:^|[\\s._:|-])(?:${pattern})(\\W*%\\W*)?$`, "i"));
    if (parts) return { kind: kind === "methylated" && parts[2] ? "beta" : kind, owner: parts[1].trim() };
  }
  return { kind: "beta", owner: head };
}

// The columns of each owner, by their kinds.
function groupColumns(clock, heads, isWanted) {
  const owners = new Map();
  heads.forEach((head, at) => {
    const isSite = clock.places.has(siteKey(head));
    const { kind, owner } = isSite ? { kind: "beta", owner: head } : measureOf(clock, head);
    if (kind === "p" || kind === "quality" || /^(controls?|(sample)?type|role)$/.test(word(head))) {
      throw new Error(`This page can't apply the column "${head}". Act on it and remove it, or use cpgclock score.`);
    }
    if (kind === "other" || !isWanted(owner, at)) return;
    const columns = owners.get(owner) ?? {};
    if (kind in columns) throw new Error(`"${head}" is there twice. Keep one.`);
    owners.set(owner, { ...columns, [kind]: at });
  });
  return owners;
}

const cellsOf = (row, columns) => Object.fromEntries(Object.entries(columns).map(([kind, at]) => [kind, row[at]]));
const isConversion = (name) => /conversion/i.test(name);

function addProbe(clock, sites, label, cells) {
  const at = clock.places.get(siteKey(label));
  sites.set(at, [...(sites.get(at) ?? []), cells]);
}

function bySample(clock, [heads, ...rows], isPercent) {
  const owners = groupColumns(clock, heads, (owner) => clock.places.has(siteKey(owner)));
  const used = [...owners.values()].flatMap(Object.values);
  const ids = heads.flatMap((head, at) => (head && !used.includes(at) && ID.test(word(head)) ? [at] : []));
  if (ids.length > 1) throw new Error(`Each of ${ids.map((at) => `"${heads[at]}"`).join(" and ")} could name the samples. Keep one.`);
  const id = ids[0] ?? (used.includes(0) ? -1 : 0);
  return rows.map((row, at) => {
    const sites = new Map();
    for (const [owner, columns] of owners) addProbe(clock, sites, owner, cellsOf(row, columns));
    return makeSample(clock, row[id] ?? `row ${at + 1}`, sites, row[heads.findIndex(isConversion)] ?? "", isPercent);
  });
}

function bySite(clock, heads, rows, label, isPercent) {
  const own = rows.filter((row) => clock.places.has(siteKey(row[label])));
  if (new Set(own.map((row) => row[label].toLowerCase())).size < own.length) {
    throw new Error("A site is there twice. Give one row to each site, and a column to each sample.");
  }
  const owners = groupColumns(clock, heads, (_, at) => at > label && own.some((row) => row[at]));
  const conversions = rows.find((row) => isConversion(row[label])) ?? [];
  return [...owners].map(([owner, columns]) => {
    const sites = new Map();
    for (const row of own) addProbe(clock, sites, row[label], cellsOf(row, columns));
    return makeSample(clock, owner || "case", sites, conversions[Object.values(columns)[0]] ?? "", isPercent);
  });
}

// Bismark's coverage has a line for each cytosine: chromosome, start, end, percentage and two counts.
const isCoverage = (row) => row.length === 6 && row[1] === row[2] && [1, 4, 5].every((at) => /^\d+$/.test(row[at]))
  && !(Math.abs(row[3] - (100 * row[4]) / (Number(row[4]) + Number(row[5]))) > 1);

function fromCoverage(clock, rows, name) {
  const odd = rows.find((row) => !isCoverage(row));
  if (odd) throw new Error(`"${odd.join(" ").slice(0, 80)}" is no line of a Bismark coverage file. It may be cut short.`);
  const lines = new Map(rows.map((row) => [`chr${row[0].toLowerCase().replace(/^chr/, "")}:${row[1]}`, row]));
  if (lines.size < rows.length) throw new Error("A position is there twice. Give one sample's file.");
  const sites = new Map();
  for (const [site, at] of clock.places) {
    const strands = [site, site.replace(/\d+$/, (start) => Number(start) + 1)].map((key) => lines.get(key)).filter(Boolean);
    const sum = (column) => String(total(strands.length, (k) => Number(strands[k][column])));
    if (strands.length) sites.set(at, [{ methylated: sum(4), unmethylated: sum(5) }]);
  }
  if (!sites.size) throw new Error(`The file has none of the clock's sites, such as ${clock.sites[0]}. Use cpgclock score.`);
  return makeSample(clock, name, sites, "", false);
}

function readTable(clock, text, isPercent, name = "case") {
  if (text.length > MOST_CHARACTERS) throw new Error("This table is too large for a page. Use cpgclock score.");
  const all = splitRows(text.replace(/^\uFEFF/, ""));
  if (all.length && isCoverage(all[0])) return [fromCoverage(clock, all, name)];
  const isSite = (cell) => clock.places.has(siteKey(cell)) || (cell.length < 100 && !NUMBER.test(cell) && clock.places.has(siteKey(measureOf(clock, cell).owner)));
  const first = all.findIndex((row) => row.some(isSite));
  if (first < 0) throw new Error(`The table has none of the clock's sites, such as ${clock.sites[0]}.`);
  const label = all[first].findIndex(isSite);
  const isDown = all.slice(first + 1).some((row) => clock.places.has(siteKey(row[label] ?? "")))
    || (all[first].filter(isSite).length === 1 && NUMBER.test(all[first].at(-1)));
  const width = all[first].length;
  const start = isDown ? all.findIndex((row) => row.length >= width - 1 && row.filter(Boolean).length >= Math.min(2, width - 1)) : first;
  const rows = all.slice(start);
  // R leaves out the first name of a header, and two pasted columns may have no header at all.
  if (rows[1]?.length === rows[0].length + 1) rows[0] = ["", ...rows[0]];
  if (isDown && rows[0].slice(label + 1).some((cell) => /^\d*[.,]\d+%?$/.test(cell) || start === first)) {
    if (width - label !== 2) throw new Error("The table needs a first row that names its columns.");
    rows.unshift(rows[0].map(() => ""));
  }
  const ragged = rows.find((row) => row.length !== rows[0].length);
  if (ragged) throw new Error(`The row "${ragged[0].slice(0, 40)}" has ${ragged.length} cells, where the first has ${rows[0].length}.`);
  const samples = isDown ? bySite(clock, rows[0], rows.slice(1), label, isPercent) : bySample(clock, rows, isPercent);
  if (!samples.length) throw new Error("The table has no samples.");
  if (samples.length * clock.sites.length > MOST_VALUES) throw new Error("This table is too large for a page. Use cpgclock score.");
  if (new Set(samples.map(({ name }) => name)).size < samples.length) throw new Error("Two samples have one name. Give each its own.");
  return samples;
}
