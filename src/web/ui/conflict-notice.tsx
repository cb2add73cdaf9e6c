import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#web/lib/use-edit.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface ConflictNoticeProps {
  conflict: Conflict;
  /** Called once the person has chosen, and the form has been drawn with their choice. */
  onChosen: (keepsMine: boolean) => void;
}

/** Asks which version to keep, when a field that is being edited was changed somewhere else. */
export function ConflictNotice({ conflict, onChosen }: ConflictNoticeProps) {
  const { t } = useTranslation();
  const choose = (keepsMine: boolean) => () => {
    flushSync(keepsMine ? conflict.keepMine : conflict.takeTheirs);
    onChosen(keepsMine);
  };
  const choices = (
    <div className="flex flex-wrap justify-end gap-2">
      <Button onClick={choose(false)}>{t('saving.take_theirs')}</Button>
      <Button variant="primary" onClick={choose(true)}>
        {t('saving.keep_mine')}
      </Button>
    </div>
  );
  return (
    <div role="alert">
      <Notice tone="warning" title={t('saving.conflict')} action={choices}>
        {conflict.descriptions.map((description) => (
          <p key={description} className="wrap-anywhere line-clamp-4">
            {description}
          </p>
        ))}
        <p>{t('saving.conflict_hint')}</p>
      </Notice>
    </div>
  );
}
