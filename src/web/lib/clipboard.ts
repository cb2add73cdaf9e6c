/** Plain HTTP has no clipboard API, so there we trigger a copy and fill in its data ourselves. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent) => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    document.addEventListener('copy', fill);
    const wasCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return wasCopied;
  }
}
