// The grid of cases by sites. Its entries are all that is ever scored.

// A larger grid is shown a part at a time, since a browser is slow with many thousand fields.
const CASES_SHOWN = 50;
const SITES_SHOWN = 30;

const grid = { entries: [newEntry()], firstCase: 0, firstSite: 0, fields: [], resultCells: new Map() };

const hasReads = () => grid.entries.some(({ reads }) => reads.some(Boolean));
const cellOf = (entry, { field, at }) => (at === undefined ? entry[field] : entry[field][at]);

function setCell(entry, { field, at }, text) {
  if (at === undefined) entry[field] = text;
  else entry[field][at] = text;
  entry.isEdited = true;
}

// Returns the columns in their order, for the sites from `start` up to `end`.
function gridColumns(start = 0, end = clock.sites.length) {
  const sites = [...clock.sites.entries()].slice(start, end).flatMap(([at, site]) => [
    { field: "values", at, label: site },
    ...(byId("with-reads").checked ? [{ field: "reads", at, label: `${site} reads` }] : []),
  ]);
  return [{ field: "name", label: "Case" }, ...sites, { field: "molecules", label: "Molecules" }, { field: "conversion", label: "Conversion" }];
}

function statusLabel({ problems, flags, estimate }) {
  if (problems.length) return element("span", { className: "status refused", title: problems[0].text }, "not scored");
  const tone = Number.isNaN(estimate) ? "refused" : flags[0] === "ok" ? "ok" : "flagged";
  return element("span", { className: `status ${tone}`, title: flags.map((flag) => clock.meanings[flag]).join(" ") }, flags.join("+"));
}

function gridHead(columns) {
  const withReads = byId("with-reads").checked;
  const valueUnit = clock.isRaw ? "value" : byId("percent").checked ? "%" : "beta";
  const units = { name: "name", values: valueUnit, reads: "reads", molecules: "if known", conversion: "%, if known" };
  const labels = columns.filter(({ field }) => field !== "reads").map(({ field, label }) => (
    element("th", { className: field, colSpan: withReads && field === "values" ? 2 : 1, scope: "col" }, label)));
  const ends = [...(clock.anchors.length ? ["Anchors"] : []), ""].map((label) => element("th", { rowSpan: 2 }, label));
  return element("thead", {},
    element("tr", {}, ...labels, ...ends, element("th", { className: "result" }, "Result")),
    element("tr", { className: "units" }, ...columns.map(({ field }) => element("th", { className: field }, units[field])),
      element("th", { className: "result" }, clock.unit)));
}

function gridField(entry, column, row) {
  const input = element("input", { value: cellOf(entry, column), ariaLabel: `${column.label}, line ${row + 1}`, autocomplete: "off", spellcheck: false });
  if (column.field === "name") input.placeholder = "Name";
  input.oninput = () => {
    setCell(entry, column, input.value);
    showResults();
  };
  input.onkeydown = ({ key }) => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) grid.fields.find((other) => other.row === row + step && other.column === column)?.input.focus();
  };
  grid.fields.push({ input, entry, column, row });
  return input;
}

function gridLine(entry, row, columns) {
  const cells = columns.map((column) => element("td", { className: column.field }, gridField(entry, column, row)));
  const tick = element("input", { type: "checkbox", checked: entry.isCase, title: "Score this line as a case", ariaLabel: `Line ${row + 1} is a case` });
  tick.onchange = () => {
    entry.isCase = tick.checked;
    showResults();
  };
  cells[0].prepend(tick);
  const anchorCount = entry.anchors.filter((cell) => !isMissing(cell)).length;
  if (clock.anchors.length) cells.push(element("td", { className: "anchors" }, `${anchorCount} of ${clock.anchors.length}`));
  const remove = element("button", { className: "remove", title: "Remove this line", ariaLabel: `Remove line ${row + 1}` }, "×");
  remove.onclick = () => setEntries(grid.entries.filter((other) => other !== entry));
  grid.resultCells.set(entry, element("td", { className: "result" }));
  return element("tr", {}, ...cells, element("td", {}, remove), grid.resultCells.get(entry));
}

// Returns a list that chooses which `size` of the `count` cases or sites are shown, if they need one.
function pager(noun, count, size, start) {
  if (count <= size) return [];
  const options = Array.from({ length: Math.ceil(count / size) }, (_, page) => (
    new Option(`${noun} ${page * size + 1} to ${Math.min((page + 1) * size, count)} of ${count}`, page * size)));
  const list = element("select", { ariaLabel: `${noun} shown` }, ...options);
  list.value = grid[start];
  list.onchange = () => {
    grid[start] = Number(list.value);
    showGrid();
  };
  return [list];
}

function showGrid() {
  if (hasReads()) byId("with-reads").checked = true;
  if (grid.firstCase >= grid.entries.length) grid.firstCase = 0;
  grid.fields = [];
  grid.resultCells.clear();
  const columns = gridColumns(grid.firstSite, grid.firstSite + SITES_SHOWN);
  const lines = [...grid.entries.entries()].slice(grid.firstCase, grid.firstCase + CASES_SHOWN).map(([row, entry]) => gridLine(entry, row, columns));
  byId("grid").replaceChildren(gridHead(columns), element("tbody", {}, ...lines));
  byId("pagers").replaceChildren(
    ...pager("Cases", grid.entries.length, CASES_SHOWN, "firstCase"),
    ...pager("Sites", clock.sites.length, SITES_SHOWN, "firstSite"),
  );
  showResults();
}

function setEntries(entries) {
  grid.entries = entries.length ? entries : [newEntry()];
  showGrid();
}

function addLine() {
  grid.firstCase = grid.entries.length - (grid.entries.length % CASES_SHOWN);
  setEntries([...grid.entries, newEntry()]);
  grid.fields.find(({ entry }) => entry === grid.entries.at(-1)).input.focus();
}

// Gives each line its result, and marks the cells that can't be read or lie outside their site's range.
function markCells(results) {
  const resultOf = new Map(results.map((result) => [result.entry, result]));
  for (const [entry, cell] of grid.resultCells) {
    const result = resultOf.get(entry);
    const estimate = element("b", {}, Number.isFinite(result?.estimate) ? oneDecimal(result.estimate) : "");
    cell.replaceChildren(...(result ? [estimate, statusLabel(result)] : []));
  }
  for (const { input, entry, column } of grid.fields) {
    const result = resultOf.get(entry);
    const problem = result?.problems.find(({ field, at }) => field === column.field && at === column.at);
    const isOutside = column.field === "values" && result?.outside?.[column.at] > 0;
    input.ariaInvalid = Boolean(problem);
    input.classList.toggle("outside", isOutside);
    input.title = problem?.text ?? (isOutside ? "This is outside the site's range." : "");
    input.size = Math.min(Math.max(input.value.length, 1), 24);
  }
  byId("with-reads").disabled = hasReads(); // reads that are scored can't be hidden
}

// Returns whether a block has no text, such as headers, but for names under the column of names.
const holdsOnlyNumbers = (block, { column }) => (
  block.every((cells) => cells.slice(column.field === "name" ? 1 : 0).every((cell) => isNumber(cell) || isMissing(cell))));

// Fills the grid from a field onwards, as a spreadsheet does.
function pasteBlock(block, { row, column }) {
  const all = gridColumns();
  const columns = all.slice(all.findIndex(({ field, at }) => field === column.field && at === column.at));
  if (block.some((cells) => cells.length > columns.length) || row + block.length > MOST_CASES) {
    throw new Error("The pasted cells do not fit the grid from here. Copy them with their headers.");
  }
  block.forEach((cells, down) => {
    const entry = (grid.entries[row + down] ??= newEntry());
    cells.forEach((cell, at) => setCell(entry, columns[at], cell.trim()));
    if (SUMMARY.test(entry.name)) entry.isCase = false;
  });
  showGrid();
}
