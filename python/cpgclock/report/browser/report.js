// Fills the report of one case, as case.py does for `score`. The sentences are those of `clock.wording`.

const say = (key, fields = {}) => clock.wording[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
const oneDecimal = (value) => value.toFixed(1);
const boundsText = ({ lower, upper }) => say("bounds", { lower: oneDecimal(lower), upper: oneDecimal(upper) });
const estimateText = ({ estimate }) => (Number.isNaN(estimate) ? say("no_estimate") : `${oneDecimal(estimate)} ${clock.unit}`);

function ratioFields(ratio, limit) {
  const isOlder = ratio >= 1;
  const times = isOlder ? ratio : 1 / ratio;
  const [older, younger] = [say("older", { limit }), say("younger", { limit })];
  const cap = Number(clock.caps[2 * clock.limits.indexOf(limit) + (isOlder ? 0 : 1)]);
  const figure = times.toFixed(times < 10 ? 1 : 0);
  return {
    times: times > cap ? say("capped", { times: figure }) : figure,
    favoured: isOlder ? older : younger,
    other: isOlder ? younger : older,
  };
}

const oddsText = (ratio, limit) => say("odds", ratioFields(ratio, limit));

function evidenceOf(result) {
  if (Number.isNaN(result.estimate) || result.isSuspect) return [];
  return clock.limits.map((limit, at) => {
    const ratio = result.ratios[at];
    const texts = Number.isNaN(ratio) ? [say("no_ratio")] : [element("strong", {}, oddsText(ratio, limit)), " ", say("ratio", ratioFields(ratio, limit))];
    return [say("ratio_heading", { limit }), ...texts];
  });
}

// Says how many reads there were, and what was assumed of the molecules behind them.
function depthFindings(result) {
  const reads = result.reads.filter(Number.isFinite);
  const hasMolecules = !Number.isNaN(result.molecules);
  if (isFromArray(result)) return hasMolecules ? [["Molecules", "Not used, since the values are from an array."]] : [];
  if (!reads.length && !hasMolecules) return [["Reads", say("not_given")]];
  return [
    ["Reads", reads.length ? say("reads_range", { least: Math.min(...reads), most: Math.max(...reads) }) : say("not_given")],
    ["Molecules", hasMolecules ? say("molecules", { count: result.molecules.toFixed(0) }) : say("no_molecules")],
  ];
}

function findingsOf(result) {
  const sitesWhere = (holds) => listed(clock.sites.filter((_, at) => holds(at)));
  return [
    ["Missing sites", sitesWhere((at) => Number.isNaN(result.values[at]))],
    ["Outside their range", sitesWhere((at) => result.outside[at] > 0)],
    ...depthFindings(result),
    ["Conversion", Number.isNaN(result.conversion) ? say("not_given") : `${oneDecimal(100 * result.conversion)}%`],
    ["Controls", "This page does not check controls or replicates."],
  ].filter(([, text]) => text);
}

function showFacts(id, facts) {
  byId(id).replaceChildren(...facts.flatMap(([heading, ...texts]) => [element("dt", {}, heading), element("dd", {}, ...texts)]));
}

function showPicture(result) {
  const picture = byId("picture");
  if (!picture) return;
  picture.hidden = Number.isNaN(result.estimate) || result.isSuspect;
  for (const name of ["estimate", "lower", "upper"]) {
    picture.style.setProperty(`--${name}`, result[name]);
    picture.querySelector(`.${name}`).textContent = oneDecimal(result[name]);
  }
}

function showValues({ entry, values, outside }) {
  const unit = clock.isRaw || !byId("percent").checked ? "" : "%";
  byId("values").replaceChildren(...clock.sites.slice(0, clock.mostListed).map((site, at) => {
    const cell = entry.values[at].trim();
    const value = isNumber(cell) && !cell.includes("%") ? cell + unit : cell || say("no_value");
    const reads = isMissing(entry.reads[at]) ? "" : say("reads", { reads: entry.reads[at].trim() });
    const isMarked = Number.isNaN(values[at]) || outside[at] > 0;
    return element("li", { className: isMarked ? "marked" : "" }, element("span", {}, site), element("b", {}, value), element("i", {}, reads));
  }));
}

function sourceText({ source, isEdited }) {
  if (!source) return "Entered on the page";
  return isEdited ? `${source}, edited on the page` : source;
}

function showDate() {
  const now = new Date();
  byId("date").textContent = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

function showReport(result) {
  const { entry, flags } = result;
  const hasEstimate = !Number.isNaN(result.estimate);
  const reasons = hasEstimate ? flags.filter((flag) => clock.suspect.includes(flag)) : flags;
  const interval = hasEstimate && clock.level ? ` ${say("interval", { level: clock.level, bounds: boundsText(result) })}` : "";
  byId("case-name").textContent = entry.name.trim();
  byId("source").textContent = sourceText(entry);
  showDate();
  byId("caution").hidden = !reasons.length;
  byId("caution-lead").textContent = say(hasEstimate ? "suspect" : "refused");
  showFacts("reasons", reasons.map((flag) => [flag, clock.meanings[flag]]));
  byId("answer").textContent = `${entry.name.trim()}: ${estimateText(result)}${interval}.`;
  showPicture(result);
  showFacts("evidence", evidenceOf(result));
  byId("definition").hidden = !result.ratios.some(Number.isFinite);
  showFacts("checks", [
    ...flags.filter((flag) => !reasons.includes(flag)).map((flag) => [flag, clock.meanings[flag]]),
    ["Coverage", say("coverage", { share: Math.floor((100 * result.coverage).toFixed(6)) })],
    ...findingsOf(result),
  ]);
  showValues(result);
}
