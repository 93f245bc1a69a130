// Finding things on the table. A spot is in millimetres from its north-west corner, a pixel is on the page.

/** Terrain that a man walks over as if it were grass. */
const FLAT = ["lane", "cobbled square", "garden", "field"];

export const table = (page) => page.getByRole("application");
export const squad = (page) => page.locator("[data-figure][data-side=squad]");
export const enemies = (page) => page.locator("[data-figure][data-side=enemy]");
export const terrain = (page, kind) => page.locator(`[data-terrain][data-kind="${kind}"]`);

/** What is drawn over the table has no role or name, so its classes are all gathered here. */
export const OVERLAYS = {
  ghost: ".ghost.leading",
  ghosts: ".ghost",
  callout: ".callout",
};

export const overlay = (page, name) => table(page).locator(OVERLAYS[name]);

/** The red, green, blue and opacity that one of the table's canvases has at a pixel of the page. */
export function paintAt(page, canvas, { x, y }) {
  return page.locator(canvas).first().evaluate(
    async (canvas, [x, y]) => {
      await new Promise(requestAnimationFrame);
      if (canvas.hidden) return [0, 0, 0, 0];
      const { left, top, width } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, Math.round(((left - x) * canvas.width) / width), Math.round(((top - y) * canvas.width) / width));
      return [...copy.getImageData(0, 0, 1, 1).data];
    },
    [x, y],
  );
}

/** Scenery is painted a moment after the figures. */
export const PAINTED = ".world:has([data-figure], .outlines):not(:has(.scenery[width='0']))";

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
export const nameOf = async (figure) => (await figure.getAttribute("aria-label")).split(",")[0];

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The camera as it is now: converts between spots and whole pixels, however the table is turned. */
export async function view(page) {
  const [a, b, c, d, e, f] = await page
    .locator("[data-terrain]")
    .first()
    .evaluate((outline) => [..."abcdef"].map((term) => outline.getScreenCTM()[term]));
  const area = a * d - b * c;
  return {
    scale: Math.sqrt(area),
    pixel: ({ x, y }) => ({ x: Math.round(a * x + c * y + e), y: Math.round(b * x + d * y + f) }),
    spot: ({ x, y }) => ({ x: (d * (x - e) - c * (y - f)) / area, y: (a * (y - f) - b * (x - e)) / area }),
  };
}

export const pixelAt = async (page, spot) => (await view(page)).pixel(spot);
export const spotOf = async (locator) => (await view(locator.page())).spot(await centreOf(locator));

/** The pixel nearest to a spot where there is only open ground for 3 cm around. */
export async function openGround(page, near) {
  const spot = await page.evaluate(
    ([near, flat]) => {
      const pieces = [...document.querySelectorAll("[data-terrain]")];
      const obstacles = pieces.filter((piece) => !flat.includes(piece.dataset.kind)).map((piece) => piece.getBBox());
      const isClear = ({ x, y }) =>
        obstacles.every((box) => {
          const gap = (at, from, length) => Math.max(from - at, 0, at - from - length);
          return Math.hypot(gap(x, box.x, box.width), gap(y, box.y, box.height)) >= 30;
        });
      const grid = [];
      for (let x = 30; x <= 880; x += 10) for (let y = 30; y <= 580; y += 10) grid.push({ x, y });
      const distance = ({ x, y }) => Math.hypot(x - near.x, y - near.y);
      return grid.sort((one, other) => distance(one) - distance(other)).find(isClear);
    },
    [near, FLAT],
  );
  return pixelAt(page, spot);
}

/** A pixel within one move of the west edge, where the squad comes on. */
export const firstStep = (page, y = 300) => openGround(page, { x: 80, y });

/** A pixel that is far more than a move from the west edge. */
export const farSide = (page) => openGround(page, { x: 800, y: 300 });
