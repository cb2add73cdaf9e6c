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

// A page that the server drew keeps the app's scripts in a template. They are fetched once it has been painted.
addEventListener('DOMContentLoaded', () => {
  const scripts = document.getElementById('scripts');
  if (!scripts) return;
  const load = () => scripts.isConnected && scripts.replaceWith(document.importNode(scripts.content, true));
  new PerformanceObserver(load).observe({ type: 'paint', buffered: true });
  // A tab that opens in the background is not painted.
  setTimeout(load, 500);
});
