/**
 * A feature may import only those before it in this list. On the server, it tells later ones what has happened by
 * announcing a fact, and asks them a question through a port. In the page, `app` composes them. See docs/architecture.md.
 */
const FEATURES = [
  'accounts',
  'notifications',
  'friends',
  'presence',
  'groups',
  'chat',
  'calendars',
  'availability',
  'finder',
  'plans',
  'ideas',
  'meetups',
  'feedback',
  'admin',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyImports = (name, path, allowed) => forbid(name, { path }, { pathNot: allowed });
const onlyImportedBy = (name, path, allowed) => forbid(name, { pathNot: allowed }, { path });

const featureOrder = FEATURES.slice(0, -1).map((feature, index) =>
  forbid(
    'features-import-only-earlier-ones',
    { path: `^src/(server|web)/features/${feature}/` },
    { path: `^src/$1/features/(${FEATURES.slice(index + 1).join('|')})/` },
  ),
);

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    onlyImports(
      'core-is-pure',
      '^src/core/',
      '^src/core/|^node_modules/(@exodus/bytes|fflate|windows-iana|moment-timezone/data)/',
    ),
    onlyImports('contract-knows-neither-side', '^src/contract/', '^src/(core|contract)/|^node_modules/zod/'),
    forbid('server-never-imports-web', { path: '^src/(server|cli)/' }, { path: '^src/web/' }),
    forbid('web-never-imports-server', { path: '^src/web/' }, { path: '^src/(server|cli)/' }),
    onlyImportedBy('commands-are-the-top', '^src/cli/', '^src/cli/'),
    forbid('source-never-imports-tests', {}, { path: '^(test|bench|scripts)/' }),
    forbid(
      'server-needs-no-dev-dependency',
      { path: '^src/(core|contract|server|cli)/' },
      // The zone rules are the one exception, because the build copies them into the server.
      { dependencyTypes: ['npm-dev'], pathNot: '^node_modules/moment-timezone/data/' },
    ),
    forbid(
      'platform-imports-no-feature',
      { path: '^src/server/platform/' },
      { path: '^src/server/', pathNot: '^src/server/platform/' },
    ),
    forbid('ui-and-lib-import-no-feature', { path: '^src/web/(ui|lib)/' }, { path: '^src/web/(features|app)/' }),
    forbid('pages-compose-features', { path: '^src/web/features/' }, { path: '^src/web/app/' }),
    forbid(
      'features-are-listed-here',
      {},
      { path: '^src/\\w+/features/', pathNot: `/features/(${FEATURES.join('|')})/` },
    ),
    ...featureOrder,
    forbid(
      'features-keep-their-queries-and-helpers-private',
      { path: '^src/server/features/([^/]+)/' },
      {
        path: '^src/server/features/',
        pathNot: '^src/server/features/$1/|[/-](access|actions|present|layers|rows|facts|ports)\\.ts$',
      },
    ),
    onlyImportedBy('only-access-makes-proofs', '/platform/proof\\.ts$', '[/-]access\\.ts$'),
    // Unfiltered busy time has one way out: layers, then schedules, then the access check and a view for one viewer.
    onlyImportedBy(
      'raw-layers-feed-schedules-only',
      '^src/server/features/.*/layers\\.ts$',
      '/availability/schedules\\.ts$|/server/wiring\\.ts$',
    ),
    onlyImportedBy('raw-schedules-feed-the-view-only', '/availability/schedules\\.ts$', '/availability/access\\.ts$'),
    onlyImportedBy(
      'availability-is-computed-for-a-viewer',
      '^src/core/availability/compute\\.ts$',
      '/availability/view\\.ts$',
    ),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
