/** Sets the number on the installed app's icon; 0 removes it. Many browsers lack badges, or refuse to set one. */
export async function setBadge(count: number): Promise<void> {
  if ('setAppBadge' in navigator) await navigator.setAppBadge(count).catch(() => undefined);
}
