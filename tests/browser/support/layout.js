// What is wrong with a screen as it is laid out. These run in the page, and each returns a list of faults.

/** Text that is partly or wholly out of sight. A list that scrolls may hide some above or below, never at the side. */
export function cutText() {
  const LISTS = ".scrolls, .position, .sheet-body";
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const page = document.documentElement;
  const whole = { left: 0, right: innerWidth, top: -scrollY, bottom: Math.max(innerHeight, page.scrollHeight) - scrollY };
  const faults = [];
  let read = 0;

  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const around = [];
    for (let element = text.parentElement; element !== page; element = element.parentElement) around.push(element);
    const styles = around.map((element) => getComputedStyle(element));
    const isForReadersOnly = styles.some(({ clipPath }) => clipPath === "inset(50%)");
    const isShown = text.parentElement.checkVisibility({ visibilityProperty: true });
    if (!text.data.trim() || !isShown || isForReadersOnly) continue;

    read++;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is a little taller than its letters.
    const leading = parseFloat(styles[0].fontSize) / 5;
    let mayScroll = false;
    const isInside = (box) =>
      left >= box.left - 1 && right <= box.right + 1 && (mayScroll || (top >= box.top - leading && bottom <= box.bottom + leading));
    const cutter = around.find((element, depth) => {
      mayScroll ||= element.matches(LISTS);
      const { overflow, contain, display } = styles[depth];
      const isAnEdge = overflow !== "visible" || /strict|content/.test(contain) || (element.matches("button") && display !== "inline");
      return isAnEdge && display !== "contents" && !isInside(element.getBoundingClientRect());
    });
    if (cutter || !isInside(whole)) faults.push(`“${text.data}” is cut by “${cutter?.className ?? "the screen"}”`);
  }
  return read > 3 ? faults : ["there is no text to check"];
}

/** Figures that anything lies over, and labels that lie over each other. */
export function coveredFigures() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const overlap = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return one !== other && a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  };
  const [surface] = shown("[role=application]");
  const figures = shown("[data-figure]");
  if (figures.length === 0) return ["there are no figures to check"];

  const faults = [];
  const [labels, window] = [shown(".label"), surface.getBoundingClientRect()];
  for (const figure of figures) {
    const { left, right, top, bottom } = figure.getBoundingClientRect();
    const name = `“${figure.ariaLabel}”`;
    if (left < window.left - 1 || right > window.right + 1 || top < window.top - 1 || bottom > window.bottom + 1) {
      faults.push(`${name} is cut by the edge of the table`);
    }
    for (const label of labels.filter((label) => overlap(label, figure))) faults.push(`${name} is under “${label.textContent}”`);
    // The living may stand where the fallen lie.
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInView = figure.matches(".fallen") ? surface.contains(onTop) : onTop === figure;
    if (!isInView) faults.push(`${name} is under “${onTop?.ariaLabel ?? onTop?.className}”`);
  }
  for (const label of labels) {
    if (labels.some((other) => overlap(label, other))) faults.push(`“${label.textContent}” is on another label`);
  }
  for (const part of shown("[data-testid=caption], [aria-label=Orders], header")) {
    if (overlap(part, surface)) faults.push(`“${part.className}” lies over the table`);
  }
  return faults;
}

/** Whatever is too small to tap, is off the side, or scrolls sideways. */
export function awkwardControls() {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const scrollsSideways = (element) =>
    element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);
  // A control can stretch its `::after` over the whole of the card that it is in.
  const targetOf = (control) => {
    const { content, position, inset } = getComputedStyle(control, "::after");
    const isStretched = content !== "none" && position === "absolute" && inset === "0px";
    return isStretched && getComputedStyle(control).position === "static" ? control.offsetParent : control;
  };

  const screenWidth = Math.round(visualViewport.width * visualViewport.scale);
  if (document.documentElement.scrollWidth > screenWidth) faults.push("the page scrolls sideways");
  for (const part of shown("*").filter(scrollsSideways)) faults.push(`“${part.className}” scrolls sideways`);

  const controls = shown("button, a[href], select, input, textarea, summary");
  if (controls.length === 0) faults.push("there are no controls");
  for (const control of controls) {
    const { width, height } = targetOf(control).getBoundingClientRect();
    const { left, right } = control.getBoundingClientRect();
    const name = `“${control.textContent || control.ariaLabel || control.className}”`;
    if (Math.min(width, height) < 43.95) faults.push(`${name} is ${width} × ${height} px`);
    if (left < 0 || right > screenWidth + 0.5) faults.push(`${name} is off the side of the screen`);
  }
  return faults;
}
