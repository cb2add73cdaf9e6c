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

/** A section's pattern and icon, which stand for an idea at the start of a row. */
export function SectionTile({ category }: { category: Category }) {
  const { icon: Icon, tint } = SECTIONS[category];
  return (
    <span style={{ background: tint }} className="flex size-12 shrink-0 flex-col overflow-hidden rounded-md">
      <SectionBand category={category} />
      <Icon className="m-auto size-5" />
    </span>
  );
}

/** The top of an idea's page, when it has no photo. */
export function SectionBanner({ category }: { category: Category }) {
  const { icon: Icon, tint } = SECTIONS[category];
  return (
    <span
      style={{ background: tint }}
      className="flex h-32 flex-col justify-between overflow-hidden rounded-lg lg:h-44"
    >
      <SectionBand category={category} />
      <Icon className="mx-auto size-14 -rotate-6 lg:size-20" strokeWidth={1.5} />
      <span className="rotate-180">
        <SectionBand category={category} />
      </span>
    </span>
  );
}
