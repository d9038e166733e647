// Compares two builds of a crate by rustdoc's JSON. Usage: node public-api.js BEFORE.json AFTER.json
import { readFileSync } from "node:fs";

/** @typedef {{ name: string, attrs: unknown[], inner: Record<string, any> }} Item */
/** @typedef {{ root: number, index: Record<number, Item> }} Crate */

/**
 * A type or a signature, without what a caller cannot see: ids, private paths and the names of parameters.
 * @param {unknown} shape
 */
function outline(shape) {
  return JSON.stringify(shape, (key, value) => {
    if (key === "path" && typeof value === "string") return value.split("::").at(-1);
    if (key === "inputs" && Array.isArray(value))
      return value.map((input) => (Array.isArray(input) ? input[1] : input));
    return key === "id" ? undefined : value;
  });
}

/**
 * A line for each promise that an item and its members make. Adding to a crate only adds lines.
 * @param {Crate} crate @param {number} id @param {string} parent @param {string} [alias]
 * @returns {string[]}
 */
function promises(crate, id, parent, alias) {
  const item = crate.index[id];
  if (!item) return [];
  const [[kind, inner]] = Object.entries(item.inner);
  const path = kind === "use" || kind === "impl" ? parent : `${parent}::${alias ?? item.name}`;
  /** @param {number[]} ids */
  const members = (ids) => ids.flatMap((member) => promises(crate, member, path));
  /** @param {number[]} ids */
  const names = (ids) => ids.map((member) => crate.index[member]?.name).join(", ");
  // Users may build or match an exhaustive type whole, so a new member would break them.
  const isOpen = JSON.stringify(item.attrs).includes("non_exhaustive");
  switch (kind) {
    case "module":
      return members(inner.items);
    case "use":
      return promises(crate, inner.id, parent, inner.name);
    case "struct":
    case "variant": {
      const named = inner.kind.plain ?? inner.kind.struct;
      const fields = named?.fields ?? inner.kind.tuple ?? [];
      const isWhole = !isOpen && !named?.has_stripped_fields && !fields.includes(null);
      return [
        `${path} ${isWhole ? `{ ${names(fields)} }` : "{ .. }"}`,
        ...members([...fields, ...(inner.impls ?? [])]),
      ];
    }
    case "enum":
      return [`${path} ${isOpen ? "{ .. }" : names(inner.variants)}`, ...members([...inner.variants, ...inner.impls])];
    case "trait": {
      const required = inner.items.filter((/** @type {number} */ it) => !crate.index[it].inner.function?.has_body);
      return [`${path} requires ${names(required)} ${outline(inner.bounds)}`, ...members(inner.items)];
    }
    case "impl":
      if (inner.blanket_impl || inner.is_negative) return [];
      return inner.trait ? [`${path} is ${outline(inner.trait)}`] : members(inner.items);
    case "function":
      return [
        `${path} ${outline([inner.sig, inner.generics])}`,
        ...(inner.header.is_const ? [`${path} is const`] : []),
      ];
    default:
      return [`${path} ${outline(inner.type ?? inner)}`];
  }
}

const [before, after] = process.argv.slice(2).map((file) => {
  /** @type {Crate} */
  const crate = JSON.parse(readFileSync(file, "utf8"));
  return new Set(promises(crate, crate.root, ""));
});
const broken = [...before].filter((promise) => !after.has(promise));
for (const promise of broken) console.error(`error: gone or changed: ${promise.slice(2, 200)}`);
console.log(`${before.size - broken.length} of the release's ${before.size} public items and traits are unchanged.`);
process.exitCode = broken.length > 0 ? 1 : 0;
