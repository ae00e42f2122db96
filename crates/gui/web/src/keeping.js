// How safe this browser's storage is, and the ways to make it safer.

import { addressOf } from "./elements.js";
import { redraw } from "./game.js";

const agent = navigator.userAgent;

/** An iPad calls itself a Mac. */
const isApple =
  /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const isAppleApp = navigator.standalone === true;

/** Apps that show pages themselves. Android marks them `wv`, and on an iPhone they are not `Safari`. */
const isInApp =
  /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|FBAN|FBAV|Instagram|\bLine\/|; wv\)/.test(
    agent,
  ) ||
  (isApple && !isAppleApp && !/Safari/.test(agent));

let [isPersistent, hasAsked] = [false, false];
/** @type {InstallOffer | undefined} */
let offer;

/** @param {boolean} answer */
function notePersistence(answer) {
  isPersistent = answer;
  redraw();
}

export function prepare() {
  navigator.storage?.persisted?.().then(notePersistence, () => {});
  addEventListener("beforeinstallprompt", (event) => {
    // A newcomer has nothing to keep yet.
    event.preventDefault();
    offer = /** @type {InstallOffer} */ (event);
    redraw();
  });
  addEventListener("appinstalled", () => navigator.storage?.persist?.().then(notePersistence));
  // With no manifest, an iPhone's app starts at the address that it was added from, and so gets the
  // progress that is in it.
  const href = addressOf(`${document.documentElement.lang}.webmanifest`);
  if (!isApple)
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
}

/**
 * Whether the address is only that one again, at a later start of such an app.
 * @param {boolean} isReturning
 */
export const isOldLink = (isReturning) => isAppleApp && isReturning && history.state === null;

/**
 * Firefox puts the question to the player, who must then know what it is about.
 * @param {boolean} isExplained Whether the screen says why.
 */
export function askToPersist(isExplained) {
  if (isPersistent || hasAsked || (/Firefox/.test(agent) && !isExplained)) return;
  navigator.storage?.persist?.().then(notePersistence, () => {});
  hasAsked = true;
}

/** One of `Storage` in `api/device.rs`. */
function safety() {
  if (isInApp) return "in-app";
  if (isApple && !isAppleApp) return "expiring";
  if (isPersistent || isAppleApp) return "lasting";
  return offer ? "installable" : "evictable";
}

/** @satisfies {Services} */
export const services = {
  storage: () => JSON.stringify(safety()),
  install() {
    offer?.prompt().catch(() => {});
    offer = undefined;
  },
};
