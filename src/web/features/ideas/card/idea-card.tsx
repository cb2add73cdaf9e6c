import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Idea } from '#contract/ideas/ideas.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { pathOfIdea } from '../queries.ts';
import { SectionBand } from '../sections/marks.tsx';
import { useNames } from '../use-names.ts';
import { Facts } from './facts.tsx';
import { InterestButtons, WhoSaidWhat } from './interests.tsx';
import { Items } from './items.tsx';
import { NextSteps } from './next-steps.tsx';

interface IdeaCardProps {
  idea: Idea;
  companyIds?: string[];
  /** A few words on why the idea is a good answer to the section's question. */
  praise?: string;
  /** True on the idea's own page, which already shows its title. Nothing is then cut short. */
  isWhole?: boolean;
}

export function IdeaCard({ idea, companyIds, praise, isWhole }: IdeaCardProps) {
  const { t } = useTranslation();
  const namesOf = useNames();
  const { title, photo, note, stage, category, author } = idea;
  return (
    <article aria-label={title} className="flex min-w-0 flex-col overflow-hidden rounded-lg bg-card shadow-card">
      <SectionBand category={category} />
      {photo && (
        <img
          src={photo.url}
          width={photo.width}
          height={photo.height}
          alt=""
          loading="lazy"
          className={clsx('w-full bg-inset', isWhole ? 'max-h-96 object-contain' : 'h-40 object-cover')}
        />
      )}
      <div className="flex grow flex-col gap-3 p-4">
        {!isWhole && (
          <h2 className="wrap-anywhere -my-2 text-lg">
            <Link href={pathOfIdea(idea.id)} className="flex items-center justify-between gap-2 rounded-sm py-2">
              <bdi>{title}</bdi>
              <ChevronRight className="size-5 shrink-0 text-subtle" />
            </Link>
          </h2>
        )}
        <p className="flex items-center gap-2 text-sm text-subtle">
          <PersonAvatar person={author} size="small" />
          <span className="wrap-anywhere grow">{t(`sections.${category}.by`, { name: namesOf([author]) })}</span>
          {stage !== 'open' && <Badge>{t(`ideas.${stage}`)}</Badge>}
        </p>
        {praise && <p className="tone-green self-start rounded-full px-3 py-1 font-semibold text-sm">{praise}</p>}
        <Facts idea={idea} />
        {note && <p className={clsx('wrap-anywhere whitespace-pre-line', !isWhole && 'line-clamp-3')}>{note}</p>}
        <WhoSaidWhat idea={idea} />
        <Items idea={idea} />
        <div className="mt-auto flex flex-col gap-2 empty:hidden">
          {stage !== 'done' && <InterestButtons idea={idea} />}
          <NextSteps idea={idea} companyIds={companyIds} />
        </div>
      </div>
    </article>
  );
}
