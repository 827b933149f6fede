// Where a label of known size goes, and whether it fits there.

/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, dx: number, dy: number, gap: number}} Anchor */
/** @typedef {{width: number, height: number}} Size */

/** Boxes may share this much, since glyphs seldom fill their corners. */
const SLACK = 1;
/** Labels are kept this far apart, across and down. */
const CLEARANCE = { x: 3, y: 0 };

/**
 * @param {number} x
 * @param {number} low
 * @param {number} high
 */
const clamp = (x, low, high) => Math.max(low, Math.min(x, high));

/**
 * Puts a box in the direction (dx, dy) from a point, wholly beyond the gap.
 * @param {Anchor} anchor
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
export function placeBox({ x, y, dx, dy, gap }, width, height) {
  const shiftX = clamp(2 * dx, -1, 1) * width / 2;
  const shiftY = clamp(2 * dy, -1, 1) * height / 2;
  const reach = (Math.abs(dx) * width + Math.abs(dy) * height) / 2;
  const push = gap + reach - (shiftX * dx + shiftY * dy);
  return {
    left: x + shiftX + push * dx - width / 2,
    top: y + shiftY + push * dy - height / 2,
    width,
    height,
  };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return across > SLACK && down > SLACK;
}

/**
 * How the box leaves a picture of this size, if it does.
 * @param {Box} box
 * @param {Size} picture
 */
export function overhang(box, { width, height }) {
  const beyond = Object.entries({
    left: -box.left,
    right: box.left + box.width - width,
    top: -box.top,
    bottom: box.top + box.height - height,
  }).find(([, units]) => units > 0);
  return beyond && `by ${Math.ceil(beyond[1])} units at the ${beyond[0]}`;
}

/**
 * @param {Box} box
 * @param {Size} picture
 * @returns {Box}
 */
const keepInside = (box, picture) => ({
  ...box,
  left: clamp(box.left, 0, picture.width - box.width),
  top: clamp(box.top, 0, picture.height - box.height),
});

/**
 * The nearest place in the picture that is clear of the others. It is where the box is, or has an edge of
 * it against one of theirs, so a label slides round its neighbours as its point moves.
 * @param {Box} wanted
 * @param {Box[]} others
 * @param {Size} picture
 */
function nearestRoom(wanted, others, picture) {
  const box = keepInside(wanted, picture);
  const { width, height } = box;
  const walls = others.map((other) => ({
    left: other.left - width - CLEARANCE.x,
    right: other.left + other.width + CLEARANCE.x,
    top: other.top - height - CLEARANCE.y,
    bottom: other.top + other.height + CLEARANCE.y,
  }));
  /** @type {(left: number, top: number) => boolean} */
  const isFree = (left, top) =>
    !walls.some((wall) => left > wall.left && left < wall.right && top > wall.top && top < wall.bottom);
  if (isFree(box.left, box.top)) return box;

  const lefts = walls.flatMap(({ left, right }) => [left, right]).filter((x) => x >= 0 && x <= picture.width - width);
  const tops = walls.flatMap(({ top, bottom }) => [top, bottom]).filter((y) => y >= 0 && y <= picture.height - height);
  let best = box;
  let least = Infinity;
  for (const left of [box.left, ...lefts]) {
    for (const top of [box.top, ...tops]) {
      // A tie must not be settled by rounding, which differs between the press and the page.
      const distance = Math.hypot(left - box.left, top - box.top);
      if (distance < least - 0.05 && isFree(left, top)) [best, least] = [{ left, top, width, height }, distance];
    }
  }
  return best;
}

/**
 * Moves each box into the picture and off those before it.
 * @param {Box[]} boxes
 * @param {Size} picture
 */
export function separate(boxes, picture) {
  /** @type {Box[]} */
  const placed = [];
  for (const box of boxes) placed.push(nearestRoom(box, placed, picture));
  return placed;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export const distanceBetween = (a, b) => Math.hypot(a.left - b.left, a.top - b.top);
