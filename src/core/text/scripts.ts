/**
 * A pattern for one letter of Chinese, Japanese, Korean, Thai or their neighbours. These scripts put no space between
 * a link or a name and the word beside it.
 */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
