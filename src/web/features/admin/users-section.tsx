import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '#contract/admin/admin.ts';
import { MAX_SEARCH_LENGTH } from '#contract/limits.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { read } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { Section } from '#web/ui/section.tsx';
import { PagedList } from './paged-list.tsx';
import { UserActions } from './user-actions.tsx';

const DEBOUNCE = 300;

function UserRow({ account }: { account: Account }) {
  const { t } = useTranslation();
  const { firstName, lastName, username, email } = account;
  const isMe = useAccount().user.id === account.id;
  const name = [firstName, lastName].filter(Boolean).join(' ');
  const joined = t('users.joined', { date: useFormats().dateOf(Date.parse(account.createdAt)) });
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Avatar words={name ? [firstName, lastName] : [email]} seed={name} imageUrl={account.profileImageUrl} />
      <div className="wrap-anywhere min-w-0 grow basis-44 text-sm">
        <p className="flex flex-wrap items-center gap-x-1.5">
          <bdi className="line-clamp-2 font-semibold text-base">{name || t('users.unnamed')}</bdi>
          {isMe && <Badge>{t('users.you')}</Badge>}
          {account.isAdmin && <Badge>{t('users.admin')}</Badge>}
          {account.isSuspended && <Badge>{t('users.suspended')}</Badge>}
          {account.isSample && <Badge>{t('common.sample')}</Badge>}
        </p>
        <p>{email}</p>
        <p className="text-subtle">{username ? `@${username} · ${joined}` : joined}</p>
      </div>
      {!isMe && <UserActions account={account} />}
    </div>
  );
}

export function UsersSection() {
  const { t } = useTranslation();
  const [linked = ''] = useSearchParam('q');
  const [text, setText] = useState(linked);
  const q = useDebounced(text.trim().replace(/^@/, ''), DEBOUNCE);
  return (
    <Section title={t('admin.users')}>
      <SearchField label={t('users.search')} maxLength={MAX_SEARCH_LENGTH} value={text} onChange={setText} />
      <PagedList
        key={q}
        queryAt={(offset) => read('/api/admin/users', { query: { q, offset } })}
        empty={<EmptyState icon={SearchX} title={t('friends.no_match', { q })} hint={t('users.no_match_hint')} />}
      >
        {(account) => <UserRow account={account} />}
      </PagedList>
    </Section>
  );
}
