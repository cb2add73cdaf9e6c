import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Stands inside the control, at its end. */
  trailing?: ReactNode;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

function Field({
  label,
  hint,
  error,
  trailing,
  control,
}: FieldProps & { control: (props: ControlProps) => ReactNode }) {
  const id = useId();
  const className = clsx(
    'min-h-12 w-full min-w-0 rounded-md border bg-card px-3.5 placeholder:text-subtle focus-visible:-outline-offset-1',
    error ? 'border-danger' : 'border-subtle/70',
    trailing && 'pr-11',
  );
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block font-semibold text-sm">
        {label}
      </label>
      <div className="relative">
        {control({ id, className, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) })}
        {trailing && (
          <span className="pointer-events-none absolute inset-y-0 right-0.5 grid w-11 place-items-center text-subtle [&>button]:pointer-events-auto">
            {trailing}
          </span>
        )}
      </div>
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={clsx('text-sm not-empty:mt-1.5', error ? 'text-danger' : 'text-subtle')}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

type Controlled<Tag extends 'input' | 'select' | 'textarea'> = FieldProps &
  Omit<ComponentProps<Tag>, 'onChange' | 'className'> & { onChange?: (value: string) => void };

export function TextField({ label, hint, error, trailing, onChange, ...input }: Controlled<'input'>) {
  return (
    <Field
      {...{ label, hint, error, trailing }}
      control={(props) => <input {...props} {...input} onChange={(event) => onChange?.(event.target.value)} />}
    />
  );
}

export function TextAreaField({ label, hint, error, onChange, rows = 4, ...area }: Controlled<'textarea'>) {
  return (
    <Field
      {...{ label, hint, error }}
      control={({ className, ...props }) => (
        <textarea
          {...props}
          {...area}
          rows={rows}
          className={clsx(className, 'block py-3')}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    />
  );
}

export function SelectField({ label, hint, error, onChange, ...select }: Controlled<'select'>) {
  return (
    <Field
      {...{ label, hint, error }}
      trailing={<ChevronDown className="size-4" />}
      control={({ className, ...props }) => (
        <select
          {...props}
          {...select}
          className={clsx(className, 'appearance-none')}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    />
  );
}

interface OptionsProps<Value> {
  values: readonly Value[];
  children: (value: Value) => ReactNode;
}

/** The options of a `SelectField`. `children` gives each one's label. */
export function Options<Value extends string | number>({ values, children }: OptionsProps<Value>) {
  return values.map((value) => (
    <option key={value} value={value}>
      {children(value)}
    </option>
  ));
}
