export interface Size {
  width: number;
  height: number;
}

/** A square of an image, by its centre in the image's pixels. At a zoom of 1 it is as large as the image allows. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export const MAX_ZOOM = 5;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

const sideOf = ({ width, height }: Size, zoom: number) => Math.min(width, height) / zoom;

export const wholeOf = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 });

/** How to change a crop. `right` and `down` are in sides of the square, and `scale` multiplies the zoom. */
export interface Adjustment {
  right?: number;
  down?: number;
  scale?: number;
}

/** The square never leaves the image. */
export function adjust(image: Size, crop: Crop, { right = 0, down = 0, scale = 1 }: Adjustment): Crop {
  const zoom = clamp(crop.zoom * scale, 1, MAX_ZOOM);
  const side = sideOf(image, zoom);
  return {
    x: clamp(crop.x + right * side, side / 2, image.width - side / 2),
    y: clamp(crop.y + down * side, side / 2, image.height - side / 2),
    zoom,
  };
}

export function squareOf(image: Size, { x, y, zoom }: Crop) {
  const side = sideOf(image, zoom);
  return { left: x - side / 2, top: y - side / 2, side };
}
