import { SlidersHorizontal } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { LIGHT } from '../queries.ts';
import { useIsOpen } from '../standing.ts';
import { useRespond } from '../use-respond.ts';
import { AddOption } from './add-option.tsx';
import { HostActions } from './host-actions.tsx';
import { PollOptions } from './poll-options.tsx';
import { PollTerms } from './poll-terms.tsx';
import { EndingFields, TERMS_FIELDS, TitleField, useTermsDraft } from './terms-fields.tsx';

const OPTIONS_IN_CHAT = 3;

function BlockedNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return plan.hasBlockedPerson && <Notice tone="warning">{t('polls.blocked')}</Notice>;
}

function TermsDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const draft = useTermsDraft(plan);
  const save = useAction({
    subject: ['plan', plan.id],
    run: (body: Body<'PUT /api/events/:id'>) =>
      send('PUT /api/events/:id', { params: { id: plan.id }, query: LIGHT, body }),
    onSuccess: onClose,
    failure: false,
  });
  const submit = () => {
    if (draft.read()) save.mutate(draft.submit());
  };
  return (
    <Dialog title={t('polls.settings')} description={t('polls.settings_hint')} onClose={onClose}>
      <Form onSubmit={submit} conflict={draft.conflict} error={save.error} fields={TERMS_FIELDS}>
        <TitleField draft={draft} error={save.error} />
        <EndingFields draft={draft} error={save.error} />
        <SubmitButton isBusy={save.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function PollPanel({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const vote = useRespond(plan);
  const isOpen = useIsOpen(plan);
  const isRunning = plan.isHost && plan.state === 'polling';
  const { silent } = plan;
  const settings = isRunning && (
    <DialogButton icon={SlidersHorizontal} dialog={(close) => <TermsDialog plan={plan} onClose={close} />}>
      {t('polls.settings')}
    </DialogButton>
  );
  return (
    <Section title={t('polls.question')}>
      <PollTerms plan={plan} />
      <BlockedNotice plan={plan} />
      <PollOptions
        plan={plan}
        onVote={vote.mutate}
        actions={(option, isLeading) => isRunning && <HostActions plan={plan} option={option} isLeading={isLeading} />}
      />
      {isOpen && silent.count > 0 && (
        <p className="text-sm text-subtle">
          {t('polls.silent', { names: shortList(formats, silent.names, silent.count) })}
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {isOpen && <AddOption plan={plan} />}
        {settings}
      </div>
    </Section>
  );
}

/** The poll in a chat, where it can be answered without leaving. */
export function PollCardBody({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const vote = useRespond(plan);
  const hidden = plan.options.length - OPTIONS_IN_CHAT;
  return (
    <div className="flex flex-col gap-2">
      <BlockedNotice plan={plan} />
      <PollOptions plan={plan} onVote={vote.mutate} limit={OPTIONS_IN_CHAT} />
      {hidden > 0 && <p className="font-semibold text-sm">{t('polls.more', { count: hidden })}</p>}
      <PollTerms plan={plan} />
    </div>
  );
}
