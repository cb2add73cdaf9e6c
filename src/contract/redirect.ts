/**
 * True for a path on our own origin. Browsers read `//host`, `/\host` and `/<tab>/host` as another origin, and
 * `/.//host` becomes one when it is resolved twice.
 */
export function isOwnPath(target: string): boolean {
  const [path = ''] = target.split(/[?#]/);
  return path.startsWith('/') && !/\/\/|\\/.test(path) && !/\p{Cc}/u.test(target);
}

export const pathOfGroupLink = (token: string) => `/j/${token}`;

/** The token, if this is the path of a group's link. */
export const groupTokenIn = (path = '') => /^\/j\/([\w-]+)\/?$/.exec(path)?.[1];
