// The list of results, and the page's controls.

let results = [];
let chosenEntry; // whose report is shown

function showProblem(text) {
  byId("problem-text").textContent = text;
  byId("problem").hidden = !text;
  // An age never stays on the page beside a file that it is not from.
  for (const id of ["notes", "scores"]) byId(id).hidden = Boolean(text);
  if (text) markCells([]);
}

function resultLine(result) {
  const { entry, problems } = result;
  const name = element("span", { className: "name" }, entry.name.trim() || `Line ${grid.entries.indexOf(entry) + 1}`);
  if (problems.length) {
    return element("li", { className: "unscored" }, name, element("span", { className: "estimate" }, "Not scored"), element("span", { className: "detail" }, problems[0].text));
  }
  const hasEstimate = !Number.isNaN(result.estimate);
  const ratios = clock.limits.flatMap((limit, at) => (Number.isNaN(result.ratios[at]) ? [] : [oddsText(result.ratios[at], limit)]));
  const button = element("button", { ariaPressed: entry === chosenEntry, title: "Show this case's report" },
    name,
    element("span", { className: "estimate" }, estimateText(result)),
    statusLabel(result),
    element("span", { className: "interval" }, hasEstimate && clock.level ? boundsText(result) : ""),
    ...ratios.map((text) => element("span", { className: "detail" }, text)));
  button.onclick = () => {
    chosenEntry = entry;
    for (const other of byId("results").querySelectorAll("button")) other.ariaPressed = other === button;
    showReport(result);
    byId("sheet").scrollIntoView();
  };
  return element("li", {}, button);
}

function showResults() {
  showProblem("");
  const isPercent = byId("percent").checked;
  const wrongScale = scaleProblem(grid.entries, isPercent);
  results = wrongScale ? [] : scoreEntries(grid.entries, isPercent);
  const scored = results.filter(({ problems }) => !problems.length);
  const chosen = scored.find(({ entry }) => entry === chosenEntry) ?? scored[0];
  chosenEntry = chosen?.entry;
  markCells(results);
  byId("scale-problem").textContent = wrongScale;
  byId("results").replaceChildren(...results.map(resultLine));
  byId("no-results").hidden = results.length > 0;
  byId("sheet").hidden = !chosen;
  if (chosen) showReport(chosen);
}

function saveTemplate() {
  const address = URL.createObjectURL(new Blob([template(byId("with-reads").checked)], { type: "text/csv" }));
  element("a", { href: address, download: "cases.csv" }).click();
  URL.revokeObjectURL(address);
}

function openFiles(list) {
  const files = [...list];
  if (files.length) attempt(() => fillFromFiles(files));
}

function onPaste(event) {
  const text = event.clipboardData.getData("text/plain");
  const field = grid.fields.find(({ input }) => input === event.target);
  if (!text.trim() || (field && !/[\t\n]/.test(text.replace(/\r?\n$/, "")))) return; // one cell is pasted as usual
  event.preventDefault();
  attempt(() => fillFromClipboard(text, field));
}

function start() {
  byId("with-reads").checked = clock.isFromReads;
  for (const id of ["percent", "beta", "with-reads"]) byId(id).onchange = showGrid;
  byId("open").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    openFiles(target.files);
    target.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  };
  document.addEventListener("paste", onPaste);
  byId("save-template").onclick = saveTemplate;
  byId("add").onclick = addLine;
  byId("clear").onclick = () => {
    showNotes();
    setEntries([]);
  };
  byId("dismiss").onclick = showResults;
  byId("print").onclick = () => window.print();
  window.onbeforeprint = showDate;
  byId("inputs").disabled = false;
  showGrid();
}

byId("proof").textContent = "The clock fails its own test cases, so this page gives no age. Get it again from its author.";
if (passesTests()) {
  byId("proof").textContent = `The clock's ${clock.tests.inputs.betas.shape[0]} test cases pass in this browser.`;
  byId("proof").className = "passed";
  start();
}
