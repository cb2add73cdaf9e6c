import { t } from 'i18next';
import { copyText } from '#web/lib/clipboard.ts';
import { toast } from '#web/lib/toast.ts';

export async function copyLink(url: string): Promise<void> {
  const isCopied = await copyText(url);
  toast(isCopied ? { title: t('invite.copied') } : { variant: 'destructive', title: t('invite.copy_failed') });
}
