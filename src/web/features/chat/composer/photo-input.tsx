import type { Ref } from 'react';

/** The system's photo picker, which a click on `ref` opens. It is emptied each time, so that a file can be picked again. */
export function PhotoInput({ ref, onPick }: { ref: Ref<HTMLInputElement>; onPick: (files: File[]) => void }) {
  return (
    <input
      ref={ref}
      hidden
      multiple
      type="file"
      accept="image/*"
      onChange={({ target }) => {
        if (target.files?.length) onPick([...target.files]);
        target.value = '';
      }}
    />
  );
}
