import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import type { Status } from '#core/availability/status.ts';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { CountCell, type GridRow, PeopleGrid } from '#web/features/availability/people-grid.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { usePlanCalls } from '../calls.ts';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { meIn } from '../standing.ts';
import { dateOfOption, sharedHoursOf } from './option-times.ts';
import { LOOK_OF_VOTE } from './votes.tsx';

const statusOf = (vote?: Vote | null): Status => (vote ? LOOK_OF_VOTE[vote] : 'unknown');

/** The other voters' rows. `source` may have been read at another moment than `options`, so they are matched by id. */
function rowsOf(source: Plan, options: PlanOption[]): GridRow[] {
  const columns = options.map(({ id }) => source.options.find((option) => option.id === id)?.votes);
  return source.voters.map(({ id, name, firstName, imageUrl }, row) => ({
    key: id,
    name: firstName,
    face: <Avatar words={[name]} seed={name} imageUrl={imageUrl} size="tiny" />,
    statuses: columns.map((votes) => statusOf(votes?.[row])),
  }));
}

/** Who can when. A crowd's votes are read only once its rows are opened. */
export function PollGrid({ plan, lit, onChoose }: { plan: Plan; lit?: string; onChoose: (optionId: string) => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [isOpen, setOpen] = useState(false);
  const { options } = plan;
  const me = meIn(plan);
  const otherCount = plan.replies.answered - Number(plan.hasVoted);
  const needsAll = isOpen && plan.voters.length < otherCount;
  const all = useQuery({ ...usePlanCalls(plan).read({ grid: 'all' }), enabled: needsAll });
  const mine = [me ?? []].flat().map((one) => ({
    key: one.id,
    name: t('polls.you'),
    face: <ParticipantAvatar one={one} size="tiny" />,
    statuses: options.map(({ id }) => statusOf(one.votes[id])),
  }));
  const total = otherCount + mine.length;
  const hasOwnHours = !sharedHoursOf(formats, options);
  const hasOwnMonths = new Set(options.map((option) => dateOfOption(formats, option).slice(0, 7))).size > 1;
  const columns = options.map((option) => {
    const date = dateOfOption(formats, option);
    const notes = [
      hasOwnMonths && formats.date(date, 'shortMonth'),
      hasOwnHours && formats.time(Date.parse(option.start)),
    ];
    return { key: option.id, date, note: notes.filter(Boolean).join(' · ') };
  });
  function drawCount(index: number) {
    const count = options[index]?.tally.yes.count ?? 0;
    const statuses = Array<Status>(total).fill('busy').fill('available', 0, count);
    return <CountCell statuses={statuses} words={t('polls.tally.yes', { total: count })} />;
  }
  return (
    <>
      <PeopleGrid
        label={t('polls.grid')}
        columns={columns}
        rows={[...mine, ...rowsOf((needsAll && all.data) || plan, options)]}
        total={total}
        drawCount={drawCount}
        countLabel={t('polls.vote.yes')}
        wordOf={(status) => t(`polls.vote.${VOTES.find((vote) => LOOK_OF_VOTE[vote] === status) ?? 'none'}`)}
        lit={lit}
        onChoose={({ key }) => onChoose(key)}
        onFold={setOpen}
      />
      {needsAll && all.error && <Notice tone="error">{messageOf(all.error)}</Notice>}
    </>
  );
}
