import type { KeyboardEvent } from 'react';

/** Browsers give this code to a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Safari ends a composition before the Enter that confirms it, so `isComposing` is already false by then. */
export const isForInputMethod = ({ nativeEvent }: KeyboardEvent) =>
  nativeEvent.isComposing || nativeEvent.keyCode === INPUT_METHOD_KEY;
