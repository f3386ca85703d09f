// Keeps the board's saves.bin in the browser, in base64. Tabs share it, and take turns.

import { fromBase64 } from "./dom.js";
import { ask } from "./notices.js";

const SAVES = "bullcow.saves";

export class Saves {
  /** @param {(title: string, text: string) => void} warn Told once, when saving stops working. */
  constructor(warn) {
    this.warn = warn;
    this.trouble = "";
    this.known = ""; // What was stored when this tab last read or wrote it.
  }

  /** The stored file, or "" for none. */
  load() {
    try {
      this.known = localStorage.getItem(SAVES) ?? "";
    } catch (error) {
      this.fail(error);
    }
    try {
      fromBase64(this.known);
      return this.known;
    } catch {
      ask("This is a new start", "The saves in this browser were damaged.");
      return "";
    }
  }

  /** Whether another tab has saved since. This one must then load before it goes on. */
  overtaken() {
    try {
      return (localStorage.getItem(SAVES) ?? this.known) !== this.known;
    } catch {
      return false;
    }
  }

  /** Returns whether it was stored. @param {string} file */
  keep(file) {
    if (this.overtaken()) return false;
    try {
      localStorage.setItem(SAVES, file);
    } catch (error) {
      this.fail(error);
      return false;
    }
    this.known = file;
    this.trouble = "";
    return true;
  }

  /** @param {unknown} error */
  fail(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = full ? "This browser's storage is full" : "This browser refuses storage";
    const advice = "You can play on, but only a backup will keep your progress.";
    if (cause !== this.trouble) this.warn((this.trouble = cause), advice);
  }
}
