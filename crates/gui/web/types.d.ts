/** miniquad's gl.js declares these. */
declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Exports;
declare var gl: WebGLRenderingContext;
declare var GL: { textures: WebGLTexture[] };
declare function init_webgl(version: number): void;

interface Navigator {
  /** Whether this is an app on an iPhone's home screen. */
  standalone?: boolean;
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** `crates/unpack`. */
interface Unpacker {
  memory: WebAssembly.Memory;
  begin(): number;
  step(stream: number): boolean;
}

/** A module, and the files that came with it. */
interface Pack {
  module: WebAssembly.Module;
  bytes(name: string): ArrayBuffer;
  text(name: string): string;
}

type Download = (name: string, report?: (bytes: number) => void) => Promise<Pack>;

/** `cargo xtask web` writes these. */
interface Facts {
  sounds: string[];
  hasSpareFont: boolean;
  server: string | null;
}

/** What a key of the storage was last set to. */
interface Change {
  key: string;
  text: string | null;
  time: number;
}

interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  update(): void;
  work(): void;
}

/** Answers the calls of `platform/web/bridge.rs`. Bytes and text go back as they are, and the rest as JSON. */
// biome-ignore lint/suspicious/noExplicitAny: each service declares the fields of its own call
type Services = Record<string, (call: any, bytes: Uint8Array<ArrayBuffer>) => unknown>;

/** `shell/web/news.rs` has the same list. */
type News =
  | { input: RawInput }
  | { text: string }
  | { chosen: number }
  | { cell: number[] }
  | { back: null }
  | { code: string }
  | { file: string }
  | { copied: boolean }
  | { newCanvas: null }
  | { newFonts: null }
  | { net: { heard: { id: number; text: string } } | { ended: { id: number; cause: string } } }
  | { found: { id: number; finding: string } };

type RawInput =
  | { type: "mousemove" | "mousedown" | "mouseup"; place: number[]; button: number; held: Held }
  | { type: "wheel"; steps: number[]; held: Held }
  | { type: "touch"; finger: number; phase: string; place: number[] }
  | { type: "keydown"; key: string; code: string; repeat: boolean; held: Held }
  | { type: "blur" };

type Held = Record<"ctrl" | "shift" | "alt" | "logo", boolean>;

/** These come from `shell/web/outline.rs`. */
type Area = [left: number, top: number, width: number, height: number];

interface Outline
  extends Record<
    "language" | "background" | "title" | "warning" | "message" | "cursor" | "result",
    string
  > {
  board: BoardPlace | null;
  parts: {
    role: "button" | "heading" | "text";
    name: string;
    area: Area | null;
    disabled: boolean;
    pressed: boolean;
  }[];
}

interface BoardPlace {
  name: string;
  area: Area;
  seen: Area;
  cursor: number[] | null;
}

/** This comes from `shell/web/grid.rs`. */
interface Grid {
  size: number[];
  first: number[];
  rows: string[][];
}

interface Field extends Record<"label" | "text" | "ink" | "ground", string> {
  is_figure: boolean;
  area: Area;
}
