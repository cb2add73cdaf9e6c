import type { TimingFault } from './timing.ts';

type StateCode =
  | 'plan_cancelled'
  | 'plan_over'
  | 'deadline_passed'
  | 'poll_closed'
  | 'date_not_set'
  | 'time_changed'
  | 'option_needed';
type WishCode = 'not_found' | 'host_only' | 'host_always_comes' | 'no_room' | 'already_claimed';
type GridCode = 'not_a_grid' | 'grid_has_no_options';
type GridProblem = 'outside_grid' | 'between_steps' | 'grid_too_small' | 'grid_hours_missing';
type GuestCode = 'guests_only' | 'member_has_not_answered';
type HostCode = 'owner_only' | 'host_said_no' | 'not_for_co_host' | 'too_many_co_hosts';
type PlaceCode = 'place_poll_over' | 'choice_gone' | 'too_many_choices';
type LimitCode = 'list_full' | 'too_many_moved_dates' | 'too_many_date_answers';
type TimeProblem = 'range_too_long' | 'already_past' | 'too_many_years' | 'time_repeated' | 'not_in_series';
type OtherProblem =
  | 'quorum_without_deadline'
  | 'deadline_after_options'
  | 'deadline_after_plan'
  | 'too_many_plus_ones'
  | 'list_too_short'
  | 'too_few_choices'
  | 'listed_twice'
  | 'required';

type Reason =
  | {
      code: StateCode | WishCode | GridCode | GuestCode | HostCode | PlaceCode | LimitCode;
      field?: string;
      limit?: number;
    }
  | { problem: TimingFault['problem'] | TimeProblem | GridProblem | OtherProblem; field: string; limit?: number };

/** Thrown by a rule that forbids a change. The server turns it into the API's error of the same name. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super('code' in reason ? reason.code : reason.problem);
    this.reason = reason;
  }
}

export function findById<Item extends { id: string }>(list: Item[], id: string): Item {
  const found = list.find((item) => item.id === id);
  if (!found) throw new Refusal({ code: 'not_found' });
  return found;
}

export function appended<Item>(list: Item[], more: Item[], limit: number): Item[] {
  if (list.length + more.length > limit) throw new Refusal({ code: 'list_full', limit });
  return [...list, ...more];
}
