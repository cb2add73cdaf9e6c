/** A message's photos in order, whether it has none, one or an album. */
export function photosOf<Photo>({ photo, album }: { photo: Photo | null; album?: Photo[] }): Photo[] {
  return album ?? (photo ? [photo] : []);
}
