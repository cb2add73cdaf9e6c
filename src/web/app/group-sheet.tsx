import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { GroupWeek } from '#web/features/finder/group-week.tsx';
import { GroupDialog } from '#web/features/groups/group-dialog.tsx';
import { GroupPicture } from '#web/features/groups/group-picture.tsx';
import { RhythmRow } from '#web/features/meetups/rhythm-row.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';

const GroupLook = lazyOverlay(() => import('./group-look.tsx'), { texts: ['look'] });

function Picture({ group: { id, look, members } }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const [isChanging, setChanging] = useState(false);
  return (
    <div className="-mb-2 flex items-end gap-4">
      {look && (
        <button
          type="button"
          aria-label={t('group_link.picture')}
          className="relative rounded-lg"
          onClick={() => setChanging(true)}
        >
          <GroupPicture look={look} size="large" />
          <Pencil className="absolute -right-1.5 -bottom-1.5 size-7 rounded-full bg-card p-1.5 shadow-float" />
        </button>
      )}
      <Faces people={members} limit={5} />
      {look && isChanging && <GroupLook id={id} look={look} onClose={() => setChanging(false)} />}
    </div>
  );
}

/** A group's details, with what later features say about it. */
export default function GroupSheet(props: { group: ConversationWithMembers; onClose: () => void }) {
  return (
    <GroupDialog {...props} picture={<Picture group={props.group} />}>
      <GroupWeek id={props.group.id} />
      <div className="-my-2">
        <RhythmRow company={{ id: props.group.id, isGroup: true }} name={props.group.name ?? ''} />
      </div>
    </GroupDialog>
  );
}
