import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FriendRequest } from '#contract/friends/friends.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { requestsQuery } from './queries.ts';
import { AnswerButtons, CancelButton } from './request-buttons.tsx';

const SHOWN_AT_FIRST = 3;

interface RequestsProps {
  title: string;
  requests?: FriendRequest[];
  children: (request: FriendRequest) => ReactNode;
}

function Requests({ title, requests = [], children }: RequestsProps) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const total = requests.length;
  if (total === 0) return null;
  const toggle = total > SHOWN_AT_FIRST && (
    <button type="button" className={TEXT_ACTION} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t('common.show_fewer') : t('common.show_all', { total })}
    </button>
  );
  return (
    <Section title={title} action={toggle}>
      <Rows>
        {requests.slice(0, showsAll ? total : SHOWN_AT_FIRST).map((request) => (
          <PersonRow key={request.id} person={request.person}>
            {children(request)}
          </PersonRow>
        ))}
      </Rows>
    </Section>
  );
}

export function IncomingRequests() {
  const { t } = useTranslation();
  return (
    <Requests title={t('friends.requests')} requests={useQuery(requestsQuery).data?.incoming}>
      {({ id, person }) => <AnswerButtons id={id} person={person} />}
    </Requests>
  );
}

export function SentRequests() {
  const { t } = useTranslation();
  return (
    <Requests title={t('friends.sent')} requests={useQuery(requestsQuery).data?.outgoing}>
      {({ id }) => <CancelButton id={id} />}
    </Requests>
  );
}
