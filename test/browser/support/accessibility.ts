import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const TYPED_FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])';

/** Runs in the page. An iPhone zooms in on a field whose text is under 16 pixels, and stays zoomed in afterwards. */
const findZoomingFields = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(({ outerHTML }) => outerHTML);

/** Nothing overflows sideways, no field makes an iPhone zoom, and axe finds no fault. */
export async function checkAccessibility(page) {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('.animate-pulse')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  );
  expect.soft(await page.evaluate(findZoomingFields, TYPED_FIELDS), page.url()).toEqual([]);
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      page.url(),
    )
    .toEqual([]);
}
