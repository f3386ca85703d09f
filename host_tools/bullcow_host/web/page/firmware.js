// Loads MicroPython and the game's files. vm/machine.py is the other side.

import { unpack } from "./dom.js";

/**
 * @typedef {object} Machine
 * @property {(saves: string) => void} power_on
 * @property {(elapsed: number) => number} step
 * @property {() => void} flush
 * @property {() => string} saves
 * @property {(number: number, pressed: boolean) => void} move_key
 * @property {(text: string) => void} send
 * @property {(x: number, y: number) => void} tap
 * @property {(width: number, height: number, touch: boolean, keyboard: boolean) => void} fit
 * @property {() => boolean} can_go_back
 * @property {() => void} back
 * @property {() => string} boxes
 * @property {() => string} frame
 * @property {() => string} narrate
 * @property {(saves: string) => "valid" | "newer" | "invalid"} judge
 * @property {(kind: string, number: number) => boolean} go_to
 * @property {() => string} card
 */

const DAY_MS = 86_400_000;
const NEWLINE = 10;

/**
 * @param {object} board What Python gets as the module `page`.
 * @param {(hertz: number, duty: number) => void} board.tone
 * @param {(saves: string) => void} board.keep
 * @param {(tool: string) => void} board.use
 * @returns {Promise<Machine>}
 */
export async function loadFirmware(board) {
  const [wasm, files] = await Promise.all([unpack("wasm"), unpack("files")]);
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadMicroPython({ url, pystack: 16 * 1024 });
  URL.revokeObjectURL(url);
  writeFiles(python.FS, files);
  python.registerJsModule("page", { ...board, random: randomBytes, localTime });
  // This drops the runtime's library in Python, which hides faster built-in modules.
  python.runPython("import sys; sys.path[:] = ['/host']");
  python.runPython("from bullcow_host.web.vm import machine");
  // Each look-up makes a new proxy, so every function is looked up only once.
  const machine = python.globals.get("machine");
  return /** @type {Machine} */ (
    new Proxy(/** @type {Record<string | symbol, unknown>} */ ({ then: undefined }), {
      get: (known, name) => (name in known ? known[name] : (known[name] = machine[name])),
    })
  );
}

/** @param {MicroPython["FS"]} system @param {Uint8Array} archive */
function writeFiles(system, archive) {
  let at = archive.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  const folders = new Set(sizes.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) system.mkdirTree(`/${folder}`);
  for (const [path, size] of sizes) {
    system.writeFile(`/${path}`, archive.subarray(at, (at += size)));
  }
}

/** @param {number} count */
function randomBytes(count) {
  return JSON.stringify([...crypto.getRandomValues(new Uint8Array(count))]);
}

/** The fields of Python's `struct_time`. */
function localTime() {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const dayOfYear = (Date.UTC(year, month, day) - Date.UTC(year, 0, 0)) / DAY_MS;
  const time = [now.getHours(), now.getMinutes(), now.getSeconds()];
  return JSON.stringify([year, month + 1, day, ...time, (now.getDay() + 6) % 7, dayOfYear, -1]);
}
