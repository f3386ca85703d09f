// Fingers, the mouse and screen readers on the game's screen. The firmware finds what was tapped.

import { part } from "./dom.js";

/** @typedef {[name: string, x: number, y: number, width: number, height: number]} Target */

const SLIP = 14; // CSS pixels that a finger may slide in a tap, even off its target.
const SWIPE = 48;
const ECHO_MS = 400; // A click this soon after a tap, and near it, is that tap or its double.

export class Taps {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Target[]} targets In the display's pixels.
   * @param {(x: number, y: number) => void} tap
   */
  constructor(canvas, targets, tap) {
    this.canvas = canvas;
    this.targets = targets;
    this.tap = tap;
    /** @type {Map<number, {start: PointerEvent, target?: Target, glow: HTMLElement}>} */
    this.fingers = new Map();
    /** @type {PointerEvent | undefined} */
    this.lifted = undefined;
    /** @type {Map<string, HTMLElement>} */
    this.buttons = new Map();
    this.screen = part("screen", HTMLElement);
    this.screen.addEventListener("pointerdown", (event) => this.land(event));
    this.screen.addEventListener("pointerup", (event) => this.lift(event));
    this.screen.addEventListener("pointercancel", (event) => this.forget(event));
    // These would zoom at a double tap, move the focus, and offer to save the picture.
    for (const name of ["touchend", "mousedown", "contextmenu"]) {
      this.screen.addEventListener(name, (event) => event.cancelable && event.preventDefault());
    }
    addEventListener("click", (event) => this.dropEcho(event), { capture: true });
  }

  /** @param {PointerEvent} start */
  land(start) {
    if (start.button) return;
    this.forget(start);
    this.screen.setPointerCapture(start.pointerId);
    this.screen.focus();
    const target = this.under(start);
    const glow = Object.assign(document.createElement("div"), { className: "glow" });
    if (target) this.screen.append(place(glow, target));
    this.fingers.set(start.pointerId, { start, target, glow });
  }

  /** A tap acts as it ends, since only then may a page share or sound. @param {PointerEvent} end */
  lift(end) {
    const finger = this.forget(end);
    if (!finger) return;
    this.lifted = end;
    const { start, target } = finger;
    const rise = start.clientY - end.clientY;
    if (Math.abs(rise) >= SWIPE) {
      this.press(this.targets().find(([name]) => name === (rise > 0 ? "Down" : "Up")));
    } else if (distance(start, end) <= SLIP || String(target) === String(this.under(end))) {
      this.tap(...this.point(start));
    }
  }

  /** @param {PointerEvent} event */
  forget({ pointerId }) {
    const finger = this.fingers.get(pointerId);
    finger?.glow.remove();
    this.fingers.delete(pointerId);
    return finger;
  }

  /** Or a double tap that opens a dialog would also answer it. @param {MouseEvent} click */
  dropEcho(click) {
    const { lifted } = this;
    if (!lifted || click.timeStamp - lifted.timeStamp > ECHO_MS) return;
    if (distance(click, lifted) > 2 * SLIP) return;
    click.preventDefault();
    click.stopPropagation();
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  point({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / width;
    return [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
  }

  /** @param {MouseEvent} event */
  under(event) {
    const [x, y] = this.point(event);
    return this.targets()
      .reverse()
      .find(([, left, top, width, height]) => {
        return x >= left && x < left + width && y >= top && y < top + height;
      });
  }

  /** Near its left end, since a row's arrows lie over its right. @param {Target} [target] */
  press(target) {
    if (!target) return;
    const [, x, y, width, height] = target;
    this.tap(Math.floor(x + Math.min(width, height) / 2), Math.floor(y + height / 2));
  }

  /** Lay a clear, named button over each target. Those that last stay, and so keep the focus. */
  label() {
    const holder = part("targets", HTMLElement);
    const wanted = new Map(this.targets().map((target) => [String(target), target]));
    for (const [key, button] of this.buttons) {
      if (wanted.has(key)) continue;
      button.remove();
      this.buttons.delete(key);
    }
    let next = holder.firstElementChild;
    for (const [key, target] of wanted) {
      const button = this.buttons.get(key) ?? this.makeButton(target);
      this.buttons.set(key, button);
      if (button === next) next = button.nextElementSibling;
      else holder.insertBefore(button, next);
    }
  }

  /** Only a click with no pointer comes to it. @param {Target} target */
  makeButton(target) {
    const button = Object.assign(document.createElement("button"), { tabIndex: -1 });
    button.setAttribute("aria-label", target[0]);
    button.addEventListener("click", () => this.press(target));
    return place(button, target);
  }
}

/** @param {HTMLElement} element @param {Target} target */
function place(element, [, ...box]) {
  ["left", "top", "width", "height"].forEach((side, index) => {
    element.style.setProperty(side, `calc(${box[index]} * var(--pixel))`);
  });
  return element;
}

/** @param {MouseEvent} one @param {MouseEvent} other */
function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
