import { useQuery } from '@tanstack/react-query';
import { Trees } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Redirect, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Idea } from '#contract/ideas/ideas.ts';
import { Facts } from '#web/features/ideas/card/facts.tsx';
import { Byline, IdeaPhoto } from '#web/features/ideas/card/idea-card.tsx';
import { IdeaMenu } from '#web/features/ideas/card/idea-menu.tsx';
import { InterestButton, WhoSaidWhat } from '#web/features/ideas/card/interests.tsx';
import { Items } from '#web/features/ideas/card/items.tsx';
import { NextStep } from '#web/features/ideas/card/next-step.tsx';
import { BestTime } from '#web/features/ideas/hub/match-list.tsx';
import { ideaQuery } from '#web/features/ideas/queries.ts';
import { SectionBanner } from '#web/features/ideas/sections/marks.tsx';
import { useMatches } from '#web/features/ideas/use-matches.ts';
import { hasStatus, isNotFound } from '#web/lib/api/error.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Columns, Page } from '#web/ui/page.tsx';
import { Section } from '#web/ui/section.tsx';

function IdeaView({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const { title, category, photo, note } = idea;
  const match = useMatches().data?.find((one) => one.idea.id === idea.id);
  const aside = (
    <>
      {match && <BestTime match={match} />}
      {idea.items.length > 0 && (
        <Section title={t(`sections.${category}.items`)}>
          <Items idea={idea} />
        </Section>
      )}
    </>
  );
  return (
    <article aria-label={title} className="wrap-anywhere">
      <Page
        title={title}
        subtitle={<Byline idea={idea} />}
        leading={<BackLink label={t(`sections.${category}.name`)} href={`/${category}`} />}
        action={<IdeaMenu idea={idea} onRemoved={() => navigate(`/${category}`, { replace: true })} />}
      >
        <Columns aside={aside}>
          <Section className="gap-y-4">
            {photo ? (
              <IdeaPhoto photo={photo} className="max-h-96 rounded-lg object-contain" />
            ) : (
              <SectionBanner category={category} />
            )}
            <Facts idea={idea} />
            {note && <p className="whitespace-pre-line">{note}</p>}
            <WhoSaidWhat idea={idea} />
            <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
              <InterestButton idea={idea} />
              <NextStep idea={idea} isMain={!match} />
            </div>
          </Section>
        </Columns>
      </Page>
    </article>
  );
}

export default function IdeaPage() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(ideaQuery(id));
  if (isNotFound(query.error) || hasStatus(query.error, 400)) {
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
