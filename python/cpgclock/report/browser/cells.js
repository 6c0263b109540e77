// Turns the cells of one line of the grid into numbers. A cell that can't be read is a named problem.

const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/;
const COUNTS = /^(\d+)\/(\d+)$/; // methylated reads over all reads
const THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

// A line of the grid. Each cell is text, as it was entered.
const newEntry = (name = "") => ({
  name,
  values: clock.sites.map(() => ""),
  reads: clock.sites.map(() => ""),
  molecules: "",
  conversion: "",
  anchors: [],
  isCase: true,
  source: "",
  isEdited: false,
});

const isBlank = (entry) => ![entry.name, entry.molecules, entry.conversion, ...entry.values, ...entry.reads].some((cell) => cell.trim());
const isMissing = (cell) => clock.missing.includes(cell.trim().toLowerCase());
const digitsOf = (cell) => cell.trim().toLowerCase().replace("\u2212", "-").replace(/\s*%$/, "");
const isNumber = (cell) => NUMBER.test(digitsOf(cell));
const numberOf = (cell) => (isNumber(cell) ? Number(digitsOf(cell).replace(",", ".")) : NaN);

function readNumber(cell) {
  if (!isNumber(cell) && !isMissing(cell)) throw new Error("is not a number. Correct it, or leave it empty");
  return numberOf(cell);
}

function readCount(cell) {
  const count = readNumber(cell);
  if (count < 0 || count % 1 > 0 || cell.includes("%") || THOUSANDS.test(cell.trim())) {
    throw new Error("is not a count. Write a whole number with no marks");
  }
  return count;
}

function readMolecules(cell) {
  const count = readNumber(cell);
  if (count <= 0 || cell.includes("%") || THOUSANDS.test(cell.trim())) {
    throw new Error("is not a number of molecules. Write one above 0, with no thousands mark");
  }
  return count;
}

function readConversion(cell) {
  const rate = readNumber(cell.replace(/^\s*[>\u2265]/, ""));
  if (rate < 0 || rate > 100) throw new Error("is not a rate. Write a percentage");
  return rate > 1 || cell.includes("%") ? rate / 100 : rate;
}

function readValue(cell, reads, isPercent) {
  if (clock.isRaw) {
    if (cell.includes(",") && THOUSANDS.test(cell.trim())) throw new Error("may have a decimal comma or a thousands mark. Write a point");
    return readNumber(cell);
  }
  const counts = cell.trim().match(COUNTS);
  if (!counts) return readNumber(cell) / (isPercent || cell.includes("%") ? 100 : 1);
  const [methylated, depth] = counts.slice(1).map(Number);
  if (methylated > depth) throw new Error("has more methylated reads than reads");
  if (depth !== reads) throw new Error(`is a count of reads, so the site's reads have to be ${depth}`);
  return methylated / depth;
}

// Returns an entry's numbers, and its `problems`: the field, the site's place and a sentence for each.
function readEntry(entry, isPercent) {
  const problems = [];
  function read(reader, label, field, at) {
    const cell = at === undefined ? entry[field] : entry[field][at];
    try {
      return reader(cell ?? "");
    } catch (error) {
      problems.push({ field, at, text: `${label}: “${cell.slice(0, 40)}” ${error.message}.` });
      return NaN;
    }
  }
  const reads = clock.sites.map((site, at) => read(readCount, `Reads at ${site}`, "reads", at));
  const values = clock.sites.map((site, at) => read((cell) => readValue(cell, reads[at], isPercent), site, "values", at));
  const anchors = clock.anchors.map((site, at) => read((cell) => readValue(cell, NaN, isPercent), `The anchor ${site}`, "anchors", at));
  return {
    values: values.map((value, at) => (reads[at] < clock.minDepth ? NaN : value)),
    reads,
    anchors,
    molecules: read(readMolecules, "Molecules", "molecules"),
    conversion: read(readConversion, "Conversion", "conversion"),
    problems,
  };
}
