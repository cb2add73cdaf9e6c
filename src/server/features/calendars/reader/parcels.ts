import { inBatches } from '#server/platform/db/batches.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';

/** A long list, as pieces of JSON. A list of objects from a worker would be rebuilt in one long step on arrival. */
export type Parcels<Item> = string[] & { item?: Item };

export function pack<Item>(items: readonly Item[]): Parcels<Item> {
  return inBatches(items).map((batch) => JSON.stringify(batch));
}

export async function unpack<Item>(parcels: Parcels<Item>): Promise<Item[]> {
  const items: Item[] = [];
  await mapGivingWay(undefined, parcels, (parcel) => items.push(...JSON.parse(parcel)));
  return items;
}
