/* global document, requestAnimationFrame, scrollY */
// Turning, scrolling, stacking, seams and loading, in each browser. They work alike in every figure, so each
// is tried on the first that suits it. LIVE lists the pages. Only Chromium can be given a finger.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { stackOf } from '../../../build/figures/draft.js';
import { chapterOf, playersOf } from '../../../build/figures/live/chapter.js';
import { BROWSERS, DESKTOP, PHONE } from '../../book/browser.js';
import { needs } from '../../book/tools.js';
import { LiveFigure, hideText, loadModule, openLivePage } from './figure.js';
import { finger, mouse, placeOf } from './gestures.js';

/** @import { Browser, Locator, Page } from 'playwright-core' */
/** @import { Control, Player } from '../../../build/theme/live/player.js' */

const figures = (await Promise.all((process.env.LIVE ?? '').trim().split(/\s+/).map(async (file) =>
  (await playersOf(chapterOf(file))).map(([name, player]) => ({ file, name, player }))))).flat();

/** @param {(control: Control, index: number, player: Player) => boolean} suits */
const firstWith = (suits) => figures.flatMap((figure) => figure.player.state().controls
  .map((control, index) => ({ ...figure, control, index })))
  .find(({ control, index, player }) => suits(control, index, player));

/** @type {(player: Player, index: number, share: number) => number[]} */
const handleAt = (player, index, share) => player.probe?.(index, share, 0)?.handle ?? [];

const turning = firstWith(({ kind }) => kind === 'orbit');
const sliding = firstWith(({ kind }) => kind === 'slider');
const stacking = firstWith(({ kind, panel }, _, player) =>
  kind === 'handle' && stackOf(player.draft()).moves[panel].scale > 1.7);
const circling = firstWith(({ kind, reading }, index, player) => kind === 'handle' && reading.endsWith('°') &&
  String(handleAt(player, index, 0)) === String(handleAt(player, index, 1)));

/** @param {unknown} figure */
const given = (figure) => ({ skip: !figure && 'no figure here has such a control' });

for (const [command, launch] of Object.entries(BROWSERS)) {
  describe(`gestures in ${command}`, needs(command), () => {
    /** @type {Browser} */
    let browser;
    /** @type {Page} */
    let tab;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());

    /**
     * @param {{file: string, name: string} | undefined} chosen
     * @param {import('playwright-core').BrowserContextOptions} options
     */
    async function open(chosen, options) {
      assert.ok(chosen);
      await tab?.close();
      tab = await browser.newPage(options);
      tab.setDefaultTimeout(120_000);
      await tab.addInitScript(hideText);
      await openLivePage(tab, chosen.file);
      const figure = new LiveFigure(tab, chapterOf(chosen.file), chosen.name);
      await figure.bringIntoView();
      return figure;
    }

    /** @param {LiveFigure} figure */
    async function expectTurned(figure) {
      await tab.waitForFunction((id) => document.getElementById(id)?.dataset.settings?.includes('viewpoint'),
        `fig:${figure.name}`);
      const { changed, wrong } = await figure.judge();
      assert.deepEqual({ changed, wrong }, { changed: true, wrong: [] });
      await figure.reset();
      assert.deepEqual((await figure.look()).settings, []);
    }

    /** @param {Locator} view A corner of it, where no handle lies. */
    async function cornerOf(view) {
      const { x, y, width, height } = await placeOf(view);
      return { x: x - width / 2 + 40, y: y + height / 2 - 8 };
    }

    test('a view is turned by the mouse and the keys, and its module comes only then', given(turning), async () => {
      const figure = await open(turning, { viewport: DESKTOP });
      const modules = tab.locator('script[src$=".module.js"]');
      assert.equal(await modules.count(), 0);
      assert.ok(await figure.element.getByText('Drag to turn').isVisible());
      const from = await cornerOf(figure.element.locator('.live-turnable').first());
      await mouse(tab).drag(from, { x: from.x + 10, y: from.y - 50 });
      await expectTurned(figure);
      await figure.element.locator('.live-orbit').press('ArrowRight');
      await expectTurned(figure);
      assert.equal(await modules.count(), 1);
    });

    test('a handle on a circle goes round and round', given(circling), async () => {
      assert.ok(circling);
      const { player, index, control } = circling;
      const figure = await open(circling, { viewport: DESKTOP });
      await loadModule(tab);
      const picture = await placeOf(figure.svg);
      const pixels = picture.width / stackOf(player.draft()).width;
      const handle = figure.element.getByTitle(control.name, { exact: true }).first();
      const start = await placeOf(handle);
      await tab.mouse.move(start.x, start.y);
      await tab.mouse.down();
      for (let share = 0.5; share < 1.8; share += 0.09) {
        const [x, y] = handleAt(player, index, share % 1);
        const to = { x: start.x + pixels * (x - control.x), y: start.y + pixels * (y - control.y) };
        await tab.mouse.move(to.x, to.y);
        const now = await placeOf(handle);
        assert.ok(Math.hypot(now.x - to.x, now.y - to.y) < 3, `it stuck at ${await handle.getAttribute('aria-label')}`);
      }
      await tab.mouse.up();
    });

    test('on a phone the panels stack, and the handles go with them', given(stacking), async () => {
      assert.ok(stacking);
      const { player, control: { x, y, panel, name } } = stacking;
      const figure = await open(stacking, { viewport: PHONE });
      const picture = await placeOf(figure.svg);
      const panels = await Promise.all((await figure.all('.f-panel')).map(placeOf));
      assert.ok(panels[panels.length - 1].y > panels[0].y + panels[0].height / 2, 'they are side by side');
      assert.ok(panels.every((each) => Math.abs(each.y - picture.y) + each.height / 2 < picture.height / 2 + 2),
        'one is cut off');
      const { scale, ...shift } = stackOf(player.draft()).moves[panel];
      const pixels = picture.width / stackOf(player.draft()).width;
      const handle = await placeOf(figure.element.getByTitle(name, { exact: true }).first());
      assert.ok(Math.hypot(handle.x - (picture.x - picture.width / 2) - pixels * (scale * x + shift.x),
        handle.y - (picture.y - picture.height / 2) - pixels * (scale * y + shift.y)) < 1.5);
    });

    test('the text stays where it is when what is out of sight begins to be skipped', given(turning), async () => {
      await tab?.close();
      tab = await browser.newPage({ viewport: DESKTOP });
      tab.setDefaultTimeout(120_000);
      await openLivePage(tab, turning.file);
      const places = () => tab.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll('.chapter > *')].map((block) => block.getBoundingClientRect().top);
      });
      const was = await places();
      await loadModule(tab);
      await tab.waitForFunction(() => document.querySelector('.is-distant'));
      assert.deepEqual((await places()).filter((top, i) => Math.abs(top - was[i]) > 1), []);
    });

    if (command !== 'chromium') return;

    /**
     * @param {LiveFigure} figure
     * @param {{x: number, y: number}} from
     */
    async function expectScroll(figure, from) {
      const was = await tab.evaluate(() => scrollY);
      await finger(tab, await tab.context().newCDPSession(tab)).drag(from, { x: from.x + 8, y: from.y - 90 });
      await tab.waitForFunction((start) => scrollY > start, was);
      assert.deepEqual((await figure.look()).settings, []);
    }

    test('a finger turns a view sideways, and scrolls up and down it', given(turning), async () => {
      const figure = await open(turning, { viewport: PHONE, hasTouch: true });
      const view = figure.element.locator('.live-turnable').last();
      await view.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
      const from = await cornerOf(view);
      await finger(tab, await tab.context().newCDPSession(tab)).drag(from, { x: from.x + 70, y: from.y - 20 });
      await expectTurned(figure);
      await expectScroll(figure, await cornerOf(view));
    });

    test('a scroll that starts on a slider leaves it alone', given(sliding), async () => {
      const figure = await open(sliding, { viewport: PHONE, hasTouch: true });
      await loadModule(tab);
      const { x, y, width } = await placeOf(figure.element.locator('[data-control=slider] input').first());
      await expectScroll(figure, { x: x + 0.4 * width, y });
    });
  });
}
