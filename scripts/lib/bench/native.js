// The kill-odds engine under Criterion, beside the numpy baseline.

import { execFileSync } from "node:child_process";
import { duration, rounded } from "./table.js";

/**
 * `id` names the case in `crates/formulas/benches`. A budget is a least `speedUp` over numpy, or a most `ms`.
 * @type {{ id: string, name: string, speedUp?: number, ms?: number }[]}
 */
const CASES = [
  { id: "small", name: "1–30 at 50%, 200 HP", speedUp: 1 },
  { id: "medium", name: "2,000–3,500 at 90%, 80,000 HP", speedUp: 30 },
  { id: "boss", name: "8,000–20,000, 30 million HP", ms: 10 },
  { id: "wide", name: "1–2,000,000 at 90%, 5 million HP" },
  { id: "rare_hits", name: "1–30 at 1%, 2.1 billion HP" },
  { id: "criticals_short", name: "Three lines with criticals, 400,000 HP" },
  { id: "criticals_bracket", name: "The same, the mean to 1% only" },
  { id: "criticals_boss", name: "Three lines with criticals, 2.1 billion HP" },
];

/** @param {string} command @param {string[]} words */
function output(command, ...words) {
  return execFileSync(command, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** @returns {import("./table.js").Table} */
export function measureNative() {
  console.error("==> Timing the engine");
  const bench = "bench --quiet --locked -p endroll-formulas --bench kill_odds -- --output-format bencher";
  const lines = output("cargo", ...bench.split(" ")).matchAll(/^test (\w+) \.\.\. bench: +([\d,]+) ns/gm);
  const engine = Object.fromEntries([...lines].map(([, id, ns]) => [id, Number(ns.replaceAll(",", "")) / 1e6]));

  console.error("==> Timing numpy");
  /** @type {{ version: string, cases: Record<string, { ms: number, finished: boolean } | undefined> }} */
  const numpy = JSON.parse(output(process.env.NUMPY_PYTHON ?? "python3", "crates/formulas/benches/numpy_baseline.py"));

  const rows = CASES.map(({ id, name, speedUp, ms = Infinity }) => {
    const [ours, theirs] = [engine[id], numpy.cases[id]];
    const over = theirs?.finished ? "" : "over ";
    const beside = theirs ? [over + duration(theirs.ms), `${over}${rounded(theirs.ms / ours)}×`] : ["", ""];
    const budget = speedUp ? `${speedUp}×` : ms < Infinity ? duration(ms) : "";
    const met = ours <= (speedUp ? (theirs?.ms ?? 0) / speedUp : ms);
    return { cells: [name, duration(ours), ...beside, budget], met };
  });
  const rust = output("rustc", "--version").split(" ")[1];
  const caption = `Native, Rust ${rust} and numpy ${numpy.version}, medians:`;
  return { caption, columns: ["Fight", "Endroll", "numpy", "Faster by", "Budget"], rows };
}
