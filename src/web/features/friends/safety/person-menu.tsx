import { useQuery } from '@tanstack/react-query';
import { Ban, Eye, EyeOff, Flag, Undo2, UserPlus } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Person } from '#contract/accounts/accounts.ts';
import { fullName } from '#web/features/accounts/person.tsx';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { friendsQuery, requestsQuery } from '../queries.ts';
import { useSendRequest } from '../use-requests.ts';
import { ConfirmBlock } from './confirm-block.tsx';
import { MoreButton } from './more-button.tsx';
import { ReportDialog } from './report-dialog.tsx';
import { useIsBlocked, useUnblock } from './use-blocks.ts';
import { useHiding } from './use-hiding.ts';

function AddFriendItem({ person }: { person: Person }) {
  const { t } = useTranslation();
  const request = useSendRequest(person);
  const isFriend = useQuery(friendsQuery).data?.some(({ id }) => id === person.id);
  const isAsked = useQuery(requestsQuery).data?.outgoing.some((sent) => sent.person.id === person.id);
  return !isFriend && !isAsked && <MenuItem icon={UserPlus} label={t('safety.add_friend')} onSelect={request.send} />;
}

/** A friend has a level of their own, so this is only for other people. */
function HidingItem({ person }: { person: Person }) {
  const { t } = useTranslation();
  const { isHiding, setHiding } = useHiding(person);
  const isFriend = useQuery(friendsQuery).data?.some(({ id }) => id === person.id);
  if (isFriend !== false) return null;
  const label = t(isHiding ? 'hiding.stop' : 'hiding.start');
  return <MenuItem icon={isHiding ? Undo2 : EyeOff} label={label} onSelect={() => setHiding(!isHiding)} />;
}

interface PersonMenuProps {
  person: Person;
  offersFriendship?: boolean;
  onBlock?: () => void;
  /** Further items, which come first. */
  children?: ComponentProps<typeof MenuContent>['children'];
}

/** What I can do about someone else, in any list of people. */
export function PersonMenu({ person, offersFriendship, onBlock, children }: PersonMenuProps) {
  const { t } = useTranslation();
  const [isReporting, setReporting] = useState(false);
  const isBlocked = useIsBlocked()(person);
  const unblock = useUnblock(person);
  const viewAs = t('safety.view_as', { name: person.firstName });
  return (
    <ConfirmBlock person={person} onBlock={onBlock}>
      {(askToBlock) => (
        <Menu.Root modal={false}>
          <Menu.Trigger asChild>
            <MoreButton name={fullName(person)} />
          </Menu.Trigger>
          <MenuContent>
            {(later) => (
              <>
                {children?.(later)}
                {offersFriendship && !isBlocked && <AddFriendItem person={person} />}
                <MenuItem icon={Eye} label={viewAs} onSelect={() => navigate(`/view-as/${person.id}`)} />
                {offersFriendship && !isBlocked && <HidingItem person={person} />}
                <MenuItem icon={Flag} label={t('safety.report')} onSelect={later(() => setReporting(true))} />
                {isBlocked ? (
                  <MenuItem icon={Undo2} label={t('safety.unblock')} onSelect={() => unblock.mutate()} />
                ) : (
                  <MenuItem icon={Ban} label={t('safety.block')} onSelect={later(askToBlock)} />
                )}
              </>
            )}
          </MenuContent>
          {isReporting && <ReportDialog person={person} onClose={() => setReporting(false)} />}
        </Menu.Root>
      )}
    </ConfirmBlock>
  );
}
