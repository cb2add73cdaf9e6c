import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Conversation } from '#contract/chat/conversations.ts';
import { LevelChoice } from '#web/features/friends/level-choice.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { ConversationAvatar } from './conversation-avatar.tsx';
import { OpenLinkLine } from './open-link-line.tsx';
import { groupsQuery, pathOf } from './queries.ts';
import { useMyChoices } from './use-my-choices.ts';

function GroupRow({ group }: { group: Conversation }) {
  const { t } = useTranslation();
  const choose = useMyChoices(group.id);
  return (
    <li className="flex flex-wrap items-center gap-2 py-2">
      <Link href={pathOf(group)} className="flex min-w-0 grow basis-28 items-center gap-3 rounded-md hoverable">
        <ConversationAvatar conversation={group} />
        <span className="min-w-0">
          <bdi className="block truncate font-semibold">{group.name}</bdi>
          <span className="text-sm text-subtle">{t('groups.size', { count: group.memberCount })}</span>
        </span>
      </Link>
      <div className="max-sm:w-full">
        <LevelChoice
          label={t('sharing.title', { name: group.name ?? '' })}
          value={group.sharing}
          onChange={(sharing) => choose({ sharing })}
        />
      </div>
      <OpenLinkLine group={group} />
    </li>
  );
}

export function GroupLevelsSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('my_privacy.groups')} hint={t('my_privacy.groups_hint')}>
      <Loaded query={useQuery(groupsQuery)} empty={<p className="text-sm">{t('my_privacy.no_groups')}</p>}>
        {(groups) => (
          <ul className="-my-2">
            {groups.map((group) => (
              <GroupRow key={group.id} group={group} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
