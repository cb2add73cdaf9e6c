import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MIN_PASSWORD_LENGTH } from '#contract/limits.ts';
import { TextField } from './field.tsx';

interface PasswordFieldProps {
  label: string;
  /** `new` states the rule, and lets a password manager suggest one. */
  purpose: 'current' | 'new' | 'repeat';
  value: string;
  onChange: (value: string) => void;
  error?: string;
  autoFocus?: boolean;
}

export function PasswordField({ purpose, ...field }: PasswordFieldProps) {
  const { t } = useTranslation();
  const [isRevealed, setRevealed] = useState(false);
  const Reveal = isRevealed ? EyeOff : Eye;
  return (
    <TextField
      {...field}
      type={isRevealed ? 'text' : 'password'}
      autoComplete={purpose === 'current' ? 'current-password' : 'new-password'}
      autoCapitalize="none"
      spellCheck={false}
      required
      hint={purpose === 'new' ? t('auth.password_hint', { min: MIN_PASSWORD_LENGTH }) : undefined}
      trailing={
        <button
          type="button"
          aria-label={t('auth.reveal')}
          aria-pressed={isRevealed}
          onClick={() => setRevealed(!isRevealed)}
          className="grid size-11 place-items-center rounded-md"
        >
          <Reveal className="size-5" />
        </button>
      }
    />
  );
}
