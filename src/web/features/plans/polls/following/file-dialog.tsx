import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OptionTime } from '#core/plans/options.ts';
import { statusesInFile } from '#core/plans/status-in-file.ts';
import { FilePicker } from '#web/features/calendars/file-picker.tsx';
import { useChosenCalendars } from '#web/features/calendars/use-chosen-calendars.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';

export interface FillProps {
  /** A poll's options, or a grid's cells. */
  times: OptionTime[];
  hasAnswers: boolean;
  /** Gets one value for each of `times`. */
  onFill: (areFree: boolean[], keepsAnswers: boolean) => void;
}

function FileAnswer({
  file,
  times,
  hasAnswers,
  onFill,
  onOtherFile,
}: FillProps & { file: File; onOtherFile: (file: File) => void }) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const { standIn, choices, progressBar, readings, window } = useChosenCalendars(file, onOtherFile);
  const [keepsAnswers, setKeepsAnswers] = useState(true);
  const statuses = useMemo(() => statusesInFile(readings, window, zone, times), [readings, window, zone, times]);

  if (standIn) return standIn;
  const areFree = statuses.map((status) => status === 'available');
  const knowsNothing = statuses.every((status) => status === 'unknown');
  return (
    <>
      {choices}
      {statuses.includes('unknown') && (
        <Notice tone="warning">{t(knowsNothing ? 'following.file_misses_all' : 'following.file_misses_some')}</Notice>
      )}
      {hasAnswers && <Switch label={t('following.keep_mine')} checked={keepsAnswers} onChange={setKeepsAnswers} />}
      {progressBar}
      <Button
        variant="primary"
        size="large"
        disabled={Boolean(progressBar) || knowsNothing}
        onClick={() => onFill(areFree, keepsAnswers)}
      >
        {t('following.fill')}
      </Button>
    </>
  );
}

/** The file is read in the browser, and only the answer that it gives is sent. */
export default function FileDialog({ onClose, onFill, ...props }: FillProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<{ file: File; attempt: number }>();
  const choose = (file: File) => setChosen({ file, attempt: (chosen?.attempt ?? 0) + 1 });
  function fill(areFree: boolean[], keepsAnswers: boolean): void {
    onClose();
    onFill(areFree, keepsAnswers);
  }
  return (
    <Dialog title={t('following.from_file')} description={t('following.file_promise')} onClose={onClose}>
      {chosen ? (
        <FileAnswer key={chosen.attempt} {...props} file={chosen.file} onFill={fill} onOtherFile={choose} />
      ) : (
        <FilePicker onFile={choose} />
      )}
    </Dialog>
  );
}
