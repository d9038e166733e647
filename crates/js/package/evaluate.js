import { evaluate as evaluateToJson } from "./endroll_js.js";

/** @type {import("./index.d.ts").evaluate} */
export function evaluate(link) {
  if (typeof link !== "string") throw new TypeError("evaluate takes a link, as a string.");
  const answer = JSON.parse(evaluateToJson(link));
  if (answer.code) throw Object.assign(new Error(answer.message), { code: answer.code });
  return answer;
}
