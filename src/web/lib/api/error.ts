import { t } from 'i18next';
import type { ErrorCode, ErrorReply } from '#contract/errors.ts';

/** The server answered, and not with a success. Any other failure of a call is the network's. */
export class ApiError extends Error {
  readonly status: number;
  readonly reply: ErrorReply | undefined;

  constructor(status: number, statusText: string, body: string) {
    super(`${status}: ${body || statusText}`);
    this.status = status;
    this.reply = parseReply(body);
  }
}

/**
 * A write left this device and the server's answer never came, so it may or may not have been carried out.
 * The cause is the network's failure, or the error of a proxy that gave up waiting.
 */
export class UnansweredWrite extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : 'The write got no answer', { cause });
  }
}

/** A DELETE was sent again after a try that got no answer, and found nothing. So the earlier try had done the work. */
export class AlreadyDeleted extends ApiError {}

/** A proxy in front of the server may answer with anything. */
function parseReply(body: string): ErrorReply | undefined {
  try {
    const reply = JSON.parse(body);
    return typeof reply?.message === 'string' ? reply : undefined;
  } catch {
    return undefined;
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export const isRefusedAs = (error: unknown, code: ErrorCode) => error instanceof ApiError && error.reply?.code === code;

/** The thing was changed somewhere else since this page read it. */
export const isConflict = (error: unknown) => isRefusedAs(error, 'changed_meanwhile');

/** A page names only things that it has shown, so one that the server can't find has gone since. */
export const isGone = (error: unknown) => isRefusedAs(error, 'not_found');

/** A refusal would only be repeated; a lost request or a server's fault may pass. */
export function mayPass(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status >= 500;
}

/** Some proxies answer 404 or 403 while the server is down. Only a refusal in the server's own words is the server's. */
export function isOwnRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.reply !== undefined && !mayPass(error);
}

export const isNotFound = (error: unknown) => isOwnRefusal(error) && hasStatus(error, 404);

/** What to tell the person, in their language. */
export function messageOf(error: unknown, fallback: string = t('errors.server_hint')): string {
  if (error instanceof UnansweredWrite) return `${messageOf(error.cause, fallback)} ${t('saving.in_doubt')}`;
  if (!(error instanceof ApiError)) return t('errors.network_hint');
  if (isGone(error)) return t('saving.gone');
  return error.reply?.message ?? fallback;
}

export function fieldErrorsOf(error: unknown): Partial<Record<string, string>> {
  return (error instanceof ApiError && error.reply?.fields) || {};
}
