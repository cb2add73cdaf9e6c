import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MIN_CHOICES } from '#core/questions/limits.ts';
import { isFolded } from '#core/questions/question.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { LinkedText } from '../text/linked-text.tsx';
import type { ChoiceResult, Results } from './results.ts';

const NAMED_AT_FIRST = 20;
const CHIP = 'flex min-h-8 min-w-0 items-center gap-1.5 rounded-full bg-wash pr-3 text-sm';

interface VotesDialogProps {
  results: Results;
  /** The choice that was tapped, which is listed first. The others follow by their votes. */
  first?: string;
  /** Draws a button for one choice. */
  actionFor?: (choice: string) => ReactNode;
  onRemove?: (choice: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

function Voters({ choice: { voters, count } }: { choice: ChoiceResult }) {
  const { t } = useTranslation();
  const unnamed = count - voters.length;
  return (
    <Folded items={voters} limit={NAMED_AT_FIRST}>
      {(shown) => (
        <ul className="flex flex-wrap gap-1.5 empty:hidden">
          {shown.map(({ id, name, imageUrl, isMe }) => (
            <li key={id} className={`${CHIP} pl-1`}>
              <NameAvatar name={name} imageUrl={imageUrl} size="tiny" />
              <bdi className="wrap-anywhere min-w-0">{isMe ? t('chat.you') : name}</bdi>
            </li>
          ))}
          {unnamed > 0 && <li className={`${CHIP} pl-3 text-subtle`}>{t('question.unnamed', { count: unnamed })}</li>}
        </ul>
      )}
    </Folded>
  );
}

export function VotesDialog({ results, first, actionFor, onRemove, onClose, children }: VotesDialogProps) {
  const { t } = useTranslation();
  const choices = [...results.choices].sort(
    (a, b) => Number(b.text === first) - Number(a.text === first) || b.count - a.count,
  );
  return (
    <Dialog
      title={t('question.votes')}
      description={t('question.voters', { count: results.voterCount })}
      onClose={onClose}
    >
      {choices.map((choice) => {
        const name = isFolded(choice) ? t('question.from_blocked') : choice.text;
        return (
          <section key={choice.text} aria-label={name} className="flex flex-col gap-2">
            <div className="flex flex-wrap items-center justify-end gap-x-1">
              <div className="min-w-0 grow basis-32">
                <h3 dir="auto" className="wrap-anywhere text-left font-bold text-base">
                  <LinkedText text={name} />
                </h3>
                <p className="text-sm text-subtle">{t('question.count', { count: choice.count })}</p>
              </div>
              {actionFor?.(choice.text)}
              {onRemove && choices.length > MIN_CHOICES && (
                <Confirm
                  title={t('question.remove_title', { choice: name })}
                  description={t('question.remove_hint')}
                  action={t('question.remove')}
                  onConfirm={() => onRemove(choice.text)}
                >
                  {(ask) => (
                    <IconButton icon={Trash2} label={t('question.remove_named', { choice: name })} onClick={ask} />
                  )}
                </Confirm>
              )}
            </div>
            <Voters choice={choice} />
          </section>
        );
      })}
      {children}
    </Dialog>
  );
}
