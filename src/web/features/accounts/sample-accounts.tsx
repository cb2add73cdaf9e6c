import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { messageOf } from '#web/lib/api/error.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useEntryDraft } from './entry-draft.ts';
import { instanceQuery } from './instance.ts';
import { useEntry } from './use-entry.ts';

export function SampleAccounts() {
  const { t } = useTranslation();
  const accounts = useQuery(instanceQuery).data?.sampleAccounts ?? [];
  const { stayConnected } = useEntryDraft().draft;
  const entry = useEntry('login');
  if (accounts.length === 0) return null;
  return (
    <Card title={t('auth.samples_title')} hint={t('auth.samples_hint')}>
      {entry.isError && <Notice tone="error">{messageOf(entry.error)}</Notice>}
      <div className="flex flex-wrap gap-2">
        {accounts.map(({ name, email, password }) => (
          <Button
            key={email}
            className="pl-1.5"
            disabled={entry.isPending}
            onClick={() => entry.mutate({ email, password, stayConnected })}
          >
            <Avatar words={name.split(' ', 2)} seed={name} imageUrl={null} size="small" />
            {name}
          </Button>
        ))}
      </div>
    </Card>
  );
}
