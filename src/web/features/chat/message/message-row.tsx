import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { MINUTE } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { authorOf, isStored, type Row } from '../thread/rows.ts';
import { useDayNames, useWording } from '../wording.ts';
import { FoldableMessage } from './foldable-message.tsx';
import { WaitingMessage } from './waiting-message.tsx';

/** Messages from one person with no longer a pause between them are drawn close together. */
const RUN_PAUSE = 5 * MINUTE;
const PILL = 'wrap-anywhere mx-auto mb-2 w-fit max-w-full rounded-md px-3 py-1 text-center text-subtle text-xs';

/** Each kind of row is chosen here. */
function Content({ row, startsRun }: { row: Row; startsRun: boolean }) {
  const { textOf } = useWording();
  if (!isStored(row)) return <WaitingMessage outgoing={row} />;
  if (row.notice) return <p className={PILL}>{textOf(row)}</p>;
  return <FoldableMessage message={row} startsRun={startsRun} />;
}

interface MessageRowProps {
  row: Row;
  previous: Row | undefined;
  /** Above zero on the first message that was unread at opening. */
  unreadCount: number;
  isSought: boolean;
}

export function MessageRow({ row, previous, unreadCount, isSought }: MessageRowProps) {
  const { t } = useTranslation();
  const myId = useAccount().user.id;
  const { zone } = useFormats();
  const { dayOf } = useDayNames();
  const [now, before] = [Date.parse(row.createdAt), Date.parse(previous?.createdAt ?? row.createdAt)];
  const startsDay = !previous || dateAt(zone, now) !== dateAt(zone, before);
  const startsRun =
    startsDay ||
    now - before > RUN_PAUSE ||
    authorOf(row, myId) !== authorOf(previous, myId) ||
    Boolean(isStored(previous) && previous.notice);
  return (
    <div className={clsx('pb-1', startsRun && 'pt-2')}>
      {startsDay && (
        <h3 className={clsx(PILL, 'bg-secondary tracking-normal first-letter:uppercase')}>
          {dayOf(row.createdAt, 'full')}
        </h3>
      )}
      {unreadCount > 0 && (
        <p className="mb-2 bg-accent py-1.5 text-center font-semibold text-xs">
          {t('chat.unread', { count: unreadCount })}
        </p>
      )}
      <div aria-current={isSought || undefined} className="px-3 aria-[current]:bg-accent aria-[current]:py-1 lg:px-5">
        <Content row={row} startsRun={startsRun} />
      </div>
    </div>
  );
}
