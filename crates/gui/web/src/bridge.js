/**
 * The imports through which the wasm calls `services`. A worker gets this function as text, so it
 * must use nothing from outside itself.
 * @param {Services} services
 * @param {() => WebAssembly.Memory} memory
 */
export function bridge(services, memory) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @param {number} start @param {number} length */
  const bytesAt = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length);
  /** @type {Uint8Array} */
  let reply;
  /** @type {Services} */
  const all = {
    ...services,
    /** @param {{ is_gbk: boolean }} call */
    decode({ is_gbk }, bytes) {
      const unicode = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
      return new TextDecoder(is_gbk ? "gbk" : unicode).decode(bytes);
    },
  };
  return {
    /** @type {(json: number, jsonLength: number, bytes: number, bytesLength: number) => number} */
    call(json, jsonLength, bytes, bytesLength) {
      const call = JSON.parse(decoder.decode(bytesAt(json, jsonLength)));
      try {
        const value = all[call.call](call, bytesAt(bytes, bytesLength)) ?? "";
        if (value instanceof Uint8Array) reply = value;
        else reply = encoder.encode(typeof value === "string" ? value : JSON.stringify(value));
        return reply.length;
      } catch (error) {
        // A refusal by the browser is the game's to explain. Anything else is our bug.
        if (!(error instanceof DOMException)) console.error(error);
        reply = encoder.encode(/** @type {Error} */ (error).name);
        return ~reply.length;
      }
    },
    /** @param {number} place */
    take_reply: (place) => bytesAt(place, reply.length).set(reply),
    uptime: () => performance.now(),
    date: () => Date.now(),
    zone: () => -60_000 * new Date().getTimezoneOffset(),
  };
}
