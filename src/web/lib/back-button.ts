/**
 * Makes the Back button close a sheet. Opening one adds a history entry for the same address, which Back then uses up.
 * A sheet that is closed in another way leaves its entry behind, because going back by script would cancel any
 * navigation that the same tap began. Back steps over such an entry later.
 */

/** The state of the entry that lies under a sheet's entry. */
const UNDER_SHEET = 'under-sheet';

const closers: (() => void)[] = [];
let isOnSheetEntry = false;
let isRetracing = false;
let lastAddress: URL | undefined;

function addSheetEntry(): void {
  if (isOnSheetEntry) return;
  history.replaceState(UNDER_SHEET, '');
  history.pushState(null, '');
  isOnSheetEntry = true;
}

function noteAddress({ type }: Event): void {
  if (type !== 'replaceState' || lastAddress?.pathname !== location.pathname) isOnSheetEntry = false;
  if (type !== 'replaceState') isRetracing = type === 'popstate';
  lastAddress = new URL(location.href);
}

function onRetrace(event: PopStateEvent): void {
  const left = lastAddress;
  noteAddress(event);
  if (event.state !== UNDER_SHEET || left?.pathname !== location.pathname) return;
  // The sheet may have changed the address, as one that chooses people does, and closing it must not undo that.
  history.replaceState(null, '', left);
  const close = closers.at(-1);
  if (close) close();
  else history.back();
  if (closers.length > 1) addSheetEntry();
}

/** Call it once, before the router listens. The router announces `pushState` and `replaceState` as events. */
export function followBackButton(): void {
  lastAddress = new URL(location.href);
  addEventListener('popstate', onRetrace);
  for (const type of ['pushState', 'replaceState']) addEventListener(type, noteAddress);
}

/** Until the returned function is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  addSheetEntry();
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Whether the page was reached by Back or Forward, in which case the browser restores its scroll. */
export const wasRetraced = () => isRetracing;
