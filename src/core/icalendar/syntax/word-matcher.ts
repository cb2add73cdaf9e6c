import { BYTE_ORDER_MARK, CR, LF, SPACE, TAB } from './bytes.ts';

/** A match skips folds, stray spaces, and the byte-order mark that each of several joined files may start with. */
const IGNORED_BYTES = [CR, LF, SPACE, TAB, ...BYTE_ORDER_MARK];
const BYTE_VALUES = 256;
const NO_MATCH = 0;
const START = 1;

/** A trie over bytes, which recognises a few words in any letter case without making a string of what it reads. */
export class WordMatcher<Word extends string> {
  readonly #transitions: Uint16Array;
  readonly #wordByState: (Word | undefined)[] = [undefined];

  /** `words` are in upper case. */
  constructor(words: readonly Word[]) {
    this.#transitions = new Uint16Array((words.join('').length + 2) * BYTE_VALUES);
    this.#addState();
    for (const word of words) {
      const state = [...word].reduce((from, letter) => this.#addLetter(from, letter), START);
      this.#wordByState[state] = word;
    }
  }

  match(bytes: Uint8Array, start: number, end: number): Word | undefined {
    const transitions = this.#transitions;
    let state = START;
    for (let at = start; at < end && state !== NO_MATCH; at++) {
      state = transitions[state * BYTE_VALUES + (bytes[at] ?? 0)] ?? NO_MATCH;
    }
    return this.#wordByState[state];
  }

  #addLetter(state: number, letter: string): number {
    const slotOf = (spelling: string) => state * BYTE_VALUES + spelling.charCodeAt(0);
    const next = this.#transitions[slotOf(letter)] || this.#addState();
    for (const spelling of [letter, letter.toLowerCase()]) this.#transitions[slotOf(spelling)] = next;
    return next;
  }

  #addState(): number {
    const state = this.#wordByState.push(undefined) - 1;
    for (const byte of IGNORED_BYTES) this.#transitions[state * BYTE_VALUES + byte] = state;
    return state;
  }
}
