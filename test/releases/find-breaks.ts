const alternativesOf = (schema) => schema.anyOf ?? [schema.type].flat().map((type) => ({ ...schema, type }));
const TIGHTER = { minLength: 1, minItems: 1, minimum: 1, maxLength: -1, maxItems: -1, maximum: -1 };

/** Why `wide` would refuse something that `narrow` allows. Fields of `old`, the one that was released, must also stay. */
function refusals(narrow, wide, at, old) {
  const reasons = (one, other) => [...ownRefusals(one, other, at), ...innerRefusals(one, other, at, old)];
  return alternativesOf(narrow).flatMap(
    (one) =>
      alternativesOf(wide)
        .map((other) => reasons(one, other))
        .sort((a, b) => a.length - b.length)[0],
  );
}

function ownRefusals(narrow, wide, at) {
  if (wide.type && narrow.type !== wide.type) return [`${at} changed its type`];
  const bounds = Object.keys(TIGHTER).filter(
    (bound) => bound in wide && !(TIGHTER[bound] * (narrow[bound] - wide[bound]) >= 0),
  );
  const required = (wide.required ?? []).filter((name) => !narrow.required?.includes(name));
  return [...bounds, ...required].map((what) => `${at} changed ${what}`);
}

function innerRefusals(narrow, wide, at, old) {
  const [released, current] = old === 'narrow' ? [narrow, wide] : [wide, narrow];
  const fields = Object.keys(released.properties ?? {}).flatMap((name) =>
    current.properties?.[name]
      ? refusals(narrow.properties[name], wide.properties[name], `${at}.${name}`, old)
      : `${at} lost ${name}`,
  );
  // A reply may gain a value, such as a new kind of notification.
  const hasLostValue = old === 'narrow' && wide.enum && !narrow.enum?.every((value) => wide.enum.includes(value));
  return [
    ...fields,
    ...(hasLostValue ? [`${at} lost a value`] : []),
    ...(narrow.items && wide.items ? refusals(narrow.items, wide.items, `${at}[]`, old) : []),
  ];
}

const schemaOf = (part) => part?.content?.['application/json']?.schema ?? {};

function inputOf({ parameters, requestBody }) {
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return { properties: { parameters: { properties, required }, body: schemaOf(requestBody) } };
}

function breaksOfRoute(old, current, at) {
  if (!current || current.security.length > old.security.length) return [`${at} was removed or closed`];
  const replies = Object.entries(old.responses).flatMap(([status, reply]) =>
    current.responses[status]
      ? refusals(schemaOf(current.responses[status]), schemaOf(reply), `${at} reply`, 'wide')
      : `${at} lost status ${status}`,
  );
  const nameOf = ({ operationId, tags }) => `${operationId} ${tags}`;
  const renamings = nameOf(old) === nameOf(current) ? [] : [`${at} changed its operation id or tags`];
  return [...refusals(inputOf(old), inputOf(current), at, 'narrow'), ...replies, ...renamings];
}

/** What a program written against one OpenAPI document could no longer do under another. */
export function findBreaks(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, route]) =>
      breaksOfRoute(route, current.paths[path]?.[method], `${method} ${path}`),
    ),
  );
}
