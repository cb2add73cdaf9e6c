import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanParticipant } from '#contract/plans/shapes.ts';
import { VOTES } from '#core/plans/tally.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { NAMES_IN_SHORT_LIST, shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { LOOK_OF_VOTE } from './vote-buttons.tsx';

interface VotersProps {
  people: PlanParticipant[];
  optionId: string;
  showsNames: boolean;
}

function Names({ names }: { names: string[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [showsAll, setShowsAll] = useState(false);
  if (showsAll || names.length <= NAMES_IN_SHORT_LIST) return <bdi className="text-subtle">{formats.list(names)}</bdi>;
  return (
    <>
      <bdi className="text-subtle">{shortList(formats, names)}</bdi>{' '}
      <button type="button" className="font-semibold underline" onClick={() => setShowsAll(true)}>
        {t('common.show_all', { total: names.length })}
      </button>
    </>
  );
}

export function Voters({ people, optionId, showsNames }: VotersProps) {
  const { t } = useTranslation();
  const camps = VOTES.map((vote) => ({
    vote,
    names: people.filter(({ votes }) => votes[optionId] === vote).map(({ name }) => name),
  })).filter(({ names }) => names.length > 0);
  if (camps.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1.5 text-sm">
      {camps.map(({ vote, names }) => (
        <p key={vote} className="flex min-w-0 gap-1.5">
          <StatusSwatch status={LOOK_OF_VOTE[vote]} />
          <span className="wrap-anywhere min-w-0">
            <span className="font-semibold">{t(`polls.tally.${vote}`, { total: names.length })}</span>{' '}
            {showsNames && <Names names={names} />}
          </span>
        </p>
      ))}
    </div>
  );
}
