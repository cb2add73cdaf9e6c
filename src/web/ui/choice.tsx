import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

/** A real input lies unseen over its label, so that keyboard, touch and screen readers work as they do natively. */
export const COVERING_INPUT = 'absolute inset-0 size-full cursor-pointer opacity-0';
export const COVERED_LABEL = 'relative outline-foreground outline-offset-2 has-focus-visible:outline-2';

const CHIP = 'flex min-h-11 items-center gap-2 rounded-full border border-border bg-card px-4 font-semibold text-sm';
const OUTLINED = 'rounded-md bg-inset p-3 has-checked:bg-accent has-checked:ring-2 has-checked:ring-primary';

/** Classes for a button that looks like one of a `Choice`'s chips, and fills in the same way while it is pressed. */
export const TOGGLE_CHIP = `${CHIP} aria-pressed:border-primary aria-pressed:bg-primary aria-pressed:text-on-primary`;

export const LOOKS = {
  segments: {
    group: 'flex rounded-full bg-wash p-0.5',
    option:
      'grid min-h-10 flex-auto place-items-center whitespace-nowrap rounded-full px-1.5 font-semibold text-sm max-[22rem]:text-xs has-checked:bg-card has-checked:shadow-card has-checked:ring-1 has-checked:ring-subtle/70',
  },
  chips: {
    group: 'flex flex-wrap gap-2',
    option: `${CHIP} has-checked:border-primary has-checked:bg-primary has-checked:text-on-primary`,
  },
  rows: { group: 'grid gap-2', option: OUTLINED },
  tiles: { group: 'grid grid-cols-[repeat(auto-fit,minmax(max(7rem,22%),1fr))] gap-2', option: OUTLINED },
  pairs: { group: 'grid grid-cols-2 gap-2', option: OUTLINED },
};

interface ChoiceProps<Value extends string> {
  label: string;
  showsLabel?: boolean;
  look: keyof typeof LOOKS;
  options: readonly Value[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  children: (value: Value) => ReactNode;
}

/** Lets a person choose one of a few options. */
export function Choice<Value extends string>({
  label,
  showsLabel,
  look,
  options,
  value,
  onChange,
  children,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={showsLabel ? 'mb-2 font-semibold text-sm' : 'sr-only'}>{label}</legend>
      <div className={LOOKS[look].group}>
        {options.map((option) => (
          <label key={option} className={clsx(COVERED_LABEL, LOOKS[look].option)}>
            {children(option)}
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
              className={COVERING_INPUT}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
