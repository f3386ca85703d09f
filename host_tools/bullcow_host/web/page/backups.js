// Takes the saves out of this browser and into it: as a file, or by the clipboard.

import { download, fromBase64, onClick, part, toBase64 } from "./dom.js";
import { ask, notify } from "./notices.js";

/** @import { Machine } from "./firmware.js" */

const LARGEST_BACKUP = 1 << 20; // A larger file is not worth reading.
const COPIED = "bullcow saves: "; // On the clipboard, this comes before the file in base64.
const REFUSALS = {
  invalid: "is not a bullcow saves.bin, or holds no save",
  newer: "comes from a newer bullcow than this one",
};

export class Backups {
  /** @param {Machine} machine @param {(file: string) => void} restore */
  constructor(machine, restore) {
    this.machine = machine;
    this.restore = restore;
    this.picker = part("backup-file", HTMLInputElement);
    this.picker.addEventListener("change", () => this.read());
    onClick("back-up", () => this.download());
    onClick("restore", () => this.picker.click());
    onClick("copy", () => this.copy());
    onClick("paste", () => this.paste());
  }

  /** The file in base64, or "" if it holds no save. */
  current() {
    this.machine.flush();
    const file = this.machine.saves();
    return this.machine.judge(file) === "invalid" ? "" : file;
  }

  download() {
    const file = this.current();
    if (file) download("saves.bin", fromBase64(file));
    else notify("There is nothing to back up yet.");
  }

  async read() {
    const file = this.picker.files?.[0];
    if (!file) return;
    const bytes = file.size > LARGEST_BACKUP ? null : await file.arrayBuffer().catch(() => null);
    this.picker.value = ""; // Or choosing the same file again would be no change.
    this.offer(file.name, bytes ? toBase64(new Uint8Array(bytes)) : "");
  }

  async copy() {
    const file = this.current();
    if (!file) return notify("There is nothing to copy yet.");
    try {
      await navigator.clipboard.writeText(COPIED + file);
      notify("Copied. Paste it in the app.");
    } catch {
      const answers = { Close: null, "Back up": () => this.download() };
      ask("The clipboard is refused", "Back up here, and restore that file in the app.", answers);
    }
  }

  async paste() {
    try {
      const [before, file] = (await navigator.clipboard.readText()).trim().split(COPIED);
      if (before) throw new Error("something else was copied");
      this.offer("The clipboard", toBase64(fromBase64(file)));
    } catch {
      const text = "In Safari, open bullcow, tap more, and copy your progress. Then try again.";
      ask("No progress was pasted", text, { Close: null, Paste: () => this.paste() });
    }
  }

  /** The firmware opens it on trial first. @param {string} name @param {string} file */
  offer(name, file) {
    const verdict = this.machine.judge(file);
    if (verdict !== "valid") {
      ask("Nothing was changed", `${name} ${REFUSALS[verdict]}.`);
    } else if (this.current()) {
      const text = `${name} will take the place of the records, settings and any game here.`;
      ask("Replace your saves?", text, { "Keep mine": null, Replace: () => this.restore(file) });
    } else {
      this.restore(file);
    }
  }
}
