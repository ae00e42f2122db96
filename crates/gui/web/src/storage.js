// `localStorage`, whose exceptions go back to the wasm.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @satisfies {Services} */
export const services = {
  /** @param {{ prefix: string }} call */
  keys: ({ prefix }) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length)),
  /** @param {{ key: string, longest: number | null }} call */
  get: ({ key, longest }) => localStorage.getItem(key)?.slice(0, longest ?? undefined),
  /** @param {{ key: string }} call */
  set: ({ key }, bytes) => localStorage.setItem(key, decoder.decode(bytes)),
  /** @param {{ key: string }} call */
  remove: ({ key }) => localStorage.removeItem(key),
};
