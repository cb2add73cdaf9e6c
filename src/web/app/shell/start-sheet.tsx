import { CalendarCheck, CalendarSearch, Sun, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import FreeUntilDialog from '#web/features/availability/marks/free-until-dialog.tsx';
import NewGroupDialog from '#web/features/groups/new-group-dialog.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';

export default function StartSheet({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [next, setNext] = useState<'free' | 'group'>();
  if (next === 'free') return <FreeUntilDialog onClose={onClose} />;
  if (next === 'group') return <NewGroupDialog onClose={onClose} />;
  const words = (name: 'ask' | 'date' | 'free' | 'group') => ({
    title: t(`start.${name}`),
    detail: t(`start.${name}_hint`),
  });
  return (
    <Dialog title={t('start.title')} onClose={onClose}>
      <Rows>
        <Row
          {...words('ask')}
          leading={<IconTile icon={CalendarSearch} tint={2} />}
          href="/polls/new"
          onClick={onClose}
        />
        <Row
          {...words('date')}
          leading={<IconTile icon={CalendarCheck} tint={3} />}
          href="/events/new"
          onClick={onClose}
        />
        <Row {...words('free')} leading={<IconTile icon={Sun} tint={5} />} onClick={() => setNext('free')} />
        <Row {...words('group')} leading={<IconTile icon={Users} tint={1} />} onClick={() => setNext('group')} />
      </Rows>
    </Dialog>
  );
}
