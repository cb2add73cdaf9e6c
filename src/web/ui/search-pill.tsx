import { Search } from 'lucide-react';
import { MAX_SEARCH_LENGTH } from '#contract/limits.ts';

interface SearchPillProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

/** The search at the top of a page. Inside a form, use `SearchField`, which shows its label. */
export function SearchPill({ label, placeholder = label, value, onChange }: SearchPillProps) {
  return (
    <div className="relative min-w-0 grow">
      <Search className="pointer-events-none absolute top-3.5 left-3.5 size-4 text-subtle" />
      <input
        type="search"
        autoComplete="off"
        aria-label={label}
        placeholder={placeholder}
        maxLength={MAX_SEARCH_LENGTH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="h-11 w-full text-ellipsis rounded-full border border-border bg-inset pr-4 pl-10 placeholder:text-subtle"
      />
    </div>
  );
}
