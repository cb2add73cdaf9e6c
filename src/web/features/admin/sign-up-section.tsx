import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { InviteWays } from '#web/features/friends/invite-ways.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { signUpQuery } from './queries.ts';

const MODES = ['open', 'invite_only'] as const;

export function SignUpSection() {
  const { t } = useTranslation();
  const change = useAction({
    run: (signUp: (typeof MODES)[number]) => send('PUT /api/admin/settings', { body: { signUp } }),
    subject: ['sign-up rule'],
    preview: (signUp) => [patch(signUpQuery, () => ({ signUp }))],
  });
  return (
    <Section title={t('admin.sign_up')}>
      <Loaded query={useQuery(signUpQuery)}>
        {({ signUp }) => (
          <>
            <Choice label={t('admin.sign_up')} look="rows" options={MODES} value={signUp} onChange={change.mutate}>
              {(mode) => (
                <>
                  <span className="block font-semibold">{t(`admin.${mode}`)}</span>
                  <span className="block text-sm text-subtle">{t(`admin.${mode}_hint`)}</span>
                </>
              )}
            </Choice>
            {signUp === 'invite_only' && <InviteWays />}
          </>
        )}
      </Loaded>
    </Section>
  );
}
