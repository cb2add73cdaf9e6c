import type { notifications as english } from '../en/notifications.ts';
import type { Translation } from '../translation.ts';

export const notifications: Translation<typeof english> = {
  news: {
    latest: 'Récentes',
    unread: 'Non lue',
    mark_all: 'Tout marquer comme lu',
    empty: 'Rien de nouveau',
    empty_hint: 'Les demandes d’ami, les invitations et les nouvelles de tes calendriers s’afficheront ici.',
    preferences: 'Préférences de notification',
    friendRequests: 'Demandes d’ami',
    messages: 'Messages',
    calendarReminders: 'Rappels de calendrier',
    availabilityUpdates: 'Changements de disponibilité',
    eventInvitations: 'Invitations à des événements',
    recurringEvents: 'Événements récurrents',
    always_told:
      'Même si tu désactives tout, tu sauras quand un plan auquel tu vas est annulé, change d’horaire, de lieu ou de mains, et quand tu obtiens ou perds une place. Rien ne te parvient d’une personne que tu as bloquée.',
    quiet: 'Heures de silence',
    quiet_hint: 'Les notifications attendent, sauf pendant un poste.',
    quiet_save: 'Appliquer ces heures',
    same_times: 'Choisis une fin différente du début, sinon aucune notification n’arriverait.',
    time_needed: 'Indique une heure.',
    after_shifts: 'Ne pas me réveiller après un poste',
    after_shifts_hint: 'Les notifications attendent la fin du repos prévu dans ton roulement.',
    quiet_times: 'Aucune notification ne sonnera\u00a0:',
    never_quiet: 'Aucun silence prévu\u00a0: les notifications peuvent sonner à toute heure.',
    quiet_now: 'Silence jusqu’à {{time}}. D’ici là, les notifications attendent.',
    today: 'Aujourd’hui',
    week: '7 derniers jours',
    earlier: 'Plus tôt',
    pile_friend_request: '{{total}} demandes d’ami',
    pile_friend_added: '{{total}} nouveaux amis',
    to_preferences: 'Préférences',
    what: 'Me prévenir pour',
    when: 'Ne pas déranger',
  },
};
