import { REPORT_KEPT_DAYS } from '#contract/personal-data/sections.ts';
import { FEED_READ_WITHIN, GUEST_ADDRESS_KEPT } from '#contract/plans/hearing-limits.ts';
import { DAY } from '#core/time/instant.ts';
import type { legal as english } from '../en/legal.ts';
import type { Translation } from '../translation.ts';

export const legal: Translation<typeof english> = {
  operator: {
    title: 'Qui gère ce service',
    hint: 'Bientôt est un logiciel que chacun peut héberger. Celui qui héberge cet exemplaire est « l’exploitant » : il répond de tes données.',
    unnamed: 'L’exploitant de ce serveur n’a pas indiqué son nom.',
    no_contact:
      'Aucune adresse de contact n’est indiquée. Les membres peuvent écrire depuis la page des avis ; sinon, adresse-toi à la personne qui t’a envoyé le lien.',
  },
  privacy_text: {
    summary:
      'De tes calendriers, nous ne gardons que « libre » ou « occupé », et nous n’y ajoutons tes plans que si tu le demandes. Il n’y a ni publicité ni traceur.',
    held: {
      title: 'Ce qui est conservé',
      account:
        'Ton compte : adresse e-mail, empreinte du mot de passe, nom, nom d’utilisateur et réglages, format de l’heure de ton appareil, ainsi que ta photo, ta ville et ton pays si tu les donnes. Si tu te connectes par un fournisseur, l’identifiant qu’il t’attribue. Pour chaque clé d’accès, son nom, son identifiant et sa clé publique, des détails techniques comme le fait qu’elle soit sauvegardée, et ses dates de création et de dernière utilisation. Ton empreinte digitale, ton visage ou ton code ne quittent jamais ton appareil.',
      devices:
        'Pour chaque appareil connecté : son navigateur, son système, sa dernière utilisation et, si tu actives les notifications, son adresse push.',
      activity:
        'Ce que tu fais ici : amis, demandes, blocages, disponibilités et notes saisies, messages, photos, sondages et tes votes, réactions, mentions, notifications, avis et signalements. Les images sont conservées sans leurs métadonnées, comme le lieu de prise de vue.',
      plans:
        'Les plans créés ici\u00a0: le titre, le lieu, la description, l’emoji, la couverture ou la photo et les horaires de chaque événement ou sondage, les invités, qui co-organise, leurs réponses, leurs votes et leurs disponibilités, les lieux proposés, la dernière relance de chacun et qui apporte quoi. Les dates passées d’un plan hebdomadaire gardent leurs horaires et leurs réponses. Nous notons quand ton flux de calendrier a été lu pour la dernière fois, et ce que contenait la dernière invitation envoyée par e-mail, pour pouvoir la corriger ou l’annuler. Si tu laisses ton calendrier répondre à un sondage, il ne donne que oui ou non pour les horaires de ce sondage, et quiconque voit les réponses du sondage les voit aussi, même sans compte.',
      guests:
        'Si tu réponds à un plan sans compte\u00a0: le nom que tu saisis et tes réponses, conservés avec ce plan. Ton navigateur garde une clé qui te permet de les modifier, et ton lien personnel en donne une à un autre navigateur. La personne qui organise peut obtenir ce lien pour te le remettre, fusionner deux invités, et noter un nom et une réponse pour toi, ce qui est alors indiqué.',
      guests_hearing: `Si, sans compte, tu demandes les nouvelles d’un plan\u00a0: ton adresse e-mail ou l’adresse push de ton navigateur, conservées chiffrées, avec ta langue, ton fuseau et ton format d’heure. Personne ne les voit, pas même la personne qui organise, qui sait seulement si on a pu te prévenir. Elles sont effacées ${GUEST_ADDRESS_KEPT / DAY} jours après le plan ou la dernière date d’un sondage, et après un jour si tu ne confirmes pas. Elles le sont plus tôt si tu arrêtes les nouvelles, effaces ta réponse ou te connectes, ou si la personne qui organise te retire, révoque le lien ou annule le plan. Pour ton flux de calendrier, nous gardons son adresse secrète et la date de sa dernière lecture. Si le plan est supprimé, le flux garde son titre et ses horaires ${FEED_READ_WITHIN / DAY} jours, pour l’afficher comme annulé.`,
      ideas:
        'Tes idées dans le Parc\u00a0: leur titre, leur note, leur lien, leur photo, leur durée, la taille du groupe, leur liste et leur public, ce qui te tente, ce que tu as vu ou refusé, et ce que tu proposes d’apporter. Une invitation ouverte est effacée dès sa fin, avec le lieu que tu as écrit.',
      groups:
        'Tes groupes : leur nom, leur image et leur lien, qui les organise, et si tu as choisi ce qu’ils peuvent voir. Une demande pour en rejoindre un est gardée jusqu’à sa réponse ou son retrait. Si on te retire d’un groupe, nous le notons tant que le groupe et ton compte existent, pour que son lien ne te laisse pas revenir. La photo d’un groupe est effacée avec le compte qui l’a ajoutée.',
      rhythms:
        'Tes rythmes\u00a0: à quelle fréquence tu aimerais voir un ami ou un groupe, et quand tu as mis un rythme en pause, signalé une rencontre ou reçu un rappel. Personne d’autre ne les voit, et chacun est effacé à la fin de l’amitié ou quand tu quittes le groupe.',
      asks: 'Les personnes à qui tu caches tes disponibilités, qui n’en sont jamais informées. Et, pendant une semaine, celles à qui tu as demandé les leurs.',
      network:
        'Ton adresse IP reste brièvement en mémoire pour limiter les abus. Bientôt ne la journalise pas, mais l’hébergeur ou le proxy de l’exploitant peut le faire.',
    },
    calendars: {
      title: 'Tes calendriers',
      kept: 'Nous conservons le début et la fin de tes périodes occupées, celles d’un fichier qui sont des journées entières, la période que couvre chaque calendrier, ainsi que le nom de tes calendriers et de leurs comptes. Aucun titre, lieu, commentaire ou invité d’un événement n’est conservé, journalisé ni montré à quiconque.',
      file: 'Un fichier de calendrier est lu sur ton appareil. Ses événements n’en sortent jamais.',
      memory:
        'Avec un lien de calendrier, CalDAV ou iCloud, les événements entiers passent par la mémoire du serveur, où ils sont réduits à des périodes occupées, puis oubliés.',
      secrets:
        'Le lien, le mot de passe ou le jeton d’une connexion est conservé chiffré, avec une clé que détient le serveur. Il en va de même des adresses e-mail que tu indiques pour un lien, qui ne servent qu’à retrouver tes réponses aux invitations. Déconnecter le calendrier efface le tout, avec ses périodes occupées.',
    },
    writing: {
      title: 'L’ajout de tes plans à un calendrier',
      when: 'Rien n’est écrit dans un calendrier tant que tu n’actives pas « Ajouter mes plans à ce calendrier », sur une connexion CalDAV, iCloud, Google ou Outlook. Nous y créons alors un calendrier « Bientôt », ou utilisons celui que tu choisis si le serveur n’en crée pas. Nous ne modifions ni ne supprimons jamais un événement que nous n’avons pas créé.',
      sent: 'Pour chaque plan où tu vas, même peut-être, son titre, ses horaires, son lieu, sa description et son lien sont envoyés au fournisseur de ce calendrier, selon ses propres conditions. Quiconque voit ce calendrier les voit, et sur un compte pro ce peut être ton employeur. La liste des participants n’est pas envoyée.',
      kept: 'Nous conservons le nom et l’identifiant de ce calendrier et, pour chaque événement ajouté, son identifiant, son plan et sa date, le moment de son écriture et une empreinte de ce qui a été envoyé. Si le serveur ne crée pas de calendrier, nous conservons le nom et l’adresse de ceux que tu peux choisir. Après une déconnexion, ce relevé reste jusqu’à la suppression de ton compte, pour reconnaître nos événements si tu reconnectes le calendrier.',
      ending:
        'Quand tu désactives l’option, déconnectes le calendrier ou supprimes ton compte, nous proposons de retirer ce que nous avons écrit. Ce que tu laisses reste chez le fournisseur, et n’est plus mis à jour.',
    },
    google: {
      title: 'Google',
      access:
        'Si tu connectes Google Agenda, nous recevons ton adresse, la liste de tes agendas et tes périodes occupées. Nous ne pouvons pas lire tes événements. Ces données servent uniquement à montrer tes disponibilités, à toi et aux personnes que tu choisis.',
      writing:
        'Si tu actives l’ajout de tes plans, nous demandons une autorisation de plus, qui n’ouvre que les agendas créés par Bientôt. Elle ne sert qu’à y tenir tes plans à jour, et nous ne demandons aucun texte d’un événement que tu y ajouterais toi-même.',
      limited:
        'L’utilisation par Bientôt des informations reçues des API Google, et leur transfert à toute autre application, respectent le règlement sur les données utilisateur des services d’API Google, y compris les exigences d’utilisation limitée (« Limited Use »).',
    },
    microsoft: {
      title: 'Microsoft',
      access:
        'Si tu connectes Outlook, nous recevons ton adresse, la liste de tes calendriers et, pour chaque événement, ses horaires, la disponibilité qu’il affiche, son éventuelle annulation et ta réponse. Microsoft n’a pas d’autorisation limitée aux disponibilités : celle-ci permettrait aussi de lire le titre d’un événement et d’autres détails. Nous ne les demandons jamais.',
      writing:
        'Si tu actives l’ajout de tes plans, nous demandons la seule autorisation d’écriture de Microsoft. Elle permet à une appli de lire, modifier et supprimer tous tes événements. Elle ne nous sert qu’à tenir tes plans à jour dans le calendrier que nous avons créé.',
      ending:
        'Déconnecter le calendrier efface notre jeton. Pour retirer l’autorisation elle-même, supprime Bientôt des applications de ton compte Microsoft.',
    },
    seen: {
      title: 'Qui voit quoi',
      members:
        'Les autres membres peuvent voir ton nom, ton nom d’utilisateur et ta photo, et te trouver par la recherche, sauf si tu la désactives. Quiconque a ton lien d’invitation voit ton prénom.',
      parted:
        'Quand une amitié prend fin ou que tu bloques quelqu’un, nous gardons pour cette personne le nom, le nom d’utilisateur et la photo qu’elle a vus en dernier, même une photo que tu retires ensuite. Elle n’en voit de plus récents que si tu lui envoies une demande d’ami, ou si vous partagez un groupe, la discussion d’un plan ou un plan qui n’est pas terminé. Ton lien d’invitation montre ton prénom actuel à quiconque l’a, tant que tu ne le réinitialises pas. La copie disparaît si vous devenez amis, ou si l’un des deux comptes est supprimé.',
      friends:
        'Tu choisis pour chaque ami : les horaires exacts, seulement les matinées, après-midi et soirées, ou rien. Les deux premiers montrent aussi les notes que tu écris sur tes dispos. Nous gardons aussi le niveau que tu as choisi pour les personnes qui passent par ton lien d’invitation. Tu peux aussi partager avec un groupe, suspendre tout partage, bloquer quelqu’un et masquer ta présence et tes confirmations de lecture. Tes amis ne voient ton adresse e-mail que si tu l’autorises.',
      plans:
        'Les participants d’un plan, et toute personne qui a son lien d’invitation, voient ses détails, sa photo, ainsi que le prénom et la réponse de chacun, mais aucun calendrier. Ouvrir son lieu sur une carte envoie ce lieu à Google ou à Apple. Toute personne qui a l’adresse de ton flux peut lire les plans qu’il contient. Qui va à un plan peut en faire copier le titre, le lieu et la description dans son propre calendrier, et donc chez son fournisseur.',
      ideas:
        'Une idée est vue par le public que son auteur a choisi. Dans ce public, tes amis voient ce que tu en as dit, comme tous les membres s’il s’agit d’un groupe. Le serveur n’ouvre jamais les liens.',
      groups:
        'Toute personne qui a le lien d’un groupe voit son nom, son image, sa taille et jusqu’à quatre prénoms : celui de la personne qui a créé le lien, et ceux des premiers membres visibles dans la recherche. Les messageries peuvent les garder dans leur aperçu. Qui rejoint le groupe voit ses membres et ce que chacun y partage, et tu reçois un avis quand un lien s’ouvre. Ceux qui l’organisent voient le nom, le nom d’utilisateur et la photo des personnes qui demandent à entrer.',
      chat: 'La messagerie n’est pas chiffrée de bout en bout. L’exploitant peut lire la base de données, qui contient tes messages, tes photos et tes périodes occupées.',
      admins:
        'Les administrateurs voient la liste des comptes avec leurs adresses, des totaux d’utilisation, les avis et les signalements, y compris le texte d’un message signalé. Aucune page d’administration ne montre un calendrier ou une conversation. Un administrateur peut suspendre un compte ou créer un lien qui en réinitialise le mot de passe.',
    },
    others: {
      title: 'Les autres services',
      list: 'Le serveur contacte les calendriers que tu connectes, pour les lire et, si tu le demandes, y ajouter tes plans. Il contacte aussi ton fournisseur de connexion et, s’il en a un, le service d’e-mail de l’exploitant. Les notifications push transitent, chiffrées, par le service push de ton navigateur. Les pages ne chargent rien depuis d’autres sites.',
    },
    device: {
      title: 'Sur ton appareil',
      cookies:
        'Un invité sans compte reçoit un cookie, valable un an, qui désigne ses réponses. Pour le reste, les cookies servent uniquement à te connecter : un jour au plus ou, avec l’option « Rester connecté », jusqu’à 30 jours après ta dernière visite. Elle est cochée au départ, et activer les notifications l’active aussi.',
      storage:
        'Ton navigateur garde ta langue, ton thème et tes emoji récents, le dernier prénom que tu as donné sans compte, les messages non envoyés, ce que tu partages depuis une autre appli, et une copie de ce que tu as vu récemment (discussions, calendriers, plans, amis et idées), pour que l’appli s’ouvre tout de suite, même hors ligne. Te déconnecter efface les messages, ce partage et cette copie.',
    },
    erasure: {
      title: 'Conservation et effacement',
      account:
        'Tes données restent jusqu’à ce que tu les retires ou que tu supprimes ton compte, depuis ton profil. La suppression est immédiate. Tes messages perdent leur texte et leurs photos, et il n’en reste qu’une mention « supprimé » : les conversations et les groupes des autres restent entiers. Tes votes sont effacés. Un choix que tu as ajouté à un sondage ne reste, sans ton nom, que si quelqu’un d’autre a voté pour lui.',
      plans:
        'Tu choisis, pour chaque plan à venir que tu organises, de l’annuler ou de le confier à quelqu’un qui l’a accepté. Un plan qui reste garde son titre et sa liste de choses à apporter, et perd son lieu et sa description, sauf si tu les laisses. Sa photo est toujours effacée. Une photo que tu as mise sur un plan en le co-organisant reste avec ce plan. Tes choix sont conservés jusqu’à la fin de la suppression.',
      reports: `Un signalement qui te vise est conservé ${REPORT_KEPT_DAYS} jours après la suppression, avec ton nom, ton nom d’utilisateur et le texte du message signalé, pour que les administrateurs puissent encore y donner suite.`,
      limits:
        'La suppression n’atteint pas ce que d’autres ont copié, ni les plans que tu choisis de laisser dans tes calendriers, et toute sauvegarde faite par l’exploitant contient tes données jusqu’à sa destruction.',
    },
  },
  gdpr_text: {
    summary:
      'Tes droits selon le règlement général sur la protection des données, et où les exercer. La politique de confidentialité détaille les données elles-mêmes.',
    bases: {
      title: 'Pourquoi tes données sont utilisées',
      contract:
        'L’exploitant est le responsable du traitement. Ton compte, tes amis, tes disponibilités et tes messages servent à fournir le service que tu as demandé (article 6.1.b).',
      consent:
        'Les connexions de calendriers, l’ajout de tes plans à un calendrier et les notifications push reposent sur ton consentement (article 6.1.a). Retire-le à tout moment en déconnectant le calendrier ou en désactivant l’option.',
      interest:
        'Les limites de débit, les signalements et les totaux d’utilisation reposent sur l’intérêt légitime à garder un service sûr et en état de marche (article 6.1.f).',
      automated:
        'Bientôt n’établit aucun profil publicitaire et ne prend aucune décision automatisée ayant sur toi un effet juridique ou comparable.',
    },
    rights: {
      title: 'Tes droits',
      access:
        'Accès et portabilité : dans Profil, la page Confidentialité montre ce qui est conservé sur toi et l’exporte en fichier JSON, ou en archive avec tes photos et des pages à lire.',
      correction: 'Rectification : modifie tes informations dans Profil.',
      erasure: 'Effacement : dans Profil, la page Compte et sécurité supprime ton compte sur-le-champ.',
      objection:
        'Limitation et opposition : suspends tout partage dans Confidentialité, ou écris à l’exploitant, qui doit répondre sous un mois.',
    },
    place: {
      title: 'Où, et combien de temps',
      text: `Tes données sont conservées là où l’exploitant héberge ce serveur, jusqu’à ce que tu les retires ou que tu supprimes ton compte. Un signalement qui te vise est conservé ${REPORT_KEPT_DAYS} jours de plus. Demande à l’exploitant le pays, ses prestataires d’hébergement et d’e-mail, et la durée de conservation des sauvegardes.`,
    },
    complaint: {
      title: 'Réclamations',
      text: 'Tu peux saisir l’autorité de protection des données du pays où tu vis ou travailles. En France, c’est la CNIL.',
    },
  },
  terms_text: {
    summary: 'En créant un compte, tu acceptes ces conditions, qui te lient à l’exploitant de ce serveur.',
    service: {
      title: 'Le service',
      text: 'Bientôt permet à des amis de partager leurs disponibilités, de trouver un moment, de discuter et, s’ils le veulent, de garder leurs plans dans leur propre calendrier. Lire un calendrier ou y écrire prend du temps et peut échouer : vérifie un horaire avant de t’y fier pour quelque chose d’important.',
    },
    account: {
      title: 'Ton compte',
      text: 'Tu dois avoir l’âge de consentir à un service en ligne dans ton pays (15 ans en France), ou l’accord d’un parent. Utilise une adresse qui t’appartient, garde ton mot de passe pour toi et ne connecte des calendriers, ou n’y fais écrire, que si tu en as le droit.',
    },
    conduct: {
      title: 'Ce qui est interdit',
      rules:
        'Il est interdit de harceler quelqu’un, d’usurper une identité, d’envoyer du spam ou un contenu illicite, de chercher à atteindre des données qui ne te sont pas partagées ou de perturber le service.',
      reports:
        'Tu peux bloquer une personne, et signaler une personne ou un message. Les administrateurs peuvent suspendre un compte qui enfreint ces règles. Pour contester, écris à l’exploitant.',
    },
    content: {
      title: 'Ce que tu publies',
      text: 'Tes messages et tes photos restent à toi, et tu en es responsable. Tu autorises l’exploitant à les conserver et à les remettre à leurs destinataires, ainsi qu’à copier les détails d’un plan dans le calendrier de ceux qui y vont.',
    },
    warranty: {
      title: 'Absence de garantie',
      text: 'Le service est fourni tel quel, et peut être interrompu, modifié ou fermé. Dans les limites de la loi, l’exploitant n’est pas responsable d’un rendez-vous manqué ni d’une perte de données. Tes droits de consommateur restent entiers.',
    },
    ending: {
      title: 'Partir',
      text: 'Tu peux exporter tes données et supprimer ton compte à tout moment, depuis ton profil. Les conditions en vigueur sont celles de cette page.',
    },
  },
};
