import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Idea } from '#contract/ideas/ideas.ts';
import { Badge } from '#web/ui/badge.tsx';
import { pathOfIdea } from '../queries.ts';
import { SectionBand } from '../sections/marks.tsx';
import { useNames } from '../use-names.ts';
import { Facts } from './facts.tsx';
import { IdeaMenu } from './idea-menu.tsx';
import { InterestButton, WhoSaidWhat } from './interests.tsx';
import { Items } from './items.tsx';
import { NextStep } from './next-step.tsx';

const ITEMS_ON_A_CARD = 3;

export function IdeaPhoto({ photo, className }: { photo: NonNullable<Idea['photo']>; className: string }) {
  const { url, width, height } = photo;
  return (
    <img src={url} width={width} height={height} alt="" loading="lazy" className={clsx('w-full bg-inset', className)} />
  );
}

export function Byline({ idea: { category, author, stage } }: { idea: Idea }) {
  const { t } = useTranslation();
  const name = useNames()([author]);
  return (
    <>
      {t(`sections.${category}.by`, { name })} {stage !== 'open' && <Badge>{t(`ideas.${stage}`)}</Badge>}
    </>
  );
}

interface IdeaCardProps {
  idea: Idea;
  companyIds?: string[];
  /** A few words on why the idea is a good answer to the section's question. */
  praise?: string;
}

export function IdeaCard({ idea, companyIds, praise }: IdeaCardProps) {
  const { title, photo, note, category } = idea;
  return (
    <article aria-label={title} className="flex min-w-0 flex-col overflow-hidden rounded-lg bg-card shadow-card">
      <SectionBand category={category} />
      {photo && <IdeaPhoto photo={photo} className="h-40 object-cover" />}
      <div className="wrap-anywhere flex grow flex-col gap-3 p-4 pt-3">
        <div className="-mr-2 flex items-start">
          <Link href={pathOfIdea(idea.id)} className="min-w-0 grow rounded-sm hoverable">
            <h2 className="text-xl">
              <bdi>{title}</bdi>
            </h2>
            <p className="text-sm text-subtle">
              <Byline idea={idea} />
            </p>
          </Link>
          <IdeaMenu idea={idea} companyIds={companyIds} />
        </div>
        {praise && <p className="-my-1 font-semibold text-sm text-success">{praise}</p>}
        <Facts idea={idea} />
        {note && <p className="line-clamp-3 whitespace-pre-line">{note}</p>}
        <WhoSaidWhat idea={idea} />
        <Items idea={idea} limit={ITEMS_ON_A_CARD} />
        <div className="mt-auto flex flex-wrap gap-2 *:grow empty:hidden">
          <InterestButton idea={idea} />
          <NextStep idea={idea} companyIds={companyIds} />
        </div>
      </div>
    </article>
  );
}
