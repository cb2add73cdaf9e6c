import type { providers as english } from '../en/providers.ts';
import type { Translation } from '../translation.ts';

export const providers: Translation<typeof english> = {
  onboarding: {
    step: 'Étape {{step}} sur {{total}}',
    calendar_title: 'Ajoute ton calendrier',
    calendar_hint: 'Tes amis voient quand tu es libre, jamais ce que tu fais.',
    connected: 'Ton calendrier est ajouté',
    already: 'Déjà ajouté : {{names}}',
    skip: 'Plus tard',
    invite_title: 'Invite tes amis',
    invite_hint: 'Avec ton lien, on t’ajoute en un geste.',
    finish: 'Terminer',
    profile_title: 'Comment t’appelles-tu ?',
    profile_hint: 'C’est ainsi que tes amis te trouveront et te reconnaîtront.',
    calendar_connection_failed: 'Impossible de connecter le calendrier',
    welcome: 'Bienvenue sur Bientôt !',
    welcome_hint: 'Ton profil est prêt.',
  },
  file_faults: {
    empty: 'Ce fichier est vide.',
    not_a_calendar: 'Ce fichier n’est pas un calendrier. Choisis un fichier .ics, ou un .zip qui en contient.',
    cut_short: 'Ce calendrier est incomplet. Exporte-le ou télécharge-le à nouveau.',
    too_large: 'Ce calendrier est trop volumineux. La limite est de {{megabytes}} Mo, même une fois décompressé.',
    too_many_occurrences: 'Un événement de ce calendrier se répète trop souvent pour être lu.',
    too_deep: 'La structure de ce calendrier est abîmée. Exporte-le à nouveau.',
    bad_archive: 'Ce .zip est abîmé ou chiffré. Décompresse-le et choisis le fichier .ics.',
    no_calendar_in_archive: 'Ce .zip ne contient aucun fichier .ics.',
    unreadable: 'Impossible d’ouvrir ce fichier. Vérifie ta connexion et choisis-le à nouveau.',
  },
  file_warnings: {
    bad_line: 'texte illisible',
    bad_nesting: 'entrée mal refermée',
    outside_calendar: 'texte en dehors du calendrier',
    bad_start: 'événement sans début lisible',
    bad_end: 'événement dont la fin est illisible',
    bad_date: 'date illisible',
    bad_rule: 'répétition illisible',
    bad_zone: 'fuseau horaire abîmé',
    unknown_zone: 'fuseau horaire inconnu',
  },
  connect: {
    title: 'Ajouter un calendrier',
    promise: 'Seules les plages libres et occupées sont conservées : ni titres, ni lieux, ni invités.',
    link_pitch: 'Google, Outlook, iCloud ou Proton. Reste à jour, sans mot de passe.',
    google_pitch: 'Connecte-toi, et ne partage que tes disponibilités.',
    icloud_pitch: 'Avec un mot de passe pour app.',
    caldav_pitch: 'Nextcloud, Fastmail et autres serveurs.',
    file_pitch: 'Un .ics ou un .zip, lu sur cet appareil. Sans mise à jour automatique.',
    google_by_link: 'Pour Google Agenda, choisis « Lien de calendrier » et colle son adresse secrète.',
    back: 'Autres façons d’ajouter un calendrier',
    through_server:
      'Tes événements passent par la mémoire de ce serveur, où ils sont réduits à des plages libres ou occupées. Rien d’autre n’en est conservé.',
    submit: 'Connecter',
    working: 'Lecture de ton calendrier…',
    done: 'Calendrier connecté',
    done_hint: '« {{name}} » se synchronise désormais tout seul.',
  },
  link: {
    url: 'Lien',
    url_hint: 'Il commence par https ou webcal.',
    name: 'Nom (facultatif)',
    secret: 'Le lien est stocké chiffré.',
    help: 'Où le trouver ?',
    google: 'Google Agenda',
    google_steps:
      'Sur un ordinateur, ouvre les paramètres, choisis ton agenda à gauche, puis Intégrer l’agenda. Copie l’« Adresse secrète au format iCal ».',
    outlook: 'Outlook',
    outlook_steps:
      'Sur le web, ouvre Paramètres, Calendrier, Calendriers partagés. Sous Publier un calendrier, choisis de ne montrer que tes disponibilités, publie, puis copie le lien ICS.',
    icloud: 'iCloud',
    icloud_steps:
      'Dans Calendrier sur iPhone, touche Calendriers, puis le bouton d’infos à côté du tien. Active Calendrier public et touche Partager le lien. Quiconque a ce lien peut lire le calendrier.',
    proton: 'Proton',
    proton_steps:
      'Sur le web, avec un abonnement payant, ouvre Paramètres, Calendriers, ton calendrier, puis crée un lien de partage en « Vue limitée ». Proton peut mettre 8 heures à l’actualiser.',
  },
  google: {
    promise:
      'Google nous transmet ton adresse, le nom de tes agendas et tes plages occupées. Nous ne pouvons lire aucun événement.',
    tick: 'Sur la page de Google, coche la case qui concerne tes disponibilités.',
    waiting: 'Termine dans la fenêtre de Google. On reprend ici dès qu’elle se ferme.',
    start: 'Continuer avec Google',
    check_failed: 'Impossible de vérifier l’état de la connexion à Google',
    denied: 'L’accès n’a pas été accordé sur la page de Google : rien n’a été connecté.',
    no_answer: 'Google n’a pas terminé la connexion. Recommence, ou utilise le lien secret de ton agenda.',
    back: 'Revenir',
    all_day: 'Un événement sur toute la journée compte s’il est marqué « Occupé » dans Google Agenda.',
  },
  icloud: {
    warning: 'Ne saisis jamais ton mot de passe Apple principal. Utilise un mot de passe pour app.',
    apple_id: 'E-mail de l’identifiant Apple',
    password: 'Mot de passe pour app',
    misshapen: 'Un mot de passe pour app ressemble à abcd-efgh-ijkl-mnop. Rien n’a été envoyé.',
    help: 'À propos des mots de passe pour app',
    make: 'En créer un',
    make_steps:
      'Connecte-toi sur account.apple.com. Ouvre Connexion et sécurité, puis Mots de passe pour app. Crées-en un nommé Bientôt et colle-le ici. L’identification à deux facteurs doit être activée.',
    revoke: 'Le révoquer',
    revoke_steps:
      'Tu peux le révoquer à tout moment sur la même page. Changer ton mot de passe principal le révoque aussi : nous te demanderons alors de te reconnecter.',
    secret:
      'Le mot de passe est stocké chiffré. Chez Apple, il ouvre aussi les e-mails et les contacts ; nous ne lisons que les calendriers.',
    failed: 'Échec de la connexion',
    failed_hint: 'Impossible de connecter le calendrier iCloud. Vérifie tes identifiants.',
    check_failed: 'Impossible de vérifier l’état de la connexion à iCloud',
  },
  caldav: {
    url: 'Adresse du serveur',
    username: 'Nom d’utilisateur',
    password: 'Mot de passe',
    secret: 'Le mot de passe est stocké chiffré. Si possible, utilise un mot de passe d’application.',
    help: 'Que faut-il saisir ?',
    nextcloud: 'Nextcloud',
    nextcloud_steps:
      'L’adresse de ton Nextcloud suivie de /remote.php/dav, ton nom d’utilisateur, et un mot de passe d’application créé dans Paramètres personnels, Sécurité.',
    fastmail: 'Fastmail',
    fastmail_steps:
      'caldav.fastmail.com/dav/, ton adresse e-mail complète, et un mot de passe d’application avec accès aux calendriers, créé dans les réglages de sécurité.',
  },
};
