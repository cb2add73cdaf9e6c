import type { Context } from './context.ts';

/** Makes state that each running app has once, such as a queue. It can't be global, as tests run several apps. */
export function perApp<State extends object>(create: (ctx: Context) => State): (ctx: Context) => State {
  const states = new WeakMap<AbortSignal, State>();
  return (ctx) => {
    const state = states.get(ctx.stopping) ?? create(ctx);
    states.set(ctx.stopping, state);
    return state;
  };
}
