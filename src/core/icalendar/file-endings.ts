export const CALENDAR_ENDINGS = ['ics', 'ical', 'icalendar', 'ifb', 'vcs'];

export const CALENDAR_ENDING = new RegExp(`\\.(${CALENDAR_ENDINGS.join('|')})$`, 'i');
