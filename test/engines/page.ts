import { expect, vi } from 'vitest';
import type { Engine } from './engine.ts';

/** The elements that match `selector`, and whose label or text holds `name`. */
export interface Target {
  selector: string;
  name?: string;
}

export const button = (name: string): Target => ({ selector: 'button, a', name });
export const field = (name: string): Target => ({ selector: 'input, textarea', name });

export const PATIENCE = { timeout: 30_000, interval: 50 };

/** Runs in the page, so it can use nothing else from this file. */
async function describeMatches({ selector, name = '' }: Target, bringsIntoView: boolean) {
  const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
  const nameOf = (element) => `${element.getAttribute('aria-label')} ${textOf(element.labels?.[0] ?? element)}`;
  const matches = [...document.querySelectorAll(selector)].filter(
    (element) => nameOf(element).includes(name) && element.checkVisibility() && !element.closest('#drawing'),
  );
  function placeOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return { x, y, isInSight: element.contains(document.elementFromPoint(x, y)) };
  }
  const last = matches.at(-1);
  if (bringsIntoView && last && !placeOf(last).isInSight) last.scrollIntoView({ block: 'center' });
  const before = matches.map(placeOf);
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return matches.map((element, index) => {
    const place = placeOf(element);
    const isStill = place.x === before[index].x && place.y === before[index].y;
    return { ...place, text: textOf(element), isReady: place.isInSight && isStill && !element.disabled };
  });
}

/** What a person does on a page, with a real mouse and keyboard. Each action waits until it can be done. */
export function pageIn(engine: Engine, origin: string) {
  const findAll = (target: Target) => engine.run(describeMatches, target, false);

  /** Takes the last match, because a dialog comes after the page that it covers. */
  const pointAt = (target: Target) =>
    vi.waitFor(async () => {
      const found = (await engine.run(describeMatches, target, true)).at(-1);
      expect(found, JSON.stringify(target)).toMatchObject({ isReady: true });
      return { x: found.x, y: found.y };
    }, PATIENCE);

  function pressAlong(first, ...others) {
    const moveTo = (point) => ({ type: 'pointerMove', origin: 'viewport', duration: 0, ...point });
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    return engine.perform({ type: 'pointer', id: 'mouse', actions: [moveTo(first), down, ...others.map(moveTo), up] });
  }

  const click = async (target: Target) => pressAlong(await pointAt(target));

  return {
    open: (path: string) => engine.open(origin + path),
    reload: engine.reload,
    run: engine.run,
    findAll,
    textsOf: async (target: Target) => (await findAll(target)).map(({ text }) => text),
    click,
    async drag(from: Target, to: Target) {
      // Reaching the end may scroll the page, so both points are read after that.
      await pointAt(from);
      const end = await pointAt(to);
      await pressAlong(await pointAt(from), end);
    },
    async type(target: Target, text: string) {
      await click(target);
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await engine.perform({ type: 'key', id: 'keyboard', actions });
    },
    async chooseFile(path: string) {
      const selector = '#root input[type=file], [role=dialog] input[type=file]';
      await vi.waitFor(() => engine.chooseFile(selector, path), PATIENCE);
    },
  };
}
