import type { Migration } from 'kysely';
import { up as accounts } from './001-accounts.ts';
import { up as friends } from './002-friends.ts';
import { up as calendars } from './003-calendars.ts';
import { up as availability } from './004-availability.ts';
import { up as jobs } from './005-jobs.ts';
import { up as notifications } from './006-notifications.ts';
import { up as presence } from './007-presence.ts';
import { up as chat } from './008-chat.ts';
import { up as credentials } from './009-credentials.ts';
import { up as moderation } from './010-moderation.ts';
import { up as events } from './011-events.ts';
import { up as ideas } from './012-ideas.ts';
import { up as bookings } from './013-bookings.ts';
import { up as sourceDetails } from './014-source-details.ts';
import { up as markDetails } from './015-mark-details.ts';
import { up as guestsAndVotes } from './016-guests-and-votes.ts';
import { up as packedBusyTime } from './018-packed-busy-time.ts';
import { up as ownerIndexes } from './019-owner-indexes.ts';
import { up as leaving } from './020-leaving.ts';
import { up as keptProfiles } from './021-kept-profiles.ts';
import { up as planLooks } from './022-plan-looks.ts';
import { up as inviteLevel } from './023-invite-level.ts';
import { up as rhythms } from './024-rhythms.ts';
import { up as groupLinks } from './025-group-links.ts';
import { up as asksAndHiding } from './026-asks-and-hiding.ts';
import { up as passkeys } from './027-passkeys.ts';
import { up as personalLinks } from './028-personal-links.ts';
import { up as guestHearing } from './029-guest-hearing.ts';
import { up as grids } from './030-grids.ts';
import { up as wholeDayOptions } from './031-whole-day-options.ts';
import { up as pollResults } from './032-poll-results.ts';
import { up as seriesPast } from './033-series-past.ts';
import { up as coHosts } from './034-co-hosts.ts';
import { up as writeBack } from './035-write-back.ts';
import { up as mailedEntries } from './039-mailed-entries.ts';
import { up as imagePreviews } from './040-image-previews.ts';
import { up as photoIndex } from './041-photo-index.ts';
import { up as questions } from './042-questions.ts';
import { up as placePolls } from './043-place-polls.ts';
import { up as mentions } from './044-mentions.ts';
import { up as pins } from './045-pins.ts';
import { up as planCards } from './046-plan-cards.ts';

/** Databases remember these names. Add to the end, and never edit one that was released. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': { up: accounts },
  '002-friends': { up: friends },
  '003-calendars': { up: calendars },
  '004-availability': { up: availability },
  '005-jobs': { up: jobs },
  '006-notifications': { up: notifications },
  '007-presence': { up: presence },
  '008-chat': { up: chat },
  '009-credentials': { up: credentials },
  '010-moderation': { up: moderation },
  '011-events': { up: events },
  '012-ideas': { up: ideas },
  '013-bookings': { up: bookings },
  '014-source-details': { up: sourceDetails },
  '015-mark-details': { up: markDetails },
  '016-guests-and-votes': { up: guestsAndVotes },
  '018-packed-busy-time': { up: packedBusyTime },
  '019-owner-indexes': { up: ownerIndexes },
  '020-leaving': { up: leaving },
  '021-kept-profiles': { up: keptProfiles },
  '022-plan-looks': { up: planLooks },
  '023-invite-level': { up: inviteLevel },
  '024-rhythms': { up: rhythms },
  '025-group-links': { up: groupLinks },
  '026-asks-and-hiding': { up: asksAndHiding },
  '027-passkeys': { up: passkeys },
  '028-personal-links': { up: personalLinks },
  '029-guest-hearing': { up: guestHearing },
  '030-grids': { up: grids },
  '031-whole-day-options': { up: wholeDayOptions },
  '032-poll-results': { up: pollResults },
  '033-series-past': { up: seriesPast },
  '034-co-hosts': { up: coHosts },
  '035-write-back': { up: writeBack },
  '039-mailed-entries': { up: mailedEntries },
  '040-image-previews': { up: imagePreviews },
  '041-photo-index': { up: photoIndex },
  '042-questions': { up: questions },
  '043-place-polls': { up: placePolls },
  '044-mentions': { up: mentions },
  '045-pins': { up: pins },
  '046-plan-cards': { up: planCards },
};
