// The npm package as users get it: packed, and installed outside the checkout. `scripts/build-npm` comes first.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
