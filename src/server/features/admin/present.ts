import type { Person } from '#contract/accounts/accounts.ts';
import { presentSelf } from '#server/features/accounts/present.ts';
import type { ReportRow } from '#server/features/feedback/rows.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

export function presentAccount(user: UserRow) {
  const { id, email, firstName, lastName, username, profileImageUrl, isSample, isAdmin } = presentSelf(user);
  return {
    id,
    email,
    firstName,
    lastName,
    username,
    profileImageUrl,
    isSample,
    isAdmin,
    isSuspended: user.isSuspended === 1,
    createdAt: user.createdAt,
  };
}

const NOBODY: Person = { id: '', firstName: '?', lastName: '', username: '', profileImageUrl: null, isSample: false };

export function presentReport(
  { id, userId, reportedId, reason, details, excerpt, status, createdAt, reportedAs, keptUntil }: ReportRow,
  personOf: (id: string) => Person,
) {
  return {
    id,
    reporter: personOf(userId),
    reported: reportedId ? personOf(reportedId) : { ...NOBODY, ...(reportedAs && fromJson(reportedAs)) },
    reason,
    details,
    excerpt,
    status,
    createdAt,
    keptUntil,
  };
}
