import { t } from 'i18next';
import type { ErrorCode, ErrorReply } from '#contract/errors.ts';

/** The server answered, and not with a success. Any other failure of a call is the network's. */
export class ApiError extends Error {
  readonly status: number;
  readonly reply: ErrorReply | undefined;
  /** A proxy failed to answer a write, which it may or may not have passed on. */
  isInDoubt = false;

  constructor(status: number, statusText: string, body: string) {
    super(`${status}: ${body || statusText}`);
    this.status = status;
    this.reply = parseReply(body);
  }
}

/** A write left this device and no answer came, so the server may or may not have carried it out. */
export class UnansweredWrite extends Error {
  constructor(options: ErrorOptions) {
    super('The write got no answer', options);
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
  if (error instanceof UnansweredWrite) return `${t('errors.network_hint')} ${t('saving.in_doubt')}`;
  if (!(error instanceof ApiError)) return t('errors.network_hint');
  return error.reply?.message ?? (error.isInDoubt ? `${fallback} ${t('saving.in_doubt')}` : fallback);
}

export function fieldErrorsOf(error: unknown): Partial<Record<string, string>> {
  return (error instanceof ApiError && error.reply?.fields) || {};
}
