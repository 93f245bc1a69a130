// A mouse and fingers with the same verbs. Both send the browser real input, not synthetic DOM events.

import { rendered } from "./rendering.js";

const STEPS = 4;

const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

class Pointer {
  constructor(page) {
    this.page = page;
  }

  /** Presses, moves, and stays down. */
  async carry(from, to) {
    await this.press(from);
    for (let step = 1; step <= STEPS; step++) await this.move(between(from, to, step / STEPS));
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.release();
  }

  async tap(at) {
    await this.press(at);
    await this.release();
  }
}

export class Mouse extends Pointer {
  async press(at) {
    await this.move(at);
    await this.page.mouse.down();
  }

  async move({ x, y }) {
    await this.page.mouse.move(x, y);
    await rendered(this.page);
  }

  async release() {
    await this.page.mouse.up();
    await rendered(this.page);
  }
}

export class Fingers extends Pointer {
  static async on(page) {
    return Object.assign(new Fingers(page), { devtools: await page.context().newCDPSession(page) });
  }

  async #send(type, pixels, more) {
    const touchPoints = pixels.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, ...more });
    await rendered(this.page);
  }

  /** Takes a pixel for every finger that is then down, as `move` does. */
  press(...pixels) {
    return this.#send("touchStart", pixels);
  }

  move(...pixels) {
    return this.#send("touchMove", pixels);
  }

  release() {
    return this.#send("touchEnd", []);
  }

  /** What the system does when a call comes in. */
  cancel() {
    return this.#send("touchCancel", []);
  }

  /** The events carry their own times, so the taps are 120 ms apart however busy the machine is. */
  async doubleTap(at) {
    const start = Date.now() / 1000;
    for (const after of [0, 0.12]) {
      await this.#send("touchStart", [at], { timestamp: start + after });
      await this.#send("touchEnd", [], { timestamp: start + after + 0.04 });
    }
  }

  /** A drag that leaves the screen at speed. */
  async flick(from, to) {
    const start = Date.now() / 1000;
    for (let step = 0; step <= STEPS; step++) {
      const at = between(from, to, step / STEPS);
      await this.#send(step === 0 ? "touchStart" : "touchMove", [at], { timestamp: start + step * 0.01 });
    }
    await this.#send("touchEnd", [], { timestamp: start + STEPS * 0.01 + 0.005 });
  }

  /** Two fingers either side of a pixel go from one distance apart to another. */
  async pinch({ x, y }, from, to) {
    const pair = (gap) => [-gap / 2, gap / 2].map((offset) => ({ x: x + offset, y }));
    await this.press(...pair(from));
    for (let step = 1; step <= STEPS; step++) await this.move(...pair(from + ((to - from) * step) / STEPS));
    await this.release();
  }
}
