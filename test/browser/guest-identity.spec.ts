import { expect } from '@playwright/test';
import { checkAccessibility } from './support/accessibility.ts';
import { inDays } from './support/calendars.ts';
import { call, join, PASSWORD, test, unique } from './support/fixtures.ts';
import { expectSaved, nameField } from './support/guests.ts';
import { chooseInMenu, dayIn, host } from './support/plans.ts';
import { evening, options, PHONE, parisTime, yesTo } from './support/polls.ts';
import { button, card, link, submitCredentials } from './support/steps.ts';

const withLink = async (page, made) => call(page, 'PUT', `/api/events/${(await made).id}/guest-link`);
const people = (page) => card(page, 'Who’s coming');
const dialog = (page, name) => page.getByRole('dialog', { name });
const confirm = (page, name) => button(page.getByRole('alertdialog'), name).click();
const expectChosen = (page, name) => expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');

async function answer(guest, url, name, choice = 'Going') {
  await guest.goto(url);
  await nameField(guest).fill(name);
  await (choice === 'Yes' ? yesTo(guest, 0) : button(guest, choice).first()).tap();
}

async function answered(otherBrowser, url, name, choice?) {
  const guest = await otherBrowser(PHONE);
  await answer(guest, url, name, choice);
  await expectSaved(guest);
  return guest;
}

async function personalLinkOf(guest) {
  await button(guest, 'My personal link').tap();
  const url = await guest.getByRole('textbox', { name: 'Personal link' }).inputValue();
  await button(guest, 'Close').tap();
  return url;
}

test.beforeEach(({ page }) => join(page, 'Ana'));

test('a personal link makes a second device the same guest with no tap, leaves no trace, and can be reset', async ({
  page,
  otherBrowser,
}) => {
  const { guestUrl } = await withLink(page, host(page));
  const phone = await answered(otherBrowser, guestUrl, 'Sam');
  const [url, tablet] = [await personalLinkOf(phone), await otherBrowser(PHONE)];
  const sent = [];
  tablet.on('request', (request) => sent.push(request.url().split('#')[0], request.headers().referer));
  await tablet.goto(url);
  await expectChosen(tablet, 'Going');
  await expect(tablet).toHaveURL(guestUrl);
  expect(sent.join()).not.toContain(url.split('#me=')[1]);
  await button(tablet, 'Can’t go').tap();
  await expectSaved(tablet);
  await phone.reload();
  await expectChosen(phone, 'Can’t go');

  await button(phone, 'My personal link').tap();
  await checkAccessibility(phone);
  await button(phone, 'Reset the link').tap();
  await confirm(phone, 'Reset the link');
  await expect(phone.getByRole('textbox', { name: 'Personal link' })).not.toHaveValue(url);
  await tablet.reload();
  await expect(nameField(tablet)).toHaveValue('');
  await tablet.goto(url);
  await expect(tablet.getByRole('alert')).toContainText('This personal link no longer works');
  await expect(tablet).toHaveURL(guestUrl);
});

test('a browser that is someone else, as a guest or signed in, is asked before a personal link changes anything', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await withLink(page, host(page));
  const url = await personalLinkOf(await answered(otherBrowser, guestUrl, 'Sam'));
  const other = await answered(otherBrowser, guestUrl, 'Sammy', 'Maybe');
  await other.goto(url);
  await expect(dialog(other, 'Sam’s personal link')).toContainText('another answer, as Sammy');
  await checkAccessibility(other);
  await button(other, 'Change nothing').tap();
  await expectChosen(other, 'Maybe');
  await other.goto(url);
  await other.getByRole('button', { name: 'Both are me' }).tap();
  await expect(nameField(other)).toHaveValue('Sam');
  await expectChosen(other, 'Going');

  const samuel = await otherBrowser(PHONE);
  await join(samuel, 'Samuel');
  await samuel.goto(url);
  await button(samuel, 'That’s me').tap();
  await expect(samuel).toHaveURL(`/events/${id}`);
  await expectChosen(samuel, 'Going');
  expect((await call(page, 'GET', `/api/events/${id}`)).people.map(({ name }) => name)).toEqual(['Ana', 'Samuel']);
});

test('a name that is already there is pointed out, and the host merges the two', async ({ page, otherBrowser }) => {
  const { id, guestUrl } = await withLink(page, host(page));
  const [first, second] = [await answered(otherBrowser, guestUrl, 'Zoé'), await otherBrowser(PHONE)];
  await answer(second, guestUrl, 'ana');
  await expect(dialog(second, 'ana is already on the list')).toContainText('Sign in');
  await button(second, 'Change my name').tap();
  await expect(button(second, 'Going')).toBeFocused();
  await nameField(second).fill('ZOE');
  await button(second, 'Can’t go').tap();
  await expect(dialog(second, 'ZOE is already on the list')).toContainText('ask Ana');
  await checkAccessibility(second);
  expect((await call(page, 'GET', `/api/events/${id}`)).people).toHaveLength(2);
  await button(second, 'I’m someone else').tap();
  await expectSaved(second);

  await page.goto(`/events/${id}`);
  await button(page, 'Merge them').click();
  await page.getByRole('radio', { name: 'Zoé Going' }).click();
  await checkAccessibility(page);
  await button(page, 'Merge').click();
  await expect(people(page).getByRole('listitem')).toHaveText([/Ana/, /Zoé/]);
  for (const guest of [first, second]) {
    await guest.reload();
    await expectChosen(guest, 'Going');
  }

  await call(page, 'POST', `/api/events/${id}/guests`, { name: 'Zoé', status: 'maybe' });
  await button(page, 'No, two people').click();
  await page.reload();
  await expect(people(page).getByRole('listitem')).toHaveCount(3);
  await expect(button(page, 'Merge them')).toBeHidden();
});

test('the host votes and answers for a friend, and hands the answer over', async ({ page, otherBrowser }) => {
  const poll = await call(page, 'POST', '/api/polls', { title: 'Picnic', options: [evening(3), evening(4)] });
  await page.goto(`/events/${poll.id}`);
  await button(page, 'Answer for someone').click();
  const sheet = page.getByRole('dialog');
  await sheet.getByLabel('Their first name').fill('Tom');
  await button(options(sheet).first(), 'Yes').click();
  await checkAccessibility(page);
  await button(sheet, 'Save').click();
  await button(page, 'More about Tom').click();
  await expectChosen(options(sheet).first(), 'Yes');
  await button(page, 'Close').click();

  await call(page, 'POST', `/api/events/${poll.id}/pick`, { optionId: poll.options[0].id });
  await expect(people(page)).toContainText('Tom Answered by you');
  await button(page, 'More about Tom').click();
  await button(sheet, 'Maybe').click();
  await button(sheet, 'Save').click();
  await expect(people(page)).toContainText(/Maybe · 1.*Tom/);
  await button(page, 'More about Tom').click();
  await checkAccessibility(page);
  await page.getByRole('button', { name: 'Send their personal link' }).click();
  const tom = await otherBrowser(PHONE);
  await tom.goto(await page.getByRole('textbox', { name: 'Personal link' }).inputValue());
  await button(page, 'Close').click();
  await expect(tom.getByText('Ana answered for you.')).toBeVisible();
  await button(tom, 'Going').tap();
  await expect(people(page)).toContainText('Going · 2');
  await expect(people(page)).not.toContainText('Answered by');

  await button(page, 'More about Tom').click();
  await button(page, 'Remove Tom').click();
  await confirm(page, 'Remove');
  await expect(sheet).toBeHidden();
  await expect(people(page)).not.toContainText('Tom');
});

const weekly = () => ({ endDate: dayIn(19), isRecurring: true, daysOfWeek: [inDays(5).dayOfWeek] });

test('a small move keeps the answers by itself, and a large one does when asked', async ({ page, otherBrowser }) => {
  const { id, guestUrl } = await withLink(page, host(page, { ...weekly(), startTime: '20:00' }));
  const sam = await answered(otherBrowser, guestUrl, 'Sam');
  const keep = page.getByRole('switch', { name: 'Keep everyone’s answers' });
  await page.goto(`/events/${id}`);
  await chooseInMenu(page, 'Edit');
  await expect(keep).toBeHidden();
  await page.getByLabel('Start time').fill('20:30');
  await expect(keep).toBeChecked();
  await button(page, 'Save').click();
  await expect(people(page)).toContainText('Going · 2');

  await page.goto(`/events/${id}?date=${dayIn(5)}`);
  await button(page, 'Move this date').click();
  await page.getByLabel('Start time').fill('17:00');
  await expect(keep).not.toBeChecked();
  await keep.click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await sam.goto(`${guestUrl}?date=${dayIn(5)}`);
  await expect(sam.getByRole('main')).toContainText('17:00');
  await expectChosen(sam, 'Going');
});

test('a date that is called off, over or gone says so, and shows nobody as going', async ({ page, otherBrowser }) => {
  const { id, guestUrl } = await withLink(page, host(page, weekly()));
  const sam = await answered(otherBrowser, guestUrl, 'Sam');
  const main = sam.getByRole('main');
  await call(page, 'PUT', `/api/events/${id}/dates/${dayIn(12)}`, { isSkipped: true });
  await sam.clock.setFixedTime(parisTime(6, 12));
  for (const [days, words] of [
    [5, 'This date is over.'],
    [12, 'This date is called off.'],
  ]) {
    await sam.goto(`${guestUrl}?date=${dayIn(days)}`);
    await expect(main).toContainText(words);
    await expect(main).not.toContainText(/going|Saved/i);
  }
  await button(sam, 'See the other dates').tap();
  await expectChosen(sam, 'Going');
  await sam.goto(`${guestUrl}?date=${dayIn(6)}`);
  await expect(sam).toHaveURL(guestUrl);
  await call(page, 'POST', `/api/events/${id}/cancel`);
  await sam.reload();
  await expect(main).toContainText('called off');
  await expect(main).not.toContainText(/going|Saved/i);
});

test('the page of a whole series shows its changed dates, and leads to one that asks again', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await withLink(page, host(page, weekly()));
  const sam = await answered(otherBrowser, guestUrl, 'Sam');
  const moveTo = { startDate: dayIn(12), endDate: dayIn(12), startTime: '10:00' };
  await call(page, 'PUT', `/api/events/${id}/dates/${dayIn(12)}`, { moveTo });
  await call(page, 'PUT', `/api/events/${id}/dates/${dayIn(19)}`, { isSkipped: true });
  await page.goto(`/events/${id}`);
  await button(page, 'Tell the group').click();
  await expect(page.getByLabel('Your message')).toContainText(/New time: .*10:00.*called off.*answer again/s);

  await sam.reload();
  const changed = sam.getByRole('list', { name: 'Dates that have changed' });
  await expect(changed.getByRole('listitem')).toHaveText([/Moved · 10:00.*No answer/, /Called off/]);
  await checkAccessibility(sam);
  await changed.getByRole('button').tap();
  await expect(sam).toHaveURL(`${guestUrl}?date=${dayIn(12)}`);
  await expect(button(sam, 'Going')).toHaveAttribute('aria-pressed', 'false');
});

test('after the deadline a guest can still drop out, and nobody is offered a plan that is over', async ({
  page,
  otherBrowser,
}) => {
  const { guestUrl } = await withLink(page, host(page, { deadline: parisTime(2, 12) }));
  const sam = await answered(otherBrowser, guestUrl, 'Sam');
  await sam.clock.setFixedTime(parisTime(3, 12));
  await sam.reload();
  await expect(button(sam, 'Maybe')).toBeDisabled();
  await checkAccessibility(sam);
  await button(sam, 'Can’t go').tap();
  await button(sam, 'Keep my answer').tap();
  await expect(button(sam, 'Going')).toHaveAttribute('aria-pressed', 'true');
  await button(sam, 'Can’t go').tap();
  await button(sam, 'Drop out').tap();
  await expectSaved(sam);
  await expect(button(sam, 'Can’t go')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(sam, 'Going')).toBeDisabled();

  const ben = await otherBrowser(PHONE);
  await join(ben, 'Ben');
  await ben.clock.setFixedTime(parisTime(6, 12));
  await ben.goto(guestUrl);
  await expect(ben.getByText('This plan is over.')).toBeVisible();
  await expect(button(ben, 'Join with my account')).toBeHidden();
});

test('in a long poll, "Saved" covers no button', async ({ page, otherBrowser }) => {
  const times = Array.from({ length: 12 }, (_, index) => evening(3 + index));
  const { guestUrl } = await withLink(page, call(page, 'POST', '/api/polls', { title: 'Picnic', options: times }));
  const sam = await answered(otherBrowser, guestUrl, 'Sam', 'Yes');
  const [last, saved] = [await options(sam).last().boundingBox(), await sam.getByText('Saved.').boundingBox()];
  expect(saved.y).toBeGreaterThanOrEqual(last.y + last.height);
});

test('a guest who signs up keeps their name while they have yet to fill in their profile', async ({
  page,
  otherBrowser,
}) => {
  const { id, guestUrl } = await withLink(page, host(page));
  const sam = await answered(otherBrowser, guestUrl, 'Sam');
  await link(sam, 'Create an account').tap();
  await submitCredentials(sam, 'Create account', `${unique('sam')}@example.com`, PASSWORD);
  await expect(sam.getByLabel('First name', { exact: true })).toHaveValue('Sam');
  await page.goto(`/events/${id}`);
  await expect(people(page).getByRole('listitem').last()).toHaveText(/^Sam\s*$/);
});
