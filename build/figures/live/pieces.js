// Typesets the lines of live labels as lists of glyphs, for
// build/theme/live/lettering.js to put together again.

import { FILLERS, NUMBER, SIGN, patternOfFiller } from '../../theme/live/lettering.js';
import { attributesOf, tidy } from '../draft.js';
import { typesetLine, withoutData } from '../labels.js';

/** @import { Lettering, Sort } from '../../theme/live/lettering.js' */
/** @typedef {{x: number, y: number, scale: number, blank?: number}} Frame */

const BLANK = new RegExp(`[${NUMBER}${SIGN}]`, 'g');
const OUTLINE = /^<path d="([MLCZ\d .-]*)"\/>$/;
const TAG = /<svg.*?<\/svg>|<(path|rect|line)\b[^>]*?(?:\/>|><\/\1>)|<[^>]*>/gs;

/**
 * Puts in each blank a stand-in that can be found again by its class.
 * @param {string} pattern
 */
function withStandIns(pattern) {
  let count = 0;
  return pattern.replace(BLANK, (kind, at) => {
    const token = `\\mmlToken{${kind === SIGN ? 'mo' : 'mn'}}[class="blank${count++}"]{${kind === SIGN ? '+' : '0'}}`;
    return pattern.slice(0, at).split('$').length % 2 === 0 ? token : `$${token}$`;
  });
}

/**
 * @param {Frame} outer
 * @param {Record<string, string>} attributes
 * @returns {Frame}
 */
function within(outer, { transform = '', class: classes = '' }) {
  const blank = /\bblank(\d+)/.exec(classes)?.[1];
  const inner = { ...outer, blank: blank ? Number(blank) : outer.blank };
  for (const [step, kind, list] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first, second] = list.split(/[, ]+/).map(Number);
    if (kind === 'translate') {
      inner.x += inner.scale * first;
      inner.y += inner.scale * (second ?? 0);
    } else if (kind === 'scale' && second === undefined) {
      inner.scale *= first;
    } else {
      throw new Error(`a live label cannot be drawn with ${step}`);
    }
  }
  return inner;
}

/**
 * A glyph's outline with each point measured from the last, so that it can start anywhere in another path.
 * @param {string} data Of absolute moves, lines and curves.
 */
export function relativeOutline(data) {
  let [pen, start] = [[0, 0], [0, 0]];
  return data.replace(/([MLCZ])([^A-Z]*)/g, (_, command, list) => {
    const numbers = (list.match(/-?[\d.]+/g) ?? []).map(Number);
    const steps = numbers.map((/** @type {number} */ n, /** @type {number} */ i) => tidy(n - pen[i % 2]));
    pen = command === 'Z' ? start : numbers.slice(-2);
    if (command === 'M') start = pen;
    return command.toLowerCase() + steps.join(' ');
  });
}

/**
 * @param {string} paths
 * @param {Lettering['glyphs']} glyphs Any that are new are added.
 */
function flatten(paths, glyphs) {
  /** @type {Frame[]} */
  const open = [{ x: 0, y: 0, scale: 1 }];
  /** @type {Sort[]} */
  const sorts = [];
  for (const [tag] of paths.matchAll(TAG)) {
    if (tag === '</g>') {
      open.pop();
      continue;
    }
    const attributes = tag.startsWith('<svg') ? {} : attributesOf(tag);
    const frame = within(open[open.length - 1], attributes);
    if (tag.startsWith('<g')) {
      if (!tag.endsWith('/>')) open.push(frame);
      continue;
    }
    const markup = withoutData(attributes.transform ? tag.replace(/ transform="[^"]*"/, '') : tag)
      .replace(OUTLINE, (_, data) => relativeOutline(data));
    const code = attributes['data-c'];
    const character = code ? String.fromCodePoint(parseInt(code, 16)).normalize('NFKC') : '';
    let index = glyphs.findIndex((glyph) => glyph.markup === markup);
    if (index < 0) index = glyphs.push({ markup, character }) - 1;
    /** @type {Sort} */
    const sort = [index, tidy(frame.x), tidy(frame.y), Number(frame.scale.toFixed(3))];
    if (frame.blank !== undefined) sort.push(frame.blank);
    sorts.push(sort);
  }
  return sorts;
}

/**
 * @param {string} pattern
 * @param {Lettering} lettering
 */
export async function addPiece(pattern, { glyphs, pieces }) {
  if (Object.hasOwn(pieces, pattern)) return;
  const { paths, ...size } = await typesetLine(withStandIns(pattern));
  pieces[pattern] = { sorts: flatten(paths, glyphs), ...size };
}

/** @returns {Promise<Lettering>} One that has only the digits and signs. */
export async function startLettering() {
  const lettering = { glyphs: [], pieces: {} };
  for (const filler of Object.values(FILLERS).join('')) await addPiece(patternOfFiller(filler), lettering);
  return lettering;
}
