// The form, the table of results and the report. Users' text only ever becomes text nodes.

const MOST_TYPED = 60;
const byId = (id) => document.getElementById(id);
const clock = JSON.parse(byId("clock").textContent);
// A table is read at the model's sites and then at the anchors.
const modelSites = clock.sites;
clock.sites = [...new Set([...modelSites, ...clock.anchors])];
clock.places = new Map(clock.sites.map((site, at) => [siteKey(site), at]));
let results = [];

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function passesTests() {
  const { inputs, outputs, tolerance } = clock.tests;
  const found = runGraph(clock.graph, Object.fromEntries(Object.entries(inputs).map(([name, { shape, data }]) => [name, tensor(shape, data)])));
  return Object.entries(outputs).every(([name, { data }]) => data.map(Number).every((expected, at) => {
    const actual = found[name].data[at];
    return Number.isNaN(expected) ? Number.isNaN(actual) : Math.abs(actual - expected) <= tolerance * (1 + 1e-3 * Math.abs(expected));
  }));
}

function score(samples) {
  const atSites = (sites, read) => tensor([samples.length, sites.length], samples.flatMap((sample) => sites.map((site) => read(sample, clock.places.get(siteKey(site))))));
  const found = runGraph(clock.graph, {
    betas: atSites(modelSites, (sample, at) => sample.betas[at]),
    depth: atSites(modelSites, (sample, at) => sample.depth[at]),
    anchors: atSites(clock.anchors, (sample, at) => (sample.depth[at] >= 0 ? NaN : sample.betas[at])),
  });
  return samples.map((sample, at) => {
    const row = { sample: sample.name, conversion: sample.conversion, depth: sample.depth.filter((x) => x >= 0) };
    for (const name of ["estimate", "lower", "upper", "coverage"]) row[name] = found[name].data[at];
    for (const name of ["p_older", "lr_older"]) row[name] = clock.limits.map((_, k) => found[name].data[at * clock.limits.length + k]);
    const more = { unnormalised: clock.isNormalising, cross_platform: clock.isFromArrays && row.depth.length, poor_conversion: row.conversion < clock.minConversion };
    const flags = [clock.statuses[found.status.data[at]], ...Object.keys(more).filter((flag) => more[flag] && !Number.isNaN(row.estimate))];
    return { ...row, status: flags.filter((flag) => flag !== "ok").join("+") || "ok" };
  });
}

const shown = (value) => (Number.isNaN(value) ? "" : value.toFixed(1));
const percent = (share) => `${Number((100 * share).toFixed(1))}%`;

function ratioText(ratio, limit) {
  if (Number.isNaN(ratio)) return "The clock's data does not support one.";
  const [side, times] = ratio >= 1 ? ["at least", ratio] : ["under", 1 / ratio];
  return `${times.toFixed(times < 10 ? 1 : 0)}${times > clock.cap * (1 - 1e-9) ? " or more" : ""} to 1 for ${side} ${limit}`;
}

function showReport(row) {
  const fill = (id, pairs) => byId(id).replaceChildren(...pairs.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
  const hasAge = !Number.isNaN(row.estimate);
  const interval = clock.level ? ` (${percent(clock.level)} interval ${shown(row.lower)} to ${shown(row.upper)})` : "";
  byId("answer").textContent = `${row.sample}: ${hasAge ? `${shown(row.estimate)} ${clock.unit}${interval}` : "No estimate"}.`;
  fill("evidence", hasAge ? clock.limits.map((limit, at) => [`Likelihood ratio at ${limit}`, ratioText(row.lr_older[at], limit)]) : []);
  fill("checks", [
    ...row.status.split("+").map((flag) => [flag, clock.meanings[flag]]),
    ["Coverage", `${Math.round(100 * row.coverage)}% of the clock's weight was measured.`],
    ["Reads", row.depth.length ? `${Math.min(...row.depth)} to ${Math.max(...row.depth)} at a site.` : "Not given, so the interval does not allow for few reads."],
    ["Conversion", Number.isNaN(row.conversion) ? "Not given." : percent(row.conversion)],
    ["Controls", "This page does not check controls or replicates."],
  ]);
  byId("report").hidden = byId("print").hidden = false;
}

function showResults() {
  const ratios = (row) => row.lr_older.map((ratio, at) => (Number.isNaN(ratio) ? "" : ratioText(ratio, clock.limits[at])));
  const heads = ["sample", "estimate", "lower", "upper", ...clock.limits.map((limit) => `ratio at ${limit}`), "status", ""];
  const lines = results.map((row) => {
    const button = element("button", "Report");
    button.onclick = () => showReport(row);
    const cells = [row.sample, shown(row.estimate), shown(row.lower), shown(row.upper), ...ratios(row), row.status, button];
    return element("tr", ...cells.map((cell) => element("td", cell)));
  });
  if (results.length > 1) byId("results").append(element("tr", ...heads.map((head) => element("th", head))), ...lines);
  showReport(results[0]);
}

// An age never stays on the page beside input that it is not from.
function clear() {
  results = [];
  for (const id of ["results", "problem", "answer"]) byId(id).replaceChildren();
  byId("report").hidden = byId("print").hidden = true;
}

function run(read) {
  clear();
  try {
    const isPercent = byId("percent").checked && !clock.isRaw;
    const samples = read(isPercent);
    if (isPercent && !samples.some(({ betas }) => betas.some((x) => x > 0.011)) && samples.some(({ betas }) => betas.some((x) => x > 0))) {
      throw new Error("No value is above 1.1%. If these are betas, say so above.");
    }
    results = score(samples);
    showResults();
  } catch (error) {
    byId("problem").textContent = error.message;
  }
}

function buildForm() {
  const field = (label, hint) => Object.assign(element("input"), { ariaLabel: label, placeholder: hint, inputMode: "decimal", autocomplete: "off" });
  const typed = modelSites.length > MOST_TYPED ? [] : modelSites.map((site) => [field(site, "value"), field(`Reads at ${site}`, "reads")]);
  byId("sites").append(...typed.map((inputs, at) => element("div", element("span", clock.sites[at]), ...inputs)));
  byId("typing").hidden = !typed.length;
  byId("scales").hidden = clock.isRaw;
  byId("score-typed").onclick = () => run((isPercent) => {
    const sites = new Map(typed.map(([value, reads], at) => [at, [{ beta: value.value, depth: reads.value }]]));
    return [makeSample(clock, byId("name").value, sites, byId("conversion").value, isPercent)];
  });
  byId("score-pasted").onclick = () => run((isPercent) => readTable(clock, byId("pasted").value, isPercent));
  byId("file").onchange = ({ target }) => {
    const reader = new FileReader();
    const [file] = target.files;
    reader.onload = () => {
      byId("pasted").value = reader.result;
      run((isPercent) => readTable(clock, byId("pasted").value, isPercent, file.name));
    };
    reader.readAsText(file.slice(0, MOST_CHARACTERS + 1));
    target.value = "";
  };
  byId("inputs").oninput = clear;
  byId("print").onclick = () => window.print();
  byId("inputs").disabled = false;
}

byId("proof").textContent = "The clock fails its own test cases, so this page gives no age. Get it again from its author.";
if (passesTests()) {
  byId("proof").textContent = `The clock's ${clock.tests.inputs.betas.shape[0]} test cases pass in this browser.`;
  buildForm();
}
