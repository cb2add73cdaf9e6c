import type { accountsPasskeys as english } from '../en/accounts-passkeys.ts';
import type { Translation } from '../translation.ts';

export const accountsPasskeys: Translation<typeof english> = {
  passkeys: {
    title: 'Clés d’accès',
    one: 'Clé d’accès',
    hint: 'Connecte-toi avec ton empreinte, ton visage ou le code de ton appareil.',
    keeps_password: 'Ton mot de passe reste valable.',
    spares_admin: 'Si tu oublies ton mot de passe, tu n’auras pas besoin d’un admin pour revenir.',
    add: 'Ajouter une clé d’accès',
    create: 'Créer une clé d’accès',
    not_now: 'Pas maintenant',
    added: 'Clé d’accès ajoutée',
    made: 'Ajoutée le {{date}}',
    unused: 'Pas encore utilisée',
    other_domain: 'Créée pour {{domain}}, elle ne fonctionne pas ici.',
    synced: 'Elle est sauvegardée, et peut te suivre sur tes autres appareils.',
    not_synced: 'Elle n’existe que sur l’appareil qui l’a créée.',
    name: 'Nom',
    remove_this: 'Supprimer cette clé',
    remove_title: 'Supprimer cette clé d’accès ?',
    remove_hint: 'Elle ne permettra plus de te connecter. Les appareils déjà connectés le restent.',
    remove: 'Supprimer',
    removed: 'Clé d’accès supprimée',
    last_way_in:
      'C’est ton seul moyen de te connecter. Pour la supprimer, choisis d’abord un mot de passe ou ajoute une autre clé.',
    outlive_password: 'Tes clés d’accès restent valables.',
  },
  proof: {
    by_passkey: 'Ta clé d’accès confirme que c’est toi.',
    use_password: 'Utiliser mon mot de passe',
    use_passkey: 'Utiliser une clé d’accès',
    out_of_reach:
      'Ce changement demande ta clé d’accès, qui ne fonctionne pas dans ce navigateur. Utilises-en un autre.',
    link_title: 'Associer {{name}} ?',
    link_hint: 'Ce sera un autre moyen d’entrer dans ton compte.',
  },
};
