import { onTestFinished, vi } from 'vitest';

// A step of a long change ends with a checkpoint, outside any transaction. That is where these helpers come in.

/** Runs `act` after each step that the app takes, until the test ends. */
export function afterEachStep({ ctx: { engine } }, act) {
  const { checkpoint } = engine;
  const spy = vi.spyOn(engine, 'checkpoint').mockImplementation((db) => checkpoint(db).then(act));
  onTestFinished(() => spy.mockRestore());
}

/** A context whose server stops after this many steps. The database is left as a crash there would leave it. */
export function stoppingAfter({ ctx }, steps) {
  const stopping = new AbortController();
  let taken = 0;
  const checkpoint = (db) => ctx.engine.checkpoint(db).then(() => ++taken >= steps && stopping.abort());
  return { ...ctx, stopping: stopping.signal, engine: { ...ctx.engine, checkpoint } };
}
