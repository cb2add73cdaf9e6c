/** Opens the person's mail app. `URLSearchParams` would write a space as a plus, which a mail app shows as a plus. */
export function mailLink({ to = '', ...fields }: { to?: string; subject?: string; body?: string }): string {
  const query = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `mailto:${encodeURIComponent(to).replace('%40', '@')}${query.length > 0 ? `?${query.join('&')}` : ''}`;
}

export const whatsAppLink = (text: string) => `https://wa.me/?text=${encodeURIComponent(text)}`;
