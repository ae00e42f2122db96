// What real browsers do to a page.

import assert from "node:assert/strict";
import { on } from "./fixture.js";
import { PHONE, until } from "./player.js";

const settings = { "link.width": 4, "link.height": 4, "link.time_limit": 0 };

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 16_7 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const SAFARI = `${IPHONE} Version/16.6 Mobile/15E148 Safari/604.1`;
const WECHAT =
  "Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.47";

/** The share of the pixels that differ clearly between two screenshots. It runs in the page. */
async function difference(pictures) {
  const pixelsOf = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return pen.getImageData(0, 0, picture.width, picture.height).data;
  };
  const [one, other] = await Promise.all(pictures.map(pixelsOf));
  return one.filter((value, at) => Math.abs(value - other[at]) > 24).length / one.length;
}

/** Waits until the screen is `picture`, but for a clock's digits. */
const shows = (player, picture) =>
  until("the same picture", async () => {
    const both = [picture, await player.picture()].map((it) => it.toString("base64"));
    return (await player.page.evaluate(difference, both)) < 0.001;
  });

/** The screen, once it has stopped changing. */
async function settled(player) {
  let last = Buffer.of();
  return until("a still screen", async () => {
    const before = last;
    last = await player.picture();
    return before.equals(last) && last;
  });
}

const loseGraphics = (player) =>
  player.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    return new Promise((lost) => canvas.addEventListener("webglcontextlost", () => lost()));
  });

const calm = { ...settings, "ui.calm": true };
on(
  { ...PHONE, settings: calm },
  "graphics that never come back are replaced, with the game as it was",
  async (phone) => {
    const player = await phone.open();
    await player.begin("Lianliankan");
    const [[first, second], ...pairs] = await player.solution();
    await player.pick([first]);
    const before = await settled(player);
    await loseGraphics(player);
    await shows(player, before);
    await player.pick([second, ...pairs.flat()]);
    assert.deepEqual(await player.results(), ["link won"]);
  },
);

on(
  { ...PHONE, settings },
  "while there are no graphics the game is paused, and says why",
  async (phone) => {
    const player = await phone.open();
    await player.begin("Lianliankan");
    await player.page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.allow = () => Object.assign(HTMLCanvasElement.prototype, { getContext });
      Object.assign(document.querySelector("canvas"), { getContext });
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await loseGraphics(player);
    await player.page.getByText(/taken away the graphics/).waitFor();
    await player.page.evaluate(() => void window.allow());
    await player.sees("message", /^Paused/);
    await player.choose("Resume");
    await player.pick((await player.solution()).flat());
    assert.deepEqual(await player.results(), ["link won"]);
  },
);

on({ ...PHONE, settings }, "a canvas that reads as noise spoils no letter", async (phone) => {
  const usual = await settled(await phone.open());
  // So Firefox answers with `privacy.resistFingerprinting`.
  await phone.context.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(
        new Uint8ClampedArray(4 * width * height).map(() => 256 * Math.random()),
        width,
      );
  });
  await shows(await phone.open(), usual);
});

on(
  { ...PHONE, deviceScaleFactor: 3, settings },
  "small textures and a missing extension stop nothing",
  async (phone) => {
    // So it is in that Firefox, and in WebKitGTK.
    await phone.context.addInitScript(() => {
      const real = WebGLRenderingContext.prototype;
      const { getParameter, getExtension, texImage2D } = real;
      real.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
      real.getExtension = function (name) {
        return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
      };
      real.texImage2D = function (...given) {
        if (Math.max(given[3], given[4]) > 2048) console.error("too large a texture");
        texImage2D.apply(this, given);
      };
      window.alert = console.error;
    });
    const player = await phone.open();
    await player.begin("Lianliankan");
    await player.pick((await player.solution()).flat());
    assert.deepEqual(await player.results(), ["link won"]);
  },
);

/** Wins a game, and goes back to the title screen. */
async function winner(device) {
  const player = await device.open();
  assert.ok(
    (await player.parts()).every(({ name }) => !name.startsWith("Keep")),
    "there is nothing to keep yet",
  );
  await player.begin("Lianliankan");
  await player.pick((await player.solution()).flat());
  return player.visit();
}

/** The address, once it holds the progress. */
const linkOf = (player) =>
  until("the link", () => player.page.url().includes("#progress=") && player.page.url());

on(
  { ...PHONE, settings, userAgent: WECHAT },
  "WeChat is given no download, and its address carries the progress",
  async (wechat, _, another) => {
    const player = await winner(wechat);
    player.page.on("download", () => wechat.errors.push("a download"));
    await player.choose("More", "Export");
    await player.sees("title", /^Keep progress/);
    assert.ok((await player.parts()).some(({ name }) => /cannot save files/.test(name)));

    const own = await (await another(PHONE)).open(await linkOf(player));
    await own.sees("message", /Added 1 game and 1 result/);
    assert.deepEqual(await own.shelf("finished"), await player.shelf("finished"));
    assert.ok(!own.page.url().includes("#"));
    assert.doesNotMatch(await (await player.visit()).text("message"), /Add them/);
  },
);

on(
  { ...PHONE, settings, userAgent: SAFARI },
  "an iPhone is led to its home screen, where the app starts with the progress",
  async (safari, _, another) => {
    const player = await winner(safari);
    await player.choose(/^Keep progress/);
    const link = await linkOf(player);
    assert.ok((await player.parts()).some(({ name }) => /Add to Home Screen/.test(name)));
    assert.equal(
      await player.page.locator("[rel=manifest]").count(),
      0,
      "it would name another start",
    );

    const app = await another({ ...PHONE, userAgent: `${IPHONE} Mobile/15E148` });
    await app.context.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await (await app.open(link)).sees("message", /Added 1 game and 1 result/);
    // Every later start is at the same address.
    const later = await app.open(link);
    assert.doesNotMatch(await later.text("message"), /Add/);
    assert.deepEqual(await later.results(), ["link won"]);
    assert.ok((await later.parts()).every(({ name }) => !name.startsWith("Keep")));
  },
);

on(
  { ...PHONE, settings },
  "a win asks for lasting storage, and leads to installing",
  async (phone) => {
    await phone.context.addInitScript(() => {
      if (!isSecureContext) return;
      navigator.storage.persist = async () => {
        sessionStorage.asked = "yes";
        return false;
      };
    });
    const asked = (player) => player.page.evaluate(() => sessionStorage.asked);
    assert.equal(await asked(await phone.open()), undefined);
    const player = await winner(phone);
    assert.equal(await asked(player), "yes");

    await player.page.evaluate(() => {
      const prompt = async () => (sessionStorage.asked = "to install");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await player.choose(/^Keep progress/, "Install");
    assert.equal(await asked(player), "to install");
  },
);

on(PHONE, "the browser reads a file in UTF-16", async (phone) => {
  const player = await phone.open();
  const buffer = Buffer.from("\ufeff甲 乙 乙 甲", "utf16le");
  await player.page
    .locator("#picker")
    .setInputFiles({ name: "牌.txt", mimeType: "text/plain", buffer });
  const { rows, columns } = await player.board();
  assert.equal(rows * columns, 4);
});
