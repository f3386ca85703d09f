// The page's own messages and questions.

import { part } from "./dom.js";

const NOTICE_MS = 5000;
let noticeTimer = 0;

/** One line of up to 48 characters. It lies over the game's header, takes no taps, and expires.
 * @param {string} text */
export function notify(text) {
  part("notice", HTMLElement).textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}

/**
 * For what must not be missed. The first answer should be the harmless one.
 * @param {string} title
 * @param {string} text
 * @param {Record<string, (() => unknown) | null>} answers Each label, and what it does.
 */
export function ask(title, text, answers = { Close: null }) {
  const dialog = part("question", HTMLDialogElement);
  part("question-title", HTMLElement).textContent = title;
  part("question-text", HTMLElement).textContent = text;
  const buttons = Object.entries(answers).map(([textContent, action]) => {
    const button = Object.assign(document.createElement("button"), { textContent });
    button.className = action ? "tool main" : "tool";
    button.addEventListener("click", () => {
      dialog.close();
      action?.();
    });
    return button;
  });
  part("answers", HTMLElement).replaceChildren(...buttons);
  closeDialog();
  dialog.showModal();
}

export function openDialog() {
  return /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
}

/** Returns whether there was one. */
export function closeDialog() {
  const dialog = openDialog();
  dialog?.close();
  return Boolean(dialog);
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("[data-closes]"))) {
      dialog.close();
    }
  });
}
