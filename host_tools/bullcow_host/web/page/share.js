// Hands a text to the device's share sheet, or else to the clipboard.

import { ask, notify } from "./notices.js";

const NO_FAULTS = ["AbortError", "InvalidStateError"]; // The sheet was closed, or is open already.

/** @param {string} text */
export async function share(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && NO_FAULTS.includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify("Your card is copied.");
  } catch {
    ask("Copy your card", text);
  }
}
