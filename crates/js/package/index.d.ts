export interface Evaluation {
  /** Each figure's number, by its name. Chances run from 0 to 1. A figure with no exact number is left out. */
  figures: Record<string, number>;
  /** The verdict and the result, in plain English. Its wording may change in any release. */
  sentence: string;
  /** Warnings, and a line for each key of the link that was left out. */
  notices: string[];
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
