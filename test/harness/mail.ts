import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which keeps what it gets. */
export async function startMailServer() {
  const inbox = [];
  const outage = { code: 0, text: 'Not now.' };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) =>
      done(outage.code ? Object.assign(new Error(`${outage.text} <${address}>`), { responseCode: outage.code }) : null),
    async onData(stream, { envelope }, done) {
      const { subject, text, attachments, headerLines } = await simpleParser(stream);
      const link = text.match(/https?:\S+/)?.[0];
      const token = link && new URL(link).searchParams.get('token');
      const header = (name) => headerLines.find(({ key }) => key === name)?.line.replace(/^.*?:\s*/s, '');
      inbox.push({
        to: envelope.rcptTo.map(({ address }) => address).join(),
        subject,
        text,
        attachments,
        link,
        token,
        header,
      });
      done();
    },
  });
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  return {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${listening.address().port}`,
      MAIL_FROM: 'Bientôt <hello@bientot.example>',
    },
    inbox,
    /** Set `outage.code` to refuse every mail with that SMTP code, and `outage.text` to say why. */
    outage,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
