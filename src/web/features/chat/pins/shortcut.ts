import type { LucideIcon } from 'lucide-react';
import type { Message } from '#contract/chat/messages.ts';

/** Something that a conversation keeps at hand. It leads to a page, or to a message of the thread. */
export type Shortcut = {
  key: string;
  /** The bar shows the first of each kind. */
  kind: 'plan' | 'poll' | 'pin';
  icon: LucideIcon;
  /** A few words above the title, such as a plan's date. */
  caption: string;
  title: string;
  /** A poll in which I have not voted comes before the others. */
  awaitsMe?: boolean;
  pin?: Message;
} & ({ href: string } | { seq: number });
