interface Sizes {
  /** How much may be held at once, by everyone together. A turn takes 1, unless it states its own weight. */
  capacity: number;
  /** How much of that one owner may hold. By default, all of it. */
  share?: number;
}

interface Wish {
  /** A turn that is heavier than a share or the capacity is still given, when it would be alone. */
  weight?: number;
  /** Aborting it leaves the line. */
  signal?: AbortSignal;
}

interface Line {
  held: number;
  waiting: { weight: number; begin(): void }[];
}

/**
 * Shares something scarce between owners, such as accounts. Each owner has a line of their own, and the next turn goes
 * to whoever holds least. So a newcomer waits for one turn to end, however many someone else has asked for.
 */
export function createTurns({ capacity, share = capacity }: Sizes) {
  const lines = new Map<string, Line>();
  /** Among lines that hold the same, the first in this set goes next. A line moves to its end after each turn. */
  const waitingLines = new Set<Line>();
  let held = 0;

  const fits = (weight: number, used: number, room: number) => used === 0 || used + weight <= room;

  function nextLine(): Line | undefined {
    let next: Line | undefined;
    for (const line of waitingLines) {
      if (fits(line.waiting[0]?.weight ?? 0, line.held, share) && line.held < (next?.held ?? Infinity)) next = line;
    }
    return next;
  }

  function beginWhatFits(): void {
    for (let line = nextLine(); line; line = nextLine()) {
      const [turn] = line.waiting;
      // Lighter turns do not overtake a heavy one, or it might never begin.
      if (!turn || !fits(turn.weight, held, capacity)) return;
      line.waiting.shift();
      if (line.waiting.length === 0) waitingLines.delete(line);
      line.held += turn.weight;
      held += turn.weight;
      turn.begin();
    }
  }

  function moveOn(owner: string, line: Line): void {
    waitingLines.delete(line);
    if (line.waiting.length > 0) waitingLines.add(line);
    else if (line.held === 0) lines.delete(owner);
    beginWhatFits();
  }

  /** Resolves when the turn begins, with the function that ends it. Call that function exactly once. */
  function wait(owner: string, { weight: asked = 1, signal }: Wish = {}): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const weight = Math.max(asked, 1);
      const line = lines.get(owner) ?? { held: 0, waiting: [] };
      const end = () => {
        line.held -= weight;
        held -= weight;
        moveOn(owner, line);
      };
      const leave = () => {
        line.waiting.splice(line.waiting.indexOf(turn), 1);
        moveOn(owner, line);
        reject(signal?.reason);
      };
      const begin = () => {
        signal?.removeEventListener('abort', leave);
        resolve(end);
      };
      const turn = { weight, begin };
      signal?.addEventListener('abort', leave, { once: true });
      lines.set(owner, line);
      line.waiting.push(turn);
      waitingLines.add(line);
      beginWhatFits();
    });
  }

  return {
    wait,
    async run<T>(owner: string, work: () => Promise<T>, wish?: Wish): Promise<T> {
      const end = await wait(owner, wish);
      try {
        return await work();
      } finally {
        end();
      }
    },
    has: (owner: string) => lines.has(owner),
    countWaiting: (owner: string) => lines.get(owner)?.waiting.length ?? 0,
  };
}
