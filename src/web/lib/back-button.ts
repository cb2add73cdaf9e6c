/**
 * Makes the Back button close a sheet. Opening one adds a history entry, and leaves the entry under it as a spare, which
 * Back then uses up. A sheet that is closed in another way leaves its spare behind, because going back by script would
 * cancel any navigation that the same tap began. Back and Forward step over such a spare later.
 */

/** What we keep in each history entry. The router wipes it whenever it sets an address, so it is then written again. */
interface Place {
  /** It rises along the history, and so tells Back from Forward. */
  index: number;
  isSpare?: boolean;
  isOverSpare?: boolean;
}

const closers: (() => void)[] = [];
let place: Place = { index: 0 };
let address = '';
let isRetracing = false;

/** It goes round the router's own version of the method, because the router must not take this for a navigation. */
function write(method: 'pushState' | 'replaceState', state: Place, url = location.href): void {
  History.prototype[method].call(history, state, '', url);
  [place, address] = [state, url];
}

function addSpare(): void {
  if (place.isOverSpare) return;
  write('replaceState', { index: place.index, isSpare: true });
  // The page may be scrolled before Back comes to the spare, and must then stay where it is.
  history.scrollRestoration = 'manual';
  write('pushState', { index: place.index + 1, isOverSpare: true });
  history.scrollRestoration = 'auto';
}

function onRetrace({ state }: PopStateEvent): void {
  const reached: Place = state ?? { index: 0 };
  const step = Math.sign(reached.index - place.index);
  isRetracing = true;
  if (!reached.isSpare) {
    write('replaceState', step > 0 ? { ...reached, isOverSpare: place.isSpare } : reached);
    return;
  }
  // The spare's own address may be that of a form that has been sent, or of a plan that is deleted, so it is never shown.
  const close = step < 0 ? closers.at(-1) : undefined;
  const staysHere = close !== undefined || (step < 0 && reached.index === 0);
  write('replaceState', { index: reached.index, isSpare: !staysHere }, address);
  if (staysHere) setTimeout(() => Object.assign(history, { scrollRestoration: 'auto' }));
  if (close) close();
  else history.go(step);
  if (close && closers.length > 1) addSpare();
}

/** Call it once, before the router listens. The router announces its `pushState` and `replaceState` as events. */
export function followBackButton(): void {
  [place, address] = [history.state ?? place, location.href];
  if (place.isSpare) write('replaceState', { index: place.index });
  addEventListener('popstate', onRetrace);
  addEventListener('replaceState', () => {
    if (new URL(address).pathname !== location.pathname) isRetracing = false;
    write('replaceState', place);
  });
  addEventListener('pushState', () => {
    isRetracing = false;
    write('replaceState', { index: place.index + 1 });
  });
}

/** Until the returned function is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  addSpare();
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Whether the page was reached by Back or Forward, in which case the browser restores its scroll. */
export const wasRetraced = () => isRetracing;
