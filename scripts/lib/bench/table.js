/**
 * @typedef {object} Table
 * @property {string} caption
 * @property {string[]} columns The last is the budget.
 * @property {{ cells: string[], met: boolean }[]} rows
 */

/** @param {Table} table */
export function markdown({ caption, columns, rows }) {
  const line = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  const body = rows.map(({ cells, met }) => line(met ? cells : [...cells.slice(0, -1), `**${cells.at(-1)}: missed**`]));
  return [caption, "", line(columns), line(columns.map((_, index) => (index ? "--:" : "---"))), ...body].join("\n");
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
