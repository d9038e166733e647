// An LZMA decoder, written from the format's specification in the LZMA SDK, for the one setting that the build
// uses. General ones are several times its size. The build checks it against the library that does the encoding.

/** How many top bits of the byte before give a literal its context. The other two settings, lp and pb, are 0. */
export const LITERAL_CONTEXT_BITS = 2;

const STATES = 12;
const FIRST_STATE_AFTER_MATCH = 7;

/** @param {number} count */
const evenOdds = (count) => new Uint16Array(count).fill(1024);

/**
 * @param {Uint8Array} input A raw stream, with no header.
 * @param {number} length How many bytes it holds.
 */
export function decompress(input, length) {
  const decoder = new RangeDecoder(input);
  const output = new Uint8Array(length);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array.from({ length: 6 }, () => evenOdds(STATES));
  const [literals, matchLengths, repeatLengths] = [0x300 << LITERAL_CONTEXT_BITS, 274, 274].map(evenOdds);
  const [slots, nearBits, lowBits] = [4 * 64, 128, 16].map(evenOdds);
  /** The last four distances, each less 1, latest first. */
  const distances = [0, 0, 0, 0];

  /** @param {Uint16Array} odds */
  const matchLength = (odds) => {
    if (!decoder.bit(odds, 0)) return 2 + decoder.tree(odds, 2, 3);
    return decoder.bit(odds, 1) ? 18 + decoder.tree(odds, 18, 8) : 10 + decoder.tree(odds, 10, 3);
  };
  /** @param {number} count */
  const newDistance = (count) => {
    const slot = decoder.tree(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + decoder.reversedTree(nearBits, base - slot, bits);
    return base + (decoder.plainBits(bits - 4) << 4) + decoder.reversedTree(lowBits, 0, 4);
  };

  for (let place = 0, state = 0; place < length;) {
    const followsMatch = state >= FIRST_STATE_AFTER_MATCH;
    if (!decoder.bit(isMatch, state)) {
      const context = place ? 0x300 * (output[place - 1] >> (8 - LITERAL_CONTEXT_BITS)) : 0;
      output[place] = decoder.literal(literals, context, followsMatch ? output[place - distances[0] - 1] : -1);
      place++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    /** Which of the four distances makes way for the one used now. */
    let age = 0;
    if (!decoder.bit(isRepeat, state)) {
      count = matchLength(matchLengths);
      distances[(age = 3)] = newDistance(count);
      state = followsMatch ? 10 : 7;
    } else {
      if (decoder.bit(isOlder, state)) age = decoder.bit(isThird, state) ? 2 + decoder.bit(isFourth, state) : 1;
      if (age || decoder.bit(isLong, state)) count = matchLength(repeatLengths);
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    }
    const distance = distances[age];
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = distance;
    for (; count > 0; count--, place++) output[place] = output[place - distance - 1];
  }
  return output;
}

/** `range` and `code` are unsigned 32-bit numbers held in signed ones, which engines keep fast. */
class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.place = 5;
    this.range = -1;
    this.code = (input[1] << 24) | (input[2] << 16) | (input[3] << 8) | input[4];
  }

  /**
   * One bit, by odds that learn from it.
   * @param {Uint16Array} odds
   * @param {number} index
   */
  bit(odds, index) {
    const bit = this.split(Math.imul(this.range >>> 11, odds[index]), false);
    odds[index] += bit ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    return bit;
  }

  /**
   * @param {number} bound
   * @param {boolean} isEven Whether both halves are `bound` wide.
   */
  split(bound, isEven) {
    const bit = this.code >>> 0 >= bound >>> 0 ? 1 : 0;
    if (bit) this.code = (this.code - bound) | 0;
    this.range = bit && !isEven ? (this.range - bound) | 0 : bound;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.input[this.place++];
    }
    return bit;
  }

  /** @param {number} count */
  plainBits(count) {
    let value = 0;
    while (count-- > 0) value = (value << 1) | this.split(this.range >>> 1, true);
    return value;
  }

  /** @type {(odds: Uint16Array, start: number, bits: number) => number} */
  tree(odds, start, bits) {
    let node = 1;
    while (node < 1 << bits) node = (node << 1) | this.bit(odds, start + node);
    return node - (1 << bits);
  }

  /** @type {(odds: Uint16Array, start: number, bits: number) => number} */
  reversedTree(odds, start, bits) {
    let value = 0;
    for (let forward = this.tree(odds, start, bits); bits-- > 0; forward >>= 1) value = (value << 1) | (forward & 1);
    return value;
  }

  /**
   * After a match, the byte that would have continued it guides the odds for as long as the bits agree.
   * @type {(odds: Uint16Array, start: number, expected: number) => number}
   */
  literal(odds, start, expected) {
    let node = 1;
    for (let shift = 7, agrees = expected >= 0; shift >= 0; shift--) {
      const guess = (expected >> shift) & 1;
      const bit = this.bit(odds, start + node + (agrees ? (1 + guess) << 8 : 0));
      node = (node << 1) | bit;
      agrees &&= bit === guess;
    }
    return node & 0xff;
  }
}
