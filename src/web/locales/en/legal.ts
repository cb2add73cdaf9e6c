import { REPORT_KEPT_DAYS } from '#contract/personal-data/sections.ts';
import { FEED_READ_WITHIN, GUEST_ADDRESS_KEPT } from '#contract/plans/hearing-limits.ts';
import { DAY } from '#core/time/instant.ts';

export const legal = {
  operator: {
    title: 'Who runs this service',
    hint: 'Bientôt is software that anyone can host. Whoever hosts this copy is “the operator”, and answers for your data.',
    unnamed: 'The operator of this server has not given their name.',
    no_contact:
      'No contact address is set. Members can write from the Feedback page; otherwise, ask whoever invited you.',
  },
  privacy_text: {
    summary:
      'From your calendars, we keep only when you are free or busy, and we add your plans to them only if you ask. There is no advertising and no tracker.',
    held: {
      title: 'What is stored',
      account:
        'Your account: e-mail address, a hash of your password, name, username and settings, whether your device shows a 12-hour clock, and your picture, city and country if you give them. If you sign in through a provider, the identifier it gives you. For each passkey, its name, identifier and public key, technical details such as whether it is backed up, and when it was made and last used. Your fingerprint, face or PIN never leaves your device.',
      devices:
        'For each signed-in device: its browser, its system, when it was last used, and its push address if you turn notifications on.',
      activity:
        'What you do here: friends, requests, blocks, the availability and notes that you enter, messages, photos, polls and your votes in them, reactions, mentions, notifications, feedback and reports. Images are stored without their metadata, such as where they were taken.',
      plans:
        'Plans made here: the title, place, description, emoji, cover or photo, and times of each event or poll, who is invited, who co-hosts, their answers, votes and painted times, the places that they suggest, when a host last reminded them, and who brings what. The past dates of a weekly plan keep the times and answers that they had. We note when your calendar feed was last read, and what the last invitation that we e-mailed you held, so that we can correct or cancel it. If you let your calendar answer a poll, it gives only yes or no for that poll’s times, and whoever sees the poll’s answers sees those, guests included.',
      guests:
        'If you answer a plan as a guest, with no account: the name that you type and your answers, kept with that plan. Your browser keeps a key that lets you change them, and your personal link gives one to another browser. The host can get that link to hand it to you, merge two guests, and enter a name and an answer for you, which is shown as such.',
      guests_hearing: `If, as a guest, you ask to hear about a plan: your e-mail address or your browser’s push address, stored encrypted, with your language, time zone and clock. Nobody sees them, not even the host, who learns only whether you could be told. They are erased ${GUEST_ADDRESS_KEPT / DAY} days after the plan or a poll’s last date, and after a day if you don’t confirm. They go sooner if you stop the news, erase your answer or sign in, or if the host removes you, revokes the link or calls the plan off. For your calendar feed we keep its secret address and when it was last read. If the plan is deleted, the feed keeps its title and times for ${FEED_READ_WITHIN / DAY} days, to show it as called off.`,
      ideas:
        'Your ideas in Le Parc: their title, note, link, photo, length, group size, list and audience, what you want, have seen or vetoed, and what you offer to bring. An open invitation, with the place that you type, is erased when it ends.',
      groups:
        'Your groups: their name, picture and link, who organises them, and whether you have said what they may see. A request to join is kept until it is answered or taken back. If you are removed, we keep that fact for as long as the group and your account exist, so that its link does not let you back in. A group’s photo is erased with the account that added it.',
      rhythms:
        'Your rhythms: how often you would like to meet a friend or a group, and when you snoozed one, said that you had met, or were reminded. Nobody else sees them, and each is erased with its friendship or membership.',
      asks: 'The people from whom you hide your availability, who are never told. And, for a week, whom you asked to show theirs.',
      network:
        'Your network address is held briefly in memory to limit abuse. Bientôt does not log it, though the operator’s host or proxy may.',
    },
    calendars: {
      title: 'Your calendars',
      kept: 'We store the start and end of your busy times, which of a file’s are whole days, how far each calendar reaches, and the names of your calendars and their accounts. No event’s title, place, note or guest is stored, logged or shown to anyone.',
      file: 'A calendar file is read on your device. Its events never leave it.',
      memory:
        'With a calendar link, CalDAV or iCloud, whole events pass through the server’s memory, where they are reduced to busy times and dropped.',
      secrets:
        'The link, password or token of a connection is stored encrypted, under a key that the server holds. So are any e-mail addresses that you give for a link, which serve only to find your answers to invitations. Disconnecting erases all of these, with the busy times.',
    },
    writing: {
      title: 'Adding your plans to a calendar',
      when: 'Nothing is written to a calendar until you turn on “Add my plans to this calendar”, on a CalDAV, iCloud, Google or Outlook connection. We then make a “Bientôt” calendar there, or use one that you choose if the server makes none. We never change or delete an entry that we didn’t make.',
      sent: 'For each plan that you go to or may go to, its title, times, place, description and link go to that calendar’s provider, under the provider’s own terms. Whoever can see that calendar sees them, and on a work account that may be your employer. The list of people is not sent.',
      kept: 'We store that calendar’s name and identifier and, for each entry, its identifier, its plan and date, when it was written and a digest of what we sent. If the server makes no calendars, we store the names and addresses of those that you can choose from. After a disconnection this record stays until you delete your account, so that we know our entries if you connect again.',
      ending:
        'Turning it off, disconnecting and deleting your account each offer to remove what we wrote. What you leave stays at the provider, and is no longer updated.',
    },
    google: {
      title: 'Google',
      access:
        'If you connect Google Calendar, we receive your address, the list of your calendars and when you are busy. We cannot read your events. This serves only to show your availability to you and to those you choose.',
      writing:
        'If you turn on adding your plans, we ask for one more permission, which opens only the calendars that Bientôt made. We use it only to keep your plans there, and ask for no text of an entry that you add to that calendar yourself.',
      limited:
        'Bientôt’s use and transfer to any other app of information received from Google APIs will adhere to the Google API Services User Data Policy, including the Limited Use requirements.',
    },
    microsoft: {
      title: 'Microsoft',
      access:
        'If you connect Outlook, we receive your address, the list of your calendars and, for each event, its times, how it shows, whether it is cancelled and your answer. Microsoft has no permission for free and busy alone, so this one could also read an event’s title and other details. We never ask for them.',
      writing:
        'If you turn on adding your plans, we ask for Microsoft’s only permission that writes. It lets an app read, change and delete every event. We use it only to keep your plans in the calendar that we made.',
      ending:
        'Disconnecting erases our token. To withdraw the permission itself, remove Bientôt from the apps in your Microsoft account.',
    },
    seen: {
      title: 'Who sees what',
      members:
        'Other members can see your name, username and picture, and find you by search unless you turn that off. Someone who has your invite link sees your first name.',
      parted:
        'When a friendship ends or you block someone, we keep for them the name, username and picture that they last saw, even a picture that you later remove. They see newer ones only if you ask them to be friends, or share a group, a plan’s chat or a plan that is not over. Your invite link shows your current first name to anyone who has it, until you reset it. The copy goes when you become friends, or when either account is deleted.',
      friends:
        'You choose for each friend: exact times, only mornings, afternoons and evenings, or nothing. The first two also show the notes that you write on your availability. We also keep which of these you chose for people who come by your invite link. You can also share with a group, pause all sharing, block someone, and hide your presence and read receipts. Friends see your e-mail address only if you allow it.',
      plans:
        'Everyone in a plan, and anyone who has its guest link, sees its details, its photo and each person’s first name and answer, but no calendar. Opening its place in a map sends that place to Google or Apple. Anyone who has the address of your feed can read the plans in it. Someone who goes to a plan can have its title, place and description copied to their own calendar, and so to its provider.',
      ideas:
        'An idea is seen by the audience that its author chose. Within it, your friends see what you said of the idea, and so does every member if it is a group’s. Links are never fetched by the server.',
      groups:
        'Anyone who has a group’s link sees its name, picture and size, and up to four first names: that of whoever made the link, and those of early members who can be found by search. Chat apps may keep this in their preview. Whoever joins sees the members and what each shares with the group, and you are told when a link opens. Organisers see the name, username and picture of those who ask to join.',
      chat: 'Chat is not end-to-end encrypted. The operator can read the database, which holds your messages, photos and busy times.',
      admins:
        'Admins see the list of accounts with their addresses, usage totals, feedback and reports, including the text of a reported message. No admin page shows a calendar or a conversation. An admin can suspend an account, or make a link that resets its password.',
    },
    others: {
      title: 'Other services',
      list: 'The server contacts the calendars that you connect, to read them and, if you ask, to add your plans. It also contacts the provider that you sign in with and, if it has one, the operator’s mail service. Push notifications travel encrypted through your browser’s push service. Pages load nothing from other sites.',
    },
    device: {
      title: 'On your device',
      cookies:
        'A guest gets one cookie, for a year, which marks their own answers. Otherwise, cookies serve only to sign you in: for a day at most or, with “Stay connected”, until 30 days after your last visit. That option is ticked at first, and turning notifications on turns it on.',
      storage:
        'Your browser keeps your language, theme and recent emoji, the name that you last gave as a guest, unsent messages, what you share from another app, and a copy of what you saw lately (chats, calendars, plans, friends and ideas), so that the app opens at once and offline. Signing out removes the messages, what you shared and that copy.',
    },
    erasure: {
      title: 'Keeping and erasing',
      account:
        'Your data stays until you remove it or delete your account, which you can do from your profile. Deletion is immediate. Your messages lose their text and photos and remain only as “deleted” markers, so other people’s conversations and groups stay whole. Your votes are erased. A choice that you added to a poll stays, without your name, only if someone else has picked it.',
      plans:
        'You choose whether each upcoming plan that you host is called off, or handed over to someone who accepted it. A plan that stays keeps its title and its list of things to bring, and loses its place and description unless you leave them. Its photo is always erased. A photo that you gave to a plan as its co-host stays with that plan. Your choices are stored until the deletion ends.',
      reports: `A report about you is kept for ${REPORT_KEPT_DAYS} days after the deletion, with your name, your username and the text of the reported message, so that admins can still act on it.`,
      limits:
        'Deletion cannot reach what others have copied, or the plans that you choose to leave in your calendars, and any backup that the operator made holds your data until it is discarded.',
    },
  },
  gdpr_text: {
    summary:
      'Your rights under the General Data Protection Regulation, and where to use each. The privacy policy lists the data itself.',
    bases: {
      title: 'Why your data is used',
      contract:
        'The operator is the data controller. Your account, friends, availability and messages are used to provide the service that you asked for (Article 6(1)(b)).',
      consent:
        'Calendar connections, adding your plans to a calendar, and push notifications rest on your consent (Article 6(1)(a)). Withdraw it at any time by disconnecting the calendar or turning the option off.',
      interest:
        'Rate limits, reports and usage totals rest on the legitimate interest of keeping the service safe and working (Article 6(1)(f)).',
      automated:
        'Bientôt builds no advertising profile, and makes no automated decision with a legal or similar effect on you.',
    },
    rights: {
      title: 'Your rights',
      access:
        'Access and portability: Profile, then Privacy, shows what is held about you and exports it as a JSON file, or as an archive with your photos and pages to read.',
      correction: 'Correction: change your details in Profile.',
      erasure: 'Erasure: Profile, then Account and security, deletes your account at once.',
      objection:
        'Restriction and objection: pause all sharing in Privacy, or write to the operator, who must answer within a month.',
    },
    place: {
      title: 'Where, and for how long',
      text: `Your data is stored wherever the operator hosts this server, until you remove it or delete your account. A report about you is kept ${REPORT_KEPT_DAYS} days longer. Ask the operator about the country, the hosting and mail providers, and how long backups are kept.`,
    },
    complaint: {
      title: 'Complaints',
      text: 'You may complain to the data protection authority where you live or work. In France, that is the CNIL.',
    },
  },
  terms_text: {
    summary: 'By creating an account, you agree to these terms with the operator of this server.',
    service: {
      title: 'The service',
      text: 'Bientôt lets friends share when they are free, find a time, chat and, if they wish, keep their plans in their own calendar. Reading a calendar and writing to it both take time and can fail, so check before you rely on a time for something important.',
    },
    account: {
      title: 'Your account',
      text: 'You must be old enough to consent to an online service where you live (15 in France), or have a parent’s agreement. Use an address of your own, keep your password to yourself, and connect and write to only those calendars that you may use in that way.',
    },
    conduct: {
      title: 'What is not allowed',
      rules:
        'Do not harass or impersonate anyone, send spam or unlawful content, try to reach data that was not shared with you, or disrupt the service.',
      reports:
        'You can block a person, and report a person or a message. Admins may suspend an account that breaks these rules. To contest that, write to the operator.',
    },
    content: {
      title: 'What you post',
      text: 'Your messages and photos remain yours, and you answer for them. You allow the operator to store them and deliver them to the people you send them to, and to copy a plan’s details to the calendars of those who go to it.',
    },
    warranty: {
      title: 'No guarantee',
      text: 'The service is provided as it is, and may be interrupted, changed or closed. As far as the law allows, the operator is not liable for a missed meeting or lost data. Your rights as a consumer are not affected.',
    },
    ending: {
      title: 'Leaving',
      text: 'You can export your data and delete your account at any time, from your profile. The terms in force are those on this page.',
    },
  },
} as const;
