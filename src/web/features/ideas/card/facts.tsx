import { Clock, Compass, ExternalLink, Lock, type LucideIcon, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { helpersOf } from '#core/ideas/questions.ts';
import { MINUTE } from '#core/time/instant.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { SECTIONS } from '../sections/sections.ts';

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li className="flex min-w-0 items-center gap-1.5">
      <Icon className="size-4 shrink-0 text-subtle" />
      {children}
    </li>
  );
}

function GroupSize({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const { minPeople: min, maxPeople: max } = idea;
  if (SECTIONS[idea.category].needsHelpers) {
    const { found, needed } = helpersOf(idea);
    return t(found > needed ? 'ideas.spare_helpers' : 'ideas.helpers', { found, needed });
  }
  if (max === null) return t('ideas.at_least', { min });
  return min === max ? t('ideas.exactly', { count: min }) : t('ideas.between', { min, max });
}

export function Facts({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const { duration } = useFormats();
  return (
    <ul className="flex flex-wrap gap-x-3 gap-y-1 text-sm">
      {idea.outing && <Fact icon={Compass}>{t(`outings.${idea.outing}`)}</Fact>}
      <Fact icon={Clock}>{idea.outing === 'trip' ? t('ideas.a_weekend') : duration(idea.minutes * MINUTE)}</Fact>
      <Fact icon={Users}>
        <GroupSize idea={idea} />
      </Fact>
      {idea.audience !== 'friends' && <Fact icon={Lock}>{t(`audiences.${idea.audience}`)}</Fact>}
      {idea.link && (
        <Fact icon={ExternalLink}>
          <a href={idea.link} target="_blank" rel="noopener noreferrer" className="-my-3 truncate py-3 underline">
            {new URL(idea.link).host}
          </a>
        </Fact>
      )}
    </ul>
  );
}
