import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/notice.tsx';
import { FilePicker } from '../file-picker.tsx';
import { ImportForm } from '../import-form.tsx';
import type { SourceFormProps } from './use-connect.ts';

export function FileForm({ replaces, onConnected }: SourceFormProps) {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<{ file: File; turn: number }>();
  const pick = (file: File) => setPicked({ file, turn: (picked?.turn ?? 0) + 1 });
  return (
    <>
      <Notice icon={ShieldCheck}>{t('import.promise')}</Notice>
      {picked ? (
        <ImportForm
          key={picked.turn}
          file={picked.file}
          replaces={replaces?.name}
          onOtherFile={pick}
          onDone={onConnected}
        />
      ) : (
        <FilePicker onFile={pick} />
      )}
    </>
  );
}
