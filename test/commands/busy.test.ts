import { spawnSync } from 'node:child_process';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { calendar, event, sample } from '#test/calendars/calendar-text.ts';

const PERSONAL = 'test/calendars/personal.ics';
const FIRST_WEEK = ['--from', '2027-03-01T00:00:00Z', '--to', '2027-03-09T00:00:00Z'];
const CHOIR = { start: '2027-03-02T18:00:00Z', end: '2027-03-02T20:00:00Z', status: 'busy' };

function busy(args, input = '') {
  const env = { ...process.env, TZ: 'America/Toronto' };
  return spawnSync(process.execPath, ['dist/node/bientot.js', 'busy', ...args], { input, env, encoding: 'utf8' });
}

const json = (args, input) => JSON.parse(busy([...args, '--json'], input).stdout);

describe('bientot busy', () => {
  test('prints JSON, leaving out what I declined', () => {
    expect(json([PERSONAL, ...FIRST_WEEK, '--me', 'work@example.org', '--me', 'ZOE@example.org'])).toEqual({
      from: '2027-03-01T00:00:00Z',
      to: '2027-03-09T00:00:00Z',
      busy: [CHOIR],
      warnings: [],
    });
  });

  test("prints a table in the machine's zone, in which bare dates are read too", () => {
    expect(busy([PERSONAL, '--from', '2027-03-25', '--to', '2027-03-30']).stdout.split('\n')).toEqual([
      'Busy time from Thu 2027-03-25 00:00 to Tue 2027-03-30 00:00 (America/Toronto)',
      '',
      'Start                 End                   Status',
      'Sat 2027-03-27 00:00  Mon 2027-03-29 00:00  tentative',
      '',
    ]);
  });

  test('can count all-day events as free', () => {
    const { stdout } = busy([PERSONAL, '--from', '2027-03-25', '--to', '2027-03-30', '--all-day', 'free']);
    expect(stdout).toMatch(/^No busy time/);
  });

  test('reads from a week ago to a year on by default', () => {
    const { from, to } = json([PERSONAL]);
    const daysAway = (time) => (Date.parse(time) - Date.now()) / 86_400_000;
    expect(Math.abs(daysAway(from) + 7.5)).toBeLessThan(1);
    expect(Math.abs(daysAway(to) - 366)).toBeLessThan(2);
  });

  test("merges the calendars of a zip, and finds the owner's address in it", () => {
    const archive = zipSync({
      'a.ics': Buffer.from(sample('personal.ics')),
      'b.ics': Buffer.from(sample('office.ics')),
    });
    const planning = { start: '2027-03-08T14:00:00Z', end: '2027-03-08T15:00:00Z', status: 'busy' };
    expect(json(['-', ...FIRST_WEEK], archive).busy).toEqual([CHOIR, planning]);
  });

  test('says which busy time is all-day events, and which timed events they hide', () => {
    const file = calendar(event('DTSTART;VALUE=DATE:20270302'), event('DTSTART:20270302T090000Z', 'DURATION:PT1H'));
    expect(json(['-', ...FIRST_WEEK, '--tz', 'Europe/Paris'], file)).toMatchObject({
      busy: [{ start: '2027-03-01T23:00:00Z', end: '2027-03-02T23:00:00Z', status: 'busy' }],
      allDay: {
        timeZone: 'Europe/Paris',
        days: [{ firstDate: '2027-03-02', lastDate: '2027-03-02', status: 'busy' }],
        timed: [{ start: '2027-03-02T09:00:00Z', end: '2027-03-02T10:00:00Z', status: 'busy' }],
      },
    });
  });

  test('says when a calendar covers less than the window', () => {
    const file = calendar('X-CLIPEND:20270305T050000Z');
    const reach = { reason: 'stated', from: '2027-03-01T00:00:00Z', to: '2027-03-05T05:00:00Z' };
    expect(json(['-', ...FIRST_WEEK], file)).toMatchObject({ to: '2027-03-09T00:00:00Z', reach });
    expect(busy(['-', ...FIRST_WEEK], file).stderr).toContain('covers only 2027-02-28 to 2027-03-04');
  });

  test('explains a warning without the text of the event', () => {
    const damaged = calendar(event('DTSTART:Dentist'));
    const message = 'this event has no readable start, and was left out';
    expect(json(['-'], damaged).warnings).toEqual([{ line: 3, code: 'bad_start', message }]);
    expect(busy(['-'], damaged)).toMatchObject({ status: 0, stderr: `bientot: warning: line 3: ${message}\n` });
  });

  test.each([
    [[], 'give one calendar file'],
    [[PERSONAL, '--form', '2027-01-01'], "Unknown option '--form'"],
    [[PERSONAL, '--tz'], 'argument missing'],
    [[PERSONAL, '--tz', 'Europe/Atlantis'], 'unknown time zone "Europe/Atlantis"'],
    [[PERSONAL, '--all-day', 'maybe'], '--all-day must be busy or free'],
    [[PERSONAL, '--from', '2027-02-30'], '--from must be a date'],
    [[PERSONAL, '--from', '2027-02-01', '--to', '2027-01-01'], 'must be after --from'],
    [[PERSONAL, '--from', '2027-02-01', '--to', '9999-01-01'], 'the window is too long'],
    [['missing.ics'], 'cannot read missing.ics (no such file or directory)'],
    [['test'], 'it is a folder'],
    [['package.json'], 'not an iCalendar'],
    [['-'], 'the file is empty'],
  ])('refuses %j in one line', (args, cause) => {
    const { status, stdout, stderr } = busy(args);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^bientot: .*\n$/);
    expect(stderr).toContain(cause);
  });
});
