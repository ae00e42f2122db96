// Plays the sounds, which are fetched once the game is playable.

import { addressOf } from "./elements.js";

/** How long the device stays on after a sound begins, in milliseconds. No sound is longer. */
const LINGER = 3000;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let context;
let timer = 0;

/** With no network or no sound system, the game is silent. @param {string[]} names */
export async function load(names) {
  await Promise.allSettled(names.map(loadOne));
  // Making it takes 50 ms, which the first tap should not wait for.
  if (window.AudioContext) context ??= new AudioContext();
  if (!timer) context?.suspend().catch(() => {});
}

/** @param {string} name */
async function loadOne(name) {
  const response = await fetch(addressOf(`${name}.wav`));
  sounds.set(
    name,
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await response.arrayBuffer()),
  );
}

function wake() {
  context?.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(() => context?.suspend(), LINGER);
}

export function listen() {
  // A browser lets sound begin only at the player's touch, which must reach this before the game.
  for (const type of ["touchend", "mousedown", "keydown"]) {
    const unlock = () => {
      if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
      context ??= new AudioContext();
      wake();
    };
    addEventListener(type, unlock, { capture: true });
  }
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ sound: string, speed: number, volume: number }} note */
  play({ sound, speed, volume }) {
    const buffer = sounds.get(sound);
    if (!context || !buffer) return;
    wake();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    source.start();
  },
};
