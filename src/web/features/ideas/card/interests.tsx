import { Ban, Eye, Heart } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Interest } from '#contract/ideas/kinds.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Button } from '#web/ui/button.tsx';
import { SECTIONS } from '../sections/sections.ts';
import { useSetInterest } from '../use-idea-actions.ts';
import { useNames } from '../use-names.ts';

const ICONS = { want: Heart, seen: Eye, veto: Ban };

export function WhoSaidWhat({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const namesOf = useNames();
  return (
    <div className="text-sm text-subtle">
      {SECTIONS[idea.category].interests.map((said) => {
        const people = idea.interests.flatMap(({ person, interest }) => (interest === said ? person : []));
        return people.length > 0 && <p key={said}>{t(`ideas.who_${said}`, { names: namesOf(people) })}</p>;
      })}
    </div>
  );
}

export function InterestButtons({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const setInterest = useSetInterest(idea);
  const { interests } = SECTIONS[idea.category];
  // An author who says nothing counts as wanting it.
  const silence: Interest | null = useAccount().user.id === idea.author.id ? 'want' : null;
  if (interests.every((interest) => interest === silence)) return null;
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {interests.map((interest) => {
        const isMine = idea.myInterest === interest;
        return (
          <Button
            key={interest}
            icon={ICONS[interest]}
            variant={isMine ? 'primary' : 'secondary'}
            aria-pressed={isMine}
            onClick={() => setInterest.mutate(isMine ? silence : interest)}
          >
            {t(interest === 'want' ? `sections.${idea.category}.want` : `ideas.${interest}`)}
          </Button>
        );
      })}
    </div>
  );
}
