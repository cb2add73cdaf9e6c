import type { Category } from '#contract/ideas/kinds.ts';
import { SECTIONS } from './sections.ts';

export function SectionIcon({ category }: { category: Category }) {
  const { icon: Icon, tint } = SECTIONS[category];
  return (
    <span style={{ background: tint }} className="grid size-11 shrink-0 -rotate-6 place-items-center rounded-md">
      <Icon className="size-5 rotate-6" />
    </span>
  );
}

/** A section's decorative band: a chessboard, a film strip, a ruler or hills. */
export function SectionBand({ category }: { category: Category }) {
  const { pattern, tint } = SECTIONS[category];
  return <span style={{ background: `${pattern}, ${tint}` }} className="block h-4 shrink-0" />;
}
