// The kill-odds engine under Criterion, beside the numpy baseline.

import { execFileSync } from "node:child_process";
import { duration, rounded, table } from "./table.js";

/**
 * `id` names the case in `crates/formulas/benches`. A budget is in milliseconds.
 * @type {{ id: string, name: string, budget: number }[]}
 */
const CASES = [
  { id: "small", name: "Engine: 1–30 at 50%, 200 HP", budget: 0.1 },
  { id: "medium", name: "Engine: 2,000–3,500 at 90%, 80,000 HP", budget: 0.05 },
  { id: "boss", name: "Engine: 8,000–20,000, 30 million HP", budget: 0.2 },
  { id: "wide", name: "Engine: 1–2,000,000 at 90%, 5 million HP", budget: 20 },
  { id: "rare_hits", name: "Engine: 1–30 at 1%, 2.1 billion HP", budget: 33 },
  { id: "criticals_short", name: "Engine: three lines with criticals, 400,000 HP", budget: 15 },
  { id: "criticals_bracket", name: "Engine: the same, the mean to 1% only", budget: 1 },
  { id: "criticals_boss", name: "Engine: three lines with criticals, 2.1 billion HP", budget: 3 },
];

/** @param {string} command @param {string[]} words */
function output(command, ...words) {
  return execFileSync(command, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** @param {(name: string) => boolean} isWanted */
export function measureNative(isWanted) {
  const python = process.env.NUMPY_PYTHON ?? "python3";
  const rust = output("rustc", "--version").split(" ")[1];
  const numpy = output(python, "-c", "import numpy; print(numpy.__version__)").trim();
  const columns = ["Fight", "Endroll", "numpy", "Faster by", "Budget"];
  const print = table(`Native, Rust ${rust} and numpy ${numpy}, medians:`, columns);
  for (const { id, name, budget } of CASES.filter(({ name }) => isWanted(name))) {
    const bench = `bench --quiet --locked -p endroll-formulas --bench kill_odds -- --output-format bencher ^${id}$`;
    const nanoseconds = output("cargo", ...bench.split(" ")).match(/bench: +([\d,]+) ns/)?.[1];
    const ours = Number(nanoseconds?.replaceAll(",", "")) / 1e6;
    /** @type {{ ms: number, finished: boolean } | null} */
    const theirs = JSON.parse(output(python, "crates/formulas/benches/numpy_baseline.py", id));
    const over = theirs?.finished ? "" : "over ";
    const beside = theirs ? [over + duration(theirs.ms), `${over}${rounded(theirs.ms / ours)}×`] : ["", ""];
    print([name, duration(ours), ...beside, duration(budget)], !(ours <= budget) && "missed");
  }
}
