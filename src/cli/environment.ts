import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { causeOf } from '#server/platform/cause.ts';

/** The environment, over a `.env` file in the current folder. An empty value hides nothing. */
export function readEnvironment(): Record<string, string | undefined> {
  const set = Object.entries(process.env).filter(([, value]) => value !== '');
  return { ...parseEnv(readSettingsFile()), ...Object.fromEntries(set) };
}

function readSettingsFile(): string {
  const found = statSync('.env', { throwIfNoEntry: false });
  // Python's virtual environments often have that name.
  if (!found || found.isDirectory()) return '';
  try {
    return decode(readFileSync('.env'));
  } catch (error) {
    throw new Error(`cannot read .env (${causeOf(error)})`);
  }
}

/** Notepad may start the file with a byte-order mark, and PowerShell writes UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}
