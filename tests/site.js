// What every browser test shares: the built site, served from a sub-folder, and the ways to use it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../scripts/lib/static-server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const { server, url } = await serve("dist", 0, "/some/folder/");
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Any test fails on a script error, a breach of the security policy, or a request to another origin.
  problems: [
    async ({ context }, use) => {
      const problems = [];
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) problems.push(request.url());
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens an address such as `#/odds?v=1`, and waits for the wasm. */
export async function open(page, address) {
  await page.goto(`./${address}`);
  await expect(page.locator("#heading")).toBeVisible();
}

export const openTool = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const control = (page, key) => page.locator(`:is(input, select, textarea)[name="${key}"]`);
export const figure = (page, name) => page.locator(`output[name="${name}"]`);

/** Opens Share or Manage, unless it is open. */
export async function openMenu(page, name) {
  const closed = page.locator(".menu:not([open]) > summary", { hasText: name });
  await page.locator(".menu > summary", { hasText: name }).waitFor();
  if (await closed.count()) await closed.click();
}

/** Imports a file, given by its path or as `{ name, text }`. */
export async function importFile(page, file) {
  await openMenu(page, "Manage");
  const chosen = file.text ? { name: file.name, mimeType: "application/json", buffer: Buffer.from(file.text) } : file;
  await page.getByLabel("Import").setInputFiles(chosen);
}

/** Sets controls as a player would, opening any fold on the way. A searched list takes the first match. */
export async function fill(page, values) {
  for (const [key, value] of Object.entries(values)) {
    const input = control(page, key);
    await input.first().waitFor({ state: "attached" });
    const closed = page.locator("details:not([open])", { has: input });
    while ((await closed.count()) > 0) await closed.first().locator("> summary").click();
    const kind = await input.first().evaluate((element) => element.role ?? element.type);
    if (Array.isArray(value)) {
      for (const box of await input.all()) await box.setChecked(value.includes(await box.getAttribute("value")));
    } else if (kind === "select-one") await input.selectOption(String(value));
    else if (kind === "checkbox") await input.setChecked(Boolean(value));
    else await input.fill(String(value));
    if (kind === "combobox") await input.press("Enter");
  }
}

/** Waits for figures to have these values, to `digits` decimals. `null` means no answer. */
export async function expectFigures(page, values, digits = 9) {
  for (const [name, value] of Object.entries(values)) {
    const output = figure(page, name);
    const shown = async () => Number((await output.getAttribute("data-value")) ?? NaN);
    if (value === null) await expect(output, name).not.toHaveAttribute("data-value");
    else await expect.poll(shown, { message: name }).toBeCloseTo(value, digits);
  }
}

// The manual's headings are generated from the list of games.
const headings = readFileSync("docs/keys.md", "utf8").match(/^## `#.*/gm) ?? [];
export const PAGES = ["#/", "#/about", ...headings.flatMap((heading) => heading.match(/#\/[\w/]+/g))];
