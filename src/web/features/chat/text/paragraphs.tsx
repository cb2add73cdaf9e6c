import { Fragment, type ReactNode } from 'react';
import type { Run } from '#core/chat/runs.ts';
import { type Direction, directionOf, hasRightToLeft } from '#core/text/direction.ts';

const AS_TYPED = 'wrap-anywhere whitespace-pre-wrap';

/** Each line keeps the break that ends it, so that an empty one has a height. */
function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    for (const { 0: text, index } of run.text.matchAll(/[^\n]*\n|[^\n]+/g)) {
      lines.at(-1)?.push({ ...run, index: run.index + index, text });
      if (text.endsWith('\n')) lines.push([]);
    }
  }
  return lines.filter((line) => line.length > 0);
}

const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('');

/**
 * Text that runs from the left stays inline, so that a message's time can share its last line. Otherwise each paragraph
 * is a block with its own direction, and one with no letters follows the one before it.
 */
export function Paragraphs({ runs, draw }: { runs: Run[]; draw: (run: Run) => ReactNode }) {
  const drawAll = (some: Run[]) => some.map((run) => <Fragment key={run.index}>{draw(run)}</Fragment>);
  const whole = textOf(runs);
  if (!hasRightToLeft(whole)) return <bdi className={AS_TYPED}>{drawAll(runs)}</bdi>;
  let direction: Direction | undefined = directionOf(whole);
  return (
    <span dir={direction} className={`block ${AS_TYPED}`}>
      {linesOf(runs).map((line) => {
        direction = directionOf(textOf(line)) ?? direction;
        return (
          <span key={line[0]?.index} dir={direction} className="block text-start">
            {drawAll(line)}
          </span>
        );
      })}
    </span>
  );
}
