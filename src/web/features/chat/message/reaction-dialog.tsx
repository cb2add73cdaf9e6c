import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isEmoji } from '#core/text/graphemes.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import type { MessageState } from './use-message.ts';

const EMOJI = [
  '😀 😅 🤣 😊 😍 🥰 😘 😉 😎 🤩 🥳 🤗',
  '🤔 🙄 😬 😴 🤒 🥺 😭 😱 🤯 😡 🙈 🤷',
  '👎 👌 👏 🙌 💪 🤞 👋 👀 🔥 🎉 ✨ 💯',
  '✅ ❌ ⏰ 💔 🎂 🍕 🍻 ☕ 🎬 🎲 ⚽ ☀️',
].flatMap((row) => row.split(' '));

/** Offers common emoji, and a field for any other: the device's keyboard already has them all, with search and skin tones. */
export function ReactionDialog({ state, onClose }: { state: MessageState; onClose: () => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  function choose(emoji: string) {
    state.toggleReaction(emoji);
    onClose();
  }
  return (
    <Dialog title={t('reactions.title')} description={t('reactions.hint')} onClose={onClose}>
      <div className="grid grid-cols-6 justify-items-center sm:grid-cols-8">
        {EMOJI.map((emoji) => (
          <button
            key={emoji}
            type="button"
            aria-pressed={emoji === state.myReaction}
            onClick={() => choose(emoji)}
            className="size-11 rounded-full text-2xl hover:bg-secondary aria-pressed:bg-accent"
          >
            {emoji}
          </button>
        ))}
      </div>
      <TextField
        label={t('reactions.other')}
        autoComplete="off"
        value={typed}
        error={typed.trim() ? t('reactions.not_an_emoji') : undefined}
        onChange={(value) => (isEmoji(value.trim()) ? choose(value.trim()) : setTyped(value))}
      />
    </Dialog>
  );
}
