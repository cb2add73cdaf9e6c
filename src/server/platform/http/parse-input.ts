import { z } from 'zod';
import { giveWay } from '../fairness/give-way.ts';
import { type FieldFault, InvalidInput } from './api-error.ts';

/** A broken list of thousands must not give thousands of messages. */
const MAX_FAULTS = 20;

export function parseInput(schema: z.ZodType | undefined, input: unknown): unknown {
  return schema && parse(schema, input === undefined ? {} : input, (path) => path.join('.') || 'body');
}

const ITEMS_AT_ONCE = 200;

/** For a list so long that checking it at once would hold up other requests. Its route leaves the items unchecked. */
export async function parseList<Item>(item: z.ZodType<Item>, list: unknown[], field: string): Promise<Item[]> {
  const [schema, items] = [z.array(item), [] as Item[]];
  for (let first = 0; first < list.length; first += ITEMS_AT_ONCE) {
    const nameOf = ([index, ...rest]: PropertyKey[]) => [field, first + Number(index), ...rest].join('.');
    items.push(...parse(schema, list.slice(first, first + ITEMS_AT_ONCE), nameOf));
    await giveWay();
  }
  return items;
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** A schema is compiled at its first use, so that routes which are never called cost no memory. */
function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as Schema;
}

function parse<Value>(schema: z.ZodType<Value>, input: unknown, nameOf: (path: PropertyKey[]) => string): Value {
  const { data, error } = compiled(schema).safeParse(input, { reportInput: true });
  if (!error) return data;
  const faults = error.issues.slice(0, MAX_FAULTS);
  throw new InvalidInput(faults.map((issue) => ({ field: nameOf(issue.path), ...describe(issue) })));
}

type Description = Omit<FieldFault, 'field'>;

function describe(issue: z.core.$ZodIssue): Description {
  if (issue.code === 'custom') return { key: issue.params?.problem ?? 'wrong_value', limit: issue.params?.limit };
  if (issue.input === undefined) return { key: 'required' };
  switch (issue.code) {
    case 'invalid_type':
      return { key: 'wrong_type', detail: issue.expected };
    case 'invalid_value':
      return { key: 'not_one_of', detail: issue.values.join(', ') };
    case 'too_small':
      return issue.input === '' ? { key: 'required' } : { key: sizeKeys(issue).under, limit: Number(issue.minimum) };
    case 'too_big':
      return { key: sizeKeys(issue).over, limit: Number(issue.maximum) };
    default:
      return { key: 'wrong_value' };
  }
}

function sizeKeys({ origin }: { origin: string }): Record<'under' | 'over', FieldFault['key']> {
  if (origin === 'string') return { under: 'text_too_short', over: 'text_too_long' };
  if (origin === 'array') return { under: 'list_too_short', over: 'list_too_long' };
  return { under: 'number_too_small', over: 'number_too_large' };
}
