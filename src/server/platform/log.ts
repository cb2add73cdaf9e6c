import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { MEGABYTE } from '#contract/limits.ts';
import type { Config } from './config.ts';

export type Log = Logger;

/** Logs only these fields of an error, because a database error carries its row's values in the others. */
function describeError({ name, message, stack }: Error) {
  return { type: name, message, stack };
}

/**
 * The output may be a file on a full disk. Lines then wait for room, up to a megabyte of them. By default pino would
 * throw, and then try to write them at exit for ever, so that the process would neither serve nor end.
 */
function standardOutput(): DestinationStream {
  const output = destination({ sync: true, maxLength: MEGABYTE });
  // A line that is dropped prompts no write, so without this one the log would never resume.
  return output.on('error', () => {}).on('drop', () => output.write(''));
}

export function createLog(level: Config['logLevel'], output = standardOutput()): Log {
  return pino({ level, serializers: { err: describeError } }, output);
}
