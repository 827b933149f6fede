// Labels without MathJax. The build typesets each line that a chapter's figures
// can show, with blanks for its numbers, and the page fills those with digits.

import { EM, drawLabels, readDraft, setLabel, tidy } from '../../figures/draft.js';

/** @import { Draft, Line } from '../../figures/draft.js' */
/** @typedef {{markup: string, character: string}} Glyph A letter's markup is relative path data; a rule's is a tag. */
/** @typedef {[glyph: number, x: number, y: number, scale: number, blank?: number]} Sort */
/** @typedef {{sorts: Sort[], width: number, ascent: number, descent: number}} Piece */
/**
 * @typedef {object} Lettering
 * @property {Glyph[]} glyphs
 * @property {Record<string, Piece>} pieces By pattern, and one for each of FILLERS.
 */

export const NUMBER = '\uE000';
export const SIGN = '\uE001';
/** What can fill a blank. The first of each kind stands in it while it is typeset. */
export const FILLERS = { [NUMBER]: '0123456789.-', [SIGN]: '+-' };

/** @param {string} filler */
export const patternOfFiller = (filler) => `\${${filler}}$`;

// Digits that are part of a command, of its arguments or of a subscript stay as they are.
const KEPT = /\\[a-zA-Z]+\d*(?:\{(?:[^{}]|\{[^{}]*\})*\})*|_\{[^{}]*\}|[_^]\d/;
const OPENS_A_NUMBER = /(?:^|[=<>(,[{:]|\\(?:approx|le|ge|to))\s*$/;
const TOKEN = new RegExp(`${KEPT.source}|([-+]\\s*)?(\\d+(?:\\.\\d+)?)`, 'g');

/**
 * @param {string} line
 * @returns {{pattern: string, fillings: string[]}}
 */
export function withBlanks(line) {
  /** @type {string[]} */
  const fillings = [];
  const pattern = line.replace(TOKEN, (whole, sign, digits, at) => {
    if (!digits) return whole;
    const stretches = line.slice(0, at).split('$');
    const before = stretches[stretches.length - 1];
    const inMaths = stretches.length % 2 === 0;
    const opens = OPENS_A_NUMBER.test(before) || (!inMaths && before.endsWith(' '));
    if (!sign || (opens && sign === '-')) {
      fillings.push(Number(digits) === 0 ? digits : whole);
      return NUMBER;
    }
    fillings.push(...(inMaths ? [sign[0], digits] : [digits]));
    return (inMaths ? SIGN : sign) + NUMBER;
  });
  return { pattern, fillings };
}

/**
 * @param {string} line
 * @param {Lettering} lettering
 * @returns {Line & {text: string} | undefined} Nothing if the build never met such a line.
 */
export function composeLine(line, { glyphs, pieces }) {
  const { pattern, fillings } = withBlanks(line);
  if (!Object.hasOwn(pieces, pattern)) return undefined;
  const piece = pieces[pattern];
  /** @param {number} blank */
  const fillersOf = (blank) => [...fillings[blank]].map((filler) => pieces[patternOfFiller(filler)]);

  const stretches = piece.sorts.flatMap(([, x, , scale, blank]) => {
    if (blank === undefined) return [];
    const standIn = pieces[patternOfFiller(/\d/.test(fillings[blank]) ? '0' : '+')];
    return { x, by: scale * fillersOf(blank).reduce((sum, { width }) => sum + width, -standIn.width) };
  });
  /** @param {number} x */
  const shiftAt = (x) => stretches.reduce((sum, stretch) => sum + (stretch.x < x - 1 ? stretch.by : 0), 0);

  /** @type {Map<number, string>} Glyphs of one size share a path, since a browser pays for every element. */
  const outlines = new Map();
  let paths = '';
  let text = '';
  for (const [glyph, x, y, scale, blank] of piece.sorts) {
    let left = x + shiftAt(x);
    const parts = blank === undefined ? [{ glyph, width: 0 }]
      : fillersOf(blank).map(({ sorts, width }) => ({ glyph: sorts[0][0], width }));
    for (const part of parts) {
      const { markup, character } = glyphs[part.glyph];
      if (markup.startsWith('<')) {
        paths += `<g transform="matrix(${scale} 0 0 ${scale} ${tidy(left)} ${y})">${markup}</g>`;
      } else {
        outlines.set(scale, `${outlines.get(scale) ?? ''}M${tidy(left / scale)} ${tidy(y / scale)}${markup}`);
      }
      text += character;
      left += part.width * scale;
    }
  }
  for (const [scale, data] of outlines) {
    paths += `<path ${scale === 1 ? '' : `transform="scale(${scale})" `}d="${data}"/>`;
  }
  return { paths, text, width: piece.width + shiftAt(Infinity), ascent: piece.ascent, descent: piece.descent };
}

/**
 * A line that the build never met, as when a reader has edited the figure, in the page's own type.
 * @param {string} line
 * @returns {Line & {text: string}}
 */
export function plainLine(line) {
  const text = line.replace(/\^\\circ/g, '°').replace(/[$\\{}]/g, '');
  const escaped = text.replace(/[<&>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const paths = `<text transform="scale(1 -1)" font-size="${EM}">${escaped}</text>`;
  return { paths, text, width: 0.52 * EM * text.length, ascent: 0.75 * EM, descent: 0.22 * EM };
}

/**
 * Sets the labels whose points are in the picture.
 * @param {Draft} draft
 * @param {Lettering} lettering
 */
export function setLabels({ labels, width, height }, lettering) {
  /** @type {string[]} */
  const missing = [];
  /** @param {string} line */
  function compose(line) {
    const composed = composeLine(line, lettering);
    if (!composed) missing.push(line);
    return composed ?? plainLine(line);
  }
  const set = labels.filter(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height)
    .map((label) => setLabel(label, label.words.split('\n').map(compose)));
  return { set, missing };
}

/**
 * The inside of a draft's svg element, with its labels set.
 * @param {string} svg
 * @param {string} name Makes its ids unique.
 * @param {Lettering} lettering
 * @param {number} growth
 * @returns {{markup: string, missing: string[]}} The lines that were never typeset.
 */
export function composePicture(svg, name, lettering, growth) {
  const draft = readDraft(svg);
  const { set, missing } = setLabels(draft, lettering);
  return { markup: draft.shapes + drawLabels(name, set, draft, growth), missing };
}
