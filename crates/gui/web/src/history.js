// Keeps an entry in the browser's history for each open screen, so that Back closes one. A link
// with a share code or to a room arrives here too.

import { send } from "./game.js";
import { askToPersist } from "./keeping.js";

const PROGRESS = "#progress=";

/** The depth of the present entry, and of the game. */
let [depth, wanted] = [Number(history.state?.depth ?? 0), 0];
/** Whether the next `popstate` is our own doing. */
let isTravelling = false;
/** What the game has put in the address. A room stays there, so that a reload takes the seat again. */
let hash = location.hash.startsWith("#race=") ? location.hash : "";
/** What the keys to seats are drawn from. Here it outlasts a reload even if the storage is full. */
const secret = String(history.state?.secret ?? crypto.getRandomValues(new Uint32Array(4)));

function follow() {
  if (isTravelling) return;
  while (depth < wanted) history.pushState({ depth: ++depth, secret }, "");
  if (depth > wanted) {
    isTravelling = true;
    history.go(wanted - depth);
  } else if (location.hash !== hash) showAddress();
}

function showAddress() {
  history.replaceState({ depth, secret }, "", location.pathname + location.search + hash);
}

/** The code leaves the address, so that a reload does not start its board again. */
function openLink() {
  const code = location.hash.slice(1);
  showAddress();
  if (code) send({ code });
}

/** @param {boolean} ignoresLink */
export function listen(ignoresLink) {
  // After a reload, the progress in the address is our own.
  if (ignoresLink || (history.state && location.hash.startsWith(PROGRESS))) {
    hash = "";
    showAddress();
  } else openLink();
  addEventListener("popstate", ({ state }) => {
    const [before, wasOurs] = [depth, isTravelling];
    // An entry that we did not make is a link that was followed from this page.
    [depth, isTravelling] = [state?.depth ?? depth + 1, false];
    if (!state) openLink();
    if (!wasOurs && depth < before)
      send(...Array.from({ length: before - depth }, () => ({ back: null })));
    follow();
  });
}

/** @satisfies {Services} */
export const services = {
  secret: () => secret,
  /** @param {{ depth: number, address: string | null }} call */
  depth(call) {
    const part = call.address?.slice(call.address.indexOf("#")) ?? "";
    if (part.startsWith(PROGRESS)) askToPersist(true);
    if (call.depth !== wanted || call.depth !== depth || part !== hash) {
      [wanted, hash] = [call.depth, part];
      follow();
    }
  },
};
