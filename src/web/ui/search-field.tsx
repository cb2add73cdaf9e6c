import { Search } from 'lucide-react';
import type { ComponentProps } from 'react';
import { TextField } from './field.tsx';

/** The search runs as one types, so Enter is ignored. Otherwise it would submit a form around the field. */
export function SearchField(props: ComponentProps<typeof TextField>) {
  return (
    <TextField
      type="search"
      autoComplete="off"
      trailing={<Search className="size-5" />}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      {...props}
    />
  );
}
