import { randomUUID } from 'node:crypto';
import { toLine } from '#core/text/line.ts';
import { DAY, HOUR, type Instant, SECOND } from '#core/time/instant.ts';
import type { Context } from './context.ts';
import { announce, defineFact } from './facts.ts';
import { type JobKind, RetryLater, scheduleJob } from './jobs/queue.ts';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text only, so that nobody's words can become markup. */
  text: string;
  icalEvent?: { method: string; content: string };
  /** A mail app shows its own button for unsubscribing, and posts to this address (RFC 8058). */
  unsubscribeUrl?: string;
}

interface Handling {
  /** The mail is dropped if it is still waiting at this time. */
  expiresAt?: Instant;
  /** If it is given, `mailLeft` is announced with it. */
  reference?: string;
}

/** A mail waits no longer. It has been handed to the mail server, or given up. It may be announced twice. */
export const mailLeft = defineFact<{ reference: string }>();

/** How long a mail waits for a mail server that is down, or whose daily quota is used up. */
export const MAIL_PATIENCE = 3 * DAY;

/** Attempts end up an hour apart, so these outlast `MAIL_PATIENCE`. */
export const MAIL_ATTEMPTS = 120;

const MAX_SUBJECT_LENGTH = 200;

/** Gmail's code for its daily cap, and the usual words for a limit. They come with a code that otherwise means "never". */
const QUOTA_REFUSAL = /\b5\.4\.5\b|quota|(sending|rate|daily|hourly) limit|too many (messages|e?-?mails)/i;

/** Call this in the transaction that causes the mail. It does nothing if no mail server is set up. */
export async function queueMail(ctx: Context, userId: string, mail: Mail, handling: Handling = {}): Promise<void> {
  if (!ctx.config.mail) return;
  const id = randomUUID();
  const expiresAt = Math.min(handling.expiresAt ?? Infinity, ctx.clock.now() + MAIL_PATIENCE);
  await ctx.db
    .insertInto('mails')
    .values({ id, userId, sealed: ctx.vault.seal(`mail ${id}`, { ...mail, ...handling, expiresAt }) })
    .execute();
  await scheduleJob(ctx, mailJob.name, id, ctx.clock.now());
}

async function forget({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('mails').where('id', '=', id).execute();
}

export const mailJob: JobKind = {
  name: 'send mail',
  lane: 'mail',
  ownerOf: ({ db }, id) => db.selectFrom('mails').select('userId').where('id', '=', id).executeTakeFirst(),
  maxAttempts: MAIL_ATTEMPTS,
  giveUp: forget,
  async run(ctx, id) {
    const row = await ctx.db.selectFrom('mails').select('sealed').where('id', '=', id).executeTakeFirst();
    const waiting = row && ctx.vault.open<Mail & Handling>(`mail ${id}`, row.sealed);
    if (waiting) {
      const { expiresAt = Infinity, reference, ...mail } = waiting;
      if (expiresAt <= ctx.clock.now()) ctx.log.warn('a mail was dropped, because it had waited too long');
      else await sendMail(ctx, mail);
      if (reference) await announce(ctx, mailLeft, { reference });
    }
    await forget(ctx, id);
  },
};

/** The address that our mails come from, without its name. */
export const senderOf = ({ config }: Context) => config.mail?.from.replace(/.*<|>$/g, '') ?? '';

/** Call this only from a job in the lane of mail. Returns whether the mail server took it, or throws to be retried. */
export async function sendMail({ log, config }: Context, { unsubscribeUrl, ...mail }: Mail): Promise<boolean> {
  if (!config.mail) return false;
  const { url, from } = config.mail;
  const { createTransport } = await import('nodemailer');
  const timeouts = { connectionTimeout: 15 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };
  try {
    const message = {
      ...mail,
      from,
      to: { name: '', address: mail.to },
      subject: toLine(mail.subject, MAX_SUBJECT_LENGTH),
      ...(unsubscribeUrl && {
        headers: {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': { prepared: true, value: 'List-Unsubscribe=One-Click' },
        },
      }),
    };
    await createTransport({ url, ...timeouts }).sendMail(message);
    return true;
  } catch (error) {
    // Keep only the codes, because a mail server's message quotes the recipient's address.
    const {
      code,
      responseCode = 0,
      response = '',
    } = error as { code?: string; responseCode?: number; response?: string };
    if (QUOTA_REFUSAL.test(response) && responseCode >= 500)
      throw new RetryLater(`the mail server's quota is used up (${responseCode})`, HOUR);
    if (responseCode < 550) throw new RetryLater(`the mail server failed with ${code} ${responseCode || ''}`);
    log.warn({ code, responseCode }, 'the mail server refused a mail for good');
    return false;
  }
}
