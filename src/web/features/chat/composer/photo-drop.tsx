import { ImagePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** An open dialog may have a place of its own for a file. */
const carriesFiles = ({ dataTransfer }: DragEvent) =>
  dataTransfer?.types.includes('Files') && !document.querySelector('[role=dialog]');

/** Takes files that are dropped anywhere on the page. A near miss would otherwise leave the app to show the file. */
export function PhotoDrop({ onDrop }: { onDrop: (files: File[]) => void }) {
  const { t } = useTranslation();
  const [isOver, setOver] = useState(false);

  const follow = useEffectEvent((event: DragEvent) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || event.relatedTarget !== null);
    if (event.type === 'drop') onDrop([...(event.dataTransfer?.files ?? [])]);
  });
  useEffect(() => {
    const end = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => follow(event), { signal: end.signal });
    return () => end.abort();
  }, []);

  if (!isOver) return null;
  return (
    <p className="pointer-events-none absolute inset-2 z-20 flex flex-col items-center justify-center gap-2 rounded-lg border-2 border-primary border-dashed bg-card/90 font-semibold">
      <ImagePlus className="size-8" />
      {t('composer.drop')}
    </p>
  );
}
