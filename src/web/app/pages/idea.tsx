import { useQuery } from '@tanstack/react-query';
import { Trees } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Redirect, useParams } from 'wouter';
import type { Idea } from '#contract/ideas/ideas.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { AuthorActions } from '#web/features/ideas/card/author-actions.tsx';
import { IdeaCard } from '#web/features/ideas/card/idea-card.tsx';
import { MatchList } from '#web/features/ideas/hub/match-list.tsx';
import { ideaQuery } from '#web/features/ideas/queries.ts';
import { useMatches } from '#web/features/ideas/use-matches.ts';
import { hasStatus } from '#web/lib/api/error.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Page } from '#web/ui/page.tsx';

function IdeaView({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const match = useMatches().data?.find((one) => one.idea.id === idea.id);
  const section = t(`sections.${idea.category}.name`);
  return (
    <div className="wrap-anywhere max-w-2xl">
      <Page title={idea.title} subtitle={section} leading={<BackLink label={section} href={`/${idea.category}`} />}>
        <IdeaCard idea={idea} isWhole />
        {match && (
          <Card title={t('matches.best')}>
            <MatchList matches={[match]} />
          </Card>
        )}
        {idea.author.id === user.id && <AuthorActions idea={idea} />}
      </Page>
    </div>
  );
}

export default function IdeaPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(ideaQuery(id));
  if (hasStatus(query.error, 404) || hasStatus(query.error, 400)) {
    return (
      <DeadEnd pageTitle={t('ideas.park')} icon={Trees} title={t('ideas.gone')} hint={t('ideas.gone_hint')}>
        <ButtonLink href="/park">{t('not_found.park')}</ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <Loaded query={query}>
      {(idea) => (idea.openUntil ? <Redirect to="/park" replace /> : <IdeaView idea={idea} />)}
    </Loaded>
  );
}
