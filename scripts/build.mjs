import { buildWhatIsStale } from './bundles.mjs';
import { ensureInstalled } from './install.mjs';
import { main } from './shell.mjs';

await main(async () => {
  // npm runs this as `prepare` at the end of `ensureInstalled`. Skip it then, because that caller builds next.
  if (process.env.BIENTOT_INSTALLING) return;
  ensureInstalled();
  await buildWhatIsStale({ force: process.argv.includes('--force') });
});
