import { Search } from 'lucide-react';
import type { ComponentProps } from 'react';
import { TextField } from './field.tsx';

/** It searches as one types, so Enter has nothing to do, and must not send a form around it. */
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
