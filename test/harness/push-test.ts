import { networkOf } from '#test/stand-ins/loopback.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';
import { test as base, untilTestEnds } from './api-test.ts';

/** The app's pushes go to `service`, which stands in for the browsers' push services. */
export const test = base.extend({
  service: async ({ task: _ }, use) => use(await untilTestEnds(startPushService())),
  app: async ({ start, service }, use) => use(await start({}, { network: networkOf(service) })),
});
