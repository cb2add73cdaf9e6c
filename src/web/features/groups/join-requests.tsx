import { Check, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonRow } from '#web/features/accounts/person.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { conversationQuery } from './queries.ts';

interface Props {
  group: ConversationWithMembers;
  /** For a dialog that holds nothing else, and so has the title and the dark button. */
  isAlone?: boolean;
}

/** "All" means those on screen, so that nobody is let in whom the organiser has not seen. */
export function JoinRequests({ group: { id, waiting = [] }, isAlone }: Props) {
  const { t } = useTranslation();
  const answer = useAction({
    run: (body: Body<'PUT /api/groups/:id/requests'>) => send('PUT /api/groups/:id/requests', { params: { id }, body }),
    subject: ({ userIds }) => ['join requests', id, ...userIds],
    preview: ({ userIds }) => [
      patch(conversationQuery(id), (group) => ({
        ...group,
        waiting: group.waiting.filter((person) => !userIds.includes(person.id)),
      })),
    ],
  }).mutate;
  if (waiting.length === 0) return null;
  const userIds = waiting.map((person) => person.id);
  return (
    <Section title={isAlone ? undefined : t('group_link.waiting')}>
      {waiting.length > 1 && (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button variant={isAlone ? 'primary' : 'secondary'} onClick={() => answer({ userIds, status: 'accepted' })}>
            {t('group_link.accept_all', { total: waiting.length })}
          </Button>
          <ConfirmButton
            title={t('group_link.refuse_title', { total: waiting.length })}
            description={t('group_link.refuse_hint')}
            action={t('group_link.refuse_all')}
            onConfirm={() => answer({ userIds, status: 'declined' })}
            button={{ variant: 'quiet' }}
          />
        </div>
      )}
      <CrowdList people={waiting} label={t('group_link.waiting')}>
        {(person) => (
          <PersonRow key={person.id} person={person}>
            <IconButton
              icon={X}
              label={t('group_link.refuse_person', { name: fullName(person) })}
              onClick={() => answer({ userIds: [person.id], status: 'declined' })}
            />
            <span className="rounded-full bg-wash">
              <IconButton
                icon={Check}
                label={t('group_link.accept_person', { name: fullName(person) })}
                onClick={() => answer({ userIds: [person.id], status: 'accepted' })}
              />
            </span>
          </PersonRow>
        )}
      </CrowdList>
    </Section>
  );
}
