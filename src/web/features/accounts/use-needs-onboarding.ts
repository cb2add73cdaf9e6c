import { useState } from 'react';
import { useRoute } from 'wouter';
import { GOOGLE_CALLBACK_PATH } from '#contract/calendars/sync-problems.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { hasProfile, useAccount } from './account.tsx';

/** Once open, onboarding stays open until it is finished, even though its first step completes the profile. */
export function useNeedsOnboarding() {
  const { user, settings } = useAccount();
  const [test, setTest] = useSearchParam('test-onboarding');
  const [isUnderWay, setUnderWay] = useState(!hasProfile(user) || Boolean(settings.onboardingStep));
  const finish = () => {
    setUnderWay(false);
    setTest(undefined);
  };
  // Step 2 can lead to Google's callback page, and onboarding must not cover the result shown there.
  const [isAtGoogleCallback] = useRoute(GOOGLE_CALLBACK_PATH);
  return { isOpen: (isUnderWay || test === 'true') && !isAtGoogleCallback, finish };
}
