import type { Steps } from '#core/steps.ts';
import type { Context } from '../context.ts';
import { giveWay } from './give-way.ts';

/** Does long work from `core`, and gives way to other requests between its steps. */
export async function runSteps<Result>(ctx: Pick<Context, 'db'> | undefined, steps: Steps<Result>): Promise<Result> {
  for (;;) {
    // Steps can be tiny and many, and awaiting each of them would cost more than the step itself.
    const pause = giveWay(ctx);
    if (pause) await pause;
    const { done, value } = steps.next();
    if (done) return value;
  }
}
