import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { causeOf } from '#server/platform/cause.ts';

/** Merges the environment with the current folder's `.env` file. A variable wins unless it is empty. */
export function readEnvironment(): Record<string, string | undefined> {
  const set = Object.entries(process.env).filter(([, value]) => value !== '');
  return { ...parseEnv(readSettingsFile()), ...Object.fromEntries(set) };
}

function readSettingsFile(): string {
  const found = statSync('.env', { throwIfNoEntry: false });
  // Python's virtual environments often have that name.
  if (!found || found.isDirectory()) return '';
  try {
    // Notepad may start the file with a byte-order mark, and PowerShell writes UTF-16.
    return legacyHookDecode(readFileSync('.env'));
  } catch (error) {
    throw new Error(`cannot read .env (${causeOf(error)})`);
  }
}
