// Fills the grid from a file or the clipboard, and says what was and was not used.

const MOST_BYTES = 2e8; // a browser holds about twice that in one string
const MOST_CHOICES = 200; // of the unused columns, which in a whole array run to many thousands
const ROLE_LABELS = { name: "Case names", molecules: "Molecules", conversion: "Conversion" };

const showNotes = (...notes) => byId("notes").replaceChildren(...notes.filter(Boolean));
const note = (text, className = "") => element("p", { className }, text);
const namingNote = (lead, names, className) => names.length > 0 && note(`${lead}: ${listed(names)}.`, className);
const columnLabel = ({ heads }, at) => heads[at] || `column ${at + 1}, with no header`;

function rolePicker(table, others, role, column, onChoice) {
  const example = (at) => table.rows.find((row) => row[at])?.[at].slice(0, 20) ?? "empty";
  const options = others.slice(0, MOST_CHOICES).map((at) => new Option(`${columnLabel(table, at).slice(0, 40)} (${example(at)})`, at));
  const list = element("select", { id: `${role}-column` }, new Option(role === "name" ? "Choose…" : "No column", ""), ...options);
  list.value = column ?? "";
  list.onchange = () => onChoice(role, list.value ? Number(list.value) : undefined);
  return element("label", {}, ROLE_LABELS[role], list);
}

// Replaces the grid with a table by case. `earlier` are notes on how the table was come by.
function fillFromTable(table, source, earlier) {
  const columns = matchColumns(table);
  const roles = findRoles(table, columns.others);
  const entries = entriesOf(table, columns, roles, source);
  const unusedColumns = () => columns.others.filter((at) => !Object.values(roles).includes(at));
  const pickers = unusedColumns().length > 0 && element("p", { className: "pickers" },
    ...Object.keys(ROLE_LABELS).map((role) => rolePicker(table, columns.others, role, roles[role], chooseColumn)));
  const anchors = clock.anchors.length ? `, and ${Object.keys(columns.anchors).length} of its ${clock.anchors.length} anchors` : "";

  function chooseColumn(role, column) {
    roles[role] = column;
    entries.forEach((entry, row) => {
      entry[role] = table.rows[row][column] ?? "";
      if (role === "name" && SUMMARY.test(entry.name)) entry.isCase = false;
    });
    describe();
    showGrid();
    byId(`${role}-column`).focus();
  }

  function describe() {
    const summaries = entries.flatMap(({ isCase, name }, row) => (isCase ? [] : [name || `line ${row + 1}`]));
    showNotes(
      note(`${source}: ${counted(entries.length, "row")}, with ${Object.keys(columns.values).length} of the clock's ${clock.sites.length} sites${anchors}.`, "lead"),
      ...earlier,
      roles.name === undefined && note(pickers ? "Choose the column that names the cases, or type their names." : "No column names the cases. Type their names.", "caution"),
      pickers,
      namingNote("Sites with no column", clock.sites.filter((_, at) => !(at in columns.values)), "caution"),
      namingNote("Columns not used", unusedColumns().map((at) => columnLabel(table, at))),
      namingNote("Lines above the header, not used", table.skipped),
      namingNote("Not scored until you tick them, since they may be summaries", summaries, "caution"),
    );
  }

  describe();
  grid.firstCase = 0;
  setEntries([...entries]);
}

// In a table by site, a column of numbers may be a case, a count or a mean. Only the user knows.
function askForCases(table, source, earlier) {
  const candidates = [...table.heads.keys()].filter((at) => at !== table.siteColumn && table.rows.some((row) => row[at]));
  if (candidates.length > MOST_CASES) throw new Error(`This page takes up to ${MOST_CASES} cases. Use cpgclock score.`);
  const ticks = candidates.map(() => element("input", { type: "checkbox" }));
  const tickAll = element("button", { id: "tick-all", onclick: () => ticks.forEach((tick) => { tick.checked = true; }) }, "Tick all");
  const use = element("button", { id: "use-columns", className: "primary" }, "Fill the grid");
  use.onclick = () => attempt(() => {
    const cases = candidates.filter((_, k) => ticks[k].checked);
    const unused = candidates.filter((at) => !cases.includes(at)).map((at) => columnLabel(table, at));
    if (cases.length) fillFromTable(turned(table, cases), source, [...earlier, note("The table was turned, so its rows are called columns below."), namingNote("Not taken for cases", unused)]);
  });
  showNotes(
    note(`${source} has its sites in rows. Tick the columns that hold a case's methylation.`, "lead"),
    note("Leave out counts of reads and summaries. To give reads, use the template."),
    element("p", { className: "pickers" }, ...candidates.map((at, k) => element("label", {}, ticks[k], columnLabel(table, at)))),
    element("p", { className: "pickers" }, tickAll, use),
  );
  setEntries([]);
}

function fillFromText(text, source, earlier = []) {
  const table = readTable(text);
  if (table.siteColumn === undefined) fillFromTable(table, source, earlier);
  else askForCases(table, source, earlier);
}

// Adds a line for each Bismark file. A line of that name keeps its molecules and conversion.
function fillFromCoverage(files) {
  const cases = files.map(({ name, text }) => {
    try {
      return { source: name, name: name.replace(BISMARK_ENDINGS, ""), ...readCoverage(text) };
    } catch (error) {
      throw new Error(`${name}: ${error.message}`);
    }
  });
  if (new Set(cases.map(({ name }) => name)).size < cases.length) throw new Error("Two of these files are of one case. Open one, or use cpgclock score to add them up.");
  const entries = grid.entries.filter((entry) => !isBlank(entry));
  const notes = cases.flatMap(({ source, name, values, reads, lineCount, usedCount }) => {
    const existing = entries.find((entry) => entry.name.trim() === name);
    if (!existing) entries.push(newEntry(name));
    Object.assign(existing ?? entries.at(-1), { values, reads, anchors: [], source, isEdited: false });
    return [
      note(`${source}: ${usedCount} of ${counted(lineCount, "line")} are at the clock's sites.${existing ? ` They replace the values of ${name}.` : ""}`, "lead"),
      namingNote("Sites with no line", clock.sites.filter((_, at) => !values[at]), "caution"),
    ];
  });
  showNotes(...notes, note(`Positions were taken to be on ${clock.genome ?? "the clock's genome build"}. Each value is the methylated reads over all reads, of both strands.`));
  chosenEntry = entries.find((entry) => entry.name.trim() === cases[0].name);
  setEntries(entries);
}

// Returns a file's name and text, with a note if its encoding had to be assumed.
async function readFile(file) {
  const startOf = async (blob) => String.fromCharCode(...new Uint8Array(await blob.slice(0, 2).arrayBuffer()));
  const isZipped = (await startOf(file)) === "\x1f\x8b";
  const unzip = () => new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob().catch(() => {
    throw new Error(`${file.name} is damaged or cut short. Copy it again, or unzip it.`);
  });
  const blob = isZipped && file.size <= MOST_BYTES ? await unzip() : file;
  if (blob.size > MOST_BYTES) throw new Error(`${file.name} is too large for a page. Use cpgclock score.`);
  const bytes = await blob.arrayBuffer();
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[await startOf(blob)] ?? "utf-8";
  let text, encodingNote;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
    encodingNote = note("It was read as Western European text. If names look wrong, save it as “CSV UTF-8”.");
  }
  if (text.includes("\0")) throw new Error(`${file.name} is not text. Save a workbook as CSV, or copy its cells and paste them here.`);
  return { name: file.name, text, encodingNote };
}

async function fillFromFiles(chosen) {
  const files = await Promise.all(chosen.map(readFile));
  if (files.every(({ text }) => isCoverage(text))) fillFromCoverage(files);
  else if (files.length > 1) throw new Error("Open one table at a time. Only Bismark files can be opened together.");
  else fillFromText(files[0].text, files[0].name, [files[0].encodingNote]);
}

// Cells that are pasted into a field go there by position, unless they come with headers.
function fillFromClipboard(text, field) {
  const block = text.replace(/\r?\n$/, "").split(/\r?\n/).map((line) => line.split("\t"));
  const namesSites = countSites(text.split(/[\t;,"\r\n]/)) > 0;
  if (isCoverage(text)) {
    fillFromCoverage([{ name: "Pasted lines", text }]);
  } else if (field && !namesSites && holdsOnlyNumbers(block, field)) {
    pasteBlock(block, field);
    byId("by-position")?.remove();
    byId("notes").append(element("p", { id: "by-position", className: "caution" }, "Cells with no headers were placed by position. Check that each is under its own site."));
  } else {
    fillFromText(text, "Pasted table");
  }
}

// Runs a step that fills the grid. If it is refused, no result is shown until the user has seen why.
async function attempt(step) {
  byId("busy").hidden = false;
  await new Promise((resolve) => setTimeout(resolve, 30)); // so that the browser draws the sign first
  try {
    await step();
  } catch (error) {
    showProblem(`${error.message} Nothing was read.`);
  }
  byId("busy").hidden = true;
}
