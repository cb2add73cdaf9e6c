import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { findUsernameProblem, USERNAME_MAX_LENGTH, USERNAME_MIN_LENGTH } from '#core/text/username.ts';
import { read } from '#web/lib/api/client.ts';
import { hasStatus } from '#web/lib/api/error.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';

const DEBOUNCE = 500;

interface UsernameCheck {
  /** `unchecked` does not stop a save, since the server checks again. */
  state: 'idle' | 'invalid' | 'checking' | 'available' | 'unchecked';
  message: string;
}

export function useUsernameCheck(username: string, current: string | null): UsernameCheck {
  const { t } = useTranslation();
  const isSettled = useDebounced(username, DEBOUNCE) === username;
  const problem = findUsernameProblem(username);
  const isIdle = username === '' || username === current;
  const { data, error, isFetching } = useQuery({
    ...read('/api/profile/username/availability/:username', { params: { username } }),
    enabled: isSettled && !isIdle && !problem,
    staleTime: 0,
  });

  if (isIdle) return { state: 'idle', message: t('profile.username_hint') };
  if (problem)
    return {
      state: 'invalid',
      message: t(`profile.${problem}`, { min: USERNAME_MIN_LENGTH, max: USERNAME_MAX_LENGTH }),
    };
  if (!isSettled || isFetching) return { state: 'checking', message: t('profile.username_checking') };
  if (data) return { state: data.available ? 'available' : 'invalid', message: data.message };
  return {
    state: 'unchecked',
    message: t(hasStatus(error, 401) ? 'auth.login_first' : 'profile.username_check_failed'),
  };
}
