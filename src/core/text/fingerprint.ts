const isBlank = (value: unknown) => (value ?? '') === '' || (typeof value === 'string' && value.trim() === '');

/** The server trims texts, stores a blank one as it likes, and orders keys its own way. None of that is a change. */
function normalize(_key: string, value: unknown): unknown {
  if (isBlank(value)) return null;
  if (typeof value === 'string') return value.trim();
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  const entries = Object.entries(value as object).filter(([, inner]) => !isBlank(inner));
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short text by which a page and the server tell whether they hold the same value. It is FNV-1a, and no secret. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, normalize) ?? '';
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
