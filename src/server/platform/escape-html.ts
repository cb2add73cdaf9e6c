/** Everything that someone typed passes through here on its way into a page, so that it stays text. */
export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
