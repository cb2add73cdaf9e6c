import { findProgram, PROGRAMS } from './programs.mjs';

const DISABLED_FEATURES = [
  // Each new window would load its address bar as web pages, which costs more than most tests do.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton',
  // A spare process is started for each new window, and most tests end without using it.
  'SpareRendererForSitePerProcess',
  // Our flag replaces Playwright's, so we repeat its entries that keep the browser predictable and off the network.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning',
];

/** How tests, benchmarks and the demo's recording start the machine's Chromium. */
export const CHROMIUM_OPTIONS = {
  executablePath: findProgram(PROGRAMS.chromium),
  args: ['--disable-quic', `--disable-features=${DISABLED_FEATURES}`],
};
