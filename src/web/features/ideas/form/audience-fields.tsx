import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Audience } from '#contract/ideas/kinds.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { useFallbackGroupId } from '#web/features/groups/use-fallback-group.ts';
import { read } from '#web/lib/api/client.ts';
import { Choice } from '#web/ui/choice.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';

export type Reach = Pick<Idea, 'audience' | 'audienceIds' | 'groupId'>;

const ALL_FRIENDS: Reach = { audience: 'friends', audienceIds: [], groupId: null };
export const AUDIENCE_FIELDS = ['audienceIds', 'groupId'];

/** Someone who came by a group's link may have no friends yet, and an idea for all of those would reach nobody. */
export function useUsualReach(): Reach {
  const groupId = useFallbackGroupId();
  return groupId ? { audience: 'group', audienceIds: [], groupId } : ALL_FRIENDS;
}

interface FieldsProps {
  reach: Reach;
  onChange: (reach: Reach) => void;
  errors: Partial<Record<string, string>>;
}

function ChosenFriends({ reach, onChange, errors }: FieldsProps) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(friendsQuery)}>
      {(friends) => (
        <>
          <FriendPicker
            label={t('audiences.chosen')}
            friends={friends}
            chosen={reach.audienceIds}
            onChange={(ids) =>
              onChange({ ...reach, audienceIds: ids.filter((id) => friends.some((friend) => friend.id === id)) })
            }
          />
          {friends.length === 0 && <Notice>{t('questions.no_friends')}</Notice>}
          {errors.audienceIds && <Notice tone="error">{errors.audienceIds}</Notice>}
        </>
      )}
    </Loaded>
  );
}

function ChosenGroup({ reach, onChange, errors }: FieldsProps) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(read('/api/groups'))}>
      {(groups) => (
        <SelectField
          label={t('idea_form.group')}
          hint={groups.length === 0 && t('idea_form.no_groups')}
          value={reach.groupId ?? ''}
          onChange={(id) => onChange({ ...reach, groupId: id || null })}
          error={errors.groupId}
        >
          <option value="">{t('idea_form.choose_group')}</option>
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </Loaded>
  );
}

export function AudienceFields({ options, ...props }: FieldsProps & { options: readonly Audience[] }) {
  const { t } = useTranslation();
  const { reach, onChange } = props;
  return (
    <>
      <Choice
        label={t('idea_form.audience')}
        showsLabel
        look="chips"
        options={options}
        value={reach.audience}
        onChange={(audience) => onChange({ ...reach, audience })}
      >
        {(audience) => t(`audiences.${audience}`)}
      </Choice>
      {reach.audience === 'chosen' && <ChosenFriends {...props} />}
      {reach.audience === 'group' && <ChosenGroup {...props} />}
    </>
  );
}
