import { Link2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Conversation } from '#contract/chat/conversations.ts';

/** Goes beside the choice of what a group may see. */
export function OpenLinkLine({ group }: { group: Conversation }) {
  const { t } = useTranslation();
  if (!group.hasOpenLink) return null;
  return (
    <p className="mt-1.5 flex w-full gap-1.5 font-medium text-sm">
      <Link2 className="mt-0.5 size-4 shrink-0" />
      {t(group.needsApproval ? 'groups.open_on_approval' : 'groups.open_to_all')}
    </p>
  );
}
