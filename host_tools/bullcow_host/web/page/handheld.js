// Steps the firmware: at once on a key, by messages while it is busy, and not at all when idle.
// This build of MicroPython collects garbage only between calls, so Python must never loop.

/** @import { Machine } from "./firmware.js" */

const IDLE_MS = 20; // A step that asks for this long a wait has nothing to do before a key.
const SLICE_MS = 8; // Work stops after this long, so that the browser can paint and take keys.
// No step is told of a longer time. So a stall cannot repeat a key, and since the clock stands
// while the game is idle, the screen never dims and swallows the key that wakes it.
const LONGEST_STEP_MS = 50;
const STILL_MS = 300; // A picture that lasts this long is no frame of an animation.
const LONGEST_ANIMATION_MS = 2000;
const FRAME_MS = 20; // Reading a picture is slow, so the browser gets this long to show it first.

export class Handheld {
  /**
   * @param {Machine} machine
   * @param {string[]} keys The keys' names, by number.
   * @param {object} eyes
   * @param {(frame: string) => void} eyes.paint
   * @param {() => void} eyes.still Called when a new picture has come to rest.
   * @param {(busy: boolean) => void} eyes.busy
   * @param {(error: unknown) => void} eyes.failed
   */
  constructor(machine, keys, eyes) {
    this.machine = machine;
    this.keys = keys;
    this.eyes = eyes;
    /** Which key each finger, keyboard key or gamepad button holds. @type {Map<string, string>} */
    this.held = new Map();
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
    this.unpainted = "";
    this.clock = performance.now();
    this.movingSince = this.movedAt = NaN; // Of a picture that has not come to rest.
    this.timer = this.reading = 0;
    this.idle = this.posted = this.broken = false;
    this.channel = new MessageChannel();
    this.channel.port1.onmessage = () => {
      this.posted = false;
      this.run(false);
    };
  }

  /** @param {string} saves */
  powerOn(saves) {
    this.held.clear();
    this.machine.power_on(saves);
    this.run(true);
  }

  /** @param {string} source @param {string} key The key that it now holds, or "". */
  hold(source, key) {
    if ((this.held.get(source) ?? "") === key) return;
    const before = new Set(this.held.values());
    if (key) this.held.set(source, key);
    else this.held.delete(source);
    const after = new Set(this.held.values());
    this.keys.forEach((name, number) => {
      if (before.has(name) !== after.has(name)) this.machine.move_key(number, after.has(name));
    });
    this.run(Boolean(key));
  }

  /** Do something to the firmware, and show what comes of it. @param {() => unknown} action */
  act(action) {
    this.attempt(action);
    this.run(true);
  }

  /** @param {boolean} prompted The player has just acted, and is waiting to see it. */
  run(prompted) {
    clearTimeout(this.timer);
    this.attempt(() => {
      const wait = this.work(prompted);
      const idle = (this.idle = wait >= IDLE_MS);
      this.watch(prompted, idle);
      if (document.hidden || (idle && !this.held.size)) return;
      if (wait) {
        this.timer = setTimeout(() => this.run(false), wait);
      } else if (!this.posted) {
        this.posted = true;
        this.channel.port2.postMessage(null);
      }
    });
  }

  /** After a failure nothing runs again. @param {() => void} action */
  attempt(action) {
    if (this.broken) return;
    try {
      action();
      this.eyes.busy(!this.idle || Boolean(this.reading));
    } catch (error) {
      this.broken = true;
      this.eyes.failed(error);
    }
  }

  /** Returns the wait that the last step asked for. @param {boolean} prompted */
  work(prompted) {
    const start = performance.now();
    for (;;) {
      const elapsed = Math.floor(performance.now() - this.clock);
      this.clock += elapsed;
      const wait = this.machine.step(Math.min(elapsed, LONGEST_STEP_MS));
      if (wait || prompted || performance.now() - start >= SLICE_MS) return wait;
    }
  }

  /** Paint. With reduced motion, animations are left out: only where they end is painted.
   * @param {boolean} prompted @param {boolean} idle */
  watch(prompted, idle) {
    const now = performance.now();
    const frame = this.machine.frame();
    if (frame) {
      clearTimeout(this.reading);
      this.reading = 0;
      this.unpainted = frame;
      this.movedAt = now;
      if (prompted || Number.isNaN(this.movingSince)) this.movingSince = now;
    }
    const rested = now - this.movedAt >= STILL_MS || now - this.movingSince >= LONGEST_ANIMATION_MS;
    const still = !Number.isNaN(this.movingSince) && (idle || rested);
    if (this.unpainted && (prompted || still || !this.calm.matches)) {
      this.eyes.paint(this.unpainted);
      this.unpainted = "";
    }
    if (still) {
      this.movingSince = this.movedAt = NaN;
      this.reading = setTimeout(() => {
        this.reading = 0;
        this.attempt(this.eyes.still);
      }, FRAME_MS);
    }
  }
}
