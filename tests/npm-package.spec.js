// The npm package as users get it: packed, and installed outside the checkout. `scripts/build-npm` comes first.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { serve } from "../scripts/lib/static-server.js";
import { expect, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";
const FROZEN = "crates/games/tests/data";

test.describe.configure({ mode: "default" });
let project, evaluate;

test.beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), "endroll-user-"));
  const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: project, encoding: "utf8" }).trim();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm("install", "--offline", "--no-audit", npm("pack", resolve("target/npm")));
  writeFileSync(join(project, "user.js"), 'export { evaluate } from "endroll";');
  ({ evaluate } = await import(pathToFileURL(join(project, "user.js")).href));
});

test.afterAll(() => rmSync(project, { recursive: true }));

/** Each frozen link, with the `<output>` figures that it gives. A log's figures need a log, which no link holds. */
function frozenLinks() {
  const files = readdirSync(FROZEN).filter((name) => name.endsWith("_links.txt"));
  const text = files.map((name) => readFileSync(join(FROZEN, name), "utf8").replace(/^\/\/.*/gm, "")).join("\n");
  const entries = text.split(/\n(?=#)/).filter((entry) => entry.trim() && !entry.startsWith("#/gemstone/log"));
  return entries.map((entry) => {
    const [link, gives] = entry.split(/\sgives\s/);
    const figures = gives
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split("="));
    return {
      link: link.trim().replace(/\s+&?/g, "&"),
      figures: figures.filter(([name]) => !/^(table|helps|sweep)\./.test(name)),
    };
  });
}

test("every frozen link gives its figures", () => {
  const links = frozenLinks();
  expect(links.length).toBeGreaterThan(40);
  for (const { link, figures } of links) {
    const given = evaluate(link).figures;
    // The frozen files name the figures of the build on show without its prefix, which the page gives them.
    const shown = link.match(/show=([bcd])/)?.[1];
    const isOff = ([name, value]) =>
      !(Math.abs((given[`${shown}.${name}`] ?? given[name]) - value) <= 1e-8 * Math.max(1, Math.abs(value)));
    expect(figures.filter(isOff), link).toEqual([]);
  }
});

test("a whole address works, a bad key is a notice, and a refusal has a code", () => {
  const { figures, notices } = evaluate(`https://example.org/endroll/${KICK}&colour=red`);
  expect(figures.endroll).toBe(171);
  expect(notices[0]).toContain("colour");
  expect(evaluate("#/odds?min=1&max=5&hit=0").figures).not.toHaveProperty("attacks_mean");
  expect(() => evaluate("#/odds?v=2")).toThrow(expect.objectContaining({ code: "newer_version" }));
});

test("a page's tables come whole, with unrounded numbers", () => {
  const { tables } = evaluate("#/odds?v=1&min=1&max=30&hit=50&hp=200&b.hit=100");
  const compared = tables.filter(({ tool }) => tool === "compare").flatMap(({ rows }) => rows);
  const means = compared.find((row) => Math.abs(row[1].value - 27.0537628502) < 1e-9);
  expect(means[2].value).toBeCloseTo(27.0537628502 / 2, 9);
  const references = evaluate("#/gemstone/tables").tables;
  expect(references.length).toBeGreaterThan(3);
  for (const { columns, rows } of references) expect(rows.filter((row) => row.length !== columns.length)).toEqual([]);
});

test("the README's examples run, and tell a Fighter where to train", () => {
  const readme = readFileSync("crates/js/package/README.md", "utf8");
  const env = { ...process.env, FORCE_COLOR: "0" };
  const [figures, table] = Array.from(readme.matchAll(/```js\n(.*?)```/gs), ([, input]) =>
    execFileSync("node", ["--input-type=module"], { cwd: project, env, input, encoding: "utf8" }).trim().split("\n"),
  );
  expect(figures).toEqual(["171"]);
  expect(table).toHaveLength(4);
  expect(table[0]).toMatch(/^Map \|.*EXP/);
});

test("the command prints the same JSON, and exits with 1 on a refusal", () => {
  const run = (link) => spawnSync(join(project, "node_modules/.bin/endroll"), [link], { encoding: "utf8" });
  expect(JSON.parse(run(KICK).stdout)).toEqual(evaluate(KICK));
  expect(run("#/nowhere")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("unknown_page") });
});

test("TypeScript finds its types", () => {
  const source = (type) => `import { evaluate } from "endroll";\nexport const it: ${type} = evaluate("").figures.mm;`;
  const compiles = (type) => {
    writeFileSync(join(project, "typed.ts"), source(type));
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"];
    return spawnSync(resolve("node_modules/.bin/tsc"), flags, { cwd: project }).status === 0;
  };
  expect(["number", "string"].map(compiles)).toEqual([true, false]);
});

test("its entry for bundlers runs in a browser", async ({ page }) => {
  writeFileSync(join(project, "index.html"), '<link rel="icon" href="data:,">');
  const { server, url } = await serve(project, 0);
  await page.goto(url);
  const endroll = async (link) => (await import("/node_modules/endroll/bundler.js")).evaluate(link).figures.endroll;
  expect(await page.evaluate(endroll, KICK)).toBe(171);
  server.close();
});

test("its entry for development servers runs after they have moved it away from the wasm", async ({ page }) => {
  const moved = join(project, "moved");
  cpSync(join(project, "node_modules/endroll"), moved, { recursive: true, filter: (name) => !name.endsWith(".wasm") });
  writeFileSync(join(moved, "index.html"), '<link rel="icon" href="data:,">');
  const entry = JSON.parse(readFileSync(join(moved, "package.json"), "utf8")).exports["."].development;
  const { server, url } = await serve(moved, 0);
  await page.goto(url);
  const endroll = async ([entry, link]) => (await import(entry)).evaluate(link).figures.endroll;
  expect(await page.evaluate(endroll, [url + entry, KICK])).toBe(171);
  server.close();
});
