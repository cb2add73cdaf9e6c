import { CalendarPlus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PausedNotice } from '#web/features/accounts/privacy/paused-notice.tsx';
import TypicalWeekStart from '#web/features/availability/routine/typical-week-start.tsx';
import { STEP_PARAMETER, startAdding } from '#web/features/calendars/adding.ts';
import { useIsCovered } from '#web/features/calendars/use-sources.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { AnswerButton } from '#web/ui/answer-button.tsx';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LevelAnswers } from './level-answers.tsx';
import { oweHours } from './owed-hours.ts';

export interface Audience {
  name: string;
  /** Whether people can still come in by a link, and will then see what is shared. */
  hasOpenLink: boolean;
  /** Whether a friend of mine is, or may be, in the group. A friend's own level counts in place of the group's. */
  hasFriends: boolean;
}

interface SharingSheetProps {
  audience: Audience;
  current?: SharingLevel;
  /** Skips the first question for someone who already shares, but has no hours to show. */
  mayAskOnlyHours?: boolean;
  onChoose: (level: SharingLevel) => void;
  onClose: () => void;
}

export function HoursOffer({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [isAddingCalendar] = useSearchParam(STEP_PARAMETER);
  const isCovered = useIsCovered();
  useEffect(() => {
    if (isCovered) onClose();
  }, [isCovered, onClose]);
  if (isCovered !== false || isAddingCalendar) return null;
  function putOff(): void {
    oweHours(undefined);
    onClose();
  }
  return (
    <Dialog title={t('quick_hours.title')} description={t('quick_hours.hint')} onClose={onClose}>
      <div className="grid gap-2">
        <AnswerButton
          leading={<CalendarPlus className="h-6 w-16 shrink-0" />}
          title={t('connection.add_title')}
          detail={t('quick_hours.calendar_hint')}
          onClick={startAdding}
        />
        <TypicalWeekStart />
      </div>
      <button type="button" className={`${TEXT_ACTION} self-center`} onClick={putOff}>
        {t('quick_hours.later')}
      </button>
    </Dialog>
  );
}

/** Asks what a group may see. Someone with neither a calendar nor a typical week is then offered both. */
export default function SharingSheet({
  audience,
  current,
  mayAskOnlyHours = false,
  onChoose,
  onClose,
}: SharingSheetProps) {
  const { t } = useTranslation();
  const [hasAnswered, setAnswered] = useState(false);
  const [wasSharing] = useState(current !== undefined && current !== 'nothing');
  // It is read during the first question, so that the second follows with no wait.
  const isCovered = useIsCovered();
  const { user } = useAccount();
  const [lacksOnlyHours, setLacksOnlyHours] = useState<boolean>();
  if (lacksOnlyHours === undefined && isCovered !== undefined) setLacksOnlyHours(wasSharing && !isCovered);
  if (hasAnswered || (mayAskOnlyHours && lacksOnlyHours)) return <HoursOffer onClose={onClose} />;
  const notes = [
    audience.hasOpenLink && t('group_sharing.open_link'),
    audience.hasFriends && t('group_sharing.friends'),
  ];
  return (
    <Dialog
      title={t('group_sharing.title', { name: audience.name })}
      description={t('group_sharing.hint')}
      onClose={onClose}
    >
      <PausedNotice />
      <LevelAnswers
        current={current}
        onChoose={(level) => {
          onChoose(level);
          if (!isCovered && level !== 'nothing') oweHours(user.id);
          setAnswered(true);
        }}
      />
      <p className="text-sm text-subtle">{[...notes, t('group_sharing.changeable')].filter(Boolean).join(' ')}</p>
    </Dialog>
  );
}
