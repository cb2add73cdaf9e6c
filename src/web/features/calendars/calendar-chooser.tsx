import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { SOURCE_FORMS } from './forms/by-kind.tsx';
import type { SourceFormProps } from './forms/use-connect.ts';
import { KindIcon } from './kind-icon.tsx';

const KINDS = ['link', 'google', 'icloud', 'caldav', 'file'] as const;
type Kind = (typeof KINDS)[number];

const focus = (element: HTMLElement | null) => element?.focus();

function KindList({ last, onChoose }: { last?: Kind; onChoose: (kind: Kind) => void }) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(instanceQuery)} placeholder={<Skeleton className="h-80" />}>
      {({ canConnectGoogle }) => (
        <div className="flex flex-col gap-2">
          {KINDS.filter((kind) => kind !== 'google' || canConnectGoogle).map((kind) => (
            <button
              key={kind}
              ref={kind === last ? focus : undefined}
              type="button"
              onClick={() => onChoose(kind)}
              className="-mx-1 flex items-center gap-3 rounded-md p-1 text-left hover:bg-inset"
            >
              <KindIcon kind={kind} />
              <span className="min-w-0 grow">
                <span className="block font-semibold">{t(`source_kinds.${kind}`)}</span>
                <span className="block text-sm text-subtle">{t(`connect.${kind}_pitch`)}</span>
              </span>
              <ChevronRight className="size-4 shrink-0 text-subtle" />
            </button>
          ))}
          {!canConnectGoogle && <p className="mt-1 text-sm text-subtle">{t('connect.google_by_link')}</p>}
        </div>
      )}
    </Loaded>
  );
}

/** Every way to add a calendar. It draws no frame of its own, so that a dialog or a step can hold it. */
export function CalendarChooser(props: Omit<SourceFormProps, 'replaces'>) {
  const { t } = useTranslation();
  const [{ kind, last }, setChoice] = useState<{ kind?: Kind; last?: Kind }>({});
  if (!kind) return <KindList last={last} onChoose={(chosen) => setChoice({ kind: chosen })} />;
  const SourceForm = SOURCE_FORMS[kind];
  return (
    <div className="flex flex-col gap-4">
      <div className="-my-2 -ml-3 flex items-center">
        <IconButton icon={ArrowLeft} label={t('connect.back')} onClick={() => setChoice({ last: kind })} />
        <h3 ref={focus} tabIndex={-1} className="text-lg outline-none">
          {t(`source_kinds.${kind}`)}
        </h3>
      </div>
      <SourceForm {...props} />
    </div>
  );
}
