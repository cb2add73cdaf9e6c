import { escapeHtml } from '../escape-html.ts';
import { PICTURE_SIZE } from '../link-pictures/picture.ts';

/** What a chat app shows for a link. */
export interface Preview {
  title: string;
  description: string;
  /** The link's own picture, a JPEG. Without one, the logo is shown. */
  picture?: { path: string; alt: string };
}

const LOGO = { path: '/preview.png', alt: 'Bientôt' };

export function previewTags({ title, description, picture }: Preview, publicUrl: string): string {
  const { path, alt } = picture ?? LOGO;
  const openGraph = {
    type: 'website',
    site_name: 'Bientôt',
    title,
    description,
    image: publicUrl + path,
    'image:type': picture ? 'image/jpeg' : 'image/png',
    'image:width': `${PICTURE_SIZE.width}`,
    'image:height': `${PICTURE_SIZE.height}`,
    'image:alt': alt,
  };
  const tags = (attribute: string, prefix: string, values: Record<string, string>) =>
    Object.entries(values)
      .map(([name, value]) => `<meta ${attribute}="${prefix}:${name}" content="${escapeHtml(value)}">`)
      .join('');
  return tags('property', 'og', openGraph) + tags('name', 'twitter', { card: 'summary_large_image', 'image:alt': alt });
}
