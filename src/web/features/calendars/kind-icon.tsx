import { CalendarDays, Cloud, FileUp, Link2, Server } from 'lucide-react';
import type { Source } from '#contract/calendars/calendars.ts';

const ICONS = { link: Link2, google: CalendarDays, icloud: Cloud, caldav: Server, file: FileUp };

export function KindIcon({ kind }: Pick<Source, 'kind'>) {
  const Icon = ICONS[kind];
  return (
    <span className="grid size-10 shrink-0 place-items-center rounded-md bg-accent text-primary">
      <Icon className="size-5" />
    </span>
  );
}
