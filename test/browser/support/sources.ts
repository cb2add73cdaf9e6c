/** Chooses an item in the menu of one of my calendars. Without a name, there must be only one calendar. */
export async function manageCalendar(page, item, name = '') {
  await page.getByRole('button', { name: `Manage ${name}` }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}
