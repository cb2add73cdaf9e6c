import { ChevronLeft, ChevronRight } from 'lucide-react';
import { REPEATABLE } from './double-taps.ts';
import { IconButton } from './icon-button.tsx';

interface Step {
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Pager({ title, previous, next }: { title: string; previous: Step; next: Step }) {
  return (
    <div className="flex grow items-center">
      <p aria-live="polite" className="grow font-bold text-lg tracking-tight first-letter:uppercase">
        {title}
      </p>
      <IconButton icon={ChevronLeft} {...previous} {...REPEATABLE} />
      <IconButton icon={ChevronRight} {...next} {...REPEATABLE} />
    </div>
  );
}
