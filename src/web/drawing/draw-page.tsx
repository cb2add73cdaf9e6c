import type { Query } from '@tanstack/react-query';
import { t } from 'i18next';
import { prerender } from 'react-dom/static';
import { Router } from 'wouter';
import { languageOfSetting } from '#contract/language.ts';
import type { Drawing, PageToDraw } from '#contract/snapshot.ts';
import { App } from '#web/app/app.tsx';
import { LEGAL_PATHS } from '#web/app/legal/legal-links.tsx';
import { LANDING_PATHS } from '#web/app/pages/landing.tsx';
import { settingsQuery } from '#web/features/accounts/account.tsx';
import { sessionQuery } from '#web/features/accounts/use-session.ts';
import { releaseOutbox } from '#web/features/chat/outbox/outbox.ts';
import { cache } from '#web/lib/api/cache.ts';
import { isFromApi } from '#web/lib/api/scheduler.ts';
import { askOf, fillCache } from '#web/lib/api/snapshot.ts';
import { setLanguage } from '#web/lib/i18n/language.ts';
import { themeOfSetting } from '#web/ui/theme.ts';

const READABLE_WITHOUT_SCRIPTS = [...LANDING_PATHS, ...Object.values(LEGAL_PATHS)];

function isWanted(query: Query): boolean {
  const { state, options } = query;
  const isEnabled = !('enabled' in options) || options.enabled !== false;
  return isFromApi(query) && state.data === undefined && isEnabled;
}

/** Links work at once. Buttons and fields are disabled until the app takes over, so that no tap or word is lost. */
function Page({ url, needsScripts }: { url: URL; needsScripts: boolean }) {
  return (
    <fieldset id="drawing" disabled role="none">
      {needsScripts && (
        <noscript>
          <p className="tone-notice p-4 text-center">{t('app.needs_scripts')}</p>
        </noscript>
      )}
      <p id="stalled" hidden role="alert" className="tone-notice p-4 text-center">
        {t('app.stalled')}{' '}
        <a href={url.search || '?'} className="font-semibold underline">
          {t('common.retry')}
        </a>
      </p>
      <Router ssrPath={url.pathname} ssrSearch={url.search.slice(1)}>
        <App />
      </Router>
    </fieldset>
  );
}

/** Only one call may run at a time, because the cache and the language are the app's own, and so are shared. */
export async function drawPage({ url: address, reads, language: usualLanguage }: PageToDraw): Promise<Drawing> {
  const url = new URL(address);
  // Nothing of the last person may be left for this one's page, even if their drawing failed halfway.
  cache.clear();
  fillCache(JSON.parse(reads));
  const user = cache.getQueryData(sessionQuery(true).queryKey);
  const settings = cache.getQueryData(settingsQuery.queryKey);
  try {
    const lang = settings ? languageOfSetting(settings.language) : usualLanguage;
    await setLanguage(lang);
    const needsScripts = Boolean(user) || !READABLE_WITHOUT_SCRIPTS.includes(url.pathname);
    // The failure is reported by the rejection, and React would also print it.
    const { prelude } = await prerender(<Page url={url} needsScripts={needsScripts} />, { onError() {} });
    const mode = settings && { 'data-mode': settings.darkMode === 'true' ? 'dark' : 'light' };
    const wanted = cache.getQueryCache().getAll().filter(isWanted);
    return {
      markup: await new Response(prelude).text(),
      attributes: { lang, 'data-theme': themeOfSetting(settings?.backgroundTheme), ...mode },
      wanted: wanted.map(({ queryKey }) => askOf(queryKey)),
    };
  } finally {
    cache.clear();
    if (user) releaseOutbox(user.id);
  }
}
