// Fetches and unpacks the game, and starts `main.js`. The page holds this script, and `game.bin`
// all the others: one request starts sooner than twenty, and is small from any server.

/** `cargo xtask web` fills it in. A server may not tell. */
const SIZE = Number("{{size}}");

/** The percentage of the wait that is the download. The rest is the start. */
const SHARE = 90;

/** How long to unpack before the browser has a turn, in milliseconds. */
const SLICE = 30;

/** One step of unpacking takes fewer bytes than this. */
const AHEAD = 1 << 16;

const decoder = new TextDecoder();
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @type {WebAssembly.Module | undefined} */
let unpacker;

/** @param {string} name */
async function get(name) {
  const response = await fetch(document.body.dataset.folder + name);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** Fetches a pack. `crates/unpack` is the other half. @type {Download} */
async function download(name, report = () => {}) {
  const compile = async () => WebAssembly.compile(await (await get("unpack.wasm")).arrayBuffer());
  const [response, compiled] = await Promise.all([get(name), unpacker ?? compile()]);
  unpacker ??= compiled;
  const reader = response.body?.getReader();
  /** What has arrived, and is not yet unpacked. @type {Uint8Array[]} */
  const chunks = [];
  let [received, taken, hasEnded] = [0, 0, false];
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let unpacked;

  /** @param {number} place @param {number} length */
  const bytesAt = (place, length) => new Uint8Array(wasm.memory.buffer, place, length);
  const lianlian = {
    /** @param {number} place @param {number} room */
    read(place, room) {
      const chunk = chunks.shift() ?? new Uint8Array();
      if (chunk.length > room) chunks.unshift(chunk.subarray(room));
      const part = chunk.subarray(0, room);
      bytesAt(place, room).set(part);
      taken += part.length;
      return part.length;
    },
    /** @param {number} place @param {number} length */
    finish: (place, length) => (unpacked = WebAssembly.compile(bytesAt(place, length))),
  };
  const { exports } = await WebAssembly.instantiate(compiled, { lianlian });
  const wasm = /** @type {Unpacker} */ (/** @type {unknown} */ (exports));

  for (let stream, rested = performance.now(); !unpacked; ) {
    while (!hasEnded && received - taken < AHEAD) {
      const chunk = (await reader?.read())?.value;
      if (chunk?.length) chunks.push(chunk);
      [received, hasEnded] = [received + (chunk?.length ?? 0), !chunk];
      report(received);
    }
    stream ??= wasm.begin();
    if (!wasm.step(stream)) throw new Error(`${name} is damaged`);
    if (performance.now() - rested > SLICE) {
      await pause();
      rested = performance.now();
    }
  }
  const module = await unpacked;
  /** @param {string} name */
  const bytes = (name) => WebAssembly.Module.customSections(module, name)[0];
  return { module, bytes, text: (name) => decoder.decode(bytes(name)) };
}

/** A timer would take a second in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume));
}

async function start() {
  const pack = await download("game.bin", (bytes) => (progress.value = (SHARE * bytes) / SIZE));
  const text = pack.text("gl.js");
  document.body.append(Object.assign(document.createElement("script"), { text }));

  /** @type {Record<string, string>} */
  const addresses = {};
  /** A module's address, with those of its imports put in. @type {(name: string) => string} */
  const link = (name) => {
    const linked = () =>
      pack.text(name).replace(/from "\.\/(.+)"/g, (_, it) => `from "${link(it)}"`);
    addresses[name] ??= URL.createObjectURL(
      new Blob([linked(), `//# sourceURL=${name}`], { type: "text/javascript" }),
    );
    return addresses[name];
  };
  await (await import(link("main.js"))).main(pack, download);
}

start().catch((error) => {
  if (document.body.dataset.state !== "loading") return;
  const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  document.body.dataset.state = isTooOld ? "too-old" : "not-loaded";
  console.warn(error);
});

export {};
