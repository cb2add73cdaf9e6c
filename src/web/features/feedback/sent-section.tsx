import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { read } from '#web/lib/api/client.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { FeedbackBody } from './feedback-body.tsx';

export function SentSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('feedback.sent')}>
      <Loaded
        query={useQuery({ ...read('/api/feedback'), staleTime: 0 })}
        empty={<EmptyState icon={Inbox} title={t('feedback.none')} hint={t('feedback.none_hint')} />}
      >
        {(sent) => (
          <ul className="-my-4 divide-y divide-border">
            {sent.map((feedback) => (
              <li key={feedback.id} className="flex flex-col gap-2 py-4">
                <FeedbackBody feedback={feedback} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
