import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { Status } from '#core/availability/status.ts';
import { StatusIcon, toneOf } from '#web/features/availability/status.tsx';
import { AnswerButton } from '#web/ui/answer-button.tsx';

/** One sample day as the group would see it at each level: each part's status, and its share of the width. */
const SAMPLE_DAYS: Record<SharingLevel, [Status, number][]> = {
  slots: [
    ['busy', 1],
    ['busy', 1],
    ['available', 1],
  ],
  exact: [
    ['available', 2],
    ['busy', 5],
    ['available', 1],
    ['busy', 3],
    ['available', 6],
  ],
  nothing: [['unknown', 1]],
};

const LEVELS = Object.keys(SAMPLE_DAYS) as SharingLevel[];

function SampleDay({ level }: { level: SharingLevel }) {
  const parts = SAMPLE_DAYS[level].map(([status, width], place) => ({ status, width, place }));
  return (
    <span aria-hidden="true" className="flex h-10 w-16 shrink-0 gap-0.5">
      {parts.map(({ status, width, place }) => (
        <span
          key={place}
          style={{ flexGrow: width }}
          className={clsx('grid basis-0 place-items-center rounded-[5px]', toneOf(status))}
        >
          {level !== 'exact' && <StatusIcon status={status} />}
        </span>
      ))}
    </span>
  );
}

interface LevelAnswersProps {
  /** What is shared now, if that was ever chosen. */
  current?: SharingLevel;
  onChoose: (level: SharingLevel) => void;
}

/** What a group may see. Slots are suggested, and "nothing" takes the same one tap. */
export function LevelAnswers({ current, onChoose }: LevelAnswersProps) {
  const { t } = useTranslation();
  const badge = t(current ? 'group_sharing.current' : 'group_sharing.suggested');
  return (
    <div className="grid gap-2">
      {LEVELS.map((level) => (
        <AnswerButton
          key={level}
          leading={<SampleDay level={level} />}
          title={t(`sharing.${level}`)}
          detail={t(`group_sharing.${level}_hint`)}
          badge={level === (current ?? 'slots') ? badge : undefined}
          onClick={() => onChoose(level)}
        />
      ))}
    </div>
  );
}
