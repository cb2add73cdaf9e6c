import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { JoinRequests } from './join-requests.tsx';

export default function RequestsDialog({ group, onClose }: { group: ConversationWithMembers; onClose: () => void }) {
  const { t } = useTranslation();
  const isDone = group.waiting.length === 0;
  useEffect(() => {
    if (isDone) onClose();
  }, [isDone, onClose]);
  return (
    <Dialog title={t('group_link.waiting')} description={t('group_link.waiting_hint')} onClose={onClose}>
      <JoinRequests group={group} isAlone />
    </Dialog>
  );
}
