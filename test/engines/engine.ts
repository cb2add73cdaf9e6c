export interface Setup {
  /** An empty folder, for all that the browser writes. */
  home: string;
  timeZone: string;
  width: number;
  height: number;
}

/** The little that the journeys need from a browser. WebKit gives it by WebDriver, and Firefox by WebDriver BiDi. */
export interface Engine {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs a function in the page. Its arguments and its result must be JSON. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Plays the actions of a mouse, a wheel or a keyboard, which both protocols spell in the same way. */
  perform(source: object): Promise<void>;
  chooseFile(selector: string, path: string): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

export type StartEngine = (setup: Setup) => Promise<Engine>;
