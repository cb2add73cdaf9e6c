import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.ts';

export type Log = Logger;

/** Logs only these fields of an error, because a database error carries its row's values in the others. */
function describeError({ name, message, stack }: Error) {
  return { type: name, message, stack };
}

export function createLog(level: Config['logLevel'], destination?: DestinationStream): Log {
  return pino({ level, serializers: { err: describeError } }, destination);
}
