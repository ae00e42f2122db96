// Runs each job in a worker of its own. Ending the worker cancels the job.

import { bridge } from "./bridge.js";
import { send } from "./game.js";
import { work } from "./worker.js";

const script = URL.createObjectURL(new Blob([`(${work})(${bridge})`], { type: "text/javascript" }));

/** @type {WebAssembly.Module} */
let module;
/** A worker that is ready for the next job. @type {Worker | undefined} */
let spare;
/** @type {Map<number, Worker>} */
const running = new Map();

function hire() {
  const worker = new Worker(script);
  worker.postMessage(module);
  return worker;
}

/** @param {WebAssembly.Module} compiled */
export function prepare(compiled) {
  module = compiled;
}

/** @param {number} id @param {string} finding None means that the job failed. */
function finish(id, finding) {
  const worker = running.get(id);
  running.delete(id);
  if (finding && !spare) spare = worker;
  else worker?.terminate();
  send({ found: { id, finding } });
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ id: number }} call */
  startJob({ id }, request) {
    const worker = spare ?? hire();
    spare = undefined;
    running.set(id, worker);
    worker.onmessage = ({ data }) => finish(id, data);
    worker.onerror = () => finish(id, "");
    worker.postMessage(new TextDecoder().decode(request));
  },
  /** @param {{ id: number }} call */
  stopJob({ id }) {
    running.get(id)?.terminate();
    running.delete(id);
  },
};
