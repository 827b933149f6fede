// Labels put together from pieces, against the same labels set whole by MathJax.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, relativeOutline, startLettering } from '../../build/figures/live/pieces.js';
import { composeLine, composePicture, withBlanks } from '../../build/theme/live/lettering.js';
import { differences } from './live/likeness.js';

/** TeX sets an exponent up to 0.04 em higher on several digits than on the one that stands in a blank. */
const EXPONENT_LIFT = 41;

const lettering = await startLettering();

/** Each pair is a label that the build meets, and one that only the page does. */
const LABELS = [
  ['$\\theta = 5^\\circ$ of $\\rev{R}$', '$\\theta = -120.75^\\circ$ of $\\rev{R}$'],
  ['$(1, 2, 3)$', '$(-0.25, 100, -7)$'],
  ['$1.0 +2.0 \\qi +3.0 \\qj$', '$-1.5 -22.5 \\qi +3.25 \\qj$'],
  ['after 1 steps, 2 s', 'after 348 steps, 0.96 s'],
  ['$3 \\times 10^{2} \\norm{\\vv_1}$', '$4.5 \\times 10^{-16} \\norm{\\vv_1}$'],
  ['$\\tfrac12 \\sqrt{2} \\mathbb{1} = 1$', '$\\tfrac12 \\sqrt{2} \\mathbb{1} = 89$'],
];

/** @param {string} paths */
const placesIn = (paths) => [
  ...[...paths.matchAll(/matrix\(\S+ 0 0 \S+ (\S+) (\S+)\)">(.*?)<\/g>/g)]
    .map(([, x, y, markup]) => ({ x: Number(x), y: Number(y), markup })),
  ...[...paths.matchAll(/<path (?:transform="scale\((\S+)\)" )?d="([^"]*)"/g)].flatMap(([, scale = 1, data]) =>
    [...data.matchAll(/M(\S+) ([-\d.]+)([^M]*)/g)].map(([, x, y, markup]) => ({ x: x * scale, y: y * scale, markup }))),
];

for (const [met, shown] of LABELS) {
  test(`${shown} is set as MathJax sets it`, async () => {
    await addPiece(withBlanks(met).pattern, lettering);
    await addPiece(shown, lettering);
    const whole = lettering.pieces[shown];
    const line = composeLine(shown, lettering);
    assert.ok(line);
    assert.equal(line.text, whole.sorts.map(([glyph]) => lettering.glyphs[glyph].character).join(''));
    const places = placesIn(line.paths);
    assert.equal(places.length, whole.sorts.length);
    for (const [glyph, x, y] of whole.sorts) {
      assert.ok(places.some((place) => place.markup === lettering.glyphs[glyph].markup &&
        Math.abs(place.x - x) < 1 && Math.abs(place.y - y) < EXPONENT_LIFT));
    }
    assert.ok(Math.abs(line.width - whole.width) < 1);
  });
}

test('an outline is measured from its last point, which after a loop is where the loop began', () => {
  assert.equal(relativeOutline('M10 20L30-5C31 0 32 5 40 20ZM15 21L16 22Z'), 'm10 20l20 -25c1 5 2 10 10 25zm5 1l1 1z');
});

test('zero has no sign', () => {
  assert.deepEqual(withBlanks('$x = -0.00$').fillings, ['0.00']);
});

test('a label that was never typeset is reported, and shown as plain text', () => {
  const draft = '<svg viewBox="0 0 640 200">\n<text class="f-ink" x="9" y="9">unmet &#60;5</text>\n</svg>\n';
  const { markup, missing } = composePicture(draft, 'sample', lettering, 1);
  assert.deepEqual(missing, ['unmet <5']);
  assert.match(markup, />unmet &#60;5<\/text>/);
});

test('pictures are alike despite rounding, but not despite a move or a loss', () => {
  const dot = '<circle cx="5" cy="5"/>';
  const picture = `<path class="a" d="M0 0L10 0"/>\n${dot}`;
  /** @param {string} other */
  const from = (other) => [...differences(other, picture)];
  const rounded = '<circle cx="5.01" cy="5"></circle>\n<path class="a" d="M0 0L4 0.1L10 0"/>';
  assert.deepEqual(from(rounded), []);
  assert.equal(from(picture.replace('L10', 'L11')).length, 2);
  assert.equal(from(picture.replace('cx="5', 'cx="6')).length, 2);
  assert.deepEqual(from(picture.split('\n')[0]), [`expected: ${dot}`]);
});
