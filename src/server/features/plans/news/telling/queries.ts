import { findBy, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';

export const findTelling = findBy('tellings', 'planId');
export const saveTelling = upsertInto('tellings', ['planId']);
export const updateTelling = updateBy('tellings', 'planId', 'sequence');
export const findOutcome = findBy('tellingOutcomes', 'participantId');
export const listOutcomes = listBy('tellingOutcomes', 'planId');
export const saveOutcomes = upsertInto('tellingOutcomes', ['participantId']);
export const updateOutcome = updateBy('tellingOutcomes', 'participantId');
