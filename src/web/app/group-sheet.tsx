import type { ComponentProps } from 'react';
import { GroupWeek } from '#web/features/finder/group-week.tsx';
import { GroupDialog } from '#web/features/groups/group-dialog.tsx';
import { RhythmRow } from '#web/features/meetups/rhythm-row.tsx';

/** A group's details, with what later features say about it. */
export default function GroupSheet(props: ComponentProps<typeof GroupDialog>) {
  return (
    <GroupDialog {...props}>
      <GroupWeek id={props.group.id} />
      <div className="-my-2">
        <RhythmRow company={{ id: props.group.id, isGroup: true }} name={props.group.name ?? ''} />
      </div>
    </GroupDialog>
  );
}
