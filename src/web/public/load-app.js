// A page that the server drew keeps the app's scripts in a template. This script fetches them once it has been painted.
{
  const drawing = document.getElementById('drawing');
  const scripts = document.getElementById('scripts');
  const load = () => scripts.isConnected && scripts.replaceWith(document.importNode(scripts.content, true));
  new PerformanceObserver(load).observe({ type: 'paint', buffered: true });
  // A tab that opens in the background is not painted.
  setTimeout(load, 500);

  // Without its scripts the page would look whole and do nothing. So it says so, and reloads once they can be had.
  const recover = ({ target }) => {
    if (!target.matches?.('script, link[rel=modulepreload]') || !drawing.isConnected) return;
    removeEventListener('error', recover, true);
    document.getElementById('stalled').hidden = false;
    setInterval(async () => {
      if (!drawing.isConnected) return;
      const answer = await fetch(target.src ?? target.href, { method: 'HEAD' }).catch(() => undefined);
      if (answer?.ok) location.reload();
    }, 5000);
  };
  addEventListener('error', recover, true);
}
