// The WebSocket of a race. The game decides when to open it again.

import { send } from "./game.js";

/** @type {WebSocket | undefined} */
let socket;

/** @satisfies {Services} */
export const services = {
  /** @param {{ id: number, url: string, first: string }} call */
  connect({ id, url, first }) {
    socket?.close();
    const opened = new WebSocket(url);
    opened.onopen = () => opened.send(first);
    opened.onmessage = ({ data }) => send({ net: { heard: { id, text: String(data) } } });
    // A browser does not tell why.
    opened.onclose = () => send({ net: { ended: { id, cause: "" } } });
    socket = opened;
  },
  /** @param {{ text: string }} call */
  transmit({ text }) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  },
  hangUp: () => socket?.close(),
};
