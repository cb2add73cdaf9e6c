/**
 * The files of each language's folder. The catalog comes with every page, and holds the few texts of each feature that
 * are needed early. The other parts are named after their feature, and load with the pages that name them.
 */
interface Parts {
  catalog: typeof import('./en/catalog.ts').catalog;
  accounts: typeof import('./en/accounts.ts').accounts;
  'accounts-crop': typeof import('./en/accounts-crop.ts').accountsCrop;
  'accounts-deletion': typeof import('./en/accounts-deletion.ts').accountsDeletion;
  'accounts-passkeys': typeof import('./en/accounts-passkeys.ts').accountsPasskeys;
  'accounts-privacy': typeof import('./en/accounts-privacy.ts').accountsPrivacy;
  admin: typeof import('./en/admin.ts').admin;
  availability: typeof import('./en/availability.ts').availability;
  'availability-start': typeof import('./en/availability-start.ts').availabilityStart;
  calendars: typeof import('./en/calendars.ts').calendars;
  'calendars-adding': typeof import('./en/calendars-adding.ts').calendarsAdding;
  'calendars-writing': typeof import('./en/calendars-writing.ts').calendarsWriting;
  'calendars-approval': typeof import('./en/calendars-approval.ts').calendarsApproval;
  chat: typeof import('./en/chat.ts').chat;
  'chat-questions': typeof import('./en/chat-questions.ts').chatQuestions;
  emoji: typeof import('./en/emoji.ts').emoji;
  'chat-photos': typeof import('./en/chat-photos.ts').chatPhotos;
  'chat-sharing': typeof import('./en/chat-sharing.ts').chatSharing;
  feedback: typeof import('./en/feedback.ts').feedback;
  finder: typeof import('./en/finder.ts').finder;
  friends: typeof import('./en/friends.ts').friends;
  groups: typeof import('./en/groups.ts').groups;
  'groups-link': typeof import('./en/groups-link.ts').groupsLink;
  'groups-joining': typeof import('./en/groups-joining.ts').groupsJoining;
  home: typeof import('./en/home.ts').home;
  ideas: typeof import('./en/ideas.ts').ideas;
  'ideas-pages': typeof import('./en/ideas-pages.ts').ideasPages;
  legal: typeof import('./en/legal.ts').legal;
  look: typeof import('./en/look.ts').look;
  meetups: typeof import('./en/meetups.ts').meetups;
  'meetups-rhythms': typeof import('./en/meetups-rhythms.ts').meetupsRhythms;
  notifications: typeof import('./en/notifications.ts').notifications;
  plans: typeof import('./en/plans.ts').plans;
  'plans-asking': typeof import('./en/plans-asking.ts').plansAsking;
  'plans-calendar': typeof import('./en/plans-calendar.ts').plansCalendar;
  'plans-grid': typeof import('./en/plans-grid.ts').plansGrid;
  'plans-hearing': typeof import('./en/plans-hearing.ts').plansHearing;
  'plans-invitation': typeof import('./en/plans-invitation.ts').plansInvitation;
  'plans-pages': typeof import('./en/plans-pages.ts').plansPages;
  'plans-polls': typeof import('./en/plans-polls.ts').plansPolls;
  'plans-telling': typeof import('./en/plans-telling.ts').plansTelling;
}

export type TextsPart = keyof Parts;

/** The build counts these in the home page's first load. Texts that Home never shows belong in another part. */
export const HOME_TEXTS: TextsPart[] = ['home', 'meetups', 'plans', 'ideas', 'groups'];

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: AllOf<Parts[TextsPart]> };
  }
}
