/** One way to sign in that a server offers. The scheme and the names of the parameters are in lower case. */
export interface Challenge {
  scheme: string;
  parameters: Map<string, string>;
}

/** Matches either a parameter with its quoted or bare value, or a lone word. */
const PART = /([^\s,="]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g;

/**
 * Reads a `WWW-Authenticate` header (RFC 9110). Commas separate both the challenges and their parameters, so it is a
 * word with no value that begins the next challenge.
 */
export function parseChallenges(header: string): Challenge[] {
  const challenges: Challenge[] = [];
  for (const [, name = '', quoted, bare] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value === undefined) challenges.push({ scheme: name.toLowerCase(), parameters: new Map() });
    else challenges.at(-1)?.parameters.set(name.toLowerCase(), value);
  }
  return challenges;
}
