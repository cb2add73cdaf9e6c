import { distinctTexts, isSameText } from '../text/same-text.ts';
import { MAX_ITEMS } from './limits.ts';
import { findMember, isHosting, type NewId, type Participant, type PlanState } from './plan.ts';
import { appended, findById, Refusal } from './refusal.ts';

/** A name that is already on the list is not added twice. */
export function withItems(plan: PlanState, names: string[], newId: NewId): PlanState {
  const added = distinctTexts(names)
    .filter((name) => !plan.items.some((item) => isSameText(item.name, name)))
    .map((name) => ({ id: newId(), name, claimedBy: null }));
  return { ...plan, items: appended(plan.items, added, MAX_ITEMS) };
}

/** Starts the list from an idea's items. An offer to bring one holds if the person who made it is a participant. */
export function withOffers(plan: PlanState, offers: { name: string; userId?: string }[], newId: NewId): PlanState {
  const items = offers
    .slice(0, MAX_ITEMS)
    .map(({ name, userId }) => ({ id: newId(), name, claimedBy: findMember(plan, userId)?.id ?? null }));
  return { ...plan, items };
}

/** Only those who host may release someone else's claim. */
export function withClaim(plan: PlanState, me: Participant, itemId: string, isClaimed: boolean): PlanState {
  const item = findById(plan.items, itemId);
  const mayRelease = !isClaimed && isHosting(plan, me);
  if (item.claimedBy !== null && item.claimedBy !== me.id && !mayRelease)
    throw new Refusal({ code: 'already_claimed' });
  const claimed = { ...item, claimedBy: isClaimed ? me.id : null };
  return { ...plan, items: plan.items.map((other) => (other === item ? claimed : other)) };
}

/** Whoever may release an item may remove it. */
export function withoutItem(plan: PlanState, me: Participant, itemId: string): PlanState {
  return { ...plan, items: withClaim(plan, me, itemId, false).items.filter(({ id }) => id !== itemId) };
}
