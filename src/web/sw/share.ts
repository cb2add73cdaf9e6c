import { registerRoute } from 'workbox-routing';
import { LOST_SHARE_PATH, SHARE_PATH } from '#contract/sharing.ts';
import { keepShare } from '#web/lib/device/incoming-share.ts';

async function receive(request: Request): Promise<void> {
  const form = await request.formData();
  const textOf = (name: string) => {
    const value = form.get(name);
    // A form sends every line break as two characters.
    return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : '';
  };
  const files = form.getAll('photos').filter((value): value is File => value instanceof File && value.size > 0);
  await keepShare({ title: textOf('title'), text: textOf('text'), url: textOf('url'), files, receivedAt: Date.now() });
}

/** What another app shares stays on the device, and nothing is sent until the person has chosen where and confirmed. */
export function handleShares(): void {
  registerRoute(
    SHARE_PATH,
    async ({ request }) => {
      const isKept = await receive(request).then(
        () => true,
        () => false,
      );
      return Response.redirect(isKept ? SHARE_PATH : LOST_SHARE_PATH, 303);
    },
    'POST',
  );
}
