/* global IntersectionObserver, cancelAnimationFrame, matchMedia, requestAnimationFrame */
// The controls under the picture.

import { onDrag } from './dragging.js';
import { button, element, icon, inlineLabel } from './elements.js';

/** @import { Stage, Widget } from './elements.js' */
/** @import { Control } from './player.js' */

/** A tab that was hidden, or a slow frame, does not make the picture leap. */
const LONGEST_FRAME = 0.1;
const THUMB = 16; // px

/**
 * A browser moves a slider as soon as a finger lands on it, though the finger may mean to scroll.
 * So on a touch screen live.css passes the pointer on to this track.
 * @param {HTMLInputElement} input
 */
function trackOf(input) {
  const track = element('span', { class: 'live-track' }, input);
  /** @param {{x: number}} point */
  function slideTo({ x }) {
    const { left, width } = input.getBoundingClientRect();
    const [first, last] = [Number(input.min), Number(input.max)];
    input.valueAsNumber = Math.round(first + (last - first) * (x - left - THUMB / 2) / (width - THUMB));
    input.dispatchEvent(new Event('input'));
  }
  onDrag(track, (_, { target }) => (target === track ? slideTo : undefined), true);
  track.addEventListener('click', (event) => event.target === track && slideTo({ x: event.clientX }));
  return track;
}

/**
 * @param {Control} control
 * @param {Stage} stage
 * @returns {Widget & {input: HTMLInputElement, track: HTMLElement}}
 */
export function slider({ kind, name }, { act, lettering }) {
  const label = element('span', { class: 'live-label' });
  const input = element('input', { type: 'range', 'aria-label': name });
  const value = element('span', {});
  const room = element('span', { class: 'live-reading', 'aria-hidden': 'true' }, value);
  let longest = 0;
  input.addEventListener('input', () => act('set', input.valueAsNumber));
  const track = trackOf(input);
  let words = '';
  return {
    element: element('div', { class: `live-row live-${kind}` }, label, element('span', {}, track), room),
    input,
    track,
    show({ labels, first, last, notch, reading }) {
      if (labels[0] !== words) label.innerHTML = inlineLabel(labels[0], lettering).markup;
      [words] = labels;
      Object.assign(input, { min: first, max: last, value: notch });
      input.setAttribute('aria-valuetext', reading);
      value.textContent = reading;
      longest = Math.max(longest, reading.length);
      room.style.width = `${longest}ch`;
    },
  };
}

/**
 * @param {Control} control
 * @param {Stage} stage
 * @returns {Widget}
 */
export function stepper(control, stage) {
  const { input, track, ...widget } = slider(control, stage);
  const back = button(`Previous ${control.name}`, icon('back'), () => stage.act('set', input.valueAsNumber - 1));
  const on = button(`Next ${control.name}`, icon('on'), () => stage.act('set', input.valueAsNumber + 1));
  track.before(back);
  track.after(on);
  return {
    element: widget.element,
    show(now) {
      widget.show(now);
      back.setAttribute('aria-disabled', String(now.notch === now.first));
      on.setAttribute('aria-disabled', String(now.notch === now.last));
    },
  };
}

/**
 * It plays only when asked, and never for a reader who wants less motion.
 * @param {Control} control
 * @param {Stage} stage
 * @returns {Widget}
 */
export function timeline(control, stage) {
  const { input, track, ...widget } = slider(control, stage);
  let frame = 0;
  const play = button('', '', () => (frame ? stop() : start()));

  /** @param {'play' | 'pause'} offer */
  function showOffer(offer) {
    play.innerHTML = icon(offer);
    play.setAttribute('aria-label', `${offer === 'play' ? 'Play' : 'Pause'} ${control.name}`);
  }
  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
    showOffer('play');
  }
  /** @param {number} then */
  function awaitFrame(then) {
    frame = requestAnimationFrame((now) => {
      if (stage.act('advance', Math.min((now - (then || now)) / 1000, LONGEST_FRAME))) awaitFrame(now);
      else stop();
    });
  }
  function start() {
    showOffer('pause');
    awaitFrame(0);
  }

  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  function respectMotion() {
    stop();
    play.hidden = lessMotion.matches;
  }
  respectMotion();
  lessMotion.addEventListener('change', respectMotion);
  new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || stop()).observe(stage.svg);
  input.addEventListener('input', stop);
  track.before(play);
  return { ...widget, stop };
}

/**
 * @param {Control} control
 * @param {Stage} stage
 * @returns {Widget}
 */
export function choice({ name, labels }, { act, lettering }) {
  const options = labels.map((words, i) => {
    const { text, markup } = inlineLabel(words, lettering);
    return button(text, markup, () => act('set', i));
  });
  return {
    element: element('div', { class: 'live-choice', role: 'group', 'aria-label': name }, ...options),
    show: ({ notch }) => options.forEach((option, i) => option.setAttribute('aria-pressed', String(i === notch))),
  };
}
