// Keeps an entry in the browser's history for each open screen, so that Back closes one. A link
// with a share code arrives here too.

import { send } from "./game.js";

/** The depth of the present entry, and of the game. */
let [depth, wanted] = [Number(history.state?.depth ?? 0), 0];
/** Whether the next `popstate` is our own doing. */
let isTravelling = false;

function follow() {
  if (isTravelling) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    isTravelling = true;
    history.go(wanted - depth);
  }
}

/** The code leaves the address, so that a reload does not start its board again. */
function openLink() {
  const code = location.hash.slice(1);
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (code) send({ code });
}

export function listen() {
  openLink();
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
  /** @param {{ depth: number }} call */
  depth(call) {
    if (call.depth !== wanted || call.depth !== depth) {
      wanted = call.depth;
      follow();
    }
  },
};
