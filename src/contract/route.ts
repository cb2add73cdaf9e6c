import type { z } from 'zod';
import type { Dependency } from './dependencies.ts';
import type { RateLimitName } from './limits.ts';

/** One definition gives the server's validation, the web client's types and the OpenAPI document. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Parameters are written `:name`. */
  path: `/${string}`;
  summary: string;
  access: 'public' | 'user' | 'admin';
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** In place of `body`: the request is a file of this type. */
  takes?: 'image/*';
  /** In place of `body`: other programs post a form here, in which there is nothing that we need. */
  ignoresBody?: true;
  /** In place of `reply`: the reply is a file of this type. */
  gives?: string;
  /** Without one, the reply is empty. */
  reply?: z.ZodType;
  /** By default 200 with a reply, and 204 without. */
  status?: 201 | 302;
  /** For a POST that changes nothing, and is one only because its question is too long for an address. */
  isRead?: true;
  /** The topics that make a read's reply out of date. Every read of JSON lists them, even if there are none. */
  dependsOn?: readonly Dependency[];
  /** By default, the general limit for its sort of route: see `rateLimitsOf`. */
  rateLimits?: readonly RateLimitName[];
  /** For a large body. Such bodies are handled one at a time. */
  maxBodyBytes?: number;
}

/** Keeps the literal method and path, by which the web client finds a route's types. */
export function defineRoute<const R extends Route>(route: R): R {
  return route;
}

export function successStatusOf(route: Route): number {
  return route.status ?? (route.reply || route.gives ? 200 : 204);
}

export const isRead = (route: Route) => route.method === 'GET' || route.isRead === true;

export function rateLimitsOf(route: Route): readonly RateLimitName[] {
  if (route.rateLimits) return route.rateLimits;
  if (route.access === 'public') return ['visit'];
  if (route.gives) return ['download'];
  return isRead(route) ? ['read'] : ['write'];
}

type Part = 'params' | 'query' | 'body' | 'reply';

/** A part of a route as it travels, in JSON: instants are strings. */
export type Wire<R extends Route, P extends Part> = R[P] extends z.ZodType ? z.input<R[P]> : undefined;

/** A part of a route as the server handles it: instants are numbers. */
export type Decoded<R extends Route, P extends Part> = R[P] extends z.ZodType ? z.output<R[P]> : undefined;

export type Body<R extends Route> = Decoded<R, 'body'>;
