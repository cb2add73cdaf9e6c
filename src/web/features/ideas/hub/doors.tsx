import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Idea } from '#contract/ideas/ideas.ts';
import { CATEGORIES } from '#contract/ideas/kinds.ts';
import { SectionBand, SectionIcon } from '../sections/marks.tsx';
import { ideasIn } from '../sections/sections.ts';

/** The links to the Park's sections. They work before the ideas have loaded, and gain their counts afterwards. */
export function Doors({ ideas }: { ideas: Idea[] | undefined }) {
  const { t } = useTranslation();
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4 lg:gap-4">
      {CATEGORIES.map((category) => {
        const count = ideas && ideasIn(category, ideas).current.length;
        return (
          <Link
            key={category}
            href={`/${category}`}
            className="overflow-hidden rounded-lg bg-card shadow-card transition-transform hover:-translate-y-0.5"
          >
            <SectionBand category={category} />
            <span className="flex gap-x-3 gap-y-2 p-3 max-[23rem]:flex-col min-[23rem]:items-center">
              <SectionIcon category={category} />
              <span>
                <span className="block font-bold">{t(`sections.${category}.name`)}</span>{' '}
                <span className="block min-h-5 text-sm text-subtle">
                  {count === 0 ? t('ideas.none') : count && t('ideas.count', { count })}
                </span>
              </span>
            </span>
          </Link>
        );
      })}
    </div>
  );
}
