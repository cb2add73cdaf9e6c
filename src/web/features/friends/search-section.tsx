import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SearchResult } from '#contract/friends/friends.ts';
import { MAX_SEARCH_LENGTH, MIN_SEARCH_LENGTH } from '#contract/limits.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { read } from '#web/lib/api/client.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { Section } from '#web/ui/section.tsx';
import { AnswerButtons, CancelButton } from './request-buttons.tsx';
import { PersonMenu } from './safety/person-menu.tsx';
import { useSendRequest } from './use-requests.ts';

const DEBOUNCE = 300;

function NextStep({ person }: { person: SearchResult }) {
  const { t } = useTranslation();
  const request = useSendRequest(person);
  const { relation, requestId } = person;
  if (relation === 'friend') return <ButtonLink href={`/friend/${person.id}`}>{t('friends.view')}</ButtonLink>;
  if (requestId)
    return relation === 'incoming' ? <AnswerButtons id={requestId} person={person} /> : <CancelButton id={requestId} />;
  return (
    <Button variant="primary" icon={UserPlus} isBusy={request.isPending} onClick={request.send}>
      {t('friends.add')}
    </Button>
  );
}

function Results({ q }: { q: string }) {
  const { t } = useTranslation();
  const results = useQuery({ ...read('/api/users/search', { query: { q } }), placeholderData: keepPreviousData });
  return (
    <Loaded
      query={results}
      empty={<EmptyState icon={SearchX} title={t('friends.no_match', { q })} hint={t('friends.no_match_hint')} />}
    >
      {(people) => (
        <Rows label={t('friends.results')}>
          {people.map((person) => (
            <PersonRow key={person.id} person={person}>
              <NextStep person={person} />
              <PersonMenu person={person} />
            </PersonRow>
          ))}
        </Rows>
      )}
    </Loaded>
  );
}

export function SearchSection() {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const q = useDebounced(text.trim().replace(/^@/, ''), DEBOUNCE);
  return (
    <Section>
      <SearchField
        label={t('friends.search')}
        placeholder={t('friends.search_placeholder')}
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onChange={setText}
      />
      {q.length >= MIN_SEARCH_LENGTH && <Results q={q} />}
    </Section>
  );
}
