import { z } from 'zod';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, MAX_QUESTION_LENGTH, MIN_CHOICES } from '#core/questions/limits.ts';
import { distinctTexts } from '#core/text/same-text.ts';
import { problem } from '../errors.ts';
import { line } from '../values.ts';

const choiceText = line(MAX_CHOICE_LENGTH).min(1);

export const byChoice = z.object({ choice: choiceText.describe('Its text. Case and spacing make no difference') });

export const voteInput = byChoice.extend({
  isPicked: z.boolean().describe('Unless several are allowed, a pick replaces my earlier one'),
  isNew: z.boolean().optional().describe('Adds the choice, if it is not there yet. Anyone may'),
});

export const choicesInput = z.object({
  choices: z
    .array(choiceText)
    .max(MAX_CHOICES, { abort: true })
    .refine((texts) => distinctTexts(texts).length >= MIN_CHOICES, problem('too_few_choices', { limit: MIN_CHOICES }))
    .describe('Those that differ only in case or spacing are one'),
  isMultiple: z.boolean().default(false).describe('Each person may pick several'),
});

export const questionInput = choicesInput.extend({ text: line(MAX_QUESTION_LENGTH).min(1) });

export const question = z.object({
  text: z.string(),
  isMultiple: z.boolean(),
  isClosed: z.boolean(),
  choices: z.array(
    z.object({
      text: z.string(),
      addedBy: z.string().nullable().describe('Null if the question began with it, or their account is deleted'),
      voterIds: z.array(z.string()),
    }),
  ),
});

export type ChatQuestion = z.input<typeof question>;
export type NewQuestion = z.output<typeof questionInput>;
