import {
  Car,
  Clock3,
  Flag,
  Hand,
  Heart,
  Leaf,
  Lightbulb,
  type LucideIcon,
  Pizza,
  Smile,
  Volleyball,
} from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import type { Section } from './sections.ts';

type Id = Section['id'];

const ICONS: Partial<Record<Id, LucideIcon>> = {
  recent: Clock3,
  smileys: Smile,
  people: Hand,
  nature: Leaf,
  food: Pizza,
  travel: Car,
  activities: Volleyball,
  objects: Lightbulb,
  symbols: Heart,
  flags: Flag,
};

/** A phone is too narrow for every tab. */
const reveal = (tab: HTMLElement | null) => tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

interface GroupTabsProps {
  sections: Section[];
  current: Id | undefined;
  onChoose: (id: Id) => void;
}

export function GroupTabs({ sections, current, onChoose }: GroupTabsProps) {
  const { t } = useTranslation();
  return (
    <Toolbar.Root
      aria-label={t('emoji.groups')}
      className="flex shrink-0 justify-between overflow-x-auto border-border border-t pt-1 [scrollbar-width:none]"
    >
      {sections.map(({ id }) => {
        const Icon = ICONS[id];
        return (
          Icon && (
            <Toolbar.Button
              key={id}
              ref={id === current ? reveal : undefined}
              aria-label={t(`emoji.sections.${id}`)}
              aria-current={id === current}
              onClick={() => onChoose(id)}
              className="grid h-11 w-12 shrink-0 sm:w-11 place-items-center rounded-full text-subtle -outline-offset-2 aria-[current=true]:bg-accent aria-[current=true]:text-foreground"
            >
              <Icon className="size-5" />
            </Toolbar.Button>
          )
        );
      })}
    </Toolbar.Root>
  );
}
