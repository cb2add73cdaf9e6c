import { z } from 'zod';
import type { UsernameProblem } from '#core/text/username.ts';
import { SYNC_PROBLEMS, type SyncProblem } from './calendars/sync-problems.ts';

/** A sync problem is always a 422. If we passed on a provider's 401, the app would think its own session had ended. */
const SYNC_STATUS = Object.fromEntries(SYNC_PROBLEMS.map((code) => [code, 422])) as Record<SyncProblem, 422>;

export const ERROR_STATUS = {
  ...SYNC_STATUS,
  invalid_input: 400,
  malformed_json: 400,
  malformed_request: 400,
  own_friend_request: 400,
  outside_horizon: 400,
  google_attempt_expired: 400,
  microsoft_attempt_expired: 400,
  bad_frame: 400,
  bad_image: 400,
  bad_subscription: 400,
  wrong_password: 400,
  link_expired: 400,
  passkey_refused: 400,
  passkey_expired: 400,
  passkey_unknown: 400,
  unauthorized: 401,
  wrong_credentials: 401,
  foreign_origin: 403,
  availability_forbidden: 403,
  creator_only: 403,
  organiser_blocked: 403,
  conversation_closed: 403,
  admin_only: 403,
  invite_only: 403,
  account_suspended: 403,
  confirmation_needed: 403,
  host_only: 403,
  answers_hidden: 403,
  owner_only: 403,
  host_said_no: 409,
  not_for_co_host: 409,
  too_many_co_hosts: 409,
  author_only: 403,
  question_author_only: 403,
  guest_links_off: 403,
  not_found: 404,
  not_a_grid: 404,
  group_link_dead: 404,
  guest_link_revoked: 404,
  personal_link_dead: 404,
  person_not_found: 404,
  stay_connected_needed: 409,
  subscription_gone: 409,
  email_taken: 409,
  username_taken: 409,
  request_already_answered: 409,
  too_many_sources: 409,
  too_many_marks: 409,
  changed_meanwhile: 409,
  not_a_file: 409,
  not_a_connection: 409,
  not_a_link: 409,
  not_writable: 409,
  entries_not_removed: 409,
  group_full: 409,
  too_many_pins: 409,
  too_many_waiting: 409,
  no_mail: 409,
  deadline_passed: 409,
  plan_cancelled: 409,
  plan_over: 409,
  time_changed: 409,
  poll_closed: 409,
  place_poll_over: 409,
  not_a_question: 409,
  question_closed: 409,
  question_deleted: 409,
  question_not_editable: 409,
  choice_gone: 409,
  too_many_choices: 409,
  option_needed: 409,
  grid_has_no_options: 409,
  date_not_set: 409,
  host_always_comes: 409,
  removed_from_plan: 403,
  no_room: 409,
  list_full: 409,
  too_many_plans: 409,
  too_many_series: 409,
  too_many_moved_dates: 409,
  too_many_date_answers: 409,
  too_many_past_dates: 400,
  already_claimed: 409,
  answer_first: 409,
  name_of_guest: 409,
  name_of_member: 409,
  already_another_guest: 409,
  guests_only: 409,
  member_has_not_answered: 409,
  password_needed: 409,
  passkeys_unavailable: 409,
  too_many_passkeys: 409,
  not_on_yourself: 409,
  image_quota_reached: 409,
  body_too_large: 413,
  too_many_values: 413,
  image_too_large: 413,
  too_many_pixels: 413,
  image_too_heavy: 413,
  animation_too_long: 413,
  not_json: 415,
  rate_limited: 429,
  too_many_at_once: 429,
  too_many_frames: 429,
  too_many_sockets: 429,
  internal: 500,
  not_ready: 503,
  storage_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** What can be wrong with one field, beyond its type and size. */
export type Problem =
  | UsernameProblem
  | 'control_character'
  | 'bad_email'
  | 'bad_instant'
  | 'bad_date'
  | 'bad_time'
  | 'bad_time_zone'
  | 'bad_link'
  | 'bad_app_password'
  | 'bad_emoji'
  | 'message_empty'
  | 'photo_given_twice'
  | 'too_few_choices'
  | 'question_with_photo'
  | 'not_a_friend'
  | 'passwords_differ'
  | 'start_time_missing'
  | 'series_without_day'
  | 'time_skipped'
  | 'time_repeated'
  | 'outside_grid'
  | 'between_steps'
  | 'too_many_grid_days'
  | 'grid_too_small'
  | 'grid_hours_missing'
  | 'nothing_painted'
  | 'options_or_grid'
  | 'option_or_time'
  | 'misplaced_time'
  | 'not_in_series'
  | 'quorum_without_deadline'
  | 'deadline_after_options'
  | 'deadline_after_plan'
  | 'too_many_plus_ones'
  | 'too_many_years'
  | 'bad_web_link'
  | 'group_reversed'
  | 'choose_audience'
  | 'already_past'
  | 'too_far_ahead'
  | 'dates_or_times'
  | 'unknown_shift'
  | 'listed_twice'
  | 'same_times'
  | 'range_reversed'
  | 'range_too_long'
  | 'password_common'
  | 'username_or_id'
  | 'custom_label_missing';

/** Options for zod's `refine`. The server words the problem in the caller's language. */
export function problem(code: Problem, details: { field?: string; limit?: number } = {}) {
  return { params: { problem: code, limit: details.limit }, path: details.field ? [details.field] : [] };
}

/** Like `problem`, for a check across fields. It runs only once each field is valid by itself. */
export function jointProblem(code: Problem, details?: Parameters<typeof problem>[1]) {
  return { ...problem(code, details), when: ({ issues }: z.core.ParsePayload) => issues.length === 0 };
}

export const errorReply = z.object({
  code: z.string(),
  message: z.string().describe("In the caller's language"),
  fields: z.record(z.string(), z.string()).optional().describe('A message for each field at fault'),
});

export type ErrorReply = z.input<typeof errorReply>;
