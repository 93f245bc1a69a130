// A player who presses, drags and types at random. The same seed gives the same run.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Fingers, Mouse } from "./pointers.js";
import { laidOut, rendered } from "./rendering.js";

const CONTROLS = "button:enabled, a[href], summary, input:not([type=file]), select, textarea";
const PIECES = "[data-figure], [data-terrain], .handle, .mark, .tray button";
const SIZES = [[320, 568], [390, 844], [844, 390], [768, 1024], [1440, 900]];
const TEXTS = ["", "0", "-1", "12,5", "99999999999", "3 in", "<b>Zoë 李", "x".repeat(300)];
const KEYS = [
  ..."abcdefglnopqstuw0123456+-?",
  ...["Enter", "Enter", "Escape", "Tab", "Space", "Delete", "Control+z", "Shift+U"],
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Shift+ArrowUp"],
];

/** Each action, and how often it comes up. */
const AT_A_TABLE = { press: 30, tap: 12, drag: 16, key: 16, hurry: 14, type: 3, zoom: 3, interrupt: 3, resize: 3 };
export const ON_A_PAGE = { press: 40, type: 14, choose: 8, scroll: 14, drag: 8, key: 10, zoom: 2, resize: 4 };

/** Runs in the page: the middles of the elements that a finger could reach. */
function reachable([selector, mustBeOnTop]) {
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const top = document.elementFromPoint(x, y);
    const isReachable = box.width > 0 && top && (!mustBeOnTop || element.contains(top));
    return isReachable ? [{ x, y, name: (element.ariaLabel ?? element.textContent).slice(0, 40) }] : [];
  });
}

export class Monkey {
  /** What it has done, in words. */
  history = [];

  static async on(page, seed) {
    const hands = { mouse: new Mouse(page), fingers: await Fingers.on(page) };
    const chance = xoroshiro128plus(seed);
    // Neighbouring seeds would otherwise begin alike.
    chance.jump();
    return Object.assign(new Monkey(), { page, chance, ...hands });
  }

  number(least, most) {
    return uniformInt(this.chance, least, most);
  }

  pick(choices) {
    return choices[this.number(0, Math.max(choices.length - 1, 0))];
  }

  async act(weights = AT_A_TABLE) {
    const action = this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    this.history.push(action);
    await this[action]();
    await rendered(this.page);
  }

  #note(detail) {
    this.history.push(`${this.history.pop()} ${JSON.stringify(detail)}`);
    return detail;
  }

  #pointer() {
    return this[this.#note(this.pick(["mouse", "fingers"]))];
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.number(0, width - 1), y: this.number(0, height - 1) };
  }

  #near({ x, y }) {
    const reach = this.pick([30, 80, 400]);
    return this.#note({ x: x + this.number(-reach, reach), y: y + this.number(-reach, reach) });
  }

  /** Usually a figure or a piece of terrain, since most of the screen does nothing. */
  async #spot() {
    const piece = this.pick(await this.page.evaluate(reachable, [PIECES, false]));
    return this.#note(piece && this.number(0, 3) > 0 ? piece : this.#anywhere());
  }

  async press() {
    const control = this.pick(await this.page.evaluate(reachable, [CONTROLS, true]));
    if (control) await this.#pointer().tap(this.#note(control));
  }

  async tap() {
    await this.#pointer().tap(await this.#spot());
  }

  async drag() {
    const from = await this.#spot();
    await this.#pointer().drag(from, this.#near(from));
  }

  key() {
    return this.page.keyboard.press(this.#note(this.pick(KEYS)));
  }

  /** Has the bot give an order, without which few games would get past their opening. */
  hurry() {
    return this.page.keyboard.press("b");
  }

  async type() {
    const field = this.pick(await this.page.evaluate(reachable, ["input:not([type=file]), textarea", true]));
    if (!field) return;
    await this.mouse.tap(this.#note(field));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(this.#note(this.pick(TEXTS)));
    await this.page.keyboard.press("Enter");
  }

  /** Picks from a list, whose pop-up is the browser's and cannot be tapped. */
  async choose() {
    const list = this.pick(await this.page.evaluate(reachable, ["select:enabled", true]));
    if (!list) return;
    await this.page.evaluate(([{ x, y }, number]) => {
      const select = document.elementFromPoint(x, y).closest("select");
      if (!select) return;
      select.selectedIndex = number % select.length;
      for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
    }, this.#note([list, this.number(0, 99)]));
  }

  async scroll() {
    const { width, height } = this.page.viewportSize();
    await this.mouse.move({ x: width / 2, y: height * 0.7 });
    await this.page.mouse.wheel(0, this.#note(this.number(-height, 2 * height)));
    await laidOut(this.page);
  }

  async zoom() {
    const at = await this.#spot();
    if (this.number(0, 1)) return this.fingers.pinch(at, this.number(20, 200), this.number(20, 200));
    await this.mouse.move(at);
    await this.page.mouse.wheel(0, this.number(-600, 600));
  }

  /** Something else happens in the middle of a drag. */
  async interrupt() {
    const from = await this.#spot();
    await this.fingers.carry(from, this.#near(from));
    await this[this.#note(this.pick(["key", "hurry", "resize"]))]();
    await this.fingers[this.#note(this.pick(["release", "cancel"]))]();
  }

  async resize() {
    const [width, height] = this.#note(this.pick(SIZES));
    await this.page.setViewportSize({ width, height });
    await laidOut(this.page);
  }
}
