// The main job, the worker, storage and a dropped file, in the engines that Playwright cannot drive as installed.
// `scripts/test-engines` runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { By, Key, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { serve } from "../../scripts/lib/static-server.js";

const ENGINES = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};
const HUNT = readFileSync("crates/formulas/tests/data/gemstone/hunt.log", "utf8");
const PATIENCE_MS = 15_000;

for (const [engine, { driver, capabilities }] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let service, browser, site;

    before(async () => {
      const port = await findFreePort();
      service = new DriverService(driver, { port, args: [`--port=${port}`], loopback: true });
      browser = WebDriver.createSession(new Executor(new HttpClient(await service.start())), capabilities);
      await browser.manage().window().setRect({ width: 1280, height: 900 });
      console.log(`${engine} ${(await browser.getCapabilities()).getBrowserVersion()}`);
      site = await serve("dist", 0, "/some/folder/");
    });

    after(async () => {
      site?.server.close();
      await browser.quit().finally(() => service.kill());
    });

    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, `no ${selector}`);
    const press = async (text) =>
      (
        await browser.wait(until.elementLocated(By.xpath(`//*[self::a or self::button][.="${text}"]`)), PATIENCE_MS)
      ).click();
    const type = async (key, ...keys) => {
      const box = await find(`input[name="${key}"]`);
      await browser.executeScript((box) => (box.focus(), box.select()), box);
      await box.sendKeys(...keys);
    };
    const gives = (name, value) => find(`output[name="${name}"][data-value^="${value}"]`);

    async function open(address) {
      await browser.get("about:blank");
      await browser.get(site.url + address);
      await find("#heading");
    }

    test("typing gives the wiki's kick, and the address holds it", async () => {
      await open("#/gemstone/unarmed?v=1");
      for (const [key, text] of Object.entries({ uaf: "418", udf: "246", mm: "89", roll: "20" })) await type(key, text);
      await gives("endroll", 171);
      for (const pair of ["uaf=418", "udf=246", "mm=89", "roll=20"])
        await browser.wait(until.urlContains(pair), PATIENCE_MS);
    });

    test("a monster is found by name", async () => {
      await open("#/maple/damage?v=1&job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&mastery=60&skill=1001004");
      await type("monster", "hector", Key.ENTER);
      await gives("line_max", 2053);
    });

    test("the worker answers a tool", async () => {
      await open("#/gemstone/unarmed?udf=246&mm=89&solve=uaf&figure=hit_chance&at_least=0.95");
      await gives("solution", 263);
      // The page would do the work itself if it had to, so make sure that it sends the next question.
      await browser.executeScript(() => {
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...words) {
          document.body.dataset.sent = "";
          send.apply(this, words);
        };
      });
      await type("udf", "123");
      await gives("solution", 132);
      await find("body[data-sent]");
    });

    test("a saved build and the player's character outlive a reload, and an export imports", async () => {
      await open("#/odds?v=1");
      await type("max", "30");
      await type("name", "Mine");
      await press("Saved");
      await press("Save build");
      await open("#/odds");
      await gives("damage_mean", 15);
      await press("Saved");
      assert.equal(await (await find(".saved .choose")).getText(), "Mine");
      await (await find(".who summary")).click();
      await (await find(".who input[type=file]")).sendKeys(resolve("tests/data/saved-version-1.json"));
      await (await find("#heading")).click();
      await press("The wiki's kick");
      await gives("endroll", 171);
    });

    test("another game starts in the same page, and Back returns to the first", async () => {
      await open("#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20");
      await press("Maple");
      await find('output[name="line_max"][data-value]');
      await browser.navigate().back();
      await gives("endroll", 171);
    });

    test("a dropped log is read", async () => {
      await open("#/gemstone/log");
      await browser.executeScript((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "hunt.log"));
        document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, HUNT);
      await gives("rolls_found", 9);
    });
  });
}
