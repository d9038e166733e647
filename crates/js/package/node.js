import { readFileSync } from "node:fs";

import { initSync } from "./endroll_js.js";

initSync({ module: readFileSync(new URL("endroll_js_bg.wasm", import.meta.url)) });

export { evaluate } from "./evaluate.js";
