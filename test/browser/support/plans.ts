import { inDays } from './calendars.ts';
import { befriend, call, join, unique } from './fixtures.ts';
import { button } from './steps.ts';

export const dayIn = (days) => inDays(days).toString();

/** By default, a dinner at 19:00 in five days. */
export const host = (page, fields = {}) =>
  call(page, 'POST', '/api/events', {
    title: 'Dinner',
    startDate: dayIn(5),
    endDate: dayIn(5),
    startTime: '19:00',
    clientId: unique('event'),
    ...fields,
  });

export const openMenu = (page) => button(page, 'More actions').click();

/** Chooses one of a plan's rare actions. */
export async function chooseInMenu(page, name) {
  await openMenu(page);
  await page.getByRole('menuitem', { name, exact: true }).click();
}

/** On a phone, the list of participants is a sheet that the faces open. */
export async function openPeople(page) {
  await page.getByRole('button', { name: 'Who’s coming' }).click();
  return page.getByRole('dialog', { name: 'Who’s coming' });
}

/** Signs Cleo up in another browser, as a friend of whoever is on `page`. */
export async function meetCleo(page, cleoPage) {
  const cleo = await join(cleoPage, 'Cleo');
  await befriend(page, cleoPage);
  return cleo;
}
