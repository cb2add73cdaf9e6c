import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Category } from '#contract/ideas/kinds.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { SECTIONS, type Starter, WEEKEND_MINUTES } from '../sections/sections.ts';

export interface Origin {
  category: Category;
  idea?: Idea;
  starter?: Starter;
}

/** An idea as typed. It starts from the one being edited, a starter, or the section's blank. */
export function useIdeaDraft({ category, idea, starter }: Origin) {
  const { t } = useTranslation();
  const shape = idea ?? starter ?? SECTIONS[category].blank;
  const { draft, change, bind } = useFields({
    title: starter ? t(`starters.${starter.name}.title`) : (idea?.title ?? ''),
    items: starter ? t(`starters.${starter.name}.items`) : (idea?.items.map(({ name }) => name).join('\n') ?? ''),
    note: idea?.note ?? '',
    link: idea?.link ?? '',
    outing: shape.outing ?? null,
    minutes: `${shape.minutes}`,
    minPeople: `${shape.minPeople}`,
    maxPeople: `${shape.maxPeople ?? ''}`,
  });
  return {
    draft,
    change,
    bind,
    body: {
      ...draft,
      link: draft.link.trim() || null,
      minutes: draft.outing === 'trip' ? WEEKEND_MINUTES : Number(draft.minutes),
      minPeople: Number(draft.minPeople),
      maxPeople: draft.maxPeople ? Number(draft.maxPeople) : null,
      items: draft.items.split('\n').filter((item) => item.trim()),
    },
  };
}

export type IdeaDraft = ReturnType<typeof useIdeaDraft>;
