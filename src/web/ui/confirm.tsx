import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface QuestionProps {
  title: string;
  description: string;
  /** Anything else that the person should read before answering. */
  detail?: ReactNode;
  action: string;
  /** Replaces the label "Cancel", which would read as a yes when the action is itself to cancel something. */
  refusal?: string;
  variant?: 'danger' | 'primary';
  onConfirm: () => void;
  onClose: () => void;
}

/** The dialog of a `Confirm`, for a caller that decides by itself when to ask. */
export function Question(props: QuestionProps) {
  const { title, description, detail, action, refusal, variant = 'danger', onConfirm, onClose } = props;
  const { t } = useTranslation();
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog role="alertdialog" title={title} description={description} onClose={onClose}>
      {detail}
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onClose}>{refusal ?? t('common.cancel')}</Button>
        <Button variant={variant} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmProps extends Omit<QuestionProps, 'onClose'> {
  /** Draws the button that asks. */
  children: (ask: () => void) => ReactNode;
}

/** Asks before what can't be undone. */
export function Confirm({ children, ...question }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {children(() => setAsking(true))}
      {isAsking && <Question {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

interface ConfirmButtonProps extends Omit<ConfirmProps, 'children'> {
  /** The button that asks. It is labelled with `action`, unless there are `children`. */
  button?: Pick<ComponentProps<typeof Button>, 'variant' | 'icon' | 'isBusy' | 'className'>;
  children?: string;
}

export function ConfirmButton({ button, children, ...question }: ConfirmButtonProps) {
  return (
    <Confirm {...question}>
      {(ask) => (
        <Button {...button} onClick={ask}>
          {children ?? question.action}
        </Button>
      )}
    </Confirm>
  );
}
