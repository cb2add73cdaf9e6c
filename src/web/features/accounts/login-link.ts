import { isOwnPath } from '#contract/redirect.ts';
import { LANGUAGE_PARAMETER } from '#contract/snapshot.ts';
import { urlOf } from '#web/lib/api/client.ts';

// An invite and the page to return to are kept only in the URL, so they survive a reload or a new tab.

export function inviteIn(search: string) {
  const params = new URLSearchParams(search);
  const inviter = params.get('inviter');
  if (params.get('ref') !== 'friend_invite' || !inviter) return undefined;
  return { ref: 'friend_invite', inviter, token: params.get('token') ?? undefined };
}

function withInvite(path: string, search: string): string {
  const url = new URL(path, 'https://own.invalid');
  for (const [name, value] of Object.entries(inviteIn(search) ?? {})) if (value) url.searchParams.set(name, value);
  const target = url.pathname + url.search + url.hash;
  // Check again after resolving, because `/a/..//host` resolves to `//host`, which is another origin.
  return isOwnPath(target) ? target : '/';
}

/** With scripts off, nothing else remembers the language that a visitor chose. */
export function publicPath(path: string, search: string): string {
  const language = new URLSearchParams(search).get(LANGUAGE_PARAMETER);
  return withInvite(language ? `${path}?${new URLSearchParams({ [LANGUAGE_PARAMETER]: language })}` : path, search);
}

export const startUrl = (search: string) => urlOf('/api/login', { query: inviteIn(search) ?? {} });

export const loginUrlFor = (path: string) => urlOf('/api/login', { query: { redirect_after: path } });

export function destinationAfterLogin(search: string): string {
  const wanted = new URLSearchParams(search).get('redirect_after') ?? '/';
  return withInvite(isOwnPath(wanted) ? wanted : '/', search);
}

export function leadsOutside(search: string): boolean {
  const params = new URLSearchParams(search);
  return params.get('error') === 'outside_redirect' || !isOwnPath(params.get('redirect_after') || '/');
}

/** Whether the visitor came by the link that the server prints for its first admin. */
export const claimsAdmin = (search: string) => destinationAfterLogin(search).startsWith('/admin/claim');

const isForNewcomer = (search: string) => inviteIn(search) !== undefined || claimsAdmin(search);

/** People who are invited, or who set up a server, seldom have an account. Those who do get `returning` in the URL. */
export function shouldSignUpFirst(search: string): boolean {
  return isForNewcomer(search) && !new URLSearchParams(search).has('returning');
}

export function entryPath(page: 'login' | 'signup', search: string): string {
  const params = new URLSearchParams(search);
  params.delete('returning');
  params.delete('error');
  if (page === 'login' && isForNewcomer(search)) params.set('returning', 'true');
  return `/${page}?${params}`.replace(/\?$/, '');
}
