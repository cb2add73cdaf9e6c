import { Check, Ellipsis, FileUp, KeyRound, LoaderCircle, RefreshCw, Settings2, Trash2 } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Question } from '#web/ui/confirm.tsx';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { ReplaceDialog } from './source-buttons.tsx';
import { useIsCovered, useSourceActions } from './use-sources.ts';

const CalendarsDialog = lazyOverlay(() => import('./calendars-dialog.tsx'), { texts: ['calendars'] });

/** Everything that can be done to a calendar, all of which is rare. */
export function SourceMenu({ source }: { source: Source }) {
  const { t } = useTranslation();
  const { confirm, remove, sync, isSyncing } = useSourceActions(source);
  const [open, setOpen] = useState<'options' | 'replace' | 'remove'>();
  const close = () => setOpen(undefined);
  const consequence = useIsCovered(source) === false ? 'sources.then_unknown' : 'sources.then_free';
  const { name, kind, state, freshness } = source;
  const isFile = kind === 'file';
  const texts = isFile ? 'sources' : 'connection';
  const removal = t(isFile ? 'common.remove' : 'connection.disconnect');
  return (
    <>
      <Menu.Root modal={false}>
        <Menu.Trigger
          aria-label={t('sources.manage', { name })}
          aria-busy={isSyncing}
          className="grid size-11 shrink-0 place-items-center rounded-full hover:bg-secondary"
        >
          {isSyncing ? <LoaderCircle className="size-5 animate-spin" /> : <Ellipsis className="size-5" />}
        </Menu.Trigger>
        <MenuContent>
          {(later) => {
            const opens = (dialog: typeof open) => later(() => setOpen(dialog));
            return (
              <>
                {isFile ? (
                  <>
                    {freshness !== 'fresh' && (
                      <MenuItem icon={Check} label={t('sources.still_right')} onSelect={confirm} />
                    )}
                    <MenuItem icon={FileUp} label={t('sources.replace')} onSelect={opens('replace')} />
                  </>
                ) : (
                  <>
                    <MenuItem icon={RefreshCw} label={t('connection.refresh')} onSelect={sync} />
                    <MenuItem icon={Settings2} label={t('connection.options')} onSelect={opens('options')} />
                    {state !== 'ok' && (
                      <MenuItem icon={KeyRound} label={t('connection.reconnect')} onSelect={opens('replace')} />
                    )}
                  </>
                )}
                <MenuItem icon={Trash2} label={removal} onSelect={opens('remove')} />
              </>
            );
          }}
        </MenuContent>
      </Menu.Root>
      {open === 'options' && <CalendarsDialog source={source} onClose={close} />}
      {open === 'replace' && <ReplaceDialog source={source} onClose={close} />}
      {open === 'remove' && (
        <Question
          title={t(`${texts}.remove_title`, { name })}
          description={`${t(`${texts}.remove_hint`)} ${t(consequence)}`}
          action={removal}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </>
  );
}
