/** One request with all its redirects, and the time that it has left. */
export class Attempt {
  /** How many bytes of replies have arrived. */
  received = 0;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timeLeft: number;
  #timedSince = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(timeout: number) {
    this.#timeLeft = timeout;
    this.#startTimer();
  }

  /** Whether we are waiting for the other server, and not for something of our own. */
  get isTimed(): boolean {
    return this.#timer !== undefined;
  }

  /** Stops the time during a wait of our own, which is no fault of the other server. */
  async untimed<T>(wait: Promise<T>): Promise<T> {
    this.stopTimer();
    try {
      return await wait;
    } finally {
      if (!this.signal.aborted) this.#startTimer();
    }
  }

  abort(): void {
    this.stopTimer();
    this.#controller.abort();
  }

  #startTimer(): void {
    this.#timedSince = performance.now();
    this.#timer = setTimeout(() => this.abort(), Math.max(this.#timeLeft, 0));
  }

  stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#timeLeft -= performance.now() - this.#timedSince;
  }
}
