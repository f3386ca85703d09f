// The menu's switches, which the browser remembers.

import { part } from "./dom.js";

/** @param {string} name Its id, and its name in storage. @param {() => void} changed */
export function rememberedSwitch(name, changed) {
  const box = part(name, HTMLInputElement);
  const key = `bullcow.${name}`;
  try {
    box.checked = localStorage.getItem(key) === "true";
  } catch {
    // With no storage, each visit starts with it off.
  }
  box.addEventListener("change", () => {
    changed();
    try {
      localStorage.setItem(key, String(box.checked));
    } catch {
      // It then holds for this visit.
    }
  });
  return box;
}
