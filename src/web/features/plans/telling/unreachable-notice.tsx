import { useQuery } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Notice } from '#web/ui/notice.tsx';
import { tellingQuery } from './queries.ts';

/** For the question before deleting a plan, which leaves no page on which to offer "Tell the group". */
export function UnreachableNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { count = 0, faces = [] } = useQuery(tellingQuery(plan.id)).data?.unreachable ?? {};
  const names = faces.map(({ firstName }) => firstName);
  return (
    count > 0 && (
      <Notice tone="warning" icon={BellOff}>
        {t('telling.unreachable', { count, people: shortList(formats, names, count) })}
      </Notice>
    )
  );
}
