import type { friends as english } from '../en/friends.ts';
import type { Translation } from '../translation.ts';

export const friends: Translation<typeof english> = {
  labels: {
    title: 'Étiquette',
    hint: 'Personne d’autre ne la voit.',
    close_friend: 'Proche',
    friend: 'Ami',
    family: 'Famille',
    colleague: 'Collègue',
    custom: 'Autre',
    custom_field: 'Ton étiquette',
    saved: 'Étiquette enregistrée',
  },
  safety: {
    add_friend: 'Ajouter à mes amis',
    view_as: 'Voir comme {{name}}',
    block: 'Bloquer',
    block_title: 'Bloquer {{name}} ?',
    block_hint:
      'Cette personne n’en saura rien. Vous ne serez plus amis, et elle ne pourra ni te trouver, ni t’écrire, ni voir tes disponibilités. Dans vos groupes, ses messages seront repliés.',
    blocked: 'Tu as bloqué {{name}}',
    unblock: 'Débloquer',
    unblocked: 'Tu as débloqué {{name}}',
    report: 'Signaler',
    report_person: 'Signaler {{name}}',
    report_person_hint:
      'Les admins reçoivent ton nom et ce que tu écris ici, mais aucune de tes discussions. La personne n’en saura rien.',
    report_message: 'Signaler le message {{name, de}}',
    report_message_hint: 'Les admins reçoivent le texte de ce seul message, avec ton nom. La personne n’en saura rien.',
    reason: 'Motif',
    spam: 'Spam',
    harassment: 'Harcèlement',
    impersonation: 'Usurpation d’identité',
    other: 'Autre chose',
    details: 'Précisions (facultatives)',
    send: 'Envoyer le signalement',
    reported: 'Signalement envoyé aux admins',
  },
};
