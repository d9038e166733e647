// A wasm file, sorted into strands by what its bytes mean.
//
// Opcodes, local numbers and addresses each follow patterns of their own, which a compressor finds far better
// when they are not interleaved. Each byte of the first strand names a form, and each form takes its number from
// another strand. `scripts/lib/pack-wasm.js` does the sorting.

export const [CODES, SIZES, OFFSETS, CONSTANTS, ADDRESSES, READS, WRITES, BRANCHES, CALLS, WIDE, REST] =
  Array(11).keys();
export const STRAND_COUNT = REST + 1;

/**
 * Fixed bytes, one LEB128 number from a strand, and perhaps one more fixed byte.
 * @typedef {{ before: number[], strand: number, after: number[] }} Form
 */

/** @type {(before: number[], strand: number, after?: number[]) => Form} */
const form = (before, strand, after = []) => ({ before, strand, after });

/** Loads and stores: an opcode, and the alignment that it mostly has. */
const ACCESSES = [
  0x2802, 0x3602, 0x2902, 0x2903, 0x3702, 0x3703, 0x2b03, 0x3903, 0x2d00, 0x3a00, 0x2f01, 0x3b01, 0x2800, 0x3600,
  0x2900, 0x3700,
];

/** The first that fits is used. Source: the WebAssembly specification, "Binary Format". */
export const FORMS = [
  form([], SIZES), // a function's length
  form([0x41], ADDRESSES), // i32.const, three bytes or more
  form([0x41], OFFSETS, [0x6a]), // i32.const, i32.add
  form([0x41], CONSTANTS),
  form([0x42], WIDE), // i64.const
  form([0x20], READS), // local.get
  form([0x21], WRITES), // local.set
  form([0x22], WRITES), // local.tee
  form([0x0c], BRANCHES),
  form([0x0d], BRANCHES),
  form([0x10], CALLS),
  ...ACCESSES.map((access) => form([access >> 8, access & 0xff], OFFSETS)),
];

/** Codes below this stand for themselves. The one after the last form says that the next code does. */
export const FIRST_FORM = 0xd8;
export const ESCAPE = FIRST_FORM + FORMS.length;

/**
 * @param {Uint8Array} strands End to end.
 * @param {number[]} starts Where each of them starts.
 * @param {Uint8Array} wasm Gets the file.
 * @param {number} codeStart Where its functions start. What comes before and after them is the last strand.
 */
export function weave(strands, starts, wasm, codeStart) {
  const next = [...starts];
  let place = codeStart;
  while (next[CODES] < starts[CODES + 1]) {
    const code = strands[next[CODES]++];
    if (code < FIRST_FORM || code === ESCAPE) {
      wasm[place++] = code === ESCAPE ? strands[next[CODES]++] : code;
      continue;
    }
    const { before, strand, after } = FORMS[code - FIRST_FORM];
    for (let index = 0; index < before.length; index++) wasm[place++] = before[index];
    while ((wasm[place++] = strands[next[strand]++]) & 0x80);
    if (after.length > 0) wasm[place++] = after[0];
  }
  const rest = strands.subarray(starts[REST]);
  wasm.set(rest.subarray(0, codeStart));
  wasm.set(rest.subarray(codeStart), place);
}
