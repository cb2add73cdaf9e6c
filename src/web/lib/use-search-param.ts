import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { isPlainDate, type PlainDate } from '#core/time/plain-date.ts';

/** Changes the address in place. `undefined` removes a parameter. */
export function setSearchParams(changes: Record<string, string | undefined>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  navigate(url.href, { replace: true });
}

/** State that lives in the address, so that it survives a reload and can be linked to. */
export function useSearchParam(name: string) {
  const [params] = useSearchParams();
  return [params.get(name) ?? undefined, (value: string | undefined) => setSearchParams({ [name]: value })] as const;
}

export function useDateParam(name: string): PlainDate | undefined {
  const [text = ''] = useSearchParam(name);
  return isPlainDate(text) ? text : undefined;
}
