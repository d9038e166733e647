// Markdown tables, printed a row at a time.

export const tally = { rows: 0, missed: /** @type {string[]} */ ([]) };

/**
 * Gives a function that prints one row. The caption and the headings wait for the first.
 * @param {string} caption @param {string[]} columns The last is the budget.
 * @returns {(cells: string[], miss: string | false) => void} `miss` says how the row missed its budget, if it did.
 */
export function table(caption, columns) {
  const line = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |\n`;
  let heading = `\n${caption}\n\n${line(columns)}${line(columns.map((_, index) => (index ? "--:" : "---")))}`;
  return (cells, miss) => {
    process.stdout.write(heading + line(miss ? [...cells.slice(0, -1), `**${cells.at(-1)}: ${miss}**`] : cells));
    heading = "";
    tally.rows++;
    if (miss) tally.missed.push(cells[0]);
  };
}

/** To two figures, which is all that a timing has. @param {number} number */
export function rounded(number) {
  return number.toLocaleString("en", { maximumSignificantDigits: 2 });
}

/** @param {number} ms */
export function duration(ms) {
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

/** @param {number[]} numbers */
export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
}
