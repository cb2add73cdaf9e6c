import { refuseIfCancelled } from './answers.ts';
import { MAX_CO_HOSTS } from './limits.ts';
import { type Participant, type PlanState, withParticipant } from './plan.ts';
import { Refusal } from './refusal.ts';

/** Only the host gives the role or takes it back, but anyone may step down from it. No answer or seat changes. */
export function withCoHost(plan: PlanState, me: Participant, one: Participant, isCoHost: boolean): PlanState {
  const isSteppingDown = one === me && !isCoHost;
  if (!isSteppingDown && me.userId !== plan.hostId) throw new Refusal({ code: 'owner_only' });
  if (one.isCoHost === isCoHost) return plan;
  if (isCoHost) {
    refuseIfCancelled(plan);
    if (!one.userId || one.userId === plan.hostId) throw new Refusal({ code: 'not_for_co_host' });
    if (plan.participants.filter((other) => other.isCoHost).length >= MAX_CO_HOSTS)
      throw new Refusal({ code: 'too_many_co_hosts', limit: MAX_CO_HOSTS });
  }
  return withParticipant(plan, { ...one, isCoHost });
}
