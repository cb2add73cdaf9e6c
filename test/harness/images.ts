import sharp from 'sharp';

/** A photo stored as 40 by 20 pixels, but taken with the phone upright, with its author's name in the metadata. */
export function phonePhoto() {
  const pixels = sharp({ create: { width: 40, height: 20, channels: 3, background: 'tomato' } });
  return pixels
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'HiddenArtist' } })
    .jpeg()
    .toBuffer();
}

export function upload(person, bytes, path = '/api/images', method = 'POST') {
  return person.request(method, path, { body: bytes, headers: { 'content-type': 'image/jpeg' } });
}
