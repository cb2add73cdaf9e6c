const STEPS = 8;

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a real finger on the screen, so that the browser itself decides whether a gesture scrolls. */
export async function press(page, start) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let at = start;
  await send('touchStart', at);
  return {
    async moveTo({ x = at.x, y = at.y }) {
      for (let step = 1; step <= STEPS; step++)
        await send('touchMove', { x: at.x + ((x - at.x) * step) / STEPS, y: at.y + ((y - at.y) * step) / STEPS });
      at = { x, y };
    },
    lift: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}
