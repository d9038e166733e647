// A development server, such as Vite's, moves a package's scripts and leaves its wasm behind. So this holds a copy.
import init from "./endroll_js.js";
import base64 from "./endroll_js_bg.base64.js";

await init({ module_or_path: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });

export { evaluate } from "./evaluate.js";
