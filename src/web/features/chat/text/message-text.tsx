import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import type { Mention } from '#core/chat/mentions.ts';
import { type Run, runsOf } from '#core/chat/runs.ts';
import type { Style } from '#core/text/marks.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { drawPart } from './linked-text.tsx';
import { Paragraphs } from './paragraphs.tsx';

const STYLED: Record<Style, (inner: ReactNode) => ReactNode> = {
  bold: (inner) => <strong>{inner}</strong>,
  italic: (inner) => <em>{inner}</em>,
  struck: (inner) => <s>{inner}</s>,
  code: (inner) => <code className="text-[0.9em]">{inner}</code>,
};

function MentionedName({ userId, text }: Run) {
  const isMe = useAccount().user.id === userId;
  const Tag = isMe ? 'mark' : 'span';
  return (
    <Tag
      dir="auto"
      className={clsx('rounded-sm box-decoration-clone px-0.5 font-semibold', isMe ? 'tone-notice' : 'bg-current/10')}
    >
      {text}
    </Tag>
  );
}

const drawRun = (run: Run) =>
  (run.styles ?? []).reduceRight<ReactNode>(
    (inner, style) => STYLED[style](inner),
    run.userId ? <MentionedName {...run} /> : drawPart(run),
  );

interface MessageTextProps {
  text: string;
  mentions?: Mention[];
  /** For a message that is only a few emoji. */
  isLarge?: boolean;
}

/** A message's words, with their styles, links and mentions. Nothing in them is ever read as HTML. */
export function MessageText({ text, mentions, isLarge }: MessageTextProps) {
  const runs = useMemo(() => runsOf(text, mentions), [text, mentions]);
  if (isLarge) return <span className="block text-5xl leading-tight">{text}</span>;
  return <Paragraphs runs={runs} draw={drawRun} />;
}
