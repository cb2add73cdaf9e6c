import clsx from 'clsx';
import { useId } from 'react';
import { COVERED_LABEL, COVERING_INPUT, LOOKS } from './choice.tsx';

interface ChipsProps<Value> {
  label: string;
  options: readonly Value[];
  chosen: readonly Value[];
  onChange: (chosen: Value[]) => void;
  error?: string;
  children: (value: Value) => string;
}

/** Lets a person choose any number of a few options. */
export function Chips<Value extends string | number>(props: ChipsProps<Value>) {
  const { label, options, chosen, onChange, error, children } = props;
  const noteId = useId();
  const toggle = (value: Value) => onChange(options.filter((option) => chosen.includes(option) !== (option === value)));
  return (
    <fieldset aria-describedby={noteId}>
      <legend className="mb-2 font-semibold text-sm">{label}</legend>
      <div className={LOOKS.chips.group}>
        {options.map((option) => (
          <label key={option} className={clsx(COVERED_LABEL, LOOKS.chips.option)}>
            {children(option)}
            <input
              type="checkbox"
              checked={chosen.includes(option)}
              onChange={() => toggle(option)}
              className={COVERING_INPUT}
            />
          </label>
        ))}
      </div>
      <p id={noteId} aria-live="polite" className="text-danger text-sm not-empty:mt-1.5">
        {error}
      </p>
    </fieldset>
  );
}
