// The other half of `public/loader/unpack.js`.

// @ts-expect-error The package has no types.
import lzma from "lzma-purejs";
import { LITERAL_CONTEXT_BITS } from "../../public/loader/lzma.js";
import { ADDRESSES, CODES, ESCAPE, FIRST_FORM, FORMS, REST, SIZES, STRAND_COUNT } from "../../public/loader/strands.js";
import { SECTION, unpack } from "../../public/loader/unpack.js";

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");
const CODE_SECTION = 10;
const LZMA_HEADER_BYTES = 13;

/**
 * Gives a valid wasm file whose one custom section holds `wasm`. Throws unless it unpacks to the same bytes.
 * @param {Buffer} wasm
 */
export function pack(wasm) {
  const [start, end] = findFunctions(wasm);
  const strands = unravel(wasm.subarray(start, end)).map((strand) => Buffer.from(strand));
  strands[REST] = Buffer.concat([wasm.subarray(0, start), wasm.subarray(end)]);
  const ends = strands.map((_, index) => Buffer.concat(strands.slice(0, index + 1)).length);
  const settings = { lc: LITERAL_CONTEXT_BITS, lp: 0, pb: 0, fb: 273, d: 22 };
  const stream = Buffer.from(lzma.compressFile(Buffer.concat(strands), null, settings)).subarray(LZMA_HEADER_BYTES);
  const packed = Buffer.concat([Buffer.from(Uint32Array.of(wasm.length, start, ...ends).buffer), stream]);
  if (!wasm.equals(unpack(Uint8Array.from(packed).buffer))) throw new Error("The packed wasm does not unpack.");

  const section = Buffer.concat([leb128(SECTION.length), Buffer.from(SECTION), packed]);
  return Buffer.concat([EMPTY_MODULE, Buffer.of(0), leb128(section.length), section]);
}

/** @param {Buffer} wasm */
function findFunctions(wasm) {
  for (let place = EMPTY_MODULE.length; place < wasm.length;) {
    const size = readNumber(wasm, place + 1);
    if (wasm[place] === CODE_SECTION) return [readNumber(wasm, size.end).end, size.end + size.value];
    place = size.end + size.value;
  }
  throw new Error("The wasm has no code.");
}

/**
 * A byte that is mistaken for an opcode costs only compression.
 * @param {Buffer} code
 */
function unravel(code) {
  /** @type {number[][]} */
  const strands = Array.from({ length: STRAND_COUNT }, () => []);
  for (let place = 0, functionEnd = 0; place < code.length;) {
    const startsFunction = place === functionEnd;
    if (startsFunction) functionEnd = readNumber(code, place).end + readNumber(code, place).value;
    const index = FORMS.findIndex(({ before, strand, after }) => {
      if (startsFunction !== (strand === SIZES) || !before.every((byte, at) => code[place + at] === byte)) return false;
      const { end } = readNumber(code, place + before.length);
      const isLongEnough = strand !== ADDRESSES || end - place - before.length >= 3;
      return isLongEnough && end + after.length <= functionEnd && after.every((byte) => code[end] === byte);
    });
    if (index < 0) {
      strands[CODES].push(...(code[place] < FIRST_FORM ? [] : [ESCAPE]), code[place++]);
      continue;
    }
    const { before, strand, after } = FORMS[index];
    const { end } = readNumber(code, place + before.length);
    strands[CODES].push(FIRST_FORM + index);
    strands[strand].push(...code.subarray(place + before.length, end));
    place = end + after.length;
  }
  return strands;
}

/** @type {(bytes: Buffer, place: number) => { value: number, end: number }} */
function readNumber(bytes, place) {
  if (!(bytes[place] & 0x80)) return { value: bytes[place], end: place + 1 };
  const { value, end } = readNumber(bytes, place + 1);
  return { value: value * 0x80 + (bytes[place] & 0x7f), end };
}

/** @type {(value: number) => Buffer} */
function leb128(value) {
  return value < 0x80 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 0x7f) | 0x80), leb128(value >> 7)]);
}
