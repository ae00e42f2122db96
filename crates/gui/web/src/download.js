// Fetches the wasm. It is gzipped on disk, so that it is small from any server.

import { find } from "./elements.js";

/** `cargo xtask web` fills it in. A server may not tell. */
const SIZE = Number("{{size}}");

export async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (find("progress"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      progress.value = received / SIZE;
      onward.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}
