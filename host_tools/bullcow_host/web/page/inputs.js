// The keyboard and the imitation buttons, as the handheld's keys and typed characters.

import { openDialog } from "./notices.js";

/**
 * @typedef {object} Hands
 * @property {(source: string, key: string) => void} hold
 * @property {(text: string) => void} type
 */

/** @type {Record<string, string>} */
const KEYBOARD = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  Enter: "A",
  " ": "A",
  Escape: "B",
  Tab: "SELECT",
};
const FOCUS_KEYS = ["Enter", " ", "Tab"]; // On a button, these keep their usual meanings.
const CLICK_MS = 500; // A click this soon after a pointer lifts is that same press.

/** The buttons on the page. @param {Hands} hands */
export function watchButtons(hands) {
  for (const button of document.querySelectorAll("button")) {
    const { key, type } = button.dataset;
    if (!key && !type) continue;
    let lifted = -Infinity;
    /** @param {string} source */
    const press = (source) => (key ? hands.hold(source, key) : hands.type(type || ""));
    button.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      button.classList.add("down");
      press(`pointer ${event.pointerId}`);
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      button.addEventListener(name, (event) => {
        lifted = event.timeStamp;
        button.classList.remove("down");
        hands.hold(`pointer ${event.pointerId}`, "");
      });
    }
    // A keyboard or a screen reader may click with no pointer.
    button.addEventListener("click", (event) => {
      if (event.timeStamp - lifted > CLICK_MS) {
        press("click");
        hands.hold("click", "");
      }
    });
    button.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

/** @param {Hands} hands @param {HTMLElement} screen */
export function watchKeyboard(hands, screen) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (openDialog() || (event.key === "Tab" && event.shiftKey)) return;
    if (event.target instanceof HTMLButtonElement && FOCUS_KEYS.includes(event.key)) return;
    const key = KEYBOARD[event.key];
    const text = typedBy(event);
    if (!key && !text) return;
    event.preventDefault();
    screen.focus();
    if (event.repeat) return; // The firmware repeats the keys that should.
    if (key) hands.hold(`key ${event.code}`, key);
    else hands.type(text);
  });
  addEventListener("keyup", (event) => hands.hold(`key ${event.code}`, ""));
}

/** @param {KeyboardEvent} event */
function typedBy({ key, code }) {
  if (key === "Backspace") return "\b";
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // Some layouts put digits on Shift, and some have no Latin letters. Their keys go by place.
  const byPlace = /^Digit\d$/.test(code) || (/^Key[A-Z]$/.test(code) && /^\p{L}+$/u.test(key));
  return byPlace && key !== "Dead" ? code.slice(-1).toLowerCase() : "";
}
