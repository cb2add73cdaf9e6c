import { t } from 'i18next';
import { type FunctionComponent, useEffect } from 'react';
import { loadTexts } from './i18n/language.ts';
import { type LazyOptions, lazyPart } from './lazy-part.tsx';
import { toast } from './toast.ts';

interface Closable {
  onClose: () => void;
}

/** A `lazyPart` that opens over a page. If it can't be fetched, it closes, and the page keeps what was typed in it. */
export function lazyOverlay<Props extends object>(
  code: () => Promise<{ default: FunctionComponent<Props> }>,
  { texts = [], fallback }: LazyOptions = {},
) {
  async function load(): Promise<{ default: FunctionComponent<Props & Closable> }> {
    try {
      return (await Promise.all([code(), ...texts.map(loadTexts)]))[0];
    } catch {
      return { default: Missing };
    }
  }

  let Part = lazyPart(load, { fallback });

  function Missing({ onClose }: Closable) {
    useEffect(() => {
      // React's `lazy` remembers a failure, so the next attempt needs a new component.
      Part = lazyPart(load, { fallback });
      toast({ title: t('errors.network'), description: t('errors.network_hint'), variant: 'destructive' });
      onClose();
    }, [onClose]);
    return null;
  }

  return (props: Props & Closable) => <Part {...props} />;
}
