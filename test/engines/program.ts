import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '#scripts/programs.mjs';

const stops: (() => Promise<unknown>)[] = [];

/** Starts one of `PROGRAMS`, which runs until `stopPrograms` is called. */
export function startProgram(program, args: string[], env: Record<string, string> = {}) {
  const child = spawn(findProgram(program), args, { env: { PATH: process.env.PATH, ...env } });
  // A program whose output is left unread would stall once the pipe is full.
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  const closed = once(child, 'close');
  stops.push(() => {
    child.kill();
    return closed;
  });
  return child;
}

/** A program's own children share its output, so this also waits for them. MiniBrowser ends when its screen does. */
export const stopPrograms = () => Promise.all(stops.splice(0).map((stop) => stop()));
