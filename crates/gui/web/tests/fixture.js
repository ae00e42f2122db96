// Gives each test a device of its own, and fails it if the page logs an error.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { device } from "./player.js";
import { launch, serve } from "./site.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** `address` may change the site's, and `play` gets the device, the site, and a way to another device. */
export function on(options, name, play) {
  test(name, async (context) => {
    const site = await serve();
    const { address = (url) => url, ...rest } = options;
    const own = await device(browser, address(site.url), rest);
    context.after(() => own.context.close().finally(site.close));
    await play(own, site, async (options) => {
      const other = await device(browser, site.url, options);
      context.after(() => other.context.close());
      return other;
    });
    assert.deepEqual(own.errors, []);
  });
}
