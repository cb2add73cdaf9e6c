import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { firstDraw } from '#web/lib/first-draw.ts';
import { mailLink } from '#web/lib/message-links.ts';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import type { LegalName } from '../legal/legal-links.tsx';

function OperatorCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('operator.title')} hint={t('operator.hint')}>
      <Loaded query={useQuery(instanceQuery)} placeholder={<Skeleton className="h-12" />}>
        {({ operator: { name, address, email } }) => (
          <address className="flex flex-col items-start whitespace-pre-line not-italic">
            {name ? <strong>{name}</strong> : t('operator.unnamed')}
            <span>{address}</span>
            {email ? (
              <a href={mailLink({ to: email })} className="flex min-h-11 items-center underline wrap-anywhere">
                {email}
              </a>
            ) : (
              t('operator.no_contact')
            )}
          </address>
        )}
      </Loaded>
    </Card>
  );
}

export default function LegalPage({ name }: { name: LegalName }) {
  const { t } = useTranslation();
  const { summary, ...sections } = t(`${name}_text`, { returnObjects: true });
  // Someone who has begun to read the server's drawing keeps their place.
  useEffect(() => void (firstDraw.isWhole || scrollTo(0, 0)), []);
  return (
    <article className="mx-auto flex max-w-2xl flex-col gap-8 pt-4 sm:pt-10">
      <DocumentTitle>{t(`legal.${name}`)}</DocumentTitle>
      <div>
        <h1 className="text-3xl sm:text-5xl">{t(`legal.${name}`)}</h1>
        <p className="mt-4 text-lg text-subtle">{summary}</p>
      </div>
      <OperatorCard />
      {Object.values(sections).map(({ title, ...paragraphs }) => (
        <section key={title} className="flex flex-col gap-3 leading-relaxed">
          <h2 className="text-xl">{title}</h2>
          {Object.values<string>(paragraphs).map((text) => (
            <p key={text}>{text}</p>
          ))}
        </section>
      ))}
    </article>
  );
}
