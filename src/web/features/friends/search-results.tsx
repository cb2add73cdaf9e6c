import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX, UserPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend, SearchResult } from '#contract/friends/friends.ts';
import { MIN_SEARCH_LENGTH } from '#contract/limits.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { read } from '#web/lib/api/client.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { AnswerButtons, CancelButton } from './request-buttons.tsx';
import { PersonMenu } from './safety/person-menu.tsx';
import { useSendRequest } from './use-requests.ts';

const DEBOUNCE = 300;

function NextSteps({ person }: { person: SearchResult }) {
  const { t } = useTranslation();
  const request = useSendRequest(person);
  const { relation, requestId } = person;
  if (relation === 'friend') return <ButtonLink href={`/friend/${person.id}`}>{t('friends.view')}</ButtonLink>;
  if (requestId && relation === 'incoming') return <AnswerButtons id={requestId} person={person} />;
  return (
    <div className="-mr-2 flex">
      {requestId ? (
        <CancelButton id={requestId} />
      ) : (
        <Button icon={UserPlus} isBusy={request.isPending} onClick={request.send}>
          {t('friends.add')}
        </Button>
      )}
      <PersonMenu person={person} />
    </div>
  );
}

/** Whom the server finds for `words`, apart from the friends that the page has `shown` already. */
export function SearchResults({ words, shown }: { words: string; shown: Friend[] }) {
  const { t } = useTranslation();
  const q = useDebounced(words, DEBOUNCE);
  const enabled = q.length >= MIN_SEARCH_LENGTH;
  const results = useQuery({
    ...read('/api/users/search', { query: { q } }),
    enabled,
    placeholderData: keepPreviousData,
  });
  if (!enabled) return null;
  const nobody = <EmptyState icon={SearchX} title={t('friends.no_match', { q })} hint={t('friends.no_match_hint')} />;
  return (
    <Loaded query={results} empty={shown.length === 0 && nobody}>
      {(people) => (
        <Rows label={t('friends.results')}>
          {people
            .filter((person) => !shown.some(({ id }) => id === person.id))
            .map((person) => (
              <PersonRow key={person.id} person={person}>
                <NextSteps person={person} />
              </PersonRow>
            ))}
        </Rows>
      )}
    </Loaded>
  );
}
