import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, CalendarSearch, UserPlus, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { startAdding } from '#web/features/calendars/adding.ts';
import { useIsCovered } from '#web/features/calendars/use-sources.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { groupsQuery } from '#web/features/groups/queries.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';

const NewGroupDialog = lazyOverlay(() => import('#web/features/groups/new-group-dialog.tsx'));

/** Says what would bring proposals. Beside a due rhythm, which is listed even with no time, only a missing calendar is named. */
export function NextSteps({ hasMeetups }: { hasMeetups: boolean }) {
  const { t } = useTranslation();
  const isCovered = useIsCovered();
  const friends = useQuery(friendsQuery).data;
  const groups = useQuery(groupsQuery).data;
  const hasCompany = Boolean(friends?.length) || groups?.some(({ memberCount }) => memberCount > 1);
  return (
    <Rows>
      {isCovered === false && (
        <Row
          leading={<IconTile icon={CalendarPlus} tint={5} />}
          title={t('connection.add_title')}
          detail={t('home.calendar_hint')}
          onClick={startAdding}
        />
      )}
      {friends?.length === 0 && groups?.length === 0 && (
        <DialogRow
          leading={<IconTile icon={Users} tint={1} />}
          title={t('home.group')}
          detail={t('home.group_hint')}
          dialog={(close) => <NewGroupDialog onClose={close} />}
        />
      )}
      {friends?.length === 0 && (
        <Row
          leading={<IconTile icon={UserPlus} tint={2} />}
          title={t('home.invite')}
          detail={t('home.invite_hint')}
          href="/friends"
        />
      )}
      {hasCompany && !hasMeetups && (
        <Row
          leading={<IconTile icon={CalendarSearch} tint={1} />}
          title={t('planner.title')}
          detail={t('home.find_hint')}
          href="/available"
        />
      )}
    </Rows>
  );
}
