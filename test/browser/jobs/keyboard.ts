const MOST_KEYS = 250;

/** Runs in the page: the key that takes the focus nearer to `target`, or null once it is there. */
function nextKey(target) {
  const focused = document.activeElement;
  if (focused === target) return null;
  const isAhead =
    focused === document.body || focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const toward = (ahead, behind) => (isAhead ? ahead : behind);
  const isSameRadioGroup = target.type === 'radio' && focused.type === 'radio' && target.name === focused.name;
  if (isSameRadioGroup || target.closest('[role=menu]')) return toward('ArrowDown', 'ArrowUp');
  const isInSameGrid = target.tabIndex < 0 && target.closest('table')?.contains(focused);
  if (!isInSameGrid) return toward('Tab', 'Shift+Tab');
  const isInSameRow = focused.closest('tr') === target.closest('tr');
  return isInSameRow ? toward('ArrowRight', 'ArrowLeft') : toward('ArrowDown', 'ArrowUp');
}

/** Moves the focus to a control with Tab and the arrows alone. */
export async function reach(control) {
  for (let pressed = 0; pressed < MOST_KEYS; pressed++) {
    const key = await control.evaluate(nextKey);
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard does not reach ${control}`);
}

export async function activate(control) {
  await reach(control);
  const isTicked = await control.evaluate(({ type }) => type === 'checkbox' || type === 'radio');
  await control.page().keyboard.press(isTicked ? 'Space' : 'Enter');
}

export async function chooseOption(select, value) {
  await reach(select);
  const distance = await select.evaluate(
    ({ options, selectedIndex }, wanted) => [...options].findIndex((option) => option.value === wanted) - selectedIndex,
    value,
  );
  for (let step = 0; step < Math.abs(distance); step++)
    await select.page().keyboard.press(distance > 0 ? 'ArrowDown' : 'ArrowUp');
}
