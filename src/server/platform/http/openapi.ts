import { z } from 'zod';
import { kindOf } from '#contract/dependencies.ts';
import { errorReply } from '#contract/errors.ts';
import { type Route, successStatusOf } from '#contract/route.ts';

type Api = Record<string, Record<string, Route>>;

export function describeApi(api: Api, { version, cookieName }: { version: string; cookieName: string }) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [feature, routes] of Object.entries(api)) {
    for (const [name, route] of Object.entries(routes)) {
      const path = route.path.replace(/:(\w+)/g, '{$1}');
      const operation = { operationId: `${feature}.${name}`, tags: [feature], ...describeRoute(route) };
      paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation };
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Bientôt', version },
    paths,
    components: {
      schemas: { Error: onTheWire(errorReply) },
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: cookieName } },
    },
  };
}

function describeRoute(route: Route) {
  return {
    summary: route.summary,
    'x-depends-on': route.dependsOn?.map(kindOf),
    security: route.access === 'public' ? [] : [{ session: [] }],
    parameters: [...describeParameters(route.params, 'path'), ...describeParameters(route.query, 'query')],
    requestBody: (route.body || route.takes) && { required: true, content: contentOf(route.body, route.takes) },
    responses: {
      [successStatusOf(route)]: { description: 'Done', content: contentOf(route.reply, route.gives) },
      default: { description: 'Refused or failed', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

function describeParameters(schema: z.ZodObject | undefined, place: 'path' | 'query') {
  const { properties = {}, required = [] } = schema ? onTheWire(schema) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

/** JSON is the input side of our schemas in both directions: replies are encoded back to it. */
function onTheWire(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: 'input' });
  return described;
}

function contentOf(schema: z.ZodType | undefined, fileType: string | undefined) {
  return fileType ? { [fileType]: {} } : schema && json(onTheWire(schema));
}

function json(schema: unknown) {
  return { 'application/json': { schema } };
}
