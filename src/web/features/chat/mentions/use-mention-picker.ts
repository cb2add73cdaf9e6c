import { type KeyboardEvent, type RefObject, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Member } from '#contract/chat/conversations.ts';
import { MAX_MENTIONS } from '#contract/limits.ts';
import { mentionAtCaret, offersFor } from '#core/chat/mention-offers.ts';
import { findMentions, mentionNameOf } from '#core/chat/mentions.ts';
import { useMentionable } from './use-mentionable.ts';

/** A longer list is quicker to narrow by typing than to scroll, and each row would fetch a picture. */
const MOST_OFFERED = 30;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export interface Mentioning {
  text: string;
  /** Who was picked from the list, and is still named in the text. */
  mentionIds: string[] | undefined;
  /** The seq of the stored message that is being edited. */
  editedSeq?: number;
  onChange: (text: string, mentionIds: string[] | undefined) => void;
}

/** Offers members while an "@" is typed in the box, which keeps the focus. Only typing opens the list. */
export function useMentionPicker(
  box: RefObject<HTMLTextAreaElement | null>,
  { text, mentionIds = [], editedSeq, onChange }: Mentioning,
) {
  const people = useMentionable(editedSeq);
  const listId = useId();
  const [typed, setTyped] = useState<{ text: string; caret: number }>();
  const [place, setPlace] = useState(0);
  /** A mention that was picked or dismissed. Typing on after it does not bring the list back. */
  const [settled, settle] = useState<{ start: number; query: string }>();

  const at = typed?.text === text ? mentionAtCaret(text, typed.caret) : undefined;
  const matches = at ? offersFor(at.query, people) : [];
  const offers = matches.slice(0, MOST_OFFERED);
  const active = offers[Math.min(place, offers.length - 1)];
  const optionIdOf = ({ id }: Member) => `${listId}-${id}`;
  const close = () => setTyped(undefined);

  function change(next: string, meantIds: string[]) {
    const named = meantIds.length > 0 ? findMentions(next, people, { meantIds }).map(({ userId }) => userId) : [];
    const kept = [...new Set(named)].filter((id) => meantIds.includes(id)).slice(0, MAX_MENTIONS);
    onChange(next, kept.length > 0 ? kept : undefined);
  }

  function type({ value, selectionStart: caret }: HTMLTextAreaElement) {
    const now = mentionAtCaret(value, caret);
    const isSettled = settled && now?.start === settled.start && now.query.startsWith(settled.query);
    if (!isSettled) settle(undefined);
    setTyped(isSettled ? undefined : { text: value, caret });
    setPlace(0);
    change(value, mentionIds);
  }

  function pick(person: Member) {
    if (!at) return;
    const name = mentionNameOf(person, people);
    const upToCaret = `${text.slice(0, at.start)}@${name} `;
    const rest = text.slice(at.start + 1 + at.query.length).replace(/^ /, '');
    flushSync(() => {
      close();
      settle({ start: at.start, query: name });
      change(upToCaret + rest, [...mentionIds, person.id]);
    });
    box.current?.setSelectionRange(upToCaret.length, upToCaret.length);
  }

  /** Gives true if the key was the list's, so that Enter does not also send, nor Escape end a reply. */
  function takeKey(event: KeyboardEvent): boolean {
    if (!active || event.shiftKey) return false;
    const step = STEPS[event.key];
    if (step) setPlace((offers.indexOf(active) + step + offers.length) % offers.length);
    else if (event.key === 'Enter' || event.key === 'Tab') pick(active);
    else if (event.key === 'Escape') {
      settle(at);
      close();
    } else return false;
    event.preventDefault();
    return true;
  }

  return {
    type,
    takeKey,
    list: { id: listId, offers, total: matches.length, active, optionIdOf, onPick: pick },
    // A text area may not take the role of a combobox, but it may have a combobox's attributes.
    boxProps: people.length > 0 && {
      'aria-autocomplete': 'list' as const,
      'aria-controls': active && listId,
      'aria-activedescendant': active && optionIdOf(active),
      onBlur: close,
      onSelect: () => box.current?.selectionStart === typed?.caret || close(),
    },
  };
}

export type MentionOffers = ReturnType<typeof useMentionPicker>['list'];
