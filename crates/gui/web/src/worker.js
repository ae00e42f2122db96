/**
 * All that a worker runs. It gets the compiled wasm, and then one request after another. It gets
 * this function as text, so that a new worker needs no network.
 * @param {typeof import("./bridge.js").bridge} bridge
 */
export function work(bridge) {
  /** @type {Promise<Exports>} */
  let instance;
  let [request, finding] = ["", ""];

  /** @param {WebAssembly.Module} module */
  async function instantiate(module) {
    /** @type {Services} */
    const services = {
      request: () => request,
      finding(_, bytes) {
        finding = new TextDecoder().decode(bytes);
      },
    };
    // A job draws nothing, so it calls none of these.
    const env = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]),
    );
    const linked = await WebAssembly.instantiate(module, {
      env,
      lianlian: bridge(services, () => exports.memory),
    });
    const exports = /** @type {Exports} */ (/** @type {unknown} */ (linked.exports));
    return exports;
  }

  addEventListener("message", async ({ data }) => {
    if (typeof data !== "string") {
      instance = instantiate(data);
      return;
    }
    try {
      const exports = await instance;
      request = data;
      exports.work();
      postMessage(finding);
    } catch (error) {
      console.error(error);
      postMessage("");
    }
  });
}
