// Whether two pictures are the same but for rounding. The last bit of a sine can
// add a point to an arc, or swap two shapes of equal depth.

const NUMBER = /-?\d+(?:\.\d+)?(?:e-?\d+)?/g;
const OUTLINE = /^(<path[^>]*?) d="([^"]*)"([^>]*>)$/;
// In the picture's units. The canvas leaves out a point that its path passes anyway.
const ROUNDING = 0.11;
const OUTLINE_ROUNDING = 0.6;

/** @param {string} text */
const numbersIn = (text) => (text.match(NUMBER) ?? []).map(Number);

/** @param {string} markup One shape or label to a line, from a file or from the page. */
const partsOf = (markup) => markup.replace(/ data-pushed="[^"]*"/g, '')
  .replace(/\/>|><\/(?:path|circle|stop|use|rect|line)>/g, '/>').trim().split('\n');

/**
 * @param {string} a
 * @param {string} b
 */
function sameNumbers(a, b) {
  const others = numbersIn(b);
  return a.replace(NUMBER, '') === b.replace(NUMBER, '') &&
    numbersIn(a).every((x, i) => Math.abs(x - others[i]) <= ROUNDING);
}

/**
 * Does each point of one path lie on the other?
 * @param {number[]} points x and y in turn.
 * @param {number[]} path
 */
const liesOn = (points, path) => points.every((x, i) => i % 2 || path.some((left, k) => {
  if (k % 2) return false;
  const [px, py] = [x - left, points[i + 1] - path[k + 1]];
  const [dx, dy] = k + 2 < path.length ? [path[k + 2] - left, path[k + 3] - path[k + 1]] : [0, 0];
  const t = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(px - t * dx, py - t * dy) <= OUTLINE_ROUNDING;
}));

/**
 * @param {string} a
 * @param {string} b
 */
function alike(a, b) {
  const [first, second] = [OUTLINE.exec(a), OUTLINE.exec(b)];
  if (!first || !second) return sameNumbers(a, b);
  const [one, other] = [numbersIn(first[2]), numbersIn(second[2])];
  return first[1] + first[3] === second[1] + second[3] && liesOn(one, other) && liesOn(other, one);
}

/**
 * The beginnings of the parts that either picture has and the other lacks.
 * @param {string} shown
 * @param {string} expected
 */
export function* differences(shown, expected) {
  const unmatched = partsOf(expected);
  /** @param {(other: string) => boolean} matches */
  function strikeOut(matches) {
    const at = unmatched.findIndex(matches);
    if (at >= 0) unmatched.splice(at, 1);
    return at >= 0;
  }
  for (const part of partsOf(shown).filter((one) => !strikeOut((other) => one === other))) {
    if (!strikeOut((other) => alike(part, other))) yield `shown: ${part.slice(0, 200)}`;
  }
  for (const part of unmatched) yield `expected: ${part.slice(0, 200)}`;
}
