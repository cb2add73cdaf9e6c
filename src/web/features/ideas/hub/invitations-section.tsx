import { MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { InvitationDialog } from './invitation-dialog.tsx';
import { InvitationList, useInvitations } from './invitations.tsx';

export function InvitationsSection({ ideas }: { ideas: Idea[] }) {
  const { t } = useTranslation();
  const invitations = useInvitations(ideas);
  return (
    <Section title={t('invitations.title')} hint={invitations.length === 0 ? t('invitations.none') : undefined}>
      <InvitationList invitations={invitations} />
      <DialogButton icon={MapPin} dialog={(close) => <InvitationDialog onClose={close} />}>
        {t('invitations.add')}
      </DialogButton>
    </Section>
  );
}
