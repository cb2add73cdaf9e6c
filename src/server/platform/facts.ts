import type { Context, Listener } from './context.ts';

type Reaction<Details> = (ctx: Context, details: Details) => Promise<void> | void;

/** Something that has happened. The feature that announces it defines it in its `facts.ts`, and never knows who listens. */
export interface Fact<Details> {
  /** Never set. It only carries the type of the details. */
  readonly details?: Details;
}

export const defineFact = <Details>(): Fact<Details> => ({});

/** Makes a listener, which hears nothing until `wiring.ts` lists it. */
export const on = <Details>(fact: Fact<Details>, react: Reaction<Details>): Listener => ({ fact, react });

/**
 * Runs the fact's listeners one after another, in the order of `wiring.ts`. They share the caller's transaction,
 * so a listener that throws undoes the whole change.
 */
export async function announce<Details>(ctx: Context, fact: Fact<Details>, details: NoInfer<Details>): Promise<void> {
  for (const listener of ctx.listeners) if (listener.fact === fact) await listener.react(ctx, details);
}
