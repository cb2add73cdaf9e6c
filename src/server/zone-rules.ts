import { ZONE_RULES_VERSION } from '#core/time/zone-table.ts';
import { doubtFilesOfChangedZones } from './features/calendars/zone-rule-actions.ts';
import { placePlansAgain } from './features/plans/series/actions.ts';
import type { Context } from './platform/context.ts';
import { readServerValue, saveServerValue } from './platform/db/server-values.ts';

/** At the first start with new zone rules, updates the stored data that was computed under the old ones. */
export async function followZoneRules(ctx: Context): Promise<void> {
  if ((await readServerValue(ctx.db, 'zoneRules')) === ZONE_RULES_VERSION) return;
  await placePlansAgain(ctx);
  await doubtFilesOfChangedZones(ctx);
  await saveServerValue(ctx.db, 'zoneRules', ZONE_RULES_VERSION);
}
