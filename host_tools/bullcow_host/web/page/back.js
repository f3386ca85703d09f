// The browser's Back goes back in the game. One spare entry in the history is there to take it.

const SPARE = "bullcow";

export class Back {
  /** @param {() => boolean} possible Whether there is anywhere to go. @param {() => void} go */
  constructor(possible, go) {
    this.possible = possible;
    this.onSpare = history.state === SPARE;
    this.moving = false; // The next change of entry is our own doing.
    addEventListener("popstate", () => {
      const left = this.onSpare && history.state !== SPARE;
      const pressed = left && !this.moving && !location.href.includes("#"); // Or it is a link.
      this.onSpare = history.state === SPARE;
      if (pressed && possible()) {
        this.moving = true;
        go();
        // Browsers pass over an entry that was made with no touch, so the old one is used again.
        if (possible()) return history.forward();
      }
      this.moving = false;
      this.check();
    });
  }

  /** Stand on the spare entry just while there is somewhere to go back to. */
  check() {
    if (this.moving || this.possible() === this.onSpare || location.hash) return;
    if (this.onSpare) {
      this.moving = true;
      history.back();
    } else if (navigator.userActivation?.hasBeenActive ?? true) {
      history.pushState(SPARE, "");
      this.onSpare = true;
    }
  }
}
