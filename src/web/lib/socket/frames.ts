import type { FrameData, ServerFrame } from '#contract/frames.ts';
import type { Topic } from '#contract/topics.ts';

export type FrameHandlers = { [Type in keyof FrameData]?: (data: FrameData[Type], topics: Topic[]) => void };

const listeners = new Set<FrameHandlers>();

/** Listens until `signal` aborts. */
export function onFrames(handlers: FrameHandlers, signal: AbortSignal): void {
  listeners.add(handlers);
  signal.addEventListener('abort', () => listeners.delete(handlers));
}

export function dispatch<Type extends keyof FrameData>(
  { type, data }: { type: Type; data: FrameData[Type] },
  topics: Topic[],
): void {
  for (const handlers of listeners) if (Object.hasOwn(handlers, type)) handlers[type]?.(data, topics);
}

export function parseFrame(text: string): ServerFrame | undefined {
  try {
    const frame = JSON.parse(text);
    return typeof frame.type === 'string' && frame.data instanceof Object ? frame : undefined;
  } catch {
    return undefined;
  }
}
