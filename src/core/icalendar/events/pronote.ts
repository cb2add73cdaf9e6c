// Pronote, the timetable of French schools, exports holidays and cancelled lessons as ordinary busy events.
// Only their category tells them from a lesson that takes place.
import { fold } from '#core/text/fold.ts';
import type { Component } from '../syntax/component.ts';

/**
 * Exports differ in letter case, accents, dashes and spaces, so only the bare letters are compared. The letter e is
 * left out too, because an é in a Latin-1 file is not decoded as a letter.
 */
const lettersOf = (text: string) => fold(text).replace(/[^a-df-z]/g, '');

const FREE_CATEGORIES = new Set(
  [
    'Jours fériés',
    'Cours - Cours annulé',
    'Cours - Prof. absent',
    'Cours - Prof./pers. absent',
    'Cours - Classe absente',
  ].map(lettersOf),
);

/** Index Éducation makes Pronote, and Hyperplanning for universities. */
export function isByIndexEducation(calendar: Component): boolean {
  return lettersOf(calendar.first('PRODID')?.value() ?? '').includes(lettersOf('Index-Education'));
}

export function isTimeOffSchool(event: Component): boolean {
  const categories = event.all('CATEGORIES').flatMap((property) => property.value().split(/[,;]/));
  return categories.some((category) => FREE_CATEGORIES.has(lettersOf(category)));
}
