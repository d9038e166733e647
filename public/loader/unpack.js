// A release's wasm file holds the real one, packed, as its only section: see `docs/performance.md`.

import { decompress } from "./lzma.js";
import { STRAND_COUNT, weave } from "./strands.js";

export const SECTION = "endroll";

/**
 * @param {ArrayBuffer} packed In 32 bits each: the file's length, where its functions start, and where each strand
 *   ends. Then all the strands, as one LZMA stream.
 */
export function unpack(packed) {
  const header = new Uint32Array(packed, 0, 2 + STRAND_COUNT);
  const [length, codeStart, ...ends] = header;
  const wasm = new Uint8Array(length);
  weave(decompress(new Uint8Array(packed, header.byteLength), ends[STRAND_COUNT - 1]), [0, ...ends], wasm, codeStart);
  return wasm;
}
