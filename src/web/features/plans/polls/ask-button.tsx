import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import type { Proposal } from '#web/features/finder/best-times.tsx';
import { namerOf } from '#web/features/finder/names.ts';
import { TimeLine } from '#web/features/finder/time-heading.tsx';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { formatEnds } from '#web/lib/api/instants.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { MAIN_ACTION } from '#web/ui/page.tsx';
import { useCreatePoll } from './use-create-poll.ts';

/** It lies under the tabs, and is opaque, so that nothing shows around the button. */
const BAR =
  'inset-x-0 bottom-0 z-20 grid max-lg:fixed max-lg:bg-background max-lg:px-4 max-lg:pt-2 max-lg:pb-[calc(4.75rem+env(safe-area-inset-bottom))] lg:mt-2';

function AskDialog({ times, company, onClose }: Proposal & { onClose: () => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { chosen, conversation, conversationId } = company;
  const [params] = useSearchParams();
  const [title, setTitle] = useState(params.get('title')?.trim().slice(0, MAX_TITLE_LENGTH) ?? '');
  const [wasTried, setTried] = useState(false);
  const create = useCreatePoll();
  function submit(): void {
    setTried(true);
    const inviteeIds = chosen.map(({ id }) => id);
    if (title.trim()) create.mutate({ title, options: times.map(formatEnds), inviteeIds, conversationId });
  }
  const names = shortList(formats, chosen.map(namerOf(chosen)));
  return (
    <Dialog title={t('finder.ask', { count: times.length })} onClose={onClose}>
      <Form onSubmit={submit} error={create.error} fields={['title']}>
        <TextField
          autoFocus
          label={t('together.poll_title')}
          placeholder={t('together.poll_example')}
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onChange={setTitle}
          error={wasTried && !title.trim() ? t('together.title_missing') : fieldErrorsOf(create.error).title}
        />
        <ul className="flex flex-col gap-1">
          {times.map((time) => (
            <li key={time.start}>
              <TimeLine time={time} />
            </li>
          ))}
        </ul>
        <div className="flex items-center gap-3">
          <Faces people={chosen} />
          <p className="wrap-anywhere min-w-0 text-sm text-subtle">
            {t('together.will_ask', { names, count: chosen.length })}{' '}
            {conversation?.name && t('together.will_post', { name: conversation.name })}
          </p>
        </div>
        <SubmitButton isBusy={create.isPending}>{t('together.send_poll')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

/** Turns the ticked times into a poll, once it has a title. On a phone it floats, as the page's main button. */
export function AskButton(proposal: Proposal) {
  const { t } = useTranslation();
  // The sheet keeps the times and people that it opened with, so that what is sent is what was read.
  const [asked, setAsked] = useState<Proposal>();
  const count = proposal.times.length;
  return (
    <>
      {count > 0 && (
        <div {...MAIN_ACTION} className={BAR}>
          <Button
            variant="primary"
            className="mx-auto min-h-12 w-full text-base! max-lg:max-w-lg"
            onClick={() => setAsked(proposal)}
          >
            {t('finder.ask', { count })}
          </Button>
        </div>
      )}
      {asked && <AskDialog {...asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
