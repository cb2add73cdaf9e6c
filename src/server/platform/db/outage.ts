import { codeOf } from '../cause.ts';

const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_WRITE|53100)$/;
const UNREACHABLE = /^(ECONNREFUSED|ECONNRESET|EPIPE|57P0[123]|08\w{3})$/;

/** Recognises a database failure that will pass, such as a full disk, as opposed to a bug of ours. */
export function outageOf(error: unknown): 'storage_full' | 'not_ready' | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = codeOf(error);
  if (DISK_FULL.test(code)) return 'storage_full';
  return UNREACHABLE.test(code) || /Connection terminated|not queryable|when trying to connect/.test(error.message)
    ? 'not_ready'
    : undefined;
}
