import type { accountsDeletion as english } from '../en/accounts-deletion.ts';
import type { Translation } from '../translation.ts';

export const accountsDeletion: Translation<typeof english> = {
  deletion: {
    title: 'Quitter Bientôt',
    hint: 'La suppression est définitive. Tu peux d’abord exporter tes données.',
    see_data: 'Voir mes données',
    action: 'Supprimer mon compte',
    question: 'Supprimer ton compte ?',
    effects:
      'Ton profil, tes calendriers, tes liens d’amitié, tes messages et tes photos sont effacés aussitôt. Les groupes continuent sans toi.',
    type_word: 'Tape {{word}} pour confirmer',
    confirm: 'Tout supprimer',
    done: 'Ton compte est supprimé',
    plans: 'Les plans que tu organises',
    poll: 'Date à trouver',
    series: 'Récurrent. Prochaine date : {{when}}',
    fate: 'Ce qui se passe',
    fate_of: 'Ce qui se passe pour {{title}}',
    hand_to: 'Confier à {{name}}',
    call_off: 'L’annuler',
    handed_over:
      '{{name}} a accepté, prend le relais et reçoit une notification. Le titre, les réponses et les choses à apporter restent.',
    poll_handed_over:
      '{{name}} a dit oui à une date, prend le relais et reçoit une notification. Le titre, les votes et les choses à apporter restent.',
    no_heir: 'Aucun membre ayant accepté ne peut prendre le relais : il est annulé.',
    poll_no_heir: 'Aucun membre ayant dit oui à une date ne peut prendre le relais : il est annulé.',
    members_told_one: 'Il est supprimé avec sa discussion, et {{count}} autre membre est prévenu.',
    members_told_other: 'Il est supprimé avec sa discussion, et {{count}} autres membres sont prévenus.',
    guests_told_one: '{{count}} personne sans compte reçoit une notification ou un e-mail.',
    guests_told_other: '{{count}} personnes sans compte reçoivent une notification ou un e-mail.',
    guests_untold_one: '{{count}} personne sans compte n’a laissé aucun moyen de la prévenir\u00a0: fais-le toi-même.',
    guests_untold_other:
      '{{count}} personnes sans compte n’ont laissé aucun moyen de les prévenir\u00a0: fais-le toi-même.',
    keep_details: 'Laisser le lieu et la description',
    details_erased: 'Sera effacé : {{details}}',
    details_kept: 'Restera visible de tous dans le plan : {{details}}',
    totals: 'Confiés : {{handed}}. Annulés : {{calledOff}}.',
    call_all_off: 'Tous les annuler',
    past_plans:
      'Un de tes plans passés ou annulés reste, sans son lieu ni sa description, si un autre membre l’avait accepté. Sinon, il est supprimé.',
    reports:
      'Si quelqu’un t’a signalé, les administrateurs gardent ce signalement {{days}} jours, avec ton nom et le message signalé.',
    only_admin: 'Personne d’autre n’administre ce serveur',
    only_admin_hint:
      'Personne ne pourra traiter les signalements ni dépanner les comptes, tant que l’exploitant n’aura pas nommé quelqu’un.',
    name_admin: 'Nommer un administrateur',
  },
};
