import { CalendarCheck, CalendarSearch, ChartBarBig, Images } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MAX_ALBUM_PHOTOS } from '#contract/limits.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { useThread } from '../thread/thread-context.ts';

interface PlusSheetProps {
  onPoll: () => void;
  onPhotos: () => void;
  onClose: () => void;
}

/** What can be put in a chat besides text. A plan's own chat is about that plan, so it offers no new one. */
export function PlusSheet({ onPoll, onPhotos, onClose }: PlusSheetProps) {
  const { t } = useTranslation();
  const { id, eventId } = useThread().conversation;
  return (
    <Dialog title={t('composer.add')} onClose={onClose}>
      <Rows>
        {!eventId && (
          <Row
            leading={<IconTile icon={CalendarSearch} tint={2} />}
            title={t('start.ask')}
            detail={t('start.ask_hint')}
            href={`/polls/new?conversation=${id}`}
            onClick={onClose}
          />
        )}
        {!eventId && (
          <Row
            leading={<IconTile icon={CalendarCheck} tint={3} />}
            title={t('start.date')}
            detail={t('start.date_hint')}
            href={`/events/new?conversation=${id}`}
            onClick={onClose}
          />
        )}
        <Row
          leading={<IconTile icon={ChartBarBig} tint={4} />}
          title={t('question.title')}
          detail={t('question.offer')}
          onClick={onPoll}
        />
        <Row
          leading={<IconTile icon={Images} tint={1} />}
          title={t('composer.photos')}
          detail={t('composer.photos_hint', { limit: MAX_ALBUM_PHOTOS })}
          onClick={() => {
            onPhotos();
            onClose();
          }}
        />
      </Rows>
    </Dialog>
  );
}
