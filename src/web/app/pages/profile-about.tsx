import { useTranslation } from 'react-i18next';
import { PictureField } from '#web/features/accounts/picture-field.tsx';
import { ProfileForm } from '#web/features/accounts/profile-form.tsx';
import { ProfileSubpage } from '#web/features/accounts/profile-subpage.tsx';
import { toast } from '#web/lib/toast.ts';
import { Section } from '#web/ui/section.tsx';

export default function AboutPage() {
  const { t } = useTranslation();
  return (
    <ProfileSubpage title={t('profile.title')}>
      <Section className="max-w-xl">
        <PictureField />
        <ProfileForm asksPlace action={t('common.save')} onSaved={() => toast({ title: t('profile.saved') })} />
      </Section>
    </ProfileSubpage>
  );
}
