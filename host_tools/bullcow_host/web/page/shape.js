// Chooses the page's look, and the display that suits the window.

import { rememberedSwitch } from "./switches.js";

/**
 * `touch` fills the page, `keys` is for a keyboard and a mouse, and `buttons` imitates a handheld.
 * @typedef {"touch" | "keys" | "buttons"} Look
 * @typedef {{look: Look, width: number, height: number}} Shape
 */

// The displays that get the large art, upright and sideways. See ui/paint/layout.py.
const UPRIGHT = { least: [240, 354], most: [309, 480] };
const SIDEWAYS = { least: [321, 240], most: [480, 309] };
const FINGER_ZOOM = 44 / 28.5; // CSS pixels to a display's, at which a target is 44 of them.
const GRAIN = 3; // So many of a display's pixels are a whole number of the layout's.

const KEYS_HEIGHT = 254; // What buttons.css needs above and below an upright screen.
const WIDEST_UPRIGHT = 640;
const LOW_WINDOW = 500; // A phone on its side is lower than this.

/** The display that fills most of the room. @param {number} across @param {number} down */
function filling(across, down) {
  const { least, most } = across > down ? SIDEWAYS : UPRIGHT;
  const largest = Math.min(across / least[0], down / least[1]);
  // On its side, a tablet can spend some size on more rows.
  const zoom = across > down ? Math.min(largest, Math.max(FINGER_ZOOM, down / most[1])) : largest;
  return [across, down].map((room, axis) => {
    const fits = GRAIN * Math.floor(room / zoom / GRAIN);
    return Math.max(least[axis], Math.min(most[axis], fits || 0));
  });
}

/** @param {Look} look @param {number} across @param {number} down */
function displayFor(look, across, down) {
  if (look === "touch") return filling(across, down);
  if (look === "keys") return across > down ? [360, 270] : [240, 320];
  const tall = (Math.min(across, WIDEST_UPRIGHT) * 320) / 240;
  return [240, down < (across > down ? LOW_WINDOW : tall + KEYS_HEIGHT) ? 240 : 320];
}

/** Calls `changed` now, and then with each new shape. @param {(shape: Shape) => void} changed */
export function watchShape(changed) {
  const { body } = document;
  const finger = matchMedia("(pointer: coarse)");
  const buttons = rememberedSwitch("buttons", check);
  let last = "";
  function check() {
    const look = buttons.checked ? "buttons" : finger.matches ? "touch" : "keys";
    const [width, height] = displayFor(look, body.clientWidth, body.clientHeight);
    const name = `${look} ${width} ${height}`;
    if (name === last) return;
    last = name;
    body.dataset.look = look;
    body.style.setProperty("--shape", String(width / height));
    changed({ look, width, height });
  }
  finger.addEventListener("change", check);
  new ResizeObserver(check).observe(body);
  check();
}
