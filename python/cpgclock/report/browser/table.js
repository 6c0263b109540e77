// Reads the page's one form of table: a row for each case, and the clock's sites as headers.
// A header counts only if it is one of the clock's names. Whatever else matters, the user states.

const MOST_CHARACTERS = 2e7;
const MOST_CASES = 1000;
const SEPARATORS = ["\t", ";", ","];
const SUMMARY = /^((mean|average|avg|median|stdev|stddev|standard deviation)([ _.]\D*)?|sd|std|sem|cv|min|minimum|max|maximum|sum|total)\s*(\(.*\)|:)?$/i;
const LEAST_SITES_OF_A_SUMMARY = 3; // with fewer, a case could equal the mean of the others by chance

const headerKey = (name) => name.toLowerCase().replace(/\s/g, "");
const roleKey = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const placesOf = (names) => new Map(names.map((name, at) => [headerKey(name), at]));
const SITE_PLACES = placesOf(clock.sites);
const ANCHOR_PLACES = placesOf(clock.anchors);
const READS_PLACES = new Map(["reads", "_reads", "depth", "_depth"].flatMap((ending) => [...placesOf(clock.sites.map((site) => site + ending))]));
const countSites = (cells) => cells.filter((cell) => SITE_PLACES.has(headerKey(cell))).length;

// Returns the rows that hold anything, with quotes as RFC 4180 has them.
function splitRows(text, separator) {
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${separator}\\r\\n]*))(${separator}|\\r\\n|\\r|\\n|$)`, "g");
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== separator) rows.push([]);
    if (!end) break;
  }
  return rows.filter((row) => row.some(Boolean));
}

// Returns the place and the count of the largest of `counts`, the first if several tie.
const largest = (counts) => counts.reduce((best, count, at) => (count > best.count ? { at, count } : best), { at: 0, count: 0 });

// Returns the rows under the separator that shows most of the clock's sites, and where those stand.
function findSites(text) {
  const layouts = SEPARATORS.filter((separator) => separator === "," || text.includes(separator)).map((separator) => {
    const rows = splitRows(text, separator);
    const inColumns = [];
    const inRows = rows.map((row) => row.filter((cell, at) => {
      const isSite = SITE_PLACES.has(headerKey(cell));
      if (isSite) inColumns[at] = (inColumns[at] ?? 0) + 1;
      return isSite;
    }).length);
    return { rows, row: largest(inRows), column: largest(inColumns) };
  });
  const best = largest(layouts.map(({ row, column }) => Math.max(row.count, column.count)));
  if (!best.count) {
    const ofReads = clock.takesCoverage ? " A file of reads has to be Bismark's coverage, unedited. Other formats need cpgclock score." : "";
    throw new Error(`The table has none of the clock's sites, such as ${clock.sites[0]}. Head its columns with their names, as the template does.${ofReads}`);
  }
  return layouts[best.at];
}

// Refuses rows whose cells may have moved. A name alone on its line is a case with no values.
function checkWidths(heads, rows) {
  const least = heads.findLastIndex(Boolean) + 1;
  const full = rows.filter((row) => row.length > 1);
  const usual = full.some((row) => row.length === heads.length) ? heads.length : full[0]?.length;
  const odd = full.find((row) => row.length < least || row.slice(heads.length).some(Boolean)) ?? full.find((row) => row.length !== usual);
  if (odd) {
    throw new Error(`The row “${odd[0].slice(0, 40)}” has ${odd.length} cells, where the header has ${heads.length}. Give each row a cell under each header, and no more.`);
  }
}

// Returns { heads, rows, skipped, siteColumn }. A table has a `siteColumn` only if its sites run downwards.
function readTable(text) {
  if (text.length > MOST_CHARACTERS) throw new Error("This table is too large for a page. Use cpgclock score.");
  const { rows: all, row, column } = findSites(text);
  const siteColumn = column.count > row.count ? column.at : undefined;
  let start = row.at;
  if (siteColumn !== undefined) {
    start = all.findIndex((cells) => cells.slice(siteColumn + 1).some(Boolean));
    if (start < 0 || countSites(all[start])) throw new Error("The table needs a first row that names its columns.");
  }
  const [heads, ...rows] = all.slice(start);
  checkWidths(heads, rows);
  if (siteColumn === undefined && rows.some(countSites)) throw new Error("The sites are named on more than one line. Give one table, with one header.");
  const skipped = all.slice(0, start).map((cells) => cells.find(Boolean));
  return { heads, rows: rows.map((cells) => heads.map((_, at) => cells[at] ?? "")), skipped, siteColumn };
}

// Returns a table by site as one by case, with the `columns` that the user says are cases.
function turned({ heads, rows, skipped, siteColumn }, columns) {
  return {
    heads: ["case", ...rows.map((row) => row[siteColumn])],
    rows: columns.map((at) => [heads[at], ...rows.map((row) => row[at])]),
    skipped,
  };
}

// Returns the columns of the sites, their reads and the anchors, and the `others` that hold anything.
function matchColumns({ heads, rows }) {
  const columns = { values: [], reads: [], anchors: [], others: [] };
  heads.forEach((head, column) => {
    const key = headerKey(head);
    if (clock.headers.control.includes(roleKey(head)) && rows.some((row) => row[column])) {
      throw new Error(`This page can't check the controls under “${head}”. Act on them, and remove them and that column, or use cpgclock score.`);
    }
    const matches = Object.entries({ values: SITE_PLACES, reads: READS_PLACES, anchors: ANCHOR_PLACES }).filter(([, places]) => places.has(key));
    for (const [field, places] of matches) {
      if (places.get(key) in columns[field]) throw new Error(`“${head}” is there twice. Keep one.`);
      columns[field][places.get(key)] = column;
    }
    if (!matches.length && (head || rows.some((row) => row[column]))) columns.others.push(column);
  });
  return columns;
}

// Returns the columns of names, molecules and conversion. One that is in doubt is left undefined.
function findRoles({ heads, rows }, others) {
  const headed = (keys) => others.filter((at) => keys.includes(roleKey(heads[at])));
  const names = headed(["case", "sample"]);
  const roles = { name: names.length === 1 ? names[0] : undefined };
  for (const role of ["molecules", "conversion"]) {
    const [column, second] = headed(clock.headers[role]);
    if (second !== undefined) throw new Error(`Both “${heads[column]}” and “${heads[second]}” give the ${role}. Keep one.`);
    roles[role] = column;
  }
  // The only column left can be nothing else, unless it holds numbers, as a misspelt site does.
  const rest = others.filter((at) => !Object.values(roles).includes(at));
  if (rest.length === 1 && !rows.every((row) => isNumber(row[rest[0]]) || isMissing(row[rest[0]]))) roles.name ??= rest[0];
  return roles;
}

// Returns whether each value is the mean, or each the standard deviation, of the cases above it.
function summarises(entry, cases) {
  const sites = [...entry.values.keys()].filter((at) => isNumber(entry.values[at]));
  const spread = (at) => {
    const values = cases.map((other) => numberOf(other.values[at])).filter(Number.isFinite);
    const mean = total(values.length, (k) => values[k]) / values.length;
    return { mean, sd: Math.sqrt(total(values.length, (k) => (values[k] - mean) ** 2) / (values.length - 1)) };
  };
  const equals = (statistic) => sites.every((at) => {
    const decimals = entry.values[at].match(/[.,](\d+)/)?.[1].length ?? 0;
    const above = spread(at);
    return above.sd > 0 && Math.abs(above[statistic] - numberOf(entry.values[at])) <= 0.5 * 10 ** -decimals + 1e-9;
  });
  return sites.length >= LEAST_SITES_OF_A_SUMMARY && (equals("mean") || equals("sd"));
}

// Returns a line of the grid for every row. One that may be a summary comes unticked.
function entriesOf({ rows }, columns, roles, source) {
  if (!rows.length) throw new Error("The table has a header, but no cases under it.");
  if (rows.length > MOST_CASES) throw new Error(`This page takes up to ${MOST_CASES} cases. Use cpgclock score.`);
  const entries = [];
  for (const row of rows) {
    const cell = (column) => row[column] ?? "";
    const entry = {
      ...newEntry(cell(roles.name)),
      values: clock.sites.map((_, at) => cell(columns.values[at])),
      reads: clock.sites.map((_, at) => cell(columns.reads[at])),
      anchors: clock.anchors.map((_, at) => cell(columns.anchors[at])),
      molecules: cell(roles.molecules),
      conversion: cell(roles.conversion),
      source,
    };
    const isNamedAsSummary = [entry.name, row.find(Boolean) ?? ""].some((label) => SUMMARY.test(label));
    entry.isCase = !isNamedAsSummary && !summarises(entry, entries.filter(({ isCase }) => isCase));
    entries.push(entry);
  }
  return entries;
}

// Returns the form's header as a CSV file that Excel opens in columns, in this browser's language.
function template(withReads) {
  const heads = ["case", ...clock.sites.flatMap((site) => (withReads ? [site, `${site} reads`] : [site])), "molecules", "conversion"];
  const separator = (0.5).toLocaleString().includes(",") ? ";" : ",";
  // A leading space keeps a spreadsheet from taking a name for a formula.
  return `\uFEFF${heads.map((head) => `"${head.replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`).join(separator)}\r\n`;
}
