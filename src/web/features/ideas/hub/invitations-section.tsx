import { MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { Section } from '#web/ui/section.tsx';
import { InvitationDialog } from './invitation-dialog.tsx';
import { InvitationList, useInvitations } from './invitations.tsx';

export function InvitationsSection({ ideas }: { ideas: Idea[] }) {
  const { t } = useTranslation();
  const invitations = useInvitations(ideas);
  return (
    <Section title={t('invitations.title')}>
      <InvitationList invitations={invitations} />
      <div className="-my-2">
        <DialogRow
          leading={<IconTile icon={MapPin} tint={1} />}
          title={t('invitations.add')}
          detail={invitations.length === 0 && t('invitations.none')}
          dialog={(close) => <InvitationDialog onClose={close} />}
        />
      </div>
    </Section>
  );
}
