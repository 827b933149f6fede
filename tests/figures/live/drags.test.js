// Drags every control of every live figure. No label may cover another, nothing that carries the pose may
// run off, and the pose may leap only where leaps.txt says. LIVE lists the chapters' files in out/live/.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { chapterOf, letteringOf, playersOf } from '../../../build/figures/live/chapter.js';
import { troubleDragging } from '../../../build/figures/live/drags.js';
import { read } from '../../../build/weave/files.js';

const LIST = 'tests/figures/live/leaps.txt';

const listed = read(LIST).split('\n').filter((line) => /^\w/.test(line)).map((line) => {
  const [figure, control, words] = line.split('|').map((part) => part.trim());
  return { figure, control, words };
});

/**
 * @param {string} chapter
 * @param {string} name
 */
const captionOf = (chapter, name) =>
  new RegExp(`^::: \\{#fig:${name} .*?"\\}$(.*?)^:::`, 'ms').exec(read(`chapters/${chapter}.nw`))?.[1]
    .replace(/\s+/g, ' ');

/** @param {string} figure */
const homeOf = (figure) => readdirSync('figures').find((folder) => existsSync(`figures/${folder}/${figure}.c`));

const chapters = await Promise.all((process.env.LIVE ?? '').trim().split(/\s+/).map(chapterOf)
  .map(async (chapter) => ({ chapter, players: await playersOf(chapter) })));

test(`${LIST} names only live figures`, () => {
  assert.deepEqual(listed.filter(({ figure }) => !homeOf(figure) || chapters.some(({ chapter, players }) =>
    chapter === homeOf(figure) && !players.some(([name]) => name === figure))), []);
});

for (const { chapter, players } of chapters) {
  const lettering = letteringOf(chapter);
  for (const [name, player] of players) {
    const dials = [...player.state().controls.entries()]
      .filter(([, { kind, reading }]) => kind === 'handle' && reading.endsWith('°'));
    for (const [index, dial] of dials) {
      test(`${chapter}/${name}: "${dial.name}" goes all the way round`, () => {
        player.act('reset');
        const [first, last] = [0, 1].map((end) => player.probe(index, end, 0).handle);
        assert.ok(Math.hypot(first[0] - last[0], first[1] - last[1]) < 0.1, 'for part of a turn, use angle_slider');
      });
    }
    test(`${chapter}/${name} keeps its labels apart and its pose whole as it is dragged`, () => {
      const expected = listed.filter(({ figure }) => figure === name);
      const found = troubleDragging(player, lettering);
      /** @param {() => void} visit */
      function commandFor(visit) {
        visit();
        const settings = player.state().settings.map((setting) => `'${setting}'`).join(' ');
        return `\n    out/drafts/figures/${chapter}/${name} ${name}.c ${settings}`;
      }
      const complaints = [
        ...found.filter(({ kind, control }) => kind !== 'leaps' || !expected.some((leap) => leap.control === control))
          .map(({ kind, control, what, visits }) =>
            `moving "${control}": ${kind}: ${what}${visits.map(commandFor).join('')}`),
        ...expected.filter((leap) => !found.some(({ kind, control }) => kind === 'leaps' && control === leap.control))
          .map(({ control }) => `"${control}" does not leap, so take it out of ${LIST}`),
        ...expected.filter(({ words }) => !(words && captionOf(chapter, name)?.includes(words)))
          .map(({ words }) => `the caption does not say "${words}", as ${LIST} claims`),
      ];
      assert.ok(complaints.length === 0, `${complaints.join('\n')}\nA true leap goes in the caption and in ${LIST}. ` +
        `To see these: make live-previews CHAPTER=${chapter} FIGURE=${name}`);
    });
  }
}
