import { Clapperboard, Dices, Hammer, type LucideIcon, TentTree } from 'lucide-react';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Category, Interest } from '#contract/ideas/kinds.ts';
import type { ideasPages as texts } from '#web/locales/en/ideas-pages.ts';

export type Shape = Pick<Idea, 'minutes' | 'minPeople'> & Partial<Pick<Idea, 'maxPeople' | 'outing'>>;

export type Starter = Shape & { name: keyof typeof texts.starters };

/** What differs between the Park's sections. Their words are under `sections` in the texts. */
interface Section {
  icon: LucideIcon;
  tint: string;
  /** Drawn over the tint. */
  pattern: string;
  interests: Interest[];
  /** The smallest group is asked for, and shown, as a number of helpers. */
  needsHelpers?: true;
  /** The hour at which a plan starts by default, when no match suggests a time. */
  usualHour: number;
  blank: Shape;
  starters: Starter[];
}

export const WEEKEND_MINUTES = 36 * 60;

const INK = 'color-mix(in srgb, var(--foreground) 12%, transparent)';

export const SECTIONS: Record<Category, Section> = {
  games: {
    icon: Dices,
    tint: 'var(--tint-2)',
    pattern: `conic-gradient(${INK} 25%, transparent 0 50%, ${INK} 0 75%, transparent 0) 0 0 / 16px 16px`,
    interests: ['want'],
    usualHour: 19,
    blank: { minutes: 60, minPeople: 2 },
    starters: [
      { name: 'cards', minutes: 120, minPeople: 3, maxPeople: 6 },
      { name: 'chess', minutes: 60, minPeople: 2, maxPeople: 2 },
      { name: 'charades', minutes: 45, minPeople: 4 },
    ],
  },
  films: {
    icon: Clapperboard,
    tint: 'var(--tint-3)',
    pattern: `linear-gradient(90deg, ${INK} 60%, transparent 0) 0 50% / 16px 8px repeat-x`,
    interests: ['want', 'seen', 'veto'],
    usualHour: 20,
    blank: { minutes: 120, minPeople: 2 },
    starters: [
      { name: 'childhood', minutes: 100, minPeople: 2 },
      { name: 'cinema', minutes: 150, minPeople: 2 },
      { name: 'double_bill', minutes: 240, minPeople: 2 },
    ],
  },
  diy: {
    icon: Hammer,
    tint: 'var(--tint-5)',
    pattern: `linear-gradient(90deg, ${INK} 2px, transparent 0) 0 0 / 8px 7px repeat-x, linear-gradient(90deg, ${INK} 2px, transparent 0) 0 0 / 40px 14px repeat-x`,
    interests: ['want'],
    needsHelpers: true,
    usualHour: 10,
    blank: { minutes: 180, minPeople: 2 },
    starters: [
      { name: 'moving', minutes: 360, minPeople: 4 },
      { name: 'painting', minutes: 240, minPeople: 3 },
      { name: 'bikes', minutes: 120, minPeople: 2 },
    ],
  },
  others: {
    icon: TentTree,
    tint: 'var(--tint-4)',
    pattern: `radial-gradient(circle at 50% 130%, ${INK} 16px, transparent 17px) 0 100% / 32px 16px repeat-x`,
    interests: ['want'],
    usualHour: 12,
    blank: { minutes: 120, minPeople: 2, outing: 'meal' },
    starters: [
      { name: 'picnic', minutes: 180, minPeople: 2, outing: 'meal' },
      { name: 'hike', minutes: 240, minPeople: 2, outing: 'walk' },
      { name: 'getaway', minutes: WEEKEND_MINUTES, minPeople: 3, outing: 'trip' },
    ],
  },
};

/** A section's ideas. Open invitations are left out, because they are shown on the Park's front page. */
export function ideasIn(category: Category, ideas: Idea[]) {
  const own = ideas.filter((idea) => idea.category === category && !idea.openUntil);
  return { current: own.filter(({ stage }) => stage !== 'done'), done: own.filter(({ stage }) => stage === 'done') };
}
