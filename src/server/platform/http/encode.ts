import type { z } from 'zod';

type Encoder = (value: unknown) => unknown;

const asItIs: Encoder = (value) => value;

/**
 * Makes a function that turns a handler's result into what travels: instants become text, and any field that the schema
 * does not list is dropped. `z.encode` does the same, but it also validates what the types have already proven, which
 * for a large reply takes longer than making it.
 */
export function encoderOf<Schema extends z.core.$ZodType>(schema: Schema) {
  return compile(schema) as (value: z.output<Schema>) => z.input<Schema>;
}

const compiled = new WeakMap<z.core.$ZodType, Encoder>();

function compile(schema: z.core.$ZodType): Encoder {
  const encoder = compiled.get(schema) ?? build((schema as z.core.$ZodTypes)._zod.def);
  compiled.set(schema, encoder);
  return encoder;
}

function build(def: z.core.$ZodTypes['_zod']['def']): Encoder {
  switch (def.type) {
    case 'string':
    case 'number':
    case 'boolean':
    case 'literal':
    case 'enum':
      return asItIs;
    case 'nullable':
    case 'optional': {
      const inner = compile(def.innerType);
      return (value) => (value === null || value === undefined ? value : inner(value));
    }
    case 'array': {
      const item = compile(def.element);
      return (list) => (list as unknown[]).map(item);
    }
    case 'record': {
      const item = compile(def.valueType);
      return (record) => Object.fromEntries(Object.entries(record as object).map(([key, one]) => [key, item(one)]));
    }
    case 'object':
      return def.catchall ? asItIs : objectEncoder(def.shape);
    case 'pipe':
      if (def.reverseTransform) return def.reverseTransform as Encoder;
  }
  throw new Error(`a reply cannot hold a schema of the type "${def.type}"`);
}

function objectEncoder(shape: z.core.$ZodShape): Encoder {
  const fields = Object.entries(shape).map(([name, field]) => ({ name, encode: compile(field) }));
  return (value) => {
    const encoded: Record<string, unknown> = {};
    for (const { name, encode } of fields) encoded[name] = encode((value as Record<string, unknown>)[name]);
    return encoded;
  };
}
