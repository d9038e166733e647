// Bundlers copy the wasm beside their output, and browsers fetch it from there.
import init from "./endroll_js.js";

await init();

export { evaluate } from "./evaluate.js";
