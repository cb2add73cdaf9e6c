declare const checked: unique symbol;

/** A value that an `access.ts` loaded for the caller. An action that requires one can't run without that check. */
export type Proof<Name extends string, T> = T & { readonly [checked]: Name };

/** For `access.ts` files only, which the import rules enforce. */
export function proven<Name extends string, T>(value: T): Proof<Name, T> {
  return value as Proof<Name, T>;
}
