// A browser window that is ready to be timed.

/** A new window of Chromium loads pages of its own, such as its address bar's, which would take a core from the site. */
const SETTLING_MS = 2500;

/** @param {Promise<import("@playwright/test").Page>} opening */
export async function whenIdle(opening) {
  const page = await opening;
  await page.waitForTimeout(SETTLING_MS);
  return page;
}
