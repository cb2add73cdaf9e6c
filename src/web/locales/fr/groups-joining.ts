import type { groupsJoining as english } from '../en/groups-joining.ts';
import type { Translation } from '../translation.ts';

export const groupsJoining: Translation<typeof english> = {
  joining: {
    title: 'Rejoindre un groupe',
    invites: '{{name}} t’invite dans',
    join: 'Rejoindre le groupe',
    join_with_passkey: 'Rejoindre avec une clé d’accès',
    ask: 'Demander à rejoindre',
    ask_with_passkey: 'Demander avec une clé d’accès',
    use_password: 'Choisir plutôt un mot de passe',
    use_passkey: 'Utiliser plutôt une clé d’accès',
    has_account: 'Tu as déjà un compte\u00a0?',
    promise:
      'Tu choisiras ensuite ce que voit le groupe\u00a0: au plus, si tu es libre ou non, jamais le contenu de ton calendrier.',
    as: 'Les membres te verront sous ce nom\u00a0: {{name}}.',
    needs_approval: 'Un organisateur valide chaque arrivée.',
    already: 'Tu fais partie de ce groupe.',
    open_chat: 'Ouvrir la discussion',
    waiting: 'En attente d’un organisateur',
    waiting_hint: 'Tu peux quitter cette page. La réponse sera dans tes notifications.',
    choose_sharing: 'Choisir ce que verra le groupe',
    withdraw: 'Retirer ma demande',
    not_waiting: 'Ta demande n’est plus en attente.',
    blocked_member: 'Tu as bloqué une personne de ce groupe. Ses messages seront repliés, et elle verra les tiens.',
    full: 'Ce groupe est complet. Personne ne peut le rejoindre tant qu’un membre ne part pas.',
    dead: 'Ce lien ne fonctionne plus',
    dead_hint: 'Il a peut-être été réinitialisé ou fermé. Demande un nouveau lien à la personne qui te l’a envoyé.',
  },
};
