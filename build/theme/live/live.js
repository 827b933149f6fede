/* global IntersectionObserver, document */
// Brings a page's figures to life. Until this has run, or if it cannot, they
// are the static pictures.

import { stackOf } from '../../figures/draft.js';
import { button, element } from './elements.js';
import { gliderOf } from './gliding.js';
import { handle, orbit } from './handles.js';
import { composePicture } from './lettering.js';
import { awaitedPlayer, loaderOf } from './loading.js';
import { patch } from './patching.js';
import { remotePlayer } from './remote.js';
import { choice, slider, stepper, timeline } from './sliders.js';

/** @import { Widget } from './elements.js' */
/** @import { Lettering } from './lettering.js' */
/** @import { Act, Control, Player, State } from './player.js' */
/** @import { Engine } from './remote.js' */

const WIDGETS = { handle, orbit, slider, stepper, timeline, choice };
/** A stack of panels this high, in the picture's units, leaves a phone little room for the controls. */
const TALL = 750;

/** @param {Control[]} controls */
const outlineOf = (controls) =>
  JSON.stringify(controls.map(({ kind, name, labels, areas }) => [kind, name, kind === 'choice' && labels, areas]));

/**
 * The event live-swap gives the figure an Engine to draw it, or with null its own player again.
 * An engine's faults are announced by the event live-fault.
 * @param {HTMLElement} figure
 * @param {string} name
 * @param {Player} own
 * @param {Lettering} lettering
 */
function enliven(figure, name, own, lettering) {
  const picture = /** @type {HTMLElement} */ (figure.querySelector('.picture'));
  const svg = /** @type {SVGSVGElement} */ (picture.querySelector('svg'));
  const original = svg.innerHTML;
  const glide = gliderOf(svg);
  const overlay = element('div', { class: 'tr-figure live-handles' });
  const bar = element('div', { class: 'live-controls' });
  let player = own;
  let outline = '';
  /** @type {Widget[]} */
  let widgets = [];
  const stop = () => widgets.forEach((widget) => widget.stop?.());
  const reset = button('Reset the figure', 'Reset', () => {
    stop();
    act('reset');
  });
  reset.className = 'live-reset';

  /** @param {Control[]} controls */
  function makeWidgets(controls) {
    stop();
    const rows = element('div', { class: 'live-rows' });
    overlay.replaceChildren();
    bar.replaceChildren(rows);
    const stack = stackOf(svg.outerHTML);
    bar.classList.toggle('live-following', stack.height > TALL);
    widgets = controls.map((control, i) => {
      const { kind } = control;
      const widget = WIDGETS[kind](control,
        { act: (what, ...numbers) => act(what, i, ...numbers), svg, stack, overlay, lettering });
      widget.element.dataset.control = kind;
      (kind === 'handle' ? overlay : kind === 'orbit' ? bar : rows).append(widget.element);
      return widget;
    });
    bar.append(reset);
  }

  /** @param {State} state */
  function showControls({ controls, settings }) {
    if (outline !== outlineOf(controls)) makeWidgets(controls);
    outline = outlineOf(controls);
    controls.forEach((control, i) => widgets[i].show(control));
    reset.setAttribute('aria-disabled', String(settings.length === 0));
    figure.dataset.settings = JSON.stringify(settings);
  }

  function redraw() {
    const state = player.state();
    const { markup, missing } = player === own && state.settings.length === 0
      ? { markup: original, missing: [] }
      : composePicture(player.draft(), name, lettering, Number(svg.dataset.growth));
    if (player.fault()) console.warn(`${name}: ${player.fault()}`);
    for (const words of player === own ? missing : []) console.error(`${name}: the label "${words}" was never typeset`);
    patch(svg, markup);
    glide();
    showControls(state);
  }

  /**
   * @param {Act} what
   * @param {number[]} numbers
   */
  function act(what, ...numbers) {
    const result = player.act(what, ...numbers);
    redraw();
    return result;
  }

  own.onchange = redraw;
  /** @param {string} detail */
  const complain = (detail) => figure.dispatchEvent(new CustomEvent('live-fault', { detail }));
  /** @type {Engine | null} */
  let wanted;
  figure.addEventListener('live-swap', async (event) => {
    const engine = wanted = /** @type {CustomEvent<Engine | null>} */ (event).detail;
    const first = await engine?.('reset').catch(({ message }) => void complain(message));
    if (first?.fault) complain(first.fault);
    if (engine !== wanted || (engine && !first?.draft)) return;
    player = engine && first ? remotePlayer(engine, first, complain) : own;
    player.onchange = redraw;
    redraw();
  });
  // An image has no parts, so the role moves inwards to make room for the handles.
  for (const attribute of ['role', 'aria-label']) {
    svg.setAttribute(attribute, picture.getAttribute(attribute) ?? '');
    picture.removeAttribute(attribute);
  }
  showControls(own.state());
  picture.append(overlay);
  picture.after(bar);
  figure.classList.add('is-live');
}

/** For live.css. A block that a frame may skip is clipped to its box, and must have been measured once. */
function markWhatIsDistant() {
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) target.classList.toggle('is-distant', !isIntersecting);
  }, { rootMargin: '50%' });
  for (const block of document.querySelectorAll('.chapter > *')) observer.observe(block);
}

/**
 * Call this from the chapter's script, which its module lies beside.
 * @param {{states: Record<string, State>, lettering: Lettering}} usual Enough to show the controls.
 */
export function enlivenPage({ states, lettering }) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const load = loaderOf(src.replace(/\.js$/, '.module.js'), lettering);
  for (const [name, state] of Object.entries(states)) {
    const figure = document.getElementById(`fig:${name}`);
    if (!figure) continue;
    const player = awaitedPlayer(state, async () => {
      const loaded = await load().then((players) => players.get(name), () => undefined);
      if (!document.querySelector('[data-module]')) markWhatIsDistant();
      figure.dataset.module = loaded ? 'loaded' : 'failed';
      return loaded;
    });
    enliven(figure, name, player, lettering);
    // A mouse on a control is about to press, but elsewhere it may be only resting.
    figure.addEventListener('pointerover', ({ pointerType, target }) =>
      pointerType === 'mouse' && /** @type {Element} */ (target).closest('[data-control]') && player.fetch());
    figure.addEventListener('focusin', player.fetch);
  }
}
