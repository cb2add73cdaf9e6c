import type { home as english } from '../en/home.ts';
import type { Translation } from '../translation.ts';

export const home: Translation<typeof english> = {
  home: {
    hello: 'Salut {{name}}',
    ask: 'On se voit quand\u00a0?',
    ask_anyone: 'Propose quelques dates et envoie le lien. Pas besoin de compte pour répondre.',
    ask_members: 'Propose quelques dates, et laisse tes amis voter.',
    ask_action: 'Proposer des dates',
    waiting: 'En attente de réponses',
    answer: 'Répondre',
    vote: 'Voter',
    where: 'On va où ?',
    invited_by: '{{date}} · {{name}}',
    answered_one: '{{count}} sur {{total}} a répondu',
    answered_other: '{{count}} sur {{total}} ont répondu',
    could_meet: 'Pour vous voir',
    see_all: 'Tout voir',
    calendar_hint: 'Tes amis voient quand tu es libre, rien de plus.',
    invite: 'Inviter des amis',
    invite_hint: 'Vos moments en commun s’afficheront ici.',
    group: 'Faire venir ta bande',
    group_hint: 'Un seul lien, et tout le monde est là.',
    find_hint: 'Les dispos de tes groupes et amis proches s’affichent ici.',
  },
  chores: {
    title: 'À faire',
    more_one: '{{count}} autre chose à faire',
    more_other: '{{count}} autres choses à faire',
    calendar: 'Vérifie ton calendrier «\u00a0{{name}}\u00a0»',
    unread: 'Non lu\u00a0: {{name}}',
    paused: 'Le partage est en pause',
    invitations_one: '{{count}} autre plan t’attend',
    invitations_other: '{{count}} autres plans t’attendent',
    link_level: 'Choisis ce que ton lien partage',
    passkey: 'Connecte-toi sans mot de passe',
  },
};
