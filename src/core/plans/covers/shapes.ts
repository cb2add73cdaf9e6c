// The few SVG elements that the covers are made of.

export const circle = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const ring = (x: number, y: number, radius: number, colour: string, width: number) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const box = (x: number, y: number, width: number, height: number, fill: string, corner = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;

export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour: string, width: number, dashes = 'none') =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

/** Moves a drawing that was made around the origin. */
export const at = (x: number, y: number, parts: string[], scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${parts.join('')}</g>`;

export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Spreads things evenly but in no visible order, over the whole width and down to `depth`. */
export const scatter = (count: number, depth: number, draw: (x: number, y: number, index: number) => string) =>
  repeat(count, (index) =>
    draw(Math.round(((index * 0.7549 + 0.1) % 1) * 1600), Math.round(((index * 0.5698 + 0.3) % 1) * depth), index),
  );

export const oneOf = (colours: string[], index: number) => colours[index % colours.length] ?? '';
