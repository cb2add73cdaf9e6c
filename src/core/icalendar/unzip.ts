// fflate decompresses each entry and computes its checksum. Only the archive's table of contents is read here, because
// fflate's own readers check no checksum and can't be held to a limit. docs/calendar-reader.md has the measurements.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Inflate, ZipPassThrough } from 'fflate';
import { CalendarError } from './calendar-error.ts';

interface ZipEntry {
  path: string;
  isCompressed: boolean;
  checksum: number;
  /** The bytes as the archive stores them. */
  data: Uint8Array;
}

const END_RECORD = { signature: 0x06054b50, size: 22, longestComment: 0xffff };
const DIRECTORY_RECORD = { signature: 0x02014b50, size: 46 };
const LOCAL_HEADER = { signature: 0x04034b50, size: 30 };
/** Deflate expands data a thousandfold at most, so one step passes the limit by 16 MB at worst. */
const STEP_BYTES = 16 * 1024;

/** Reads the central directory, which is the only place where Google's export says how long each entry is. */
export function zipEntries(archive: Uint8Array): ZipEntry[] {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const expect = ({ signature, size }: typeof LOCAL_HEADER, at: number) => {
    if (at < 0 || at + size > archive.length || u32(at) !== signature) throw new CalendarError('bad_archive');
    return at + size;
  };

  let end = archive.length - END_RECORD.size;
  const earliestEnd = Math.max(end - END_RECORD.longestComment, 0);
  while (end > earliestEnd && u32(end) !== END_RECORD.signature) end--;
  expect(END_RECORD, end);

  const entries: ZipEntry[] = [];
  for (let record = u32(end + 16); entries.length < u16(end + 10); ) {
    const pathStart = expect(DIRECTORY_RECORD, record);
    const pathEnd = pathStart + u16(record + 28);
    const header = u32(record + 42);
    const dataStart = expect(LOCAL_HEADER, header) + u16(header + 26) + u16(header + 28);
    entries.push({
      path: legacyHookDecode(archive.subarray(pathStart, pathEnd)),
      isCompressed: u16(record + 10) !== 0,
      checksum: u32(record + 16),
      data: archive.subarray(dataStart, dataStart + u32(record + 20)),
    });
    record = pathEnd + u16(record + 30) + u16(record + 32);
  }
  return entries;
}

/**
 * The limit applies to the bytes that come out, whatever size the archive claims. An entry that is encrypted, or
 * compressed by another method than deflate, fails like a damaged one.
 */
export function unzipEntry({ isCompressed, checksum, data }: ZipEntry, limit: number): Uint8Array {
  if (data.length > limit) throw new CalendarError('too_large');
  const chunks = isCompressed ? inflate(data, limit) : [data];
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  if (crc32(bytes) !== checksum) throw new CalendarError('bad_archive');
  return bytes;
}

function inflate(data: Uint8Array, limit: number): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < data.length && size <= limit; at += STEP_BYTES) {
      stream.push(data.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= data.length);
    }
  } catch {
    throw new CalendarError('bad_archive');
  }
  if (size > limit) throw new CalendarError('too_large');
  return chunks;
}

/** fflate gives a checksum only as part of an entry that is being written. */
function crc32(bytes: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc >>> 0;
}
