const HEIGHT = 100;
const BAR_WIDTH = 0.75;

interface BarChartProps {
  /** What a screen reader says in place of the picture. */
  summary: string;
  bars: { label: string; value: number }[];
  format: (value: number) => string;
}

/** The scale starts at zero. The caller should also offer the figures in a table. */
export function BarChart({ summary, bars, format }: BarChartProps) {
  const top = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div role="img" aria-label={summary} className="text-subtle text-xs">
      <p className="border-border border-b border-dashed">{format(top)}</p>
      <svg
        aria-hidden
        viewBox={`0 0 ${bars.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="h-24 w-full border-subtle border-b"
      >
        {bars.map(({ label, value }, x) => (
          <g key={label} className="group">
            <title>{`${label} · ${format(value)}`}</title>
            <rect x={x} width={1} height={HEIGHT} className="fill-transparent group-hover:fill-accent" />
            <rect x={x} y={HEIGHT * (1 - value / top)} width={BAR_WIDTH} height={HEIGHT} className="fill-primary" />
          </g>
        ))}
      </svg>
      <p className="mt-1 flex justify-between">
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </p>
    </div>
  );
}
