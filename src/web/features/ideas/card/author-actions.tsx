import { Check, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Idea } from '#contract/ideas/ideas.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IdeaDialog } from '../form/idea-dialog.tsx';
import { showIdea, useRemoveIdea } from '../use-idea-actions.ts';

export function AuthorActions({ idea }: { idea: Idea }) {
  const { t } = useTranslation();
  const setDone = useAction({
    run: (isDone: boolean) => send('PUT /api/ideas/:id', { params: { id: idea.id }, body: { isDone } }),
    subject: ['idea', idea.id],
    onSuccess: showIdea,
  });
  const remove = useRemoveIdea(idea, () => navigate(`/${idea.category}`, { replace: true }));
  const isDone = idea.stage === 'done';
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <DialogButton
        icon={Pencil}
        dialog={(close) => <IdeaDialog category={idea.category} idea={idea} onClose={close} />}
      >
        {t('ideas.edit')}
      </DialogButton>
      <Button icon={isDone ? RotateCcw : Check} onClick={() => setDone.mutate(!isDone)}>
        {t(isDone ? 'ideas.reopen' : 'ideas.mark_done')}
      </Button>
      <ConfirmButton
        title={t('ideas.delete_question')}
        description={t('ideas.delete_hint')}
        action={t('ideas.delete')}
        onConfirm={remove.mutate}
        button={{ icon: Trash2, isBusy: remove.isPending }}
      />
    </div>
  );
}
