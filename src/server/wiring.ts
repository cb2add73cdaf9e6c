import { backupJob } from './backup/scheduled.ts';
import { cleanUpJob } from './clean-up.ts';
import { startLinkLifetime } from './features/accounts/link-actions.ts';
import { mountAccounts } from './features/accounts/routes.ts';
import { mountAdmin } from './features/admin/routes.ts';
import { listDuties } from './features/availability/access.ts';
import { changeAvailability } from './features/availability/change-actions.ts';
import { openingJob, stillFreeJob } from './features/availability/free-together-actions.ts';
import { mountAvailability } from './features/availability/routes.ts';
import { moveCalendars, moveJob } from './features/calendars/move-actions.ts';
import { sourceReminderJob } from './features/calendars/reminders.ts';
import { mountCalendars } from './features/calendars/routes.ts';
import { syncJob } from './features/calendars/sync-actions.ts';
import { writeBackJob } from './features/calendars/write-back/job.ts';
import { rewordCopies } from './features/calendars/write-back/trigger-actions.ts';
import { chatListeners } from './features/chat/listeners.ts';
import { purgeJob } from './features/chat/purge.ts';
import { messagePushJob } from './features/chat/push.ts';
import { mountChat } from './features/chat/routes.ts';
import { countUnreadConversations } from './features/chat/summaries.ts';
import { mountFeedback } from './features/feedback/routes.ts';
import { isInvitation } from './features/friends/access.ts';
import { findBlockers } from './features/friends/block-access.ts';
import { friendListeners } from './features/friends/friendship-actions.ts';
import { showInvitesByStanding } from './features/friends/invite-actions.ts';
import { mountFriends } from './features/friends/routes.ts';
import { tellHeir } from './features/groups/actions.ts';
import { isOpenGroupLink } from './features/groups/link-access.ts';
import { joinRequestListeners } from './features/groups/request-actions.ts';
import { showNameToMembers } from './features/groups/roster-actions.ts';
import { mountGroups } from './features/groups/routes.ts';
import { termsOfIdea } from './features/ideas/access.ts';
import { expiryJob } from './features/ideas/actions.ts';
import { ideaListeners } from './features/ideas/parting.ts';
import { mountIdeas } from './features/ideas/routes.ts';
import { rhythmListeners } from './features/meetups/actions.ts';
import { rhythmJob } from './features/meetups/news.ts';
import { mountMeetups } from './features/meetups/routes.ts';
import { notificationPushJob } from './features/notifications/actions.ts';
import { mountNotifications } from './features/notifications/routes.ts';
import { answerMailJob } from './features/plans/export/answer-mail.ts';
import { listCopies } from './features/plans/export/copies.ts';
import { followJob } from './features/plans/following/job.ts';
import { refillAfterAvailabilityChange, refillAfterUnblock } from './features/plans/following/triggers.ts';
import { adoptGuestAnswers } from './features/plans/guests/actions.ts';
import { guestNoticeJobs } from './features/plans/guests/hearing/delivery.ts';
import { hearingListeners } from './features/plans/guests/hearing/listeners.ts';
import { loadPlanCommitments } from './features/plans/layers.ts';
import { clashJob, lookForClashes } from './features/plans/news/clashes.ts';
import { findReminderEnd, nudgeJob, reminderJob } from './features/plans/news/timers.ts';
import { showNameToParticipants } from './features/plans/participants/actions.ts';
import { dismissBlockedCoHost } from './features/plans/participants/co-hosts.ts';
import { deadlineJob } from './features/plans/polls/actions.ts';
import { mountPlans } from './features/plans/routes.ts';
import { presenceListeners } from './features/presence/actions.ts';
import { erasureJob, scrubJob } from './personal-data/erase.ts';
import { mountPersonalData } from './personal-data/routes.ts';
import type { Context } from './platform/context.ts';
import { dropUploadJob } from './platform/images/store.ts';
import type { JobKind } from './platform/jobs/queue.ts';
import { mailJob } from './platform/mail.ts';

export const WIRING: Pick<Context, 'ports' | 'listeners'> = {
  ports: {
    changeAvailability,
    isInvitation,
    isOpenGroupLink,
    findBlockers,
    findReminderEnd,
    countUnreadConversations,
    listCopies,
    listDuties,
    loadPlanCommitments,
    termsOfIdea,
  },
  // The listeners of a fact run in this order, which is that of the features. So they always take their locks in one order.
  listeners: [
    startLinkLifetime,
    ...friendListeners,
    showInvitesByStanding,
    ...presenceListeners,
    showNameToMembers,
    tellHeir,
    ...joinRequestListeners,
    ...chatListeners,
    moveCalendars,
    rewordCopies,
    lookForClashes,
    refillAfterAvailabilityChange,
    refillAfterUnblock,
    adoptGuestAnswers,
    ...hearingListeners,
    showNameToParticipants,
    dismissBlockedCoHost,
    ...ideaListeners,
    ...rhythmListeners,
  ],
};

export const JOB_KINDS: JobKind[] = [
  syncJob,
  writeBackJob,
  moveJob,
  sourceReminderJob,
  notificationPushJob,
  messagePushJob,
  dropUploadJob,
  mailJob,
  deadlineJob,
  reminderJob,
  nudgeJob,
  ...guestNoticeJobs,
  answerMailJob,
  clashJob,
  followJob,
  openingJob,
  stillFreeJob,
  expiryJob,
  rhythmJob,
  purgeJob,
  erasureJob,
  scrubJob,
  cleanUpJob,
  backupJob,
];

export const FEATURE_ROUTES = [
  mountAccounts,
  mountNotifications,
  mountFriends,
  mountGroups,
  mountChat,
  mountCalendars,
  mountAvailability,
  mountPlans,
  mountIdeas,
  mountMeetups,
  mountFeedback,
  mountAdmin,
  mountPersonalData,
];
