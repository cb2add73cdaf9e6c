/** Pasted text can hold tabs and other control characters, which the server refuses in a line. */
export const toLine = (typed: string) => typed.replace(/\p{Cc}+/gu, ' ').trim();
