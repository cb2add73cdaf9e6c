import clsx from 'clsx';
import { Upload } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { COVERED_LABEL, COVERING_INPUT } from './choice.tsx';

interface DropZoneProps {
  label: string;
  hint: string;
  accept: string;
  onFile: (file: File) => void;
}

export function DropZone({ label, hint, accept, onFile }: DropZoneProps) {
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null) => files?.[0] && onFile(files[0]);
  const handle = (nowOver: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setOver(nowOver);
    if (event.type === 'drop') take(event.dataTransfer.files);
  };
  return (
    <label
      onDragOver={handle(true)}
      onDragLeave={handle(false)}
      onDrop={handle(false)}
      className={clsx(
        COVERED_LABEL,
        'flex cursor-pointer flex-col items-center gap-1 rounded-md border-2 border-dashed px-4 py-8 text-center hover:bg-accent',
        isOver ? 'border-primary bg-accent' : 'border-border bg-inset',
      )}
    >
      <Upload className="mb-2 size-7" />
      <span className="font-semibold">{label}</span>
      <span className="text-sm text-subtle">{hint}</span>
      <input type="file" accept={accept} className={COVERING_INPUT} onChange={(event) => take(event.target.files)} />
    </label>
  );
}
