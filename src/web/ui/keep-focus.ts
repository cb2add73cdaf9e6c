/**
 * For an element that is about to go. If it has the focus, that moves to its neighbour in a list, or else to the part of
 * the page around it, so that the keyboard does not start again from the top. No button gets it, as a second Enter would press that.
 */
export function keepFocusNear(leaving: Element): void {
  if (!leaving.contains(document.activeElement)) return;
  const neighbour = leaving.matches('li') ? (leaving.nextElementSibling ?? leaving.previousElementSibling) : null;
  const heir = neighbour ?? leaving.closest('main, [role=dialog]');
  if (!(heir instanceof HTMLElement)) return;
  heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
