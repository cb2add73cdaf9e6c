import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { pathOf } from '#web/features/groups/queries.ts';
import { useMyChoices } from '#web/features/groups/use-my-choices.ts';
import { useReadOnOpening } from '#web/features/notifications/use-read-on-opening.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { useStore } from '#web/lib/store.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { FirstNotice, NoticeLine } from '#web/ui/notice-line.tsx';
import { hoursOwedBy } from './owed-hours.ts';
import { PushLine } from './push-line.tsx';

export const SharingSheet = lazyOverlay(() => import('./sharing-sheet.tsx'), { texts: ['availability-start'] });
const HoursLine = lazyPart(() => import('./hours-line.tsx'), { texts: ['availability-start'] });

/**
 * Asks a member what their group may see. The question opens by itself at `?sharing=ask`, where joining and "Ask them"
 * lead. Anyone else who has not answered, such as someone who was added by hand, finds a line above the chat. Once
 * they have, that place goes to the offer of pushes, and then to the question about hours.
 */
export function SharingPrompt({ group }: { group: ConversationWithMembers }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const friends = useQuery(friendsQuery).data;
  const choose = useMyChoices(group.id);
  const [request] = useSearchParam('sharing');
  const [isOpen, setOpen] = useState(false);
  const owesHours = useStore(hoursOwedBy) === user.id;
  useEffect(() => {
    if (!request) return;
    setSearchParams({ sharing: undefined });
    setOpen(true);
  }, [request]);
  useReadOnOpening(isOpen ? `${pathOf(group)}?sharing=ask` : undefined);

  const { name, members, hasOpenLink, hasChosenSharing, sharing } = group;
  const friendCount = members.filter(({ id }) => friends?.some((friend) => friend.id === id)).length;
  // Friends have levels of their own, so among friends alone the answer would change nothing.
  const matters =
    hasOpenLink || (friends !== undefined && members.filter(({ id }) => id !== user.id).length > friendCount);
  return (
    <>
      <FirstNotice>
        {matters && !hasChosenSharing && (
          <div className="bg-background px-2 pt-2">
            <NoticeLine
              action={
                <Button variant="quiet" onClick={() => setOpen(true)}>
                  {t('sharing.group_choose')}
                </Button>
              }
            >
              {t('sharing.group_question')}
            </NoticeLine>
          </div>
        )}
        {!isOpen && <PushLine />}
        {owesHours && hasChosenSharing && !isOpen && <HoursLine />}
      </FirstNotice>
      {isOpen && (
        <SharingSheet
          audience={{ name: name ?? '', hasOpenLink, hasFriends: friendCount > 0 }}
          current={hasChosenSharing ? sharing : undefined}
          mayAskOnlyHours
          onChoose={(level) => choose({ sharing: level })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
