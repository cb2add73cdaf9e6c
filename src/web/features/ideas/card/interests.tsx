import { Ban, Eye, Heart } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Interest } from '#contract/ideas/kinds.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Faces } from '#web/features/accounts/faces.tsx';
import { Button } from '#web/ui/button.tsx';
import { MenuItem } from '#web/ui/menu.tsx';
import { SECTIONS } from '../sections/sections.ts';
import { useSetInterest } from '../use-idea-actions.ts';
import { useNames } from '../use-names.ts';

const ICONS = { want: Heart, seen: Eye, veto: Ban };

export function WhoSaidWhat({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const namesOf = useNames();
  return SECTIONS[idea.category].interests.map((said) => {
    const people = idea.interests.flatMap(({ person, interest }) => (interest === said ? person : []));
    return (
      people.length > 0 && (
        <p key={said} className="wrap-anywhere flex items-center gap-2 text-sm text-subtle">
          <Faces people={people} size={said === 'want' ? 'small' : 'tiny'} />
          {t(`ideas.who_${said}`, { names: namesOf(people) })}
        </p>
      )
    );
  });
}

function useInterests(idea: Idea) {
  const { t } = useTranslation();
  const { mutate: say } = useSetInterest(idea);
  // An author who says nothing counts as wanting it.
  const silence: Interest | null = useAccount().user.id === idea.author.id ? 'want' : null;
  const labelOf = (interest: Interest) =>
    t(interest === 'want' ? `sections.${idea.category}.want` : `ideas.${interest}`);
  return { say, silence, labelOf, shown: idea.myInterest ?? 'want' };
}

/** Shows what I said, which a tap takes back. If I said nothing, it offers "want". */
export function InterestButton({ idea }: { idea: Idea }) {
  const { say, silence, labelOf, shown } = useInterests(idea);
  if (shown === silence || idea.stage === 'done') return null;
  const isSaid = idea.myInterest !== null;
  return (
    <Button
      icon={ICONS[shown]}
      aria-pressed={isSaid}
      className={
        shown === 'want'
          ? 'aria-pressed:bg-(--green) aria-pressed:text-(--on-green) aria-pressed:*:fill-current'
          : 'ring-1 ring-foreground'
      }
      onClick={() => say(isSaid ? silence : shown)}
    >
      {labelOf(shown)}
    </Button>
  );
}

/** The answers that `InterestButton` does not show, for a menu. */
export function OtherInterestItems({ idea }: { idea: Idea }) {
  const { say, labelOf, shown } = useInterests(idea);
  return SECTIONS[idea.category].interests
    .filter((interest) => interest !== shown)
    .map((interest) => (
      <MenuItem key={interest} icon={ICONS[interest]} label={labelOf(interest)} onSelect={() => say(interest)} />
    ));
}
