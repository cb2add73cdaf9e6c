import { useQuery } from '@tanstack/react-query';
import { Repeat } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { rhythmsQuery } from './queries.ts';
import RhythmDialog, { type RhythmProps } from './rhythm-dialog.tsx';
import { useRhythmState } from './use-rhythm-state.ts';

/** My rhythm with a friend or a group, among their settings. */
export function RhythmRow({ company, name }: RhythmProps) {
  const { t } = useTranslation();
  const rhythm = useQuery(rhythmsQuery).data?.find(({ id }) => id === company.id);
  const state = useRhythmState(rhythm);
  return (
    <DialogRow
      leading={<IconTile icon={Repeat} tint={5} />}
      title={t('rhythms.title')}
      detail={rhythm ? [t(`paces.${rhythm.pace}`), state].filter(Boolean).join(' · ') : t('rhythms.unset')}
      dialog={(close) => <RhythmDialog company={company} name={name} onClose={close} />}
    />
  );
}
