import clsx from 'clsx';
import { Check, CheckCheck, Clock3 } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '#core/chat/progress.ts';
import { splitLinks } from '#core/text/links.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

const LOOKS = {
  mine: 'rounded-br-sm bg-primary text-on-primary **:outline-current',
  heldUp: 'rounded-br-sm outline-1 outline-dashed outline-subtle -outline-offset-1',
  theirs: 'rounded-bl-sm bg-card shadow-card',
};

export function Bubble({ look, ...props }: { look: keyof typeof LOOKS } & ComponentProps<'div'>) {
  return (
    <div
      {...props}
      className={clsx('flow-root min-w-0 max-w-[min(100%-2.75rem,34rem)] rounded-md px-3 py-1.5', LOOKS[look])}
    />
  );
}

export function LinkedText({ text }: { text: string }) {
  return (
    <bdi className="wrap-anywhere whitespace-pre-wrap">
      {splitLinks(text).map(({ index, text: part, href }) =>
        href ? (
          <a key={index} href={href} target="_blank" rel="noopener noreferrer" className="underline">
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </bdi>
  );
}

const SIGNS = { sending: Clock3, sent: Check, delivered: CheckCheck, read: CheckCheck };

function ProgressSign({ progress }: { progress: Progress }) {
  const { t } = useTranslation();
  const Sign = SIGNS[progress];
  const look = progress === 'read' ? 'tone-green w-5 rounded-full py-px' : 'w-5 py-px';
  return <Sign role="img" aria-label={t(`chat.${progress}`)} className={clsx('h-4', look)} />;
}

interface StampProps {
  createdAt: string;
  isEdited?: boolean;
  progress?: Progress;
}

/** The time and ticks of a message. They share the last line of its text when there is room. */
export function Stamp({ createdAt, isEdited, progress }: StampProps) {
  const { t } = useTranslation();
  return (
    <span className="float-right mt-2 -mr-1 ml-2 flex select-none items-center gap-1 text-2xs">
      {isEdited && <span>{t('chat.edited')}</span>}
      <time dateTime={createdAt}>{useFormats().time(Date.parse(createdAt))}</time>
      {progress && <ProgressSign progress={progress} />}
    </span>
  );
}
