import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useThread } from '../thread/thread-context.ts';
import type { Shortcut } from './shortcut.ts';

interface ShortcutLinkProps {
  shortcut: Shortcut;
  className: string;
  onFollow?: () => void;
  children: ReactNode;
}

export function ShortcutLink({ shortcut, onFollow, ...props }: ShortcutLinkProps) {
  const { jumpTo } = useThread();
  if ('href' in shortcut) return <Link href={shortcut.href} onClick={onFollow} {...props} />;
  const jump = () => {
    onFollow?.();
    jumpTo(shortcut.seq);
  };
  return <button type="button" onClick={jump} {...props} />;
}
