// Reads one case from a Bismark coverage file, which has a line for each cytosine:
// the chromosome, the start, the end, the percentage, and the methylated and unmethylated reads.

const COVERAGE_LINE = /^(\S+)\t(\d+)\t\2\t([\d.e+-]+)\t(\d+)\t(\d+)$/;
const BISMARK_ENDINGS = /([._-](gz|txt|cov|bismark|bt2|hisat2|pe|deduplicated))+$/i;
const PERCENTAGE_TOLERANCE = 1; // points, for a percentage that was rounded to a whole number

const isCoverage = (text) => COVERAGE_LINE.test(text.trimStart().match(/^.*/)[0].trimEnd());
const positionKey = (chromosome, start) => `${chromosome.toLowerCase().replace(/^chr/, "")}:${start}`;

// Returns the counts of the lines at these positions, and how many lines the file has.
function countsAt(text, positions) {
  const counts = new Map();
  let lineCount = 0;
  for (const [line] of text.matchAll(/\S.*/g)) {
    const [, chromosome, start, percentage, methylated, unmethylated] = line.trimEnd().match(COVERAGE_LINE) ?? [];
    const depth = Number(methylated) + Number(unmethylated);
    if (!chromosome || Math.abs(percentage - (100 * methylated) / depth) > PERCENTAGE_TOLERANCE) {
      throw new Error(`“${line.slice(0, 80)}” is no line of a Bismark coverage file. It may be cut short.`);
    }
    const key = positionKey(chromosome, start);
    if (counts.has(key)) throw new Error(`${chromosome}:${start} is there twice. Give one sample's file.`);
    if (positions.has(key)) counts.set(key, { methylated: Number(methylated), depth });
    lineCount++;
  }
  return { counts, lineCount };
}

// Returns the cells of the clock's sites, each with the reads of its two strands added up.
function readCoverage(text) {
  const strands = clock.sites.map((site) => {
    const [, chromosome, start] = site.match(/^(.+):(\d+)$/) ?? [];
    return chromosome ? [positionKey(chromosome, Number(start)), positionKey(chromosome, Number(start) + 1)] : [];
  });
  if (!clock.takesCoverage) throw new Error("This clock does not name its sites by position, so the page can't read a Bismark file. Use cpgclock score.");
  const { counts, lineCount } = countsAt(text, new Set(strands.flat()));
  if (!counts.size) throw new Error(`The file has none of the clock's sites, such as ${clock.sites[0]}. Check its genome build.`);
  const { values, reads } = newEntry();
  strands.forEach((keys, at) => {
    const lines = keys.filter((key) => counts.has(key)).map((key) => counts.get(key));
    const sum = (field) => total(lines.length, (k) => lines[k][field]);
    if (lines.length) [values[at], reads[at]] = [`${sum("methylated")}/${sum("depth")}`, `${sum("depth")}`];
  });
  return { values, reads, lineCount, usedCount: counts.size };
}
