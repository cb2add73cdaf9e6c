import { Vote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import type { Proposal } from '#web/features/finder/best-times.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import { Button } from '#web/ui/button.tsx';
import { useCreatePoll } from './use-create-poll.ts';

/** Turns the times on show into a poll, in one tap. Its title and terms can be changed on its page. */
export function AskButton({ times, company: { chosen, conversationId } }: Proposal) {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const create = useCreatePoll();
  const ask = () =>
    create.mutate({
      title: params.get('title')?.trim().slice(0, MAX_TITLE_LENGTH) || t('polls.default_title'),
      options: times.map(formatEnds),
      inviteeIds: chosen.map(({ id }) => id),
      conversationId,
    });
  return (
    <Button variant="primary" icon={Vote} isBusy={create.isPending} onClick={ask}>
      {t('finder.ask', { count: times.length })}
    </Button>
  );
}
