import { t } from 'i18next';
import { copyText } from '#web/lib/clipboard.ts';
import { toast } from '#web/lib/toast.ts';

export async function copyMessage(text: string): Promise<void> {
  const wasCopied = await copyText(text);
  toast(wasCopied ? { title: t('chat.copied') } : { title: t('chat.copy_failed'), variant: 'destructive' });
}
