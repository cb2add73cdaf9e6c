import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Category } from '#contract/ideas/kinds.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { SECTIONS, type Starter, WEEKEND_MINUTES } from '../sections/sections.ts';
import { useUsualReach } from './audience-fields.tsx';

export interface Origin {
  category: Category;
  idea?: Idea;
  starter?: Starter;
  /** What another app has shared. */
  brought?: { title: string; note: string; link: string; photo?: File };
}

/** An idea as typed. It starts from the one being edited, a starter, a share, or the section's blank. */
export function useIdeaDraft({ category, idea, starter, brought }: Origin) {
  const { t } = useTranslation();
  const usualReach = useUsualReach();
  const shape = idea ?? starter ?? SECTIONS[category].blank;
  const { title = '', note = '', link } = idea ?? brought ?? {};
  const shown = {
    title: starter ? t(`starters.${starter.name}.title`) : title,
    items: starter ? t(`starters.${starter.name}.items`) : (idea?.items.map(({ name }) => name).join('\n') ?? ''),
    note,
    link: link ?? '',
    outing: shape.outing ?? null,
    minutes: `${shape.minutes}`,
    minPeople: `${shape.minPeople}`,
    maxPeople: `${shape.maxPeople ?? ''}`,
    reach: idea ? { audience: idea.audience, audienceIds: idea.audienceIds, groupId: idea.groupId } : usualReach,
  };
  const toBody = (draft: typeof shown) => ({
    ...draft,
    link: draft.link.trim() || null,
    minutes: draft.outing === 'trip' ? WEEKEND_MINUTES : Number(draft.minutes),
    minPeople: Number(draft.minPeople),
    maxPeople: draft.maxPeople ? Number(draft.maxPeople) : null,
    items: [
      ...new Set(
        draft.items
          .split('\n')
          .map((item) => item.trim())
          .filter(Boolean),
      ),
    ],
    reach: {
      audience: draft.reach.audience,
      audienceIds: draft.reach.audience === 'chosen' ? draft.reach.audienceIds.toSorted() : [],
      groupId: draft.reach.audience === 'group' ? draft.reach.groupId : null,
    },
  });
  const names: Partial<Record<string, string>> = { reach: t('idea_form.audience'), outing: t('idea_form.outing') };
  const stored = { ...toBody(shown), minutes: shape.minutes };
  return useEdit(shown, { toBody, stored, describe: (field) => names[field] });
}

export type IdeaDraft = ReturnType<typeof useIdeaDraft>;
