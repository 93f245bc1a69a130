// Pictures that the tests make for themselves, and reading colours off the screen.
import { expect } from "@playwright/test";
import { button } from "./game.js";
import { laidOut } from "./rendering.js";

/** Of the table in a test photo, from its north-west quarter, clockwise. */
export const QUARTERS = [[200, 40, 40], [40, 170, 60], [40, 60, 200], [230, 210, 50]];

/** As shares of a photo of 800 × 600. The far edge is a third of the near one. */
export const CORNERS = [[3 / 8, 1 / 6], [5 / 8, 1 / 6], [7 / 8, 5 / 6], [1 / 8, 5 / 6]];

/** A file of a picture, in which each shape is a colour and its corners. */
export async function painted(page, name, [width, height], shapes, type = "image/png") {
  const address = await page.evaluate(
    ([width, height, shapes, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      pen.fillRect(0, 0, width, height);
      for (const [colour, corners] of shapes) {
        pen.fillStyle = `rgb(${colour})`;
        pen.fill(new Path2D(`M${corners}z`));
      }
      return canvas.toDataURL(type);
    },
    [width, height, shapes, type],
  );
  return { name, mimeType: type, buffer: Buffer.from(address.split(",")[1], "base64") };
}

export const block = (colour, x, y, width, height) => [colour, [x, y, x + width, y, x + width, y + height, x, y + height]];

/** The diagonals cross at (400, 200), so that is the middle of the table. */
export function tablePhoto(page) {
  const quarters = [
    [300, 100, 400, 100, 400, 200, 250, 200],
    [400, 100, 500, 100, 550, 200, 400, 200],
    [400, 200, 550, 200, 700, 500, 400, 500],
    [250, 200, 400, 200, 400, 500, 100, 500],
  ];
  return painted(page, "table.png", [800, 600], quarters.map((corners, at) => [QUARTERS[at], corners]));
}

/** As a phone that is held upright saves it: on its side, with a note to turn it clockwise. */
export function onItsSide(jpeg) {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { ...jpeg, buffer: Buffer.concat([jpeg.buffer.subarray(0, 2), exif, jpeg.buffer.subarray(2)]) };
}

export const chooseMap = (page, file) => page.getByTestId("import-map").setInputFiles(file);

/** Drags each mark to a place, given in shares of the picture. */
export async function mark(page, drag, places) {
  await expect(page.locator(".mark")).toHaveCount(places.length);
  await laidOut(page);
  const picture = await page.locator(".marking").boundingBox();
  for (const [number, [across, down]] of places.entries()) {
    const { x, y, width, height } = await page.locator(".mark").nth(number).boundingBox();
    await drag({ x: x + width / 2, y: y + height / 2 }, { x: picture.x + across * picture.width, y: picture.y + down * picture.height });
  }
}

export async function useIt(page) {
  await button(page, "Use it").click();
  await expect(page.locator(".marking")).toBeHidden();
  await laidOut(page);
}

/** The pixel of the page that shows a place on the table's picture, which is given in shares of it. */
export function onThePicture(page, across, down) {
  return page.locator(".backdrop use").evaluate(
    (picture, [across, down]) => {
      const place = new DOMPoint(across * picture.width.baseVal.value, down * picture.height.baseVal.value);
      const { x, y } = place.matrixTransform(picture.getScreenCTM());
      return { x, y };
    },
    [across, down],
  );
}

/** The colour of a picture file at a place, which is given in shares of it. */
export function colourIn(page, buffer, across, down) {
  return page.evaluate(
    async ([digits, across, down]) => {
      const bytes = Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(picture, -Math.floor(across * picture.width), -Math.floor(down * picture.height));
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [buffer.toString("base64"), across, down],
  );
}

/** JPEG shifts a colour a little. */
export const differenceOf = (one, other) => Math.max(...one.map((level, at) => Math.abs(level - other[at])));

export async function expectColour(page, pixel, colour) {
  const seen = async () => colourIn(page, await page.screenshot({ clip: { ...pixel, width: 2, height: 2 } }), 0, 0);
  await expect.poll(async () => differenceOf(await seen(), colour), `${colour} at ${pixel.x}, ${pixel.y}`).toBeLessThan(24);
}

export function storedPictures(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("sandtable"));
    return answer(database.transaction("pictures").objectStore("pictures").getAllKeys());
  });
}
