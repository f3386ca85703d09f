// Gamepads, as the handheld's keys. They send no events, so they are read at each frame.

/** By the standard mapping's numbers. Other pads agree on no more than their first four.
 * @type {Record<number, string>} */
const FACE_BUTTONS = ["A", "B", "SELECT", "START"];
/** @type {Record<number, string>} */
const PAD_BUTTONS = {
  ...FACE_BUTTONS,
  8: "SELECT",
  9: "START",
  12: "UP",
  13: "DOWN",
  14: "LEFT",
  15: "RIGHT",
};
const PAD_AXES = [
  ["LEFT", "RIGHT"],
  ["UP", "DOWN"],
];
const TRIP = 0.6;
const RELEASE = 0.35; // The gap stops a stick from chattering.
const LISTENING_MS = 60_000;

/** @param {(source: string, key: string) => void} hold */
export function watchGamepads(hold) {
  /** The key that each button and axis gave when it was last read. @type {Map<string, string>} */
  let before = new Map();
  let request = 0;

  /** @param {Gamepad} pad @param {Map<string, string>} now */
  function read(pad, now) {
    const standard = pad.mapping === "standard";
    /** @param {string} source @param {string} key */
    function note(source, key) {
      now.set(source, key);
      if (key === (before.get(source) ?? "")) return;
      hold(source, key);
      if (!standard) hold(source, ""); // It may be a trigger or a switch, which never lets go.
    }
    pad.buttons.forEach(({ pressed }, number) => {
      const key = (standard ? PAD_BUTTONS : FACE_BUTTONS)[number];
      note(`pad ${pad.index} button ${number}`, pressed && key ? key : "");
    });
    PAD_AXES.forEach((keys, axis) => {
      const source = `pad ${pad.index} axis ${axis}`;
      const lean = pad.axes[axis] ?? 0;
      const key = keys[Number(lean > 0)];
      const leaning = Math.abs(lean) > (before.get(source) === key ? RELEASE : TRIP) ? key : "";
      if (!standard && !before.has(source)) before.set(source, leaning); // That is where it rests.
      note(source, leaning);
    });
  }

  function poll() {
    cancelAnimationFrame(request);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Map();
    for (const pad of pads) read(pad, now);
    for (const source of before.keys()) if (!now.has(source)) hold(source, "");
    before = now;
    if (pads.length) request = requestAnimationFrame(poll);
  }

  // To listen for a new pad makes the browser poll for one, so only a page in use listens.
  let timer = 0;
  const stopListening = () => removeEventListener("gamepadconnected", poll);
  function listen() {
    clearTimeout(timer);
    if (document.hidden) return stopListening();
    addEventListener("gamepadconnected", poll);
    timer = setTimeout(stopListening, LISTENING_MS);
  }
  for (const name of ["focus", "keydown", "pointerdown", "pointermove"])
    addEventListener(name, listen);
  document.addEventListener("visibilitychange", listen);
  listen();
}
