import { fold } from './fold.ts';

/** Two names with the same key read as the same name: case, accents, spaces and hyphens make no difference. */
export const nameKeyOf = (name: string) => fold(name).replace(/[ -]/g, '');
