// This script runs before the first paint, so that no other theme flashes. It reads what ui/theme.ts stores.
// A page that the server drew for someone who is signed in has their theme already.
if (!document.documentElement.dataset.mode) {
  const root = document.documentElement;
  root.dataset.mode = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    root.dataset.theme = localStorage.getItem('bientot.theme') ?? root.dataset.theme;
    root.dataset.mode = localStorage.getItem('bientot.mode') ?? root.dataset.mode;
  } catch {
    // Storage is blocked: the defaults stand.
  }
}

// The server can't know whether this browser has passkeys, and draws their buttons. See `NEEDS_PASSKEYS`.
const isAtIpAddress = /^[\d.]+$|:/.test(location.hostname);
document.documentElement.toggleAttribute('data-no-passkeys', !window.PublicKeyCredential || isAtIpAddress);
