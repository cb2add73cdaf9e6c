import { CalendarPlus, Check, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Idea } from '#contract/ideas/ideas.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { MoreButton } from '#web/features/friends/safety/more-button.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Question } from '#web/ui/confirm.tsx';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { IdeaDialog } from '../form/idea-dialog.tsx';
import { SECTIONS } from '../sections/sections.ts';
import { showIdea, useRemoveIdea } from '../use-idea-actions.ts';
import { OtherInterestItems } from './interests.tsx';
import { useIdeaLinks } from './next-step.tsx';

interface IdeaMenuProps {
  idea: Idea;
  companyIds?: string[];
  onRemoved?: () => void;
}

/** The rare actions on an idea. Only its author may do anything once it is done. */
export function IdeaMenu({ idea, companyIds, onRemoved }: IdeaMenuProps) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const isMine = useAccount().user.id === idea.author.id;
  const links = useIdeaLinks(idea, companyIds);
  const setDone = useAction({
    run: (isDone: boolean) => send('PUT /api/ideas/:id', { params: { id: idea.id }, body: { isDone } }),
    subject: ['idea', idea.id],
    onSuccess: showIdea,
  });
  const remove = useRemoveIdea(idea, onRemoved);
  const isDone = idea.stage === 'done';
  const close = () => setDialog(undefined);
  const hasOtherInterests = !isDone && SECTIONS[idea.category].interests.length > 1;
  if (!isMine && idea.stage !== 'open' && !hasOtherInterests) return null;
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <MoreButton name={idea.title} />
      </Menu.Trigger>
      <MenuContent>
        {(later) => (
          <>
            {idea.stage === 'open' && (
              <MenuItem icon={CalendarPlus} label={t('ideas.set_date')} onSelect={() => navigate(links.event)} />
            )}
            {hasOtherInterests && <OtherInterestItems idea={idea} />}
            {isMine && (
              <>
                <MenuItem icon={Pencil} label={t('ideas.edit')} onSelect={later(() => setDialog('edit'))} />
                <MenuItem
                  icon={isDone ? RotateCcw : Check}
                  label={t(isDone ? 'ideas.reopen' : 'ideas.mark_done')}
                  onSelect={() => setDone.mutate(!isDone)}
                />
                <MenuItem icon={Trash2} label={t('ideas.delete')} onSelect={later(() => setDialog('delete'))} />
              </>
            )}
          </>
        )}
      </MenuContent>
      {dialog === 'edit' && <IdeaDialog category={idea.category} idea={idea} onClose={close} />}
      {dialog === 'delete' && (
        <Question
          title={t('ideas.delete_question')}
          description={t('ideas.delete_hint')}
          action={t('ideas.delete')}
          onConfirm={() => remove.mutate()}
          onClose={close}
        />
      )}
    </Menu.Root>
  );
}
