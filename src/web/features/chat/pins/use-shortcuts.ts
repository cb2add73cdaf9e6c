import { useQuery } from '@tanstack/react-query';
import { ChartBar, Pin } from 'lucide-react';
import { useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { read } from '#web/lib/api/client.ts';
import { ChatParts } from '../parts-context.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import type { Shortcut } from './shortcut.ts';
import { usePins } from './use-pins.ts';

export const openQuestionsQuery = (id: string) => read('/api/conversations/:id/questions', { params: { id } });

/** The conversation's coming plans, then its open polls, then its pins. */
export function useShortcuts(): Shortcut[] {
  const { t } = useTranslation();
  const { conversation } = useThread();
  const { isFolded, textOf } = useWording();
  const planned = useContext(ChatParts).planShortcutsOf?.(conversation) ?? [];
  const questions = (useQuery(openQuestionsQuery(conversation.id)).data ?? []).map(
    ({ seq, text, hasVoted }): Shortcut => ({
      key: `poll ${seq}`,
      kind: 'poll',
      icon: ChartBar,
      caption: t('pins.poll'),
      title: text,
      awaitsMe: !hasVoted && conversation.canWrite,
      seq,
    }),
  );
  const pins = usePins().map(
    (pin): Shortcut => ({
      key: `pin ${pin.seq}`,
      kind: 'pin',
      icon: Pin,
      caption: t('pins.pinned'),
      title: isFolded(pin, conversation) ? t('chat.folded') : textOf(pin),
      seq: pin.seq,
      pin,
    }),
  );
  const polls = [...planned.filter(({ kind }) => kind === 'poll'), ...questions];
  return [
    ...planned.filter(({ kind }) => kind === 'plan'),
    ...polls.filter(({ awaitsMe }) => awaitsMe),
    ...polls.filter(({ awaitsMe }) => !awaitsMe),
    ...pins,
  ];
}
