export interface Evaluation {
  /** Each figure's number, by its name. Chances run from 0 to 1. A figure with no exact number is left out. */
  figures: Record<string, number>;
  /** The verdict and the result, in plain English. Its wording may change in any release. */
  sentence: string;
  /** Warnings, and a line for each key of the link that was left out. */
  notices: string[];
  /** The page's tables, the one that decides first, and then those of each tool in the link. */
  tables: Table[];
}

/** A whole table, with the rows and columns that the page folds away. Its wording may change in any release. */
export interface Table {
  /** The id of its section, as in a link's `section`. A section can hold several tables. */
  id: string;
  /** Absent for a table of the page itself. */
  tool?: "compare" | "helps" | "sweep" | "solve";
  /** The section's title, and the table's own caption. Either can be empty. */
  title: string;
  caption: string;
  columns: string[];
  /** A cell for each column. The first names the row. A ranking has its best row first. */
  rows: Cell[][];
}

export interface Cell {
  /** As the page shows it: "1.2m", "25%". */
  text: string;
  /** The unrounded number, with chances from 0 to 1. Absent for words and for a range. */
  value?: number;
  /** The small print under the text. */
  detail?: string;
  /** Where the cell leads, from `#` on. Give it to `evaluate`, or put the site's address before it. */
  link?: string;
}

/** What `evaluate` throws for a link that it refuses. */
export interface RefusedLink extends Error {
  code: "unknown_page" | "newer_version" | "too_long" | "no_calculation";
}

/**
 * Works out all that the site would show for a link.
 * @param link A whole address, or the part from `#` on.
 * @throws {RefusedLink}
 */
export function evaluate(link: string): Evaluation;
