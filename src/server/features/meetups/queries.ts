import { deleteBy, findBy, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';

export const listRhythms = listBy('rhythms', 'userId');
export const findRhythm = findBy('rhythms', 'userId', 'companyId');
export const saveRhythm = upsertInto('rhythms', ['userId', 'companyId']);
export const updateRhythm = updateBy('rhythms', 'userId', 'companyId');
export const deleteRhythms = deleteBy('rhythms', 'userId', 'companyId');
