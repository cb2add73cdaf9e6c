import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Report } from '#contract/admin/admin.ts';
import { fullName, ROW_ACTIONS } from '#web/features/accounts/person.tsx';
import { WRITTEN_TEXT } from '#web/features/feedback/feedback-body.tsx';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { PagedList } from './paged-list.tsx';

const STATUSES = ['open', 'closed'] as const;

function ReportRow({
  report: { id, reporter, reported, reason, details, excerpt, status, createdAt, keptUntil },
}: {
  report: Report;
}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isOpen = status === 'open';
  const review = useAction({
    run: () => send('PUT /api/admin/reports/:id', { params: { id }, body: { status: isOpen ? 'closed' : 'open' } }),
  });
  return (
    <>
      <div className="wrap-anywhere">
        <h3 className="flex flex-wrap items-center gap-x-2">
          <bdi>{fullName(reported)}</bdi>
          {keptUntil && reported.username && (
            <span className="font-normal text-sm text-subtle">@{reported.username}</span>
          )}
          <Badge>{t(`safety.${reason}`)}</Badge>
        </h3>
        <p className="text-sm text-subtle">
          {t('reports.by', { name: fullName(reporter), date: formats.dateOf(Date.parse(createdAt)) })}
        </p>
      </div>
      {keptUntil && <Notice>{t('reports.account_deleted', { date: formats.dateOf(Date.parse(keptUntil)) })}</Notice>}
      {details && <p className={WRITTEN_TEXT}>{details}</p>}
      {excerpt !== null && (
        <figure className="rounded-md bg-inset p-3">
          <figcaption className="font-semibold text-subtle text-xs">{t('reports.excerpt')}</figcaption>
          <blockquote className={WRITTEN_TEXT}>{excerpt || t('chat.photo')}</blockquote>
        </figure>
      )}
      <div className={`${ROW_ACTIONS} sm:self-start`}>
        {!keptUntil && (
          <ButtonLink href={`/admin/users?q=${encodeURIComponent(reported.username)}`}>
            {t('reports.account')}
          </ButtonLink>
        )}
        <Button isBusy={review.isPending} onClick={() => review.mutate()}>
          {t(isOpen ? 'reports.close' : 'reports.reopen')}
        </Button>
      </div>
    </>
  );
}

export function ReportsSection() {
  const { t } = useTranslation();
  const [wanted, setStatus] = useSearchParam('status');
  const status = STATUSES.find((one) => one === wanted) ?? 'open';
  const filter = (
    <Choice label={t('admin.filter')} look="segments" options={STATUSES} value={status} onChange={setStatus}>
      {(option) => <span className="px-2">{t(`reports.${option}`)}</span>}
    </Choice>
  );
  return (
    <Section title={t('admin.reports')} action={filter}>
      <PagedList
        key={status}
        queryAt={(offset) => read('/api/admin/reports', { query: { status, offset } })}
        empty={<EmptyState icon={ShieldCheck} title={t('reports.none')} hint={t('reports.none_hint')} />}
      >
        {(report) => <ReportRow report={report} />}
      </PagedList>
    </Section>
  );
}
