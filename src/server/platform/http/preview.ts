import { escapeHtml } from '../escape-html.ts';

/** What a chat app shows for a link. */
export interface Preview {
  title: string;
  description: string;
}

export function previewTags({ title, description }: Preview, publicUrl: string): string {
  const properties = { type: 'website', site_name: 'Bientôt', title, description, image: `${publicUrl}/preview.png` };
  const tags = Object.entries(properties).map(
    ([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`,
  );
  return `${tags.join('')}<meta name="twitter:card" content="summary_large_image">`;
}
