import { randomUUID } from 'node:crypto';
import { toLine } from '#core/text/line.ts';
import { SECOND } from '#core/time/instant.ts';
import type { Config } from './config.ts';
import type { Context } from './context.ts';
import { type JobKind, RetryLater, scheduleJob } from './jobs/queue.ts';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text only, so that nobody's words can become markup. */
  text: string;
  icalEvent?: { method: string; content: string };
}

const MAX_SUBJECT_LENGTH = 200;

/** Call this in the transaction that causes the mail. It does nothing if no mail server is set up. */
export async function queueMail(ctx: Context, userId: string, mail: Mail): Promise<void> {
  if (!ctx.config.mail) return;
  const id = randomUUID();
  await ctx.db
    .insertInto('mails')
    .values({ id, userId, sealed: ctx.vault.seal(`mail ${id}`, mail) })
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
  maxAttempts: 30,
  giveUp: forget,
  async run(ctx, id) {
    const row = await ctx.db.selectFrom('mails').select('sealed').where('id', '=', id).executeTakeFirst();
    const mail = row && ctx.vault.open<Mail>(`mail ${id}`, row.sealed);
    if (mail && ctx.config.mail) await send(ctx, ctx.config.mail, mail);
    await forget(ctx, id);
  },
};

async function send({ log }: Context, { url, from }: NonNullable<Config['mail']>, mail: Mail): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const timeouts = { connectionTimeout: 15 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };
  try {
    const message = {
      ...mail,
      from,
      to: { name: '', address: mail.to },
      subject: toLine(mail.subject, MAX_SUBJECT_LENGTH),
    };
    await createTransport({ url, ...timeouts }).sendMail(message);
  } catch (error) {
    // Keep only the codes, because a mail server's message quotes the recipient's address.
    const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
    if (responseCode < 550) throw new RetryLater(`the mail server failed with ${code} ${responseCode || ''}`);
    log.warn({ code, responseCode }, 'the mail server refused a mail for good');
  }
}
