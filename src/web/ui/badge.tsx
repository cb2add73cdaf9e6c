export function Badge({ children }: { children: string }) {
  return (
    <span className="shrink-0 rounded-full bg-inset px-2 py-0.5 font-semibold text-2xs text-subtle">{children}</span>
  );
}
