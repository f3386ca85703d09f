// Wires the firmware to the page.

import { becomeApp } from "./app.js";
import { Back } from "./back.js";
import { Backups } from "./backups.js";
import { download, onClick, part, unpack } from "./dom.js";
import { loadFirmware } from "./firmware.js";
import { watchGamepads } from "./gamepads.js";
import { Handheld } from "./handheld.js";
import { watchButtons, watchKeyboard } from "./inputs.js";
import { ask, closeDialog, notify, openDialog } from "./notices.js";
import { Painter } from "./painter.js";
import { announce, transcribe } from "./reading.js";
import { Saves } from "./saves.js";
import { watchShape } from "./shape.js";
import { share } from "./share.js";
import { cardText, parseLink } from "./sharing.js";
import { Speaker } from "./speaker.js";
import { Taps } from "./taps.js";

/** @import { Shape } from "./shape.js" */

async function main() {
  const screen = part("screen", HTMLElement);
  const canvas = part("picture", HTMLCanvasElement);
  const painter = new Painter(canvas, part("stage", HTMLElement));
  const speaker = new Speaker();
  const saves = new Saves((title, text) => {
    ask(title, text, { "Play on": null, "Back up": () => backups.download() });
  });
  /** The page's buttons. On a touch screen the game draws them.
   * @type {Record<string, () => unknown>} */
  const tools = {
    today: () => goTo("today", 0),
    share: () => machine.card() !== "null" && share(cardText(JSON.parse(machine.card()))),
    more: () => openDialog() ?? part("menu", HTMLDialogElement).showModal(),
  };
  const machine = await loadFirmware({
    tone: (hertz, duty) => speaker.tone(hertz, duty),
    keep: (file) => void saves.keep(file),
    use: (tool) => queueMicrotask(tools[tool]), // Once the firmware's step is over.
  });
  const handheld = new Handheld(machine, (canvas.dataset.keys ?? "").split(" "), {
    paint: (frame) => {
      painter.paint(frame);
      back.check();
    },
    still: describe,
    busy: (busy) => screen.setAttribute("aria-busy", String(busy)),
    failed,
  });
  const backups = new Backups(machine, (file) => {
    closeDialog();
    saves.load(); // The player has agreed to replace whatever is there.
    if (saves.keep(file)) notify("Your saves are restored.");
    handheld.powerOn(file);
  });
  const back = new Back(
    () => Boolean(openDialog()) || (!handheld.broken && machine.can_go_back()),
    () => closeDialog() || catchUp() || handheld.act(machine.back),
  );
  const taps = new Taps(
    canvas,
    () => JSON.parse(machine.boxes()),
    (x, y) => catchUp() || handheld.act(() => machine.tap(x, y)),
  );

  /** @type {Shape} */
  let shape;
  let padded = false; // A gamepad is in use, so the keys have a handheld's names.
  function fit() {
    const { look, width, height } = shape;
    screen.setAttribute("role", look === "touch" ? "group" : "application");
    machine.fit(width, height, look === "touch", look !== "buttons" && !padded);
  }

  /** @param {boolean} inUse */
  function notePad(inUse) {
    if (padded === inUse) return;
    padded = inUse;
    if (shape.look === "keys") handheld.act(fit);
  }

  function describe() {
    const { all, fresh } = JSON.parse(machine.narrate());
    transcribe(all);
    taps.label();
    const button = part("share", HTMLElement);
    const shareable = machine.card() !== "null";
    const isNew = shareable && button.hidden && shape.look !== "touch";
    announce(isNew ? [...fresh, "The page now has a Share button"] : fresh);
    button.hidden = !shareable;
  }

  /** Take over from another tab that has saved since. Returns whether it did. */
  function catchUp() {
    if (!saves.overtaken()) return false;
    handheld.powerOn(saves.load());
    notify("Caught up with your other tab.");
    return true;
  }

  /** @param {string} kind @param {number} number */
  function goTo(kind, number) {
    catchUp();
    const lacks = kind === "today" ? "challenge for this device's date" : `${kind} ${number}`;
    handheld.act(() => machine.go_to(kind, number) || notify(`There is no ${lacks}.`));
  }

  function followLink() {
    if (!location.hash) return;
    const link = parseLink(location.hash);
    history.replaceState(null, "", location.pathname + location.search); // A reload resumes.
    if (link) goTo(link.kind, link.number);
    else notify("That link names no puzzle or challenge.");
  }

  function letGo() {
    for (const source of [...handheld.held.keys()]) handheld.hold(source, "");
  }

  function leave() {
    letGo();
    speaker.tone(0, 0);
    machine.flush();
  }

  // A key that finds this tab out of date was meant for a screen that has gone.
  /** @type {import("./inputs.js").Hands} */
  const hands = {
    hold: (source, key) => void ((key && catchUp()) || handheld.hold(source, key)),
    type: (text) => void (catchUp() || handheld.act(() => machine.send(text))),
  };
  watchButtons(hands);
  addEventListener("keydown", () => notePad(false));
  watchKeyboard(hands, screen);
  watchGamepads((source, key) => {
    if (key) {
      speaker.wake();
      notePad(true);
    }
    if (!key || !openDialog()) hands.hold(source, key);
    else if (key === "B") closeDialog();
  });
  for (const [id, tool] of Object.entries(tools)) onClick(id, tool);
  onClick("zip", async () => download("bullcow.zip", await unpack("board-zip")));
  // After the mouse has used a button of the page, Enter belongs to the game again.
  for (const tool of document.querySelectorAll("button")) {
    if (!tool.matches("main .tool")) continue;
    tool.addEventListener("click", (event) => event.detail && screen.focus(), { capture: true });
  }
  const dialogs = new MutationObserver(() => back.check());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialogs.observe(dialog, { attributeFilter: ["open"] });
  }
  addEventListener("hashchange", followLink);
  addEventListener("focus", catchUp);
  addEventListener("blur", letGo);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
    else if (!catchUp()) handheld.run(false);
  });

  watchShape((next) => {
    shape = next;
    if (running()) handheld.act(fit);
    else fit();
  });
  const stored = saves.load();
  handheld.powerOn(stored);
  followLink();
  document.body.classList.add("running");
  if (!openDialog()) screen.focus();
  becomeApp(backups, !stored);
}

function running() {
  return document.body.classList.contains("running");
}

/** @param {unknown} error */
function failed(error) {
  console.error(error);
  part("screen", HTMLElement).setAttribute("aria-busy", "false");
  const [title, text] = running()
    ? ["The game has stopped", "Your saves are kept."]
    : ["The game could not start", "It needs a browser from 2023 or later, with WebAssembly."];
  ask(title, text, { Reload: () => location.reload() });
}

main().catch(failed);
