import clsx from 'clsx';
import { Ban } from 'lucide-react';
import { useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { MINUTE } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Faces } from '#web/features/accounts/faces.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { isNotice } from '../notice.ts';
import { ChatParts } from '../parts-context.ts';
import { PinNotice } from '../pins/pin-notice.tsx';
import { authorOf, isStored, type Row } from '../thread/rows.ts';
import { useThread } from '../thread/thread-context.ts';
import { useDayNames, useWording } from '../wording.ts';
import { StoredMessage } from './stored-message.tsx';
import { WaitingMessage } from './waiting-message.tsx';

/** One person's messages are drawn close together while the pauses between them are no longer than this. */
const RUN_PAUSE = 5 * MINUTE;
const PILL = 'wrap-anywhere mx-auto mb-2 w-fit max-w-full rounded-md px-3 py-1 text-center text-subtle text-xs';

/** Hides a blocked person's message behind a button. The button stays when it is shown, so that the focus is not lost. */
function FoldedMessage({ message }: { message: Message }) {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={isShown}
        onClick={() => setShown(!isShown)}
        className="flex min-h-11 items-center gap-2 rounded-md text-left text-sm text-subtle"
      >
        <Ban className="size-4 shrink-0" />
        <i>{t('chat.folded')}</i>
        <span className="shrink-0 font-semibold underline">{t(isShown ? 'chat.fold' : 'chat.unfold')}</span>
      </button>
      {isShown && <StoredMessage message={message} startsRun />}
    </>
  );
}

function Content({ row, startsRun }: { row: Row; startsRun: boolean }) {
  const { conversation } = useThread();
  const { isFolded, textOf } = useWording();
  if (!isStored(row)) return <WaitingMessage outgoing={row} />;
  if (row.news === 'joined' && row.notice) {
    return (
      <p className={clsx(PILL, 'flex flex-col items-center gap-1.5')}>
        <Faces people={row.notice.people} limit={6} />
        {textOf(row)}
      </p>
    );
  }
  if (row.news === 'pinned' && row.replyTo && row.replyTo > conversation.joinedAfter)
    return <PinNotice seq={row.replyTo}>{textOf(row)}</PinNotice>;
  if (isNotice(row)) return <p className={PILL}>{textOf(row)}</p>;
  if (isFolded(row, conversation)) return <FoldedMessage message={row} />;
  return <StoredMessage message={row} startsRun={startsRun} />;
}

function EarlierPlans({ row }: { row: Row }) {
  const { id, kind, joinedAfter } = useThread().conversation;
  const { MissedPlans } = useContext(ChatParts);
  const isMyArrival = kind === 'group' && joinedAfter > 0 && isStored(row) && row.id === `${id}.${joinedAfter + 1}`;
  return isMyArrival && MissedPlans && <MissedPlans groupId={id} />;
}

interface MessageRowProps {
  row: Row;
  previous: Row | undefined;
  /** How many messages were unread when the thread opened, on the first of them. It is zero on every other row. */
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
    (isStored(previous) && isNotice(previous));
  return (
    <div data-continues={!startsRun || undefined} className={clsx('pb-0.5', startsRun && 'pt-2.5')}>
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
      <div
        aria-current={isSought || undefined}
        className="overflow-x-clip px-3 aria-[current]:bg-accent aria-[current]:py-1 lg:px-5"
      >
        <Content row={row} startsRun={startsRun} />
      </div>
      <EarlierPlans row={row} />
    </div>
  );
}
