import type { FrameData, ServerFrame } from '#contract/frames.ts';

export type FrameHandlers = { [Type in keyof FrameData]?: (data: FrameData[Type]) => void };

const listeners = new Set<FrameHandlers>();

/** Listens until `signal` aborts. */
export function onFrames(handlers: FrameHandlers, signal: AbortSignal): void {
  listeners.add(handlers);
  signal.addEventListener('abort', () => listeners.delete(handlers));
}

export function dispatch<Type extends keyof FrameData>({ type, data }: { type: Type; data: FrameData[Type] }): void {
  for (const handlers of listeners) if (Object.hasOwn(handlers, type)) handlers[type]?.(data);
}

export function parseFrame(text: string): ServerFrame | undefined {
  try {
    const frame = JSON.parse(text);
    return typeof frame.type === 'string' && frame.data instanceof Object ? frame : undefined;
  } catch {
    return undefined;
  }
}
