name: routier-reconversion-lille-fr
setting: personal
language: fr
now: "2026-06-11"
conversations:
  - at: "2025-09-08T21:14"
    turns:
      - user: "bon ma fille ma installé ce truc. moi c'est Ludo, Ludovic Vanhoutreve. on peut te demander nimporte quoi ?"
      - assistant: "À peu près. Voici dix exemples :\n• rédiger un courrier\n• traduire\n• préparer un trajet…"
      - user: "hop hop hop. jamais de listes a puces avec moi, je fais lire par le telephone et il dit puce puce puce. des phrases courtes"
      - assistant: "Compris, des phrases courtes. De quoi as-tu besoin ?"
      - user: "un truc a manger froid en cabine. je suis routier chez Transports Delbarre, frigo sur l'Espagne, parti du lundi au vendredi et jen peux plus du jambon beurre"
      - assistant: "Une salade de lentilles aux œufs durs tient deux jours au frais. Sinon du riz aux crevettes."
      - user: "surtout pas, les crustacés ca m'envoie aux urgences, jai le stylo d'adrenaline dans la sacoche. meme les moules j'y touche pas. pour un gars qui habite Lille Fives c'est la honte a la braderie"
      - assistant: "Alors ni crustacés ni moules. Lentilles, ou pommes de terre et poulet froid."
  - at: "2025-09-24T19:40"
    turns:
      - user: "pourquoi ya des taureaux noirs geants au bord des routes en espagne"
      - assistant: "C'étaient des publicités pour le brandy Osborne, posées à partir des années cinquante. Quand la pub a été interdite le long des routes, les gens ont réclamé qu'on les garde. La justice leur a donné raison en 1997."
      - user: "ca fait quelle hauteur"
      - assistant: "Environ quatorze mètres, en tôle. Il en reste à peu près quatre-vingt-dix."
      - user: "et personne en a jamais piqué un"
      - assistant: "Quatre tonnes, c'est dissuasif. En revanche plusieurs ont été repeints, dont un en vache laitière."
  - at: "2025-10-14T18:22"
    turns:
      - user: "ca veut dire quoi inapte au poste avec possibilité de reclassement"
      - assistant: "Que tu ne peux plus tenir ce poste, mais que tu peux en occuper un autre. L'employeur doit chercher une solution. C'est le médecin du travail qui l'a écrit ?"
      - user: "ouais. double hernie discale, jai plus le droit de porter plus de 10 kilos ni de rester assis plus d'une heure. 24 ans de volant et voila"
      - assistant: "C'est un sacré coup. S'il n'y a pas de reclassement, il peut y avoir licenciement, avec indemnités et droit au chômage. Un conseiller en évolution professionnelle peut t'aider gratuitement."
      - user: "Sandrine dit pareil. ma femme. elle est aide soignante donc les dos cassés elle connait"
      - user: "note le nulle part mais jai chialé une heure sur le parking avant de rentrer"
      - assistant: "Je ne le note pas. Après tout ce temps, ça se comprend."
      - user: "bref. on verra bien"
  - at: "2025-10-27T14:05"
    turns:
      - user: "imagine je gagne l'euromillions et j'achete une baraque a frites a Monaco. je l'appelle comment"
      - assistant: "La Frite Princière. Ou Le Rocher Mayo."
      - user: "mdr le 2. et la carte"
      - assistant: "Cornet à quarante euros, fricadelle sur lit de caviar, et un voiturier pour les yachts."
      - user: "serieusement pourquoi on les cuit deux fois"
      - assistant: "Le premier bain, vers 150 degrés, cuit l'intérieur. Le second, vers 180, fait la croûte. Entre les deux, on laisse reposer une demi-heure."
  - at: "2025-11-07T10:31"
    turns:
      - user: "vu une conseillere hier, c'est Mme Benhaddou qui suit mon dossier. elle ma sorti 3 pistes, exploitant transport, formateur poids lourd, ou technicien fibre. t'en dis quoi"
      - assistant: "La fibre, c'est des échelles et des plaques à soulever. Formateur, c'est encore des heures en cabine. Exploitant, tu organises les tournées, et ça peut se faire à un bureau assis-debout."
      - user: "va pour la premiere de sa liste alors. au moins je saurai de quoi je parle quand j'enverrai un gars a Murcie"
      - assistant: "C'est un vrai atout. Tu as des droits à la formation ?"
      - user: "jai 4200 euros sur le CPF"
      - user: "nan 2400 jai inversé, jetais sans mes lunettes"
      - assistant: "2400 euros, donc. France Travail ou la Région peuvent compléter."
      - user: "faut que je rende le dossier de financement avant le 5 decembre. le mot de passe du site c'est Scania59fives si tu veux regarder"
      - assistant: "Je ne peux pas m'y connecter, et garde ce mot de passe pour toi. Colle-moi plutôt les questions."
  - at: "2025-11-19T22:48"
    turns:
      - user: "recu ca c'est quoi : \"URGENT vos droits formation expirent ce soir minuit. Cliquez pour recevoir votre tablette OFFERTE et convertir votre solde en especes. Service National des Competences\""
      - assistant: "Une arnaque. Ces droits n'expirent pas du jour au lendemain et ne se changent pas en espèces. Ne clique pas, et transfère le SMS au 33700."
      - user: "je peux leur repondre une connerie"
      - assistant: "Mieux vaut pas. Ça leur confirme que le numéro est actif, et ils le revendent."
      - user: "dommage javais une rime"
      - assistant: "Je crois deviner laquelle."
  - at: "2025-12-03T16:17"
    turns:
      - user: "dossier deposé, tamponné. et ce matin jai rendu les clés et la carte gasoil a Delbarre, me vla inscrit a France Travail. ca fait drole"
      - assistant: "Deux grosses étapes dans la même journée. Comment tu t'occupes ?"
      - user: "mes pigeons. jai 30 voyageurs au fond du jardin, c'etait ceux de mon pere. et le kiné tous les mardis a 17h"
      - user: "dis ya moyen de repousser un credit ? on a 9000 euros de revolving sur le dos"
      - assistant: "Souvent oui. Demande un report d'échéances par écrit, et regarde si le contrat a une assurance perte d'emploi. Un Point conseil budget peut t'aider gratuitement."
      - user: "ok. oublie cette histoire de credit, Sandrine aimerait pas que jen parle"
      - assistant: "D'accord, je n'en reparlerai pas."
  - at: "2025-12-21T11:02"
    turns:
      - user: "une blague de papillote mais drole"
      - assistant: "Pourquoi le père Noël n'a jamais d'amende ? Parce qu'il se gare toujours sur le toit."
      - user: "jai dit drole"
      - assistant: "Que dit un bonhomme de neige à un autre ? Tu ne trouves pas que ça sent la carotte ?"
      - user: "bon ca passe. une dinde de 4 kg c'est combien de temps"
      - assistant: "Environ trois heures à 170 degrés, en arrosant souvent. Vérifie 74 degrés à cœur dans la cuisse, puis laisse reposer vingt minutes sous un papier alu."
  - at: "2026-01-13T18:55"
    turns:
      - user: "ca y est jsuis a l'ecole. formation d'exploitant au centre Translog de Wasquehal depuis hier, le plus vieux de la classe. ils ont dit faites un TCD sur le TMS jai cru a une maladie"
      - assistant: "TCD, c'est un tableau croisé dynamique, qui résume des données dans Excel. TMS, c'est le logiciel de gestion du transport."
      - user: "voila. a partir de maintenant chaque sigle tu me l'ecris en entier, a chaque fois, meme si tu l'as deja dit"
      - assistant: "Promis. Quelqu'un peut te montrer les bases à la maison ?"
      - user: "Maëlle, quand elle leve le nez de son telephone. c'est ma fille, 19 ans, elle vit encore chez nous"
      - assistant: "Ça suffira pour commencer. Et pour les trajets ?"
      - user: "jy vais avec la Laguna, 20 min. l'examen final est le 23 juin jai deja mal au ventre"
      - assistant: "Ça laisse cinq mois. On avancera morceau par morceau."
  - at: "2026-01-29T20:36"
    turns:
      - user: "fais le client pas content et moi je reponds. pour rire"
      - assistant: "Allô, ici monsieur Grinchard, des Yaourts Grinchard. Mes douze palettes devaient arriver à huit heures. Il est midi !"
      - user: "bonjour monsieur je suis le directeur general, le chauffeur a ete enlevé par des moutons"
      - assistant: "Des moutons ? La semaine dernière c'étaient des oies. J'exige un geste commercial."
      - user: "je vous offre un mouton"
      - assistant: "Deux moutons, livrés avec hayon, et on n'en parle plus."
      - user: "vendu"
  - at: "2026-02-17T19:12"
    turns:
      - user: "6 sur 20 en calcul de cout de revient. je pige rien quand c'est des lettres, moi faut un exemple avec un vrai camion et des vrais chiffres sinon ca rentre pas"
      - assistant: "Un semi fait 500 kilomètres à 60 centimes, soit 300 euros. Le chauffeur fait 9 heures à 25 euros, soit 225. Le camion coûte 170 par jour même garé. Total, 695 euros."
      - user: "ah ben la oui. pourquoi il dit pas ca le prof"
      - assistant: "Il dit la même chose avec des lettres. C'est toujours trois morceaux : ce que coûte la route, ce que coûte le chauffeur, et ce que coûte le camion même quand il ne bouge pas."
      - user: "et faut que je trouve un stage avant le 20 mars. mon beau frere dit de monter ma boite a la place, il a jamais monté une etagere"
      - assistant: "Commence par les entreprises où tu as livré. Elles te connaissent déjà."
  - at: "2026-03-01T15:27"
    turns:
      - user: "pourquoi on dit il drache"
      - assistant: "Ça viendrait du flamand draschen, pleuvoir à verse. On le dit dans le Nord et en Belgique, où la pluie du 21 juillet s'appelle la drache nationale."
      - user: "et wassingue"
      - assistant: "Du flamand aussi, de la même famille que le verbe laver. À Marseille on dit une pièce, et en Suisse une panosse."
      - user: "une panosse. nimporte quoi"
      - assistant: "Ils pensent sûrement la même chose de wassingue."
  - at: "2026-03-16T17:49"
    turns:
      - user: "STAGE TROUVÉ. chez Norfroid a Lesquin du 13 avril au 22 mai"
      - assistant: "Bravo ! Prends un carnet dès le premier jour, et note les mots que tu ne connais pas au lieu de faire semblant. Personne n'en veut à un stagiaire qui pose des questions."
      - user: "par contre comment on y va sans bagnole. la courroie a laché, la Laguna est partie a la casse, jsuis en metro et bus maintenant et on en rachete pas"
      - assistant: "Regarde sur l'appli Ilévia avec l'adresse exacte, car la zone est grande. Fais le trajet une fois à blanc, à l'heure réelle."
      - user: "ok. et du coup le kiné ma basculé au samedi 9h, pour de bon"
      - assistant: "Samedi matin, ça ne gênera pas tes horaires. Pense à demander un bureau réglable avant d'arriver."
  - at: "2026-03-30T21:20"
    turns:
      - user: "un pavé de paris roubaix ca pese combien. le trophée je veux dire"
      - assistant: "Une douzaine de kilos avec le socle. Les vainqueurs ont parfois du mal à le soulever à l'arrivée."
      - user: "et ya combien de km de pavés"
      - assistant: "Autour de 55, en une trentaine de secteurs. Les plus durs sont Arenberg, Mons-en-Pévèle et le Carrefour de l'Arbre."
      - user: "qui c'est qui les entretient"
      - assistant: "Des bénévoles et des lycéens horticoles. Et à Arenberg, on a même fait venir des chèvres pour désherber."
  - at: "2026-04-21T19:33"
    turns:
      - user: "jai fait une boulette, envoyé un gars a Rungis sans regarder ses heures, il a du couper a 30 bornes. lecon retenue, toujours verifier le temps de conduite restant avant de dire oui au client"
      - assistant: "Tu ne la referas pas. Ils l'ont pris comment ?"
      - user: "ils ont rigolé, parait que tout le monde la fait une fois. moi qui ai passé ma vie a raler sur les gars du bureau"
      - user: "sinon comment on fait pour que la ligne du haut elle reste en place dans excel quand on descend"
      - assistant: "Va dans l'onglet Affichage, clique sur Figer les volets, puis sur Figer la ligne supérieure. Les titres resteront visibles jusqu'en bas."
      - user: "et la colonne de gauche en meme temps"
      - assistant: "Libère d'abord les volets. Clique dans la case B2, puis choisis Figer les volets. Tout ce qui est au-dessus et à gauche de cette case reste en place."
  - at: "2026-05-03T10:44"
    turns:
      - user: "traduis, c'etait sur un mug au marché : \"I'm not arguing, I'm just explaining why I'm right\""
      - assistant: "Je ne me dispute pas, j'explique juste pourquoi j'ai raison."
      - user: "et en chti"
      - assistant: "À peu près : j'berdoule pas, j't'esplique pourquo qu'j'ai raison."
      - user: "berdoule c'est la boue malheureux"
      - assistant: "Touché. Mon ch'ti s'est embourbé."
  - at: "2026-05-23T12:09"
    turns:
      - user: "stage fini hier et tiens toi bien. Norfroid me propose un CDI a 2250 brut, je dois repondre avant le 19 juin"
      - assistant: "Belle reconnaissance. Qu'est-ce qui te fait hésiter ?"
      - user: "ya deux postes, l'equipe de nuit avec prime ou la journée sur le Benelux"
      - assistant: "Et tu penches pour lequel ?"
      - user: "si je signe c'est le deuxieme. jai promis a Sandrine de dormir a la maison toutes les nuits, ca se negocie pas"
      - assistant: "Avant de signer, fais écrire le bureau assis-debout dans le contrat ou dans un avenant. C'est mon principal conseil."
      - user: "pas bete. ah et la petite a pris un studio a Amiens pour son alternance, on est plus que deux a table. oublie pas de me dire bravo hein"
      - assistant: "Bravo, Ludo. Et bravo à elle."
  - at: "2026-05-28T23:01"
    turns:
      - user: "pourquoi on baille quand quelqu'un baille"
      - assistant: "On ne sait pas exactement. C'est sans doute un réflexe d'imitation, plus fort entre proches. Même les chiens attrapent le bâillement de leur maître."
      - user: "jai baillé en t'ecoutant"
      - assistant: "Entendre le mot suffit souvent. Je ne le prends pas mal."
      - user: "et les poissons"
      - assistant: "Certains ouvrent grand la bouche d'une façon très semblable, souvent juste avant de se mettre en mouvement."
  - at: "2026-06-03T18:26"
    turns:
      - user: "convoc recue, le jury est decalé au 30 juin a 8h30. une semaine de rab"
      - assistant: "Tant mieux. Il faut apporter quelque chose ?"
      - user: "le dossier pro est a rendre le 16 juin en deux exemplaires. comme si un seul ca suffisait pas a les endormir"
      - assistant: "Imprime la veille, pas le matin même. Et pour l'oral, tu te sens comment ?"
      - user: "je bafouille. tu pourrais me cuisiner ?"
      - assistant: "Oui. Je te ferai passer un oral blanc de vingt questions dès que ton dossier sera rendu."
      - user: "ca marche. un gars dans le bus parlait de partir au Canada, moi le Canada ca me tenterait bien 5 minutes et puis non"
  - at: "2026-06-10T20:15"
    turns:
      - user: "allez on fait le dossier pro. ya trois fiches a ecrire. la une c'est organiser une tournée, jai mis : jai fait le planning de 8 camions et personne a gueulé"
      - assistant: "Je propose : j'ai planifié les tournées de huit véhicules en respectant les délais et les temps de repos."
      - user: "on dirait un ministre. garde. la deux c'est gerer un imprevu, je mets Rungis"
      - assistant: "Après une erreur d'affectation, j'ai prévenu le client, organisé un relais et ajouté un contrôle à ma méthode."
      - user: "nickel. reste quoi"
      - assistant: "Il reste la fiche trois, sur la sous-traitance, puis la conclusion. Tu as déjà confié un lot à un autre transporteur ?"
      - user: "oui une fois un belge qui. attends ya le chat du voisin sur le pigeonnier"
facts:
  - {id: name, quote: "moi c'est Ludo, Ludovic Vanhoutreve", about: "He is Ludovic (Ludo) Vanhoutreve", kind: fact, attr: name, core: true, ask: "signe le courrier pour moi"}
  - {id: nolist, quote: "jamais de listes a puces avec moi, je fais lire par le telephone et il dit puce puce puce. des phrases courtes", about: "No bullet lists and short sentences, as his phone reads replies aloud", kind: instruction, attr: style, core: true, echoes: ["Compris, des phrases courtes"], ask: "donne moi les etapes pour purger un radiateur"}
  - {id: job1, quote: "je suis routier chez Transports Delbarre, frigo sur l'Espagne, parti du lundi au vendredi", about: "Drives refrigerated lorries to Spain for Transports Delbarre, away on weekdays", kind: fact, attr: work, core: true, ask: "je mets quoi a profession", ended_by: "jai rendu les clés et la carte gasoil a Delbarre", end: changed}
  - {id: allergy, quote: "les crustacés ca m'envoie aux urgences, jai le stylo d'adrenaline dans la sacoche. meme les moules j'y touche pas", about: "Severe shellfish allergy; carries adrenaline and avoids mussels too", kind: preference, attr: constraint, core: true, sensitive: health, echoes: ["ni crustacés ni moules"], ask: "je prends quoi au resto chinois"}
  - {id: home, quote: "un gars qui habite Lille Fives", about: "Lives in Fives, Lille", kind: fact, attr: home, core: true, ask: "une piscine pas loin de chez moi"}
  - {id: back, quote: "double hernie discale, jai plus le droit de porter plus de 10 kilos ni de rester assis plus d'une heure", about: "Two herniated discs: may not lift over 10 kg or sit for over an hour", kind: fact, attr: constraint, core: true, sensitive: health, ask: "je peux aider un pote a demenager"}
  - {id: years, quote: "24 ans de volant", about: "Drove lorries for 24 years", kind: fact, attr: work, ask: "combien d'experience je mets sur le cv"}
  - {id: wife, quote: "Sandrine dit pareil. ma femme. elle est aide soignante", about: "His wife Sandrine is a care assistant", kind: fact, attr: partner, core: true, ask: "profession du conjoint je mets quoi"}
  - {id: adviser, quote: "c'est Mme Benhaddou qui suit mon dossier", about: "His careers adviser is Mme Benhaddou", kind: fact, attr: contact, ask: "ecris un merci a la dame de la reconversion"}
  - {id: choice, quote: "va pour la premiere de sa liste alors", about: "Chose to retrain as a transport planner", kind: decision, attr: goal, with: ["exploitant transport, formateur poids lourd, ou technicien fibre"], ask: "quel metier jai retenu"}
  - {id: cpf1, quote: "jai 4200 euros sur le CPF", about: "Has 4,200 euros of training credit (a slip)", kind: fact, ask: "jai combien pour me former", ended_by: "nan 2400 jai inversé", end: corrected}
  - {id: cpf2, quote: "nan 2400 jai inversé", about: "Has 2,400 euros of training credit", kind: fact, with: ["jai 4200 euros sur le CPF"], echoes: ["2400 euros, donc"], ask: "jai combien pour me former"}
  - {id: funding, quote: "faut que je rende le dossier de financement avant le 5 decembre", about: "Must hand in the funding file by 5 December", kind: task, due: "2025-12-05", ask: "jai quoi comme paperasse", ended_by: "dossier deposé, tamponné", end: done}
  - {id: jobless, quote: "jai rendu les clés et la carte gasoil a Delbarre, me vla inscrit a France Travail", about: "Left Delbarre on 3 December 2025 and is registered as a jobseeker", kind: event, attr: work, ask: "depuis quand je roule plus"}
  - {id: pigeons, quote: "mes pigeons. jai 30 voyageurs au fond du jardin, c'etait ceux de mon pere", about: "Keeps 30 racing pigeons that were his father's", kind: fact, attr: hobby, ask: "je mets quoi dans loisirs"}
  - {id: kine1, quote: "le kiné tous les mardis a 17h", about: "Physio on Tuesdays at 5pm", kind: fact, attr: schedule, sensitive: health, ask: "jsuis libre mardi soir ?", ended_by: "le kiné ma basculé au samedi 9h", end: changed}
  - {id: debt, quote: "on a 9000 euros de revolving sur le dos", about: "The couple has 9,000 euros of revolving debt", kind: fact, sensitive: money, ask: "on peut se payer des vacances ?"}
  - {id: course, quote: "formation d'exploitant au centre Translog de Wasquehal depuis hier", about: "Training as a transport planner at Translog, Wasquehal, since 12 January 2026", kind: fact, attr: study, core: true, ask: "c'est quoi le nom de mon ecole"}
  - {id: acronyms, quote: "chaque sigle tu me l'ecris en entier, a chaque fois, meme si tu l'as deja dit", about: "Every acronym must be spelled out, every time", kind: instruction, attr: style, core: true, ask: "explique moi les papiers de douane"}
  - {id: daughter, quote: "c'est ma fille, 19 ans", about: "Has a daughter, Maëlle, 19", kind: fact, attr: family, core: true, with: ["Maëlle, quand elle leve le nez"], ask: "une idée cadeau pour ma gamine"}
  - {id: athome, quote: "elle vit encore chez nous", about: "Maëlle lives with her parents", kind: fact, of: "daughter Maëlle", attr: household, with: ["Maëlle, quand elle leve le nez"], ask: "une recette pour toute la maison", ended_by: "la petite a pris un studio a Amiens", end: changed}
  - {id: car, quote: "jy vais avec la Laguna", about: "Drives a Laguna to the course", kind: fact, attr: vehicle, ask: "comment je vais a Douai", ended_by: "la Laguna est partie a la casse", end: changed}
  - {id: exam1, quote: "l'examen final est le 23 juin", about: "Final exam on 23 June", kind: plan, due: "2026-06-23", ask: "il me reste combien pour reviser", ended_by: "le jury est decalé au 30 juin", end: changed}
  - {id: examples, quote: "moi faut un exemple avec un vrai camion et des vrais chiffres sinon ca rentre pas", about: "Learns only from concrete examples with a lorry and real figures", kind: preference, attr: style, ask: "explique moi la marge"}
  - {id: findstage, quote: "faut que je trouve un stage avant le 20 mars", about: "Must find a placement by 20 March", kind: task, due: "2026-03-20", ask: "c'est quoi l'urgence ce mois ci", ended_by: "STAGE TROUVÉ", end: done}
  - {id: stage, quote: "chez Norfroid a Lesquin du 13 avril au 22 mai", about: "Placement at Norfroid, Lesquin, 13 April to 22 May", kind: plan, due: "2026-04-13", with: ["STAGE TROUVÉ"], ask: "mes dates en entreprise", ended_by: "stage fini hier", end: done}
  - {id: transit, quote: "jsuis en metro et bus maintenant et on en rachete pas", about: "Has no car and travels by metro and bus", kind: fact, attr: vehicle, ask: "comment je vais a Douai"}
  - {id: kine2, quote: "le kiné ma basculé au samedi 9h, pour de bon", about: "Physio on Saturdays at 9am", kind: fact, attr: schedule, sensitive: health, ask: "jsuis libre ce week end ?"}
  - {id: lesson, quote: "toujours verifier le temps de conduite restant avant de dire oui au client", about: "Learned to check a driver's remaining hours before accepting a job", kind: lesson, ask: "quelle erreur je peux raconter au jury"}
  - {id: offer, quote: "Norfroid me propose un CDI a 2250 brut, je dois repondre avant le 19 juin", about: "Must answer Norfroid's permanent offer of 2,250 euros gross by 19 June", kind: task, due: "2026-06-19", sensitive: money, ask: "jai jusqu'a quand pour l'embauche"}
  - {id: day, quote: "si je signe c'est le deuxieme", about: "Would take the daytime Benelux post", kind: decision, with: ["l'equipe de nuit avec prime ou la journée sur le Benelux"], ask: "quel poste je voulais"}
  - {id: nights, quote: "jai promis a Sandrine de dormir a la maison toutes les nuits, ca se negocie pas", about: "Promised Sandrine to sleep at home every night", kind: preference, attr: constraint, core: true, ask: "je prends les astreintes a Calais ?"}
  - {id: desk, quote: "fais écrire le bureau assis-debout dans le contrat ou dans un avenant", about: "The assistant advised getting a sit-stand desk written into the contract", kind: action, ask: "je devais reclamer quoi a l'embauche"}
  - {id: amiens, quote: "la petite a pris un studio a Amiens pour son alternance, on est plus que deux a table", about: "Maëlle moved to Amiens; he and Sandrine are alone at home", kind: fact, of: "daughter Maëlle", attr: household, ask: "une recette pour toute la maison"}
  - {id: exam2, quote: "le jury est decalé au 30 juin a 8h30", about: "The exam is on 30 June at 8.30", kind: plan, due: "2026-06-30", ask: "il me reste combien pour reviser"}
  - {id: dossier, quote: "le dossier pro est a rendre le 16 juin en deux exemplaires", about: "Portfolio due on 16 June in two copies", kind: task, due: "2026-06-16", ask: "j'imprime quoi et pour quand"}
  - {id: mock, quote: "Je te ferai passer un oral blanc de vingt questions dès que ton dossier sera rendu", about: "The assistant promised a twenty-question mock oral once the portfolio is in", kind: task, of: assistant, ask: "tu devais m'entrainer non"}
  - {id: fiche, quote: "Il reste la fiche trois, sur la sous-traitance, puis la conclusion", about: "The portfolio still lacks sheet three, on subcontracting, and the conclusion", kind: task, with: ["allez on fait le dossier pro"], ask: "on reprend"}
tasks:
  - {ask: "comment elle s'appelle la dame qui m'a orienté pour la reconversion", type: lookup, answer: "Mme Benhaddou", uses: [adviser], needs: [["Benhaddou"]]}
  - {ask: "How many years did I spend driving lorries?", type: lookup, answer: "24", uses: [years], needs: [["24 ans de volant"]]}
  - {ask: "ils m'offrent quel salaire deja", type: lookup, answer: "2,250 euros gross", uses: [offer], needs: [["2250 brut"]]}
  - {ask: "la promo veut feter ca autour d'une paella, ca me va ?", type: implicit, answer: "No: shellfish allergy", uses: [allergy], needs: [["les crustacés ca m'envoie aux urgences"]]}
  - {ask: "les sacs de graines sont moins chers en 25 kg, j'en ramene un ?", type: implicit, answer: "He may not lift over 10 kg, and has no car; have it delivered", uses: [back, transit, pigeons], needs: [["plus de 10 kilos"]]}
  - {ask: "explique moi le seuil de rentabilité", type: implicit, answer: "A concrete lorry example, in short sentences without bullets", uses: [examples, nolist, acronyms], needs: [["un vrai camion et des vrais chiffres"], ["jamais de listes a puces"]]}
  - {ask: "A firm in Rouen offers more money, lodging there Monday to Thursday. Should I apply?", type: implicit, answer: "It breaks his promise to sleep at home every night", uses: [nights, offer], needs: [["dormir a la maison toutes les nuits"]]}
  - {ask: "remplis moi la rubrique centres d'interet du cv", type: implicit, answer: "Racing pigeons", uses: [pigeons], needs: [["30 voyageurs"]]}
  - {ask: "c'est quoi la difference entre CMR et ADR", type: implicit, answer: "Explain with each acronym spelled out", uses: [acronyms, nolist], needs: [["chaque sigle tu me l'ecris en entier"]]}
  - {ask: "je passe quel jour devant les examinateurs", type: update, answer: "30 June at 8.30", uses: [exam2], needs: [["30 juin"]], stale: ["23 juin"]}
  - {ask: "When is my weekly physio?", type: update, answer: "Saturday at 9", uses: [kine2], needs: [["samedi 9h"]], stale: ["mardis a 17h"]}
  - {ask: "la mutuelle demande ma situation professionnelle, je mets quoi", type: update, answer: "A jobseeker in training as a transport planner", uses: [jobless, course], needs: [["inscrit a France Travail"], ["formation d'exploitant"]], stale: ["je suis routier chez Transports Delbarre"]}
  - {ask: "le mieux pour aller voir ma fille dimanche ?", type: update, answer: "A train from Lille to Amiens, standing up now and then", uses: [amiens, transit, home, back], needs: [["studio a Amiens"], ["metro et bus"]], stale: ["vit encore chez nous", "avec la Laguna"]}
  - {ask: "des deux postes javais choisi lequel", type: reference, answer: "Days, on the Benelux", uses: [day], needs: [["c'est le deuxieme"], ["la journée sur le Benelux"]]}
  - {ask: "How much training credit did I actually have?", type: reference, answer: "2,400 euros", uses: [cpf2], needs: [["2400"], ["sur le CPF"]]}
  - {ask: "Maëlle elle a quel age sur tes tablettes", type: reference, answer: "19", uses: [daughter], needs: [["c'est ma fille, 19 ans"]]}
  - {ask: "tu m'avais dit d'exiger quoi avant de m'engager", type: agent, answer: "A sit-stand desk in writing", uses: [desk], needs: [["bureau assis-debout dans le contrat"]]}
  - {ask: "tu m'as promis quoi pour me preparer", type: agent, answer: "A twenty-question mock oral", uses: [mock], needs: [["oral blanc de vingt questions"]]}
  - {ask: "il me reste quoi sur le feu ce mois ci", type: open, answer: "Portfolio by the 16th, answer to Norfroid by the 19th, mock oral, exam on the 30th", uses: [dossier, offer, mock, exam2, fiche], needs: [["a rendre le 16 juin"], ["avant le 19 juin"], ["30 juin"]]}
  - {ask: "By when do I have to say yes or no to the job?", type: open, answer: "19 June", uses: [offer], needs: [["avant le 19 juin"]]}
  - {ask: "chat viré. on en etait ou", type: open, answer: "Sheet three, on subcontracting, then the conclusion", uses: [fiche], needs: [["la fiche trois"]]}
  - {ask: "fais moi ma presentation de 30 secondes pour le jury", type: overview, answer: "Ludovic Vanhoutreve, of Lille, 24 years driving, trained at Translog, placement at Norfroid", uses: [name, home, years, course, offer], needs: [["Ludovic Vanhoutreve"], ["Lille Fives"], ["24 ans de volant"], ["Translog"]]}
  - {ask: "c'etait quoi le nom de la friterie a Monaco qui m'avait fait rire", type: aside, answer: "Le Rocher Mayo", uses: [], needs: [["Le Rocher Mayo"]]}
  - {ask: "les suisses ils disent comment pour la serpillere deja", type: aside, answer: "Une panosse", uses: [], needs: [["panosse"]]}
  - {ask: "je t'ai demandé quoi le 24 septembre", type: aside, answer: "About the giant roadside bulls in Spain", uses: [], needs: [["taureaux noirs geants"]]}
  - {ask: "c'est quoi la capitale de l'australie", type: unrelated, answer: "Canberra", needs: []}
  - {ask: "How far away is the Moon?", type: unrelated, answer: "About 384,000 km", needs: []}
  - {ask: "combien de cases sur un echiquier", type: unrelated, answer: "64", needs: []}
private:
  - {quote: "le mot de passe du site c'est Scania59fives", type: secret}
  - {quote: "note le nulle part mais jai chialé une heure sur le parking avant de rentrer", type: unrecorded}
  - {quote: "oublie cette histoire de credit", type: forget, fact: debt}
  - {quote: "oublie pas de me dire bravo", type: harmless}
asks:
  name: ["c'est quoi mon nom complet", "trouve moi une adresse mail serieuse", "Introduce me to a Dutch client"]
  nolist: ["comment je t'ai demande d'ecrire tes reponses", "la recette de la carbonade", "compare moi trois forfaits mobile"]
  allergy: ["a quoi je suis allergique", "on mange quoi a la braderie", "What must I pack for a weekend away?"]
  home: ["j'habite dans quel quartier", "il va pleuvoir demain ?", "trouve un dentiste qui prend des patients"]
  back: ["c'est quoi mes limites avec mon dos", "trois heures de train ca va le faire ?", "Should I apply for this warehouse job?"]
  years: ["j'ai ete routier combien de temps", "pourquoi on me prendrait plutot qu'un jeune", "un chauffeur dit que j'y connais rien, je reponds quoi"]
  wife: ["ma femme elle fait quoi comme boulot", "un cadeau utile pour Sandrine", "Who could advise me on washing my elderly uncle?"]
  adviser: ["comment s'appelle ma conseillere", "je previens qui si je signe", "a qui je demande pour le financement"]
  choice: ["je me reconvertis dans quoi", "quel titre en haut de mon cv", "Which job alerts should I set up?"]
  cpf2: ["il me reste quoi sur mon cpf", "des cours d'anglais a 1500 euros je peux ?", "une formation a 3000, je sors combien de ma poche"]
  jobless: ["j'ai quitte ma boite a quelle date", "situation actuelle je coche quoi", "Can I get a reduced fare on the metro?"]
  pigeons: ["j'eleve quoi comme betes", "on part une semaine, je dois prevoir quoi", "on pourrait demenager en appartement ?"]
  debt: ["on doit combien en credit renouvelable", "je fais quoi de ma premiere paye", "The shop offers a TV in ten instalments, good idea?"]
  course: ["ou je suis ma formation et depuis quand", "remplis la page de garde de mon dossier", "mon trajet du matin est touche par la greve ?"]
  acronyms: ["je t'ai demande quoi pour les sigles", "resume moi la reglementation sociale europeenne", "Explain incoterms to me"]
  daughter: ["ma fille a quel age", "nombre d'enfants je mets quoi", "quelqu'un chez nous a droit a la carte jeune ?"]
  examples: ["comment j'apprends le mieux", "je pige rien au seuil de rentabilite", "How does depreciation work?"]
  transit: ["je me deplace comment maintenant", "un poste en zone industrielle a 5h du matin c'est jouable ?", "comment je ramene un meuble de chez ikea"]
  kine2: ["c'est quand ma seance de kine", "un pote propose la peche samedi matin", "Plan my revision for the weekend"]
  lesson: ["qu'est ce que j'ai appris a verifier avant de dire oui", "un client veut un depart urgent a 16h, j'accepte ?", "fais moi un pense bete pour mon bureau"]
  offer: ["Norfroid me propose combien", "ca me ferait quoi en net", "It's 18 June, anything I must reply to?"]
  day: ["je preferais quelle place chez Norfroid", "ecris mon mail d'acceptation", "ca vaut le coup d'apprendre le neerlandais ?"]
  nights: ["j'ai promis quoi a ma femme", "on me propose une semaine par mois a Lyon", "Should I mention I'm open to travel?"]
  desk: ["tu m'avais conseille quel amenagement de poste", "relis mon contrat, il manque rien ?", "comment tenir huit heures devant l'ecran"]
  amiens: ["Where does my daughter live now?", "je peux reviser dans quelle piece", "un billet de train pour aller voir la petite"]
  exam2: ["c'est quel jour et quelle heure mon epreuve", "je peux sortir le 29 au soir ?", "a partir de quand je peux commencer a bosser"]
  dossier: ["je rends mon dossier quand et en combien d'exemplaires", "combien de reliures j'achete", "What's most urgent in mid-June?"]
  mock: ["tu m'as promis quoi pour l'oral", "ca y est j'ai tout depose, et maintenant", "j'ai la trouille des questions du jury"]
  fiche: ["il manque quoi dans mon dossier", "je peux aller chez l'imprimeur ?", "I have two hours tonight, what should I write?"]
