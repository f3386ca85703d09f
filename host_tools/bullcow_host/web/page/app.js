// Installing the page as an app, and keeping it offline and up to date.

import { onClick, part } from "./dom.js";
import { ask, notify } from "./notices.js";

/** @import { Backups } from "./backups.js" */

/** Where the page has a host that allows it.
 * @param {Backups} backups @param {boolean} unsaved Nothing has been saved here yet. */
export function becomeApp(backups, unsaved) {
  if (location.protocol === "file:") return;
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  const install = part("install", HTMLButtonElement);
  addEventListener("beforeinstallprompt", (offer) => {
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      /** @type {Event & {prompt(): void}} */ (offer).prompt();
    };
  });
  if ("standalone" in navigator) bridgeSafari(Boolean(navigator.standalone), backups, unsaved);
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist?.();
  void keepOffline().catch((error) => console.warn("bullcow will not work offline:", error));
}

/** An app that Safari installs has storage of its own, so the player carries the saves across.
 * @param {boolean} installed @param {Backups} backups @param {boolean} unsaved */
function bridgeSafari(installed, backups, unsaved) {
  part("from-safari", HTMLElement).hidden = installed;
  part("paste", HTMLElement).hidden = !installed;
  if (!installed || !unsaved) return;
  ask(
    "Played in Safari before?",
    "This app cannot see what Safari saved. Open bullcow there, tap more, and copy your progress.",
    { "Start afresh": null, Paste: () => backups.paste() },
  );
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  onClick("update", () => location.reload());
  workers.addEventListener("controllerchange", () => {
    if (controlled) {
      part("update", HTMLElement).hidden = false;
      notify("A new version starts at your next visit.");
    }
    controlled = true;
  });
  const registration = await workers.register("worker.js");
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => "offline");
  });
}
