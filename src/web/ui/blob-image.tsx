import { ImageOff } from 'lucide-react';
import { useEffect, useState } from 'react';

/** A picture that is still on this device. Give it a `key`: it keeps its first blob, as storage gives a new one at each read. */
export function BlobImage({ blob: given, alt, className }: { blob: Blob; alt: string; className: string }) {
  const [blob] = useState(given);
  const [url, setUrl] = useState<string>();
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  if (!isBroken) return <img src={url} alt={alt} className={className} onError={() => setBroken(true)} />;
  return (
    <span className={`grid place-items-center bg-secondary text-subtle ${className}`}>
      <ImageOff className="size-6" />
      <span className="sr-only">{alt}</span>
    </span>
  );
}
