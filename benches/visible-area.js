// What can be seen from a point among twelve buildings, beside npm's visibility-polygon.
//
// The peer gives one polygon of what is seen. Sandtable gives overlapping shadows of what is not, which is
// what it draws. They are merged here only to compare areas, and that is not timed.

import clipping from "polygon-clipping";
import { breakIntersections, compute, convertToSegments } from "visibility-polygon";
import { askTheCore } from "./support/core.js";
import { median, row, sum, verdict } from "./support/figures.js";

const TARGET_RATIO = 5;
const ROUNDS = 7;
const REPEATS = 20;
/** As a share of the table. Sandtable rounds its corners to a tenth of a millimetre. */
const TOLERANCE = 0.0005;

const edgeOf = ([width, depth]) => [[0, 0], [width, 0], [width, depth], [0, depth]];

function area(ring) {
  const twice = ring.map(([x, y], at) => x * ring[(at + 1) % ring.length][1] - y * ring[(at + 1) % ring.length][0]);
  return Math.abs(sum(twice)) / 2;
}

function areaOutsideShadows({ size, buildings }, shadows) {
  const hidden = [...buildings, ...shadows].map((ring) => [ring]);
  const seen = clipping.difference([edgeOf(size)], ...hidden);
  return sum(seen.map(([outside, ...holes]) => area(outside) - sum(holes.map(area))));
}

/** The first round warms the compiler up, and the median leaves it out. */
function microsecondsOfPeer(views, segments) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    for (let repeat = 0; repeat < REPEATS; repeat++) views.forEach(({ eye }) => compute(eye, segments));
    return ((performance.now() - start) * 1000) / (REPEATS * views.length);
  });
  return median(rounds);
}

function compare(scene) {
  const segments = breakIntersections(convertToSegments([edgeOf(scene.size), ...scene.buildings]));
  const gaps = scene.views.map(({ eye, shadows }) => area(compute(eye, segments)) - areaOutsideShadows(scene, shadows));
  const worst = Math.max(...gaps.map(Math.abs)) / area(edgeOf(scene.size));
  return { ours: scene.microseconds, peer: microsecondsOfPeer(scene.views, segments), worst };
}

const scenes = askTheCore("visible-area-scenes");
const results = scenes.map(compare);
const [ours, peer] = ["ours", "peer"].map((who) => median(results.map((result) => result[who])));
const worst = Math.max(...results.map((result) => result.worst));

console.log(`\nVisible area among 12 buildings: ${sum(scenes.map(({ views }) => views.length))} points, Node ${process.version}`);
row("Sandtable, native", `${ours.toFixed(1)} µs`);
row("visibility-polygon", `${peer.toFixed(1)} µs`);
console.log(`  areas differ by at most ${(worst * 100).toFixed(3)}% of the table`);
const isMet = peer / ours >= TARGET_RATIO && worst <= TOLERANCE;
console.log(`  ${(peer / ours).toFixed(1)}× faster, target ${TARGET_RATIO}× with the same areas: ${verdict(isMet)}`);
