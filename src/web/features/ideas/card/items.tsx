import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { showIdea } from '../use-idea-actions.ts';
import { useNames } from '../use-names.ts';

/** What to bring. With `limit`, the rest is only counted. */
export function Items({ idea, limit = idea.items.length }: { idea: Idea; limit?: number }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const namesOf = useNames();
  const claim = useAction({
    run: (body: { name: string; isClaimed: boolean }) =>
      send('PUT /api/ideas/:id/claims', { params: { id: idea.id }, body }),
    subject: ['idea', idea.id],
    onSuccess: showIdea,
  });
  return (
    <ul aria-label={t(`sections.${idea.category}.items`)} className="divide-y divide-border text-sm empty:hidden">
      {idea.items.slice(0, limit).map(({ name, isClaimed, claimedBy }) => {
        const mayChange = !isClaimed || [claimedBy?.id, idea.author.id].includes(user.id);
        return (
          <li key={name} className="flex min-h-13 items-center gap-2 py-1">
            <span className="wrap-anywhere min-w-0 grow">
              <bdi className="font-semibold">{name}</bdi>
              {isClaimed && (
                <span className="block text-subtle">
                  {claimedBy ? t('ideas.claimed_by', { name: namesOf([claimedBy]) }) : t('ideas.claimed')}
                </span>
              )}
            </span>
            {claimedBy && <PersonAvatar person={claimedBy} size="small" />}
            {mayChange && idea.stage === 'open' && (
              <Button className="shrink-0" onClick={() => claim.mutate({ name, isClaimed: !isClaimed })}>
                {t(isClaimed ? 'ideas.release' : 'ideas.claim')}
              </Button>
            )}
          </li>
        );
      })}
      {idea.items.length > limit && (
        <li className="pt-2 text-subtle">+ {t('common.others', { count: idea.items.length - limit })}</li>
      )}
    </ul>
  );
}
