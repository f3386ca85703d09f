// The screen in words, for a screen reader.

import { onClick, part } from "./dom.js";

const LOG_LENGTH = 4;

/** @param {string[]} lines */
export function announce(lines) {
  if (!lines.length) return;
  const log = part("spoken", HTMLElement);
  // A full stop gives a pause.
  log.append(paragraph(lines.map((line) => line.replace(/[^.,!?:]$/, "$&.")).join(" ")));
  while (log.children.length > LOG_LENGTH) log.firstElementChild?.remove();
}

/** The whole screen, for reading at one's own pace. @param {string[]} lines */
export function transcribe(lines) {
  part("transcript", HTMLElement).replaceChildren(...lines.map(paragraph));
}

/** @param {string} text */
function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

onClick("reread", () => {
  announce([...part("transcript", HTMLElement).children].map((line) => line.textContent ?? ""));
});
