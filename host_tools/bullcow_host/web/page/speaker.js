// A square wave, as a board's PWM pin makes it.

import { onClick, part } from "./dom.js";
import { rememberedSwitch } from "./switches.js";

const LOUDEST = 0.12; // The gain at a duty cycle of a half.
const EDGE_S = 0.002; // A note's rise and fall, so that it does not click.
const REST_MS = 3000; // After this much silence the audio thread is put to sleep.

export class Speaker {
  constructor() {
    /** @type {{context: AudioContext, wave: OscillatorNode, level: GainNode} | undefined} */
    this.audio = undefined;
    this.timer = 0;
    const show = () => {
      part("mute", HTMLElement).setAttribute("aria-pressed", String(this.muted.checked));
      this.tone(0, 0);
    };
    this.muted = rememberedSwitch("muted", show);
    onClick("mute", () => this.muted.click());
    show();
    // Browsers allow sound only from a gesture. Starting it is slow, so that waits for a release.
    for (const name of ["pointerup", "touchend", "click", "keyup"]) {
      addEventListener(name, () => this.wake());
    }
  }

  wake() {
    if (this.muted.checked || !globalThis.AudioContext) return;
    if (!this.audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const level = new GainNode(context, { gain: 0 });
      wave.connect(level).connect(context.destination);
      wave.start();
      this.audio = { context, wave, level };
    }
    if (this.audio.context.state !== "running") void this.audio.context.resume();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.audio?.context.suspend(), REST_MS);
  }

  /** @param {number} hertz @param {number} duty From 0, which is silence, to a half. */
  tone(hertz, duty) {
    if (!this.audio) return;
    const { context, wave, level } = this.audio;
    const gain = this.muted.checked || document.hidden ? 0 : LOUDEST * Math.sin(Math.PI * duty);
    if (gain) {
      this.wake();
      wave.frequency.value = hertz;
    }
    level.gain.setTargetAtTime(gain, context.currentTime, EDGE_S);
  }
}
