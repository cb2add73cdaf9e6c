import { TextField } from './field.tsx';

/** Shows a link for copying by hand. A tap selects the whole of it. */
export function LinkField({ url, ...field }: { label: string; hint?: string; url: string }) {
  return <TextField {...field} readOnly value={url} onFocus={(event) => event.target.select()} />;
}
