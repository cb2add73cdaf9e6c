import clsx from 'clsx';
import { Section, type SectionProps } from './section.tsx';

/** A box for one thing, such as an idea or a form that stands alone. A part of a page is a `Section`. */
export function Card({ className, ...section }: SectionProps) {
  return <Section {...section} className={clsx('rounded-lg bg-card p-4 shadow-card sm:p-6', className)} />;
}
