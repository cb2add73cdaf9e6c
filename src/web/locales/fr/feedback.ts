import type { feedback as english } from '../en/feedback.ts';
import type { Translation } from '../translation.ts';

export const feedback: Translation<typeof english> = {
  feedback: {
    title: 'Ton avis',
    write: 'Écrire à l’équipe',
    write_hint: 'Un problème, une idée ou une question. Les admins de ce serveur le lisent, avec ton nom.',
    subject: 'Titre',
    message: 'Message',
    send: 'Envoyer mon avis',
    thanks: 'Merci ! L’équipe a bien reçu ton avis.',
    sent: 'Ce que tu as envoyé',
    none: 'Rien pour l’instant',
    none_hint: 'Tu retrouveras ici tes avis, avec la réponse de l’équipe.',
    reply: 'Réponse de l’équipe',
    new: 'Nouveau',
    planned: 'Prévu',
    done: 'Fait',
    closed: 'Clos',
  },
};
