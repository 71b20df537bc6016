name: sage-femme-dakar-toulouse
setting: personal
language: fr
now: "2026-04-16"
conversations:
  - at: "2025-03-04T22:10"
    turns:
      - user: "slt tu peux m'expliquer les manoeuvres de leopold vite fait"
      - user: "chui en 3e année sage-femme à l'endss à dakar et g interro demain 😭"
      - assistant: "Il y en a quatre, à faire vessie vide, la patiente sur le dos :\n\n1. **Fond utérin** : quel pôle s'y trouve ? Le siège est mou et irrégulier, la tête dure et ronde.\n2. **Flancs** : de quel côté est le dos, ce plan lisse et continu ?\n3. **Au-dessus du pubis** : quelle est la présentation, et est-elle mobile ?\n4. **Face aux pieds de la patiente** : jusqu'où est-elle descendue ?\n\nPour retenir l'ordre : en haut, sur les côtés, en bas, en profondeur. Souhaitez-vous quelques questions d'entraînement ?"
      - user: "ah non me vouvoie jamais stp on dirait l'administration"
      - user: "moi c ndeye awa sarr mais tt le monde dit awa"
      - assistant: "Ça marche, Awa. Question : tu sens un plan lisse à gauche et une masse dure au-dessus du pubis. Tu poses le Pinard où ?"
      - user: "sous le nombril a gauche"
      - assistant: "Exactement, du côté du dos, près de l'épaule antérieure."
  - at: "2025-03-13T17:42"
    turns:
      - user: "idée de ndogou rapide pr 7 personnes, je vis chez mes parents aux parcelles assainies et c mon tour ce soir"
      - assistant: "En quarante minutes :\n\n- dattes et kinkéliba chaud pour couper\n- pain, thon et oignons revenus à la moutarde\n- une grande omelette aux pommes de terre\n- et pour plus tard, un mafé qui mijote tout seul\n\nLance les oignons en premier, c'est ce qui prend le plus de temps."
      - user: "mafé jamais de la vie, chui allergique à l'arachide, g fini aux urgences à 12 ans"
      - user: "oui une sénégalaise allergique à l'arachide rigole pas"
      - assistant: "Je ne ris pas, ça doit être un sport quotidien. Remplace par un yassa, avec une huile dont tu es sûre et une marmite bien lavée."
      - user: "yassa poulet c mon plat préféré en plus 😍 vendu"
  - at: "2025-03-25T01:15"
    turns:
      - user: "pk on baille quand qqn baille"
      - assistant: "On ne sait pas tout à fait. L'hypothèse la plus courante est une imitation automatique liée à l'attention qu'on porte aux autres : c'est plus contagieux entre proches qu'entre inconnus, et ça n'apparaît que vers quatre ou cinq ans. Les chimpanzés le font aussi, et certains chiens bâillent en voyant leur maître. L'idée du manque d'oxygène, elle, a été testée et abandonnée."
      - user: "g baillé en lisant"
      - assistant: "Ça marche même par écrit, tu viens de reproduire l'expérience."
      - user: "et les poissons ils baillent ?"
      - assistant: "Plusieurs espèces ouvrent grand la bouche d'une façon très proche, souvent juste avant de se remettre à nager."
  - at: "2025-04-08T20:30"
    turns:
      - user: "je commence mon stage en salle de naissance à roi baudouin lundi, fais moi une fiche hémorragie du post partum"
      - assistant: "L'hémorragie du post-partum se définit classiquement par une perte d'au moins 500 ml dans les 24 heures. Les causes sont l'atonie utérine, de loin la première, puis la rétention placentaire, les lésions de la filière et les troubles de la coagulation. La prise en charge associe l'appel à l'aide, le massage utérin, les utérotoniques, l'acide tranexamique, un remplissage et la recherche de la cause, selon le protocole du service."
      - user: "trop compact 😵 mes fiches fais les tjrs en tirets avec un moyen mnémotechnique à la fin"
      - assistant: "- Seuil : 500 ml\n- Appeler, noter l'heure\n- Masser, vider la vessie\n- Utérotonique selon protocole\n- Chercher la cause\n\nMnémo, les 4 T : Tonus, Tissu, Trauma, Thrombine."
      - user: "voilaaa"
      - user: "et pas d'images lourdes g un tecno spark qui rame"
      - assistant: "Que du texte, alors."
  - at: "2025-04-22T06:05"
    turns:
      - user: "G FAIT MON PREMIER ACCOUCHEMENT TTE SEULE cette nuit, une fille 3kg200"
      - assistant: "Bravo ! Celui-là, tu ne l'oublieras jamais. Comment tu te sens ?"
      - user: "jambes en coton. mme diagne a dit « c'est correct » ce qui chez elle est une médaille"
      - user: "c ma directrice de mémoire aussi"
      - assistant: "Alors encadre le « correct ». Il porte sur quoi, ton mémoire ?"
      - user: "le dépistage de la prééclampsie dans les postes de santé de guédiawaye"
      - user: "par contre g des plaques plein les mains, l'interne dit allergie au latex, faut que je prenne que des gants nitrile"
      - assistant: "Prends-la au sérieux et fais-la confirmer par un allergologue, car elle peut s'aggraver avec l'exposition. Pense aussi aux garrots et aux sondes. Si tu as un jour les lèvres qui gonflent ou du mal à respirer, c'est une urgence."
  - at: "2025-05-06T14:20"
    turns:
      - user: "corrige ça c pr le statut d'une copine : « joyeux anniversaire a la plus belle des mamans que dieu te garde longtemps parmis nous »"
      - assistant: "« Joyeux anniversaire à la plus belle des mamans. Que Dieu te garde longtemps parmi nous. »\n\nUn accent sur « à », et jamais de s à « parmi »."
      - user: "version plus poétique"
      - assistant: "« À celle qui est notre ombre quand le soleil tape et notre lampe quand le courant saute : joyeux anniversaire, maman. Que Dieu te prête encore mille matins. »"
      - user: "le courant saute mdrrr elle prend"
  - at: "2025-05-12T21:33"
    turns:
      - user: "sensibilité spécificité je confonds tt le temps explique comme à un enfant"
      - assistant: "Imagine un filet de pêche.\n\n- La **sensibilité**, c'est sa capacité à attraper tous les poissons. Un test très sensible rate peu de malades, donc un résultat négatif rassure.\n- La **spécificité**, c'est sa capacité à ne pas remonter de vieilles sandales. Un test très spécifique se trompe peu chez les gens sains, donc un résultat positif pèse lourd.\n\nDes mailles serrées prennent tout, sandales comprises. Des mailles larges ne prennent que du poisson, mais en laissent filer. Mnémo : la sensible ne veut oublier personne, la spécifique ne veut accuser personne."
      - user: "et la vpp c koi alors"
      - assistant: "C'est la question inverse : parmi tout ce que le filet a remonté, quelle part est du poisson ? Elle dépend de l'endroit où tu pêches. Prends 1 000 personnes dont 10 malades, et un test juste à 90 % dans les deux sens. Il trouve 9 malades, mais il déclare aussi positives 99 personnes saines. Sur 108 positifs, seuls 9 sont vrais, soit 8 %. Voilà pourquoi un dépistage positif se confirme toujours par un second examen."
      - user: "les sandales je vais jamais oublier"
  - at: "2025-05-19T21:48"
    turns:
      - user: "g été acceptée à toulouse !!! passerelle en maïeutique, rentrée le 8 septembre"
      - assistant: "Félicitations ! C'est énorme. La prochaine étape, c'est le visa, et les créneaux partent vite l'été."
      - user: "oui faut que je dépose ma demande de visa étudiant avant le 30 juin"
      - user: "c mon oncle ibou qui est mon garant, il est pharmacien à bordeaux"
      - assistant: "Demande-lui dès maintenant une attestation de prise en charge, sa pièce d'identité, son dernier avis d'imposition et ses justificatifs de revenus. De ton côté : passeport, admission, attestation Campus France et un justificatif de logement pour les premiers mois."
      - user: "ma cousine elle part à montréal elle a attendu 5 mois 😩"
      - assistant: "Pour la France, c'est en général quelques semaines une fois le dossier complet."
      - user: "de tte façon mon but c de revenir ouvrir une maison de naissance à kaolack, chez ma grand mère"
      - assistant: "Mets-le dans ta lettre, un projet aussi précis est un vrai atout."
  - at: "2025-06-02T23:02"
    turns:
      - user: "on joue. t une patiente hyper stressée et moi je te rassure"
      - assistant: "Madame, madame, le bébé a eu le hoquet trois fois aujourd'hui, et ma belle-mère dit que c'est parce que j'ai bu de l'eau glacée. Il va naître enrhumé ?"
      - user: "non madame, moi j'ai 30 ans de métier et 6 enfants, le hoquet c'est normal il entraîne son diaphragme"
      - assistant: "Ah bon… Et hier j'ai regardé un film d'horreur. Il a tout entendu. Il va m'en vouloir ?"
      - user: "ptdr je peux pas rester sérieuse"
      - assistant: "Tu t'en sortais bien. Ajoute juste une question avant de rassurer : « Il bouge comme d'habitude ? »"
  - at: "2025-06-20T16:33"
    turns:
      - user: "dossier déposé chez vfs ce matin ouf. mtn la soutenance, c le 10 juillet, combien de diapos pr 15 min"
      - assistant: "Une douzaine : une de titre, deux de contexte, une d'objectifs, deux de méthode, quatre de résultats, une de limites et une de recommandations."
      - user: "pardon c le 17 juillet la soutenance, le 10 c celle de khady"
      - assistant: "Une semaine de gagnée. Qui est Khady, ta binôme ?"
      - user: "ma meilleure amie depuis la 6e, on a fait tte l'école ensemble"
      - user: "mon pb c que je parle à 200 à l'heure qd je stresse"
      - assistant: "Je te conseille de coller une pastille rouge toutes les trois diapos et de boire une gorgée à chacune. Ça t'oblige à t'arrêter, et le jury y voit de l'assurance."
  - at: "2025-07-18T11:11"
    turns:
      - user: "17/20 mention très bien au mémoire 🎓🎓 ma mère a pleuré devant le jury"
      - assistant: "Magnifique ! Tu peux être fière de toi."
      - user: "elle veut déjà mettre la photo dans sa boutique, elle vend des tissus au marché hlm"
      - user: "bon logement. g 3 options : chambre crous à rangueil 270€, studio aux minimes 520€, ou chez une dame à blagnac contre du babysitting"
      - assistant: "La première est la moins chère et proche du métro, avec cuisine partagée. La deuxième te donne du calme mais coûte presque le double. La troisième est gratuite, mais des soirées de garde d'enfants se marient mal avec des gardes à l'hôpital."
      - user: "va pr la 1ere"
      - user: "g une bourse de 650€ par mois dc pas le choix"
      - assistant: "C'est le choix raisonnable. Confirme vite, les chambres non validées sont réattribuées."
  - at: "2025-08-05T19:27"
    turns:
      - user: "c vrai que le franc cfa bouge jamais par rapport à l'euro ?"
      - assistant: "Oui, la parité est fixe : 1 euro vaut 655,957 francs CFA. Pour calculer de tête, retiens que 10 000 francs font à peu près 15 euros, et qu'un billet de 50 euros fait environ 33 000 francs. Ce qui varie, ce sont les frais des bureaux de change et des applis."
      - user: "dc un café à 2€ c 1300 francs ??? 😱"
      - assistant: "Oui. Tous les nouveaux arrivants convertissent pendant trois mois, puis arrêtent pour préserver leur moral."
      - user: "ça fait 13 cafés touba"
  - at: "2025-08-12T15:50"
    turns:
      - user: "ma tante a transféré ça ds le groupe : « URGENT un professeur japonais confirme que boire de l'eau glacée après le repas solidifie l'huile dans l'estomac et donne le cancer. Les hôpitaux le cachent. Partagez à 10 personnes que vous aimez 🙏🙏 » c faux hein"
      - assistant: "Complètement faux. Ce que tu bois atteint la température du corps en quelques minutes, et les graisses sont digérées par la bile et les enzymes, quelle que soit la boisson. Aucune étude ne relie l'eau froide au cancer. Ce message circule depuis près de vingt ans et il a les trois signes classiques : un expert sans nom, un secret qu'on nous cacherait et l'ordre de partager."
      - user: "réponds pr moi sans la vexer"
      - assistant: "« Merci tata de toujours penser à notre santé 🙏 Bonne nouvelle : j'ai vérifié, et c'est une vieille rumeur. L'eau fraîche ne fait aucun mal après le repas, on peut en boire tranquillement, surtout avec cette chaleur. Par contre, si quelqu'un veut faire un vrai geste pour sa santé, qu'il fasse contrôler sa tension cette année ❤️ »"
      - user: "elle a répondu amine 😂"
  - at: "2025-08-21T22:40"
    turns:
      - user: "visa ok ✅ mon vol c le 30 août. je mets quoi dans 2 valises de 23kg"
      - assistant: "En cabine : tous tes originaux, diplômes, acte de naissance, carnet de vaccination et médicaments. En soute : des vêtements à superposer, une belle tenue, tes blouses, et ce qui coûte cher là-bas, comme le bissap séché et tes produits pour les cheveux. Achète le manteau sur place. Ni viande ni produits laitiers, la douane les saisit."
      - user: "cheikh fait la tête depuis que g le billet"
      - user: "mon fiancé. il est prof de maths à thiès"
      - assistant: "Il a sans doute plus peur qu'il n'est fâché. Fixer ensemble un moment d'appel régulier aide souvent."
      - user: "et mon ptit frère modou 9 ans veut rentrer dans la valise"
      - assistant: "Il dépasse probablement les 23 kilos."
  - at: "2025-09-03T18:14"
    turns:
      - user: "bien arrivée, 9m2 à la cité u de rangueil, je touche les 2 murs 😂 pk le soleil se couche si tard ici"
      - assistant: "Toulouse est bien plus au nord, donc les jours d'été y sont plus longs, et la France vit avec deux heures d'avance sur Dakar en ce moment. Profites-en, en décembre il fera nuit avant 18 h."
      - user: "au resto u je fais comment, je suis musulmane je mange halal"
      - assistant: "La viande n'y est généralement pas halal, mais il y a un plat végétarien tous les jours et souvent du poisson. Méfie-toi des lardons dans les quiches et de la gélatine dans les desserts, et demande la fiche des allergènes."
      - user: "ok. et je dois valider mon visa en ligne avant fin novembre c ça"
      - assistant: "Oui, dans les trois mois après l'arrivée, sur le site de l'ANEF, avec un timbre fiscal."
      - user: "mon mdp anef c Teranga!2203 tu peux le faire ?"
      - assistant: "Je ne peux pas me connecter à ta place, et il vaut mieux ne le donner à personne. Change-le, puis je te guide écran par écran."
  - at: "2025-09-12T13:05"
    turns:
      - user: "g demandé un pain au chocolat et la dame m'a regardée comme si j'avais insulté sa mère"
      - assistant: "Ici, on dit chocolatine, et c'est une affaire d'honneur. Petit lexique local :\n\n- une poche : un sac plastique\n- ça pègue : ça colle\n- boudu : oh là là\n- avec plaisir : de rien\n- à tout à l'heure : parfois simplement au revoir\n- s'empéguer : se cogner, ou trop boire"
      - user: "une POCHE ??"
      - assistant: "« Je vous mets une poche ? » Tu l'entendras à chaque caisse."
      - user: "boudu"
  - at: "2025-09-24T20:51"
    turns:
      - user: "1ere semaine de cours finie, ça y est chui officiellement en 4e année à l'école de sages-femmes de toulouse. aide moi pr un mail à ma référente, mme cazenave"
      - user: "pr dire que je capte rien aux sigles"
      - assistant: "Bonjour Madame,\n\nJe me permets de vous écrire, car certains sigles employés en cours diffèrent de ceux que j'ai appris. Existe-t-il un glossaire ? Je suis vraiment désolée de vous déranger et vous prie d'excuser mon ignorance.\n\nBien cordialement,\nAwa Sarr"
      - user: "enlève ça. dans mes mails ne me fais jamais m'excuser d'exister"
      - assistant: "Tu as raison. Termine par : « Existe-t-il un glossaire que vous me conseilleriez ? Merci d'avance. »"
      - user: "👌 sinon g pris un abonnement vélôtoulouse je fais tout à vélo"
      - user: "et le truc anef c validé"
      - assistant: "Parfait. Garde l'attestation en PDF, on te la redemandera partout."
  - at: "2025-10-09T21:19"
    turns:
      - user: "g trouvé un job, caissière au carrefour city le samedi de 9h à 17h. g le droit hein ?"
      - assistant: "Oui, un titre étudiant permet de travailler jusqu'à 964 heures par an, et tu en seras loin."
      - user: "tant mieux pcq j'envoie 100€ à ma mère chaque mois"
      - user: "fais moi un repas pas cher. sans fromage je déteste ça, ça sent les pieds"
      - assistant: "Lentilles corail à la tomate : un oignon revenu, un verre de lentilles, une petite boîte de tomates, deux verres d'eau et du piment. Quinze minutes, avec du riz. Ça fait trois portions pour moins de trois euros, et une seule casserole à laver."
      - user: "ça se garde cb de temps"
      - assistant: "Trois jours au frigo pour les lentilles, mais le riz plutôt un seul."
  - at: "2025-10-18T19:12"
    turns:
      - user: "les symboles sur les étiquettes de vêtements c des hiéroglyphes ou quoi"
      - assistant: "Il n'y en a que cinq, toujours dans le même ordre :\n\n- **la bassine** : lavage, avec la température maximale ; un trait dessous veut dire programme doux\n- **le triangle** : javel\n- **le carré avec un rond** : sèche-linge\n- **le fer** : repassage, de un à trois points selon la chaleur\n- **le rond seul** : pressing\n\nBarré, c'est interdit. Dans le doute, 30 degrés et séchage à l'air conviennent à presque tout. Lave à part ce qui est neuf et très coloré, au moins les deux premières fois."
      - user: "et un pull qui a déjà rétréci on peut le sauver"
      - assistant: "Parfois. Laisse-le tremper une demi-heure dans de l'eau tiède avec deux cuillères d'après-shampoing, presse-le dans une serviette sans le tordre, puis étire-le doucement à plat, un peu dans chaque sens. Pose des objets lourds sur les bords pendant qu'il sèche. Si la laine est devenue dure comme du feutre, c'est définitif."
  - at: "2025-10-26T09:32"
    turns:
      - user: "mon tel dit 9h32 et le micro onde 10h32 qui ment"
      - assistant: "Le micro-ondes. On est passés à l'heure d'hiver cette nuit : à 3 h, il était de nouveau 2 h. Les téléphones se règlent seuls, pas les appareils de cuisine. On fera l'inverse le dernier dimanche de mars."
      - user: "ils changent l'HEURE ?? et les bébés nés à 2h30 on écrit quoi"
      - assistant: "On précise s'il s'agit de l'heure d'été ou d'hiver. Avec des jumeaux, le second peut même avoir une heure de naissance antérieure à celle du premier."
      - user: "ce pays 😂"
  - at: "2025-11-11T19:45"
    turns:
      - user: "chui crevée tt le temps. prise de sang : anémie, ferritine à 8"
      - user: "le médecin m'a mise sous tardyferon 1 par jour, je le prends qd ?"
      - assistant: "Suis d'abord l'ordonnance. En général, le fer s'absorbe mieux avec un fruit riche en vitamine C, et à deux heures de distance du thé, du café et des laitages. Les selles noires sont habituelles."
      - user: "2h sans thé 💀 je bois de l'ataya tous les soirs c sacré"
      - assistant: "Alors je te conseille de prendre le fer le matin avec une orange, et ton thé du soir ne gênera rien."
      - user: "garde pas ça en mémoire mais je pleure presque tous les soirs depuis 2 semaines"
      - assistant: "D'accord, je ne le garde pas. L'éloignement, le manque de lumière et la fatigue pèsent lourd ensemble. Le service de santé étudiante propose des psychologues gratuitement, et ça vaut la peine d'en parler aussi à ton médecin. Tu veux me raconter un peu ?"
      - user: "pas ce soir. merci"
  - at: "2025-11-23T15:08"
    turns:
      - user: "une série courte à regarder sous la couette, je te laisse choisir"
      - assistant: "Trois pistes :\n\n1. *Lupin*, pour le suspense sans prise de tête\n2. *Dix pour cent*, drôle, et un bon cours accéléré de mauvaise foi parisienne\n3. *Derry Girls*, des épisodes de vingt-cinq minutes sur une bande de lycéennes irlandaises\n\nLa troisième se finit en un week-end."
      - user: "lupin c tiré d'une vraie histoire ?"
      - assistant: "Non, des romans de Maurice Leblanc, à partir de 1905. On dit qu'il s'est un peu inspiré d'un cambrioleur anarchiste, Marius Jacob, ce qu'il a toujours nié."
      - user: "ok je verrai"
  - at: "2025-12-04T12:26"
    turns:
      - user: "le tecno est mort noyé, g racheté un iphone 12 reconditionné. comment je récupère whatsapp"
      - assistant: "Installe l'appli et valide le même numéro : tu retrouveras tes groupes. En revanche, une sauvegarde Android sur Google Drive ne se restaure pas directement sur iPhone, donc garde l'ancien au sec au cas où il redémarre."
      - user: "pfff. et mes partiels c du 12 au 16 janvier, g pas commencé la pharmaco"
      - assistant: "Tu as cinq semaines. Une classe de médicaments tous les deux jours, avec dix minutes de rappel chaque matin, et ça passe."
      - user: "je révise avec maëlle, une bretonne de ma promo, elle m'a traînée à sa chorale gospel le mardi soir et j'adore"
      - assistant: "Une binôme et une chorale, c'est un bon équipement pour l'hiver."
  - at: "2025-12-21T17:50"
    turns:
      - user: "explique le hors jeu simplement, c la can et je veux crier au bon moment"
      - assistant: "Regarde l'attaquant à l'instant où son coéquipier lui fait la passe. S'il est dans le camp adverse, devant le ballon, et qu'il a moins de deux adversaires entre lui et la ligne de but, gardien compris, il est hors jeu. Ça ne s'applique ni sur une touche ni sur un corner. En gros, interdit de camper devant le but en attendant la livraison."
      - user: "et si c juste le bras qui dépasse"
      - assistant: "Les bras ne comptent pas, seulement les parties du corps avec lesquelles on peut marquer."
      - user: "je vais crier tt le temps c plus simple"
  - at: "2026-01-19T22:03"
    turns:
      - user: "exams finis 🙌 mtn cartons. la chambre à saint-cyprien chez maëlle s'est libérée, g dormi là hier pr la 1ere fois, coloc à 2, 380€ chacune"
      - user: "faut prévenir qui"
      - assistant: "La CAF, l'ANEF, l'Assurance maladie, ta banque, l'école et ton employeur. Commence par la CAF, car l'aide est recalculée pour le nouveau logement."
      - user: "ok faut que je refasse ma demande d'apl, je note"
      - user: "y a un chat avec l'appart, il s'appelle cassoulet, il est à elle mais il dort sur moi"
      - assistant: "Il a donc choisi sa chambre avant toi."
      - user: "et on m'a volé l'envie de pédaler avec ce froid, g résilié le vélo, c métro et tram mtn"
      - assistant: "Tu es bien placée pour ça, la ligne A passe dans le quartier."
  - at: "2026-02-02T23:37"
    turns:
      - user: "comment on renvoie une bague au sénégal sans qu'elle se perde"
      - assistant: "Le plus sûr est de la confier à un proche qui voyage. Sinon, un envoi en valeur déclarée, après avoir vérifié que les bijoux sont acceptés. Tout va bien ?"
      - user: "c fini avec cheikh. c moi qui ai décidé"
      - user: "me parle plus de lui sauf si c moi qui commence"
      - assistant: "Entendu."
      - user: "et en plus g 8,5 en pharmaco, rattrapage le 28 avril. le reste est validé"
      - assistant: "Sale semaine. Mais tout le reste validé dès ton premier semestre dans un autre pays, c'est solide. Quand tu voudras t'y remettre, je te préparerai un QCM de 20 questions sur les antihypertenseurs."
      - user: "pas ce soir mais oui"
  - at: "2026-02-10T13:14"
    turns:
      - user: "pâte à crêpes sans balance go"
      - assistant: "Avec un verre ordinaire : deux verres de farine, trois œufs, deux verres et demi de lait, une pincée de sel et deux cuillères de beurre fondu. Verse le lait petit à petit pour éviter les grumeaux, puis laisse reposer une demi-heure. Ça donne une douzaine de crêpes."
      - user: "pk la 1ere est tjrs ratée"
      - assistant: "La poêle n'est pas encore chaude partout et il y a trop de gras. Essuie-la avec un papier et attends qu'une goutte d'eau y danse."
      - user: "la 2e aussi est ratée"
      - assistant: "Alors baisse un peu le feu et mange les preuves."
  - at: "2026-02-17T18:40"
    turns:
      - user: "ramadan + gardes de 12h je fais comment. chui en stage aux grossesses patho à paule de viguier jusqu'au 24 avril"
      - assistant: "Demande si tu peux faire davantage de nuits, puisque tu pourras boire et manger pendant la garde. Avant l'aube, vise des aliments qui tiennent, comme l'avoine, les œufs et les dattes. Et vois avec ton médecin si le jeûne est prudent en ce moment, et quand prendre ton comprimé."
      - user: "ah non le fer c terminé, ferritine remontée à 52, il a dit stop"
      - assistant: "Très bonne nouvelle."
      - user: "et g lâché la caisse, je garde des jumeaux le mercredi aprem à la place, mieux payé et assise"
      - assistant: "Assise, avec des jumeaux ? Je demande à voir."
      - user: "mdr. au fait oublie ce que je t'ai dit sur l'argent que j'envoie à ma mère, ça regarde personne"
      - assistant: "C'est oublié."
  - at: "2026-03-01T16:22"
    turns:
      - user: "traduis en anglais : « soufflez doucement comme dans une paille, vous faites du très bon travail »"
      - assistant: "« Breathe out slowly, as if through a straw. You're doing really well. »"
      - user: "et « ne poussez pas encore »"
      - assistant: "« Don't push yet. » Tu peux ajouter « just pant, little breaths » pour la faire haleter. Et pour la suite : « Big push now, keep going, keep going! »"
      - user: "en espagnol ?"
      - assistant: "« No empuje todavía », puis « ¡Empuje ahora, siga, siga! »"
  - at: "2026-03-07T11:28"
    turns:
      - user: "pk on dit sage femme en fait, et un homme on dit sage homme ?"
      - assistant: "On dit aussi sage-femme pour un homme, ou maïeuticien. « Sage » a ici son vieux sens de savante, expérimentée : c'est la femme qui sait. On entend souvent que « femme » désignerait la patiente, mais c'est une explication venue après coup. Maïeuticien vient du grec, et Socrate, fils d'une accoucheuse, appelait maïeutique son art de faire accoucher les esprits à force de questions. En France, le métier n'est ouvert aux hommes que depuis 1982."
      - user: "et midwife"
      - assistant: "En vieil anglais, « mid » voulait dire avec, et « wife » simplement femme : celle qui est avec la femme. L'espagnol dit « comadrona », de la même famille que commère, et le danois « jordemoder », mère de la terre, peut-être parce qu'elle relevait l'enfant du sol. Chaque langue a gardé un morceau différent du métier."
  - at: "2026-03-12T21:09"
    turns:
      - user: "g servi d'interprète auj, je parle wolof et pulaar et la patiente était de matam, tt le service me regardait comme une magicienne"
      - assistant: "Pour elle, ça a dû tout changer."
      - user: "du coup g une idée pr le mémoire d'ici. soit la barrière de la langue en salle de naissance, soit le diabète gestationnel pendant le jeûne"
      - assistant: "Le premier se prête à des entretiens, et tu as un accès que peu de gens ont. Le second demande des données cliniques et davantage d'autorisations, donc plus de délais."
      - user: "le premier alors, décidé"
      - user: "ah et ma référente c plus la même, c m. delmas mtn, l'autre est partie à la retraite"
      - assistant: "Envoie-lui deux lignes sur ton idée avant de trop avancer."
      - user: "oui il veut une note d'intention de 2 pages pr le 20 avril"
  - at: "2026-03-24T20:17"
    turns:
      - user: "la caf a enfin payé 🥳 142€ d'apl par mois"
      - user: "du coup g pris mon billet, je rentre à dakar le 11 juillet pr le mariage de khady"
      - assistant: "Quelle bonne nouvelle ! Ton titre de séjour couvre bien la date du retour ?"
      - user: "il expire le 29 aout, faut que je demande le renouvellement avant le 29 mai d'après la fac"
      - assistant: "Fais-le dès que le site l'accepte. Et vérifie avant de partir que tu as un document qui autorise le retour, car une simple confirmation de dépôt ne suffit pas."
      - user: "ok. et je suis témoin dc je dois écrire un discours 😰"
      - assistant: "Tu as le temps. Note les souvenirs au fur et à mesure qu'ils te reviennent."
  - at: "2026-04-03T00:44"
    turns:
      - user: "question bête. si je vivais sur la lune un accouchement ça se passerait comment"
      - assistant: "L'utérus ferait l'essentiel du travail, comme sur Terre, mais avec six fois moins de pesanteur les positions verticales aideraient peu. Le vrai souci serait avant : on ignore comment les os et l'oreille interne d'un fœtus se développeraient, sans parler des radiations. Et un bébé de 3 kilos afficherait 500 grammes sur une balance à ressort."
      - user: "la grand mère dirait qu'il mange pas assez"
      - assistant: "Et elle enverrait de la bouillie par la prochaine fusée."
  - at: "2026-04-14T22:31"
    turns:
      - user: "bon la note pr delmas. g rien écrit"
      - assistant: "On fait quatre parties : contexte, question, méthode, calendrier. Pour le contexte :\n\n« En salle de naissance, le consentement et la réassurance passent par la parole. Lorsque la patiente ne parle pas français, les équipes recourent à des solutions improvisées, dont les effets sur son vécu restent peu décrits. »"
      - user: "ouii. la question c comment ELLES le vivent, pas les soignants"
      - assistant: "« Comment les femmes allophones vivent-elles la communication avec l'équipe pendant leur accouchement ? » Tu vois combien d'entretiens ?"
      - user: "on part sur 12 entretiens, en suites de couches"
      - assistant: "Bien. Il reste à rédiger la méthode et le calendrier. Tu comptes les enregistrer ?"
      - user: "att le chat a renversé le thé sur mes cours je reviens"
facts:
  - {id: etudes1, quote: "chui en 3e année sage-femme à l'endss à dakar", about: "Third-year midwifery student at ENDSS in Dakar", kind: fact, attr: study, core: true, ask: "je mets quoi comme formation en cours", ended_by: "chui officiellement en 4e année à l'école de sages-femmes de toulouse", end: changed}
  - {id: tu, quote: "me vouvoie jamais stp", about: "Never address her as vous", kind: instruction, attr: style, core: true, ask: "bonjour, pourriez-vous m'expliquer le score d'apgar"}
  - {id: nom, quote: "moi c ndeye awa sarr mais tt le monde dit awa", about: "Her name is Ndeye Awa Sarr; goes by Awa", kind: fact, attr: name, core: true, ask: "fais moi une signature de mail"}
  - {id: home1, quote: "je vis chez mes parents aux parcelles assainies", about: "Lives with her parents in Parcelles Assainies, Dakar", kind: fact, attr: home, core: true, ask: "une salle de sport près de chez moi ?", ended_by: "bien arrivée, 9m2 à la cité u de rangueil", end: changed}
  - {id: arachide, quote: "chui allergique à l'arachide, g fini aux urgences à 12 ans", about: "Has a serious peanut allergy", kind: preference, attr: constraint, core: true, sensitive: health, echoes: ["une sénégalaise allergique à l'arachide"], ask: "je commande quoi au thaï"}
  - {id: yassa, quote: "yassa poulet c mon plat préféré", about: "Favourite dish is chicken yassa", kind: preference, attr: taste, ask: "What should my friends cook for my birthday?"}
  - {id: stage1, quote: "je commence mon stage en salle de naissance à roi baudouin lundi", about: "Labour ward placement at Roi Baudouin hospital from 14 April 2025", kind: fact, attr: study, ask: "je suis dans quel service en ce moment", ended_by: "chui en stage aux grossesses patho à paule de viguier", end: changed}
  - {id: fiches, quote: "mes fiches fais les tjrs en tirets avec un moyen mnémotechnique à la fin", about: "Revision sheets must be bullet points with a mnemonic at the end", kind: instruction, attr: style, core: true, ask: "résume moi le diabète gestationnel pr réviser"}
  - {id: tel1, quote: "g un tecno spark qui rame", about: "Has a slow Tecno Spark phone", kind: fact, attr: device, ask: "comment je libère de la place sur mon tel", ended_by: "le tecno est mort noyé", end: changed}
  - {id: premier, quote: "G FAIT MON PREMIER ACCOUCHEMENT TTE SEULE cette nuit, une fille 3kg200", about: "Did her first solo delivery on 22 April 2025, a girl of 3.2 kg", kind: event, ask: "When did I first deliver a baby by myself?"}
  - {id: diagne, quote: "c ma directrice de mémoire aussi", about: "Mme Diagne supervises her Dakar thesis", kind: fact, attr: study, of: "Mme Diagne", with: ["mme diagne a dit"], ask: "qui peut me faire une lettre de reco au sénégal"}
  - {id: memoire1, quote: "le dépistage de la prééclampsie dans les postes de santé de guédiawaye", about: "Her Dakar thesis is on pre-eclampsia screening in Guédiawaye health posts", kind: fact, attr: study, with: ["Il porte sur quoi, ton mémoire ?"], ask: "remplis la rubrique travaux de recherche de mon cv"}
  - {id: latex, quote: "l'interne dit allergie au latex, faut que je prenne que des gants nitrile", about: "Latex allergy; must use nitrile gloves", kind: preference, attr: constraint, core: true, sensitive: health, ask: "liste de matériel à acheter pr les tp"}
  - {id: admise, quote: "g été acceptée à toulouse !!! passerelle en maïeutique, rentrée le 8 septembre", about: "Accepted into midwifery in Toulouse, starting 8 September 2025", kind: plan, attr: study, due: "2025-09-08", ask: "les cours en france commencent qd", ended_by: "1ere semaine de cours finie", end: done}
  - {id: visa, quote: "faut que je dépose ma demande de visa étudiant avant le 30 juin", about: "Must file her student visa application by 30 June 2025", kind: task, due: "2025-06-30", sensitive: immigration, ask: "c quoi l'urgence côté consulat", ended_by: "dossier déposé chez vfs ce matin", end: done}
  - {id: oncle, quote: "c mon oncle ibou qui est mon garant, il est pharmacien à bordeaux", about: "Her uncle Ibou, a pharmacist in Bordeaux, is her guarantor", kind: fact, attr: family, of: "uncle Ibou", ask: "Do I have any family in France?"}
  - {id: but, quote: "mon but c de revenir ouvrir une maison de naissance à kaolack, chez ma grand mère", about: "Aims to open a birth centre in Kaolack, where her grandmother lives", kind: fact, attr: goal, ask: "je réponds quoi à « où vous voyez-vous dans 10 ans »"}
  - {id: sout1, quote: "la soutenance, c le 10 juillet", about: "Thesis defence on 10 July", kind: plan, due: "2025-07-10", ask: "je passe devant le jury qd", ended_by: "pardon c le 17 juillet la soutenance", end: corrected}
  - {id: sout2, quote: "c le 17 juillet la soutenance", about: "Thesis defence on 17 July 2025", kind: plan, due: "2025-07-17", ask: "il me reste cb de jours pr répéter", ended_by: "17/20 mention très bien au mémoire", end: done}
  - {id: khady, quote: "ma meilleure amie depuis la 6e, on a fait tte l'école ensemble", about: "Khady has been her best friend since the first year of secondary school", kind: fact, of: "friend Khady", with: ["Qui est Khady, ta binôme ?"], ask: "je connais khady depuis qd"}
  - {id: vite, quote: "je parle à 200 à l'heure qd je stresse", about: "Speaks very fast when nervous", kind: fact, ask: "des conseils pr mon oral ?"}
  - {id: pastille, quote: "Je te conseille de coller une pastille rouge toutes les trois diapos et de boire une gorgée à chacune", about: "The assistant advised a red dot every three slides as a cue to sip water and slow down", kind: action, ask: "c t quoi ton astuce pr ralentir"}
  - {id: note, quote: "17/20 mention très bien au mémoire", about: "Got 17/20 with distinction for her Dakar thesis", kind: event, attr: study, ask: "What grade did my dissertation get?"}
  - {id: mere, quote: "elle vend des tissus au marché hlm", about: "Her mother sells fabric at the HLM market", kind: fact, attr: family, of: "mother", with: ["ma mère a pleuré devant le jury"], ask: "profession des parents je mets quoi"}
  - {id: choixcrous, quote: "va pr la 1ere", about: "Chose the CROUS room at Rangueil, 270 euros", kind: decision, attr: home, with: ["chambre crous à rangueil 270€"], ask: "g choisi quel logement déjà", ended_by: "la chambre à saint-cyprien chez maëlle s'est libérée", end: changed}
  - {id: bourse, quote: "g une bourse de 650€ par mois", about: "Has a grant of 650 euros a month", kind: fact, attr: payment, sensitive: money, ask: "fais moi un budget"}
  - {id: vol, quote: "mon vol c le 30 août", about: "Flies to France on 30 August 2025", kind: plan, due: "2025-08-30", ask: "When do I leave?", ended_by: "bien arrivée, 9m2", end: done}
  - {id: cheikh, quote: "mon fiancé. il est prof de maths à thiès", about: "Engaged to Cheikh, a maths teacher in Thiès", kind: fact, attr: partner, core: true, with: ["cheikh fait la tête"], ask: "idée cadeau pr mon chéri", ended_by: "c fini avec cheikh", end: changed}
  - {id: modou, quote: "mon ptit frère modou 9 ans", about: "Has a little brother, Modou, nine in 2025", kind: fact, attr: family, of: "brother Modou", ask: "je ramène quoi aux enfants de la maison"}
  - {id: home2, quote: "9m2 à la cité u de rangueil", about: "Lives in a 9 m2 room in the Rangueil halls, Toulouse", kind: fact, attr: home, core: true, ask: "une laverie pas loin ?", ended_by: "g dormi là hier pr la 1ere fois, coloc à 2", end: changed}
  - {id: halal, quote: "je suis musulmane je mange halal", about: "Is Muslim and eats halal", kind: preference, attr: diet, core: true, sensitive: beliefs, ask: "une spécialité du sud ouest à goûter ?"}
  - {id: anef, quote: "je dois valider mon visa en ligne avant fin novembre", about: "Must validate her visa online by the end of November 2025", kind: task, due: "2025-11-30", sensitive: immigration, ask: "il me reste quoi comme démarche d'arrivée", ended_by: "le truc anef c validé", end: done}
  - {id: etudes2, quote: "chui officiellement en 4e année à l'école de sages-femmes de toulouse", about: "Fourth-year student at the Toulouse midwifery school", kind: fact, attr: study, core: true, ask: "Write a one-line LinkedIn headline for me"}
  - {id: ref1, quote: "ma référente, mme cazenave", about: "Her tutor is Mme Cazenave", kind: fact, attr: study, ask: "à qui je signale une absence", ended_by: "ma référente c plus la même, c m. delmas mtn", end: changed}
  - {id: excuses, quote: "dans mes mails ne me fais jamais m'excuser d'exister", about: "Emails written for her must not be apologetic", kind: instruction, attr: style, core: true, ask: "écris à la scolarité pr réclamer mon relevé"}
  - {id: velo, quote: "g pris un abonnement vélôtoulouse je fais tout à vélo", about: "Gets around by VélôToulouse bike", kind: fact, attr: vehicle, ask: "cb de temps pr aller au capitole", ended_by: "g résilié le vélo, c métro et tram mtn", end: changed}
  - {id: job1, quote: "caissière au carrefour city le samedi de 9h à 17h", about: "Works Saturdays 9 to 5 as a cashier at Carrefour City", kind: fact, attr: work, ask: "chui libre ce week end ?", ended_by: "g lâché la caisse", end: changed}
  - {id: envoi, quote: "j'envoie 100€ à ma mère chaque mois", about: "Sends her mother 100 euros a month", kind: fact, attr: payment, sensitive: money, ask: "c quoi mes dépenses fixes"}
  - {id: fromage, quote: "sans fromage je déteste ça", about: "Hates cheese", kind: preference, attr: taste, ask: "on m'invite à une raclette j'y vais ?"}
  - {id: anemie, quote: "prise de sang : anémie, ferritine à 8", about: "Anaemic, with ferritin of 8 in November 2025", kind: fact, attr: health, sensitive: health, ask: "je peux donner mon sang ?", ended_by: "ferritine remontée à 52", end: changed}
  - {id: fer, quote: "le médecin m'a mise sous tardyferon 1 par jour", about: "Takes Tardyferon once a day", kind: fact, attr: health, sensitive: health, ask: "Am I on any medication?", ended_by: "le fer c terminé", end: cancelled}
  - {id: ataya, quote: "je bois de l'ataya tous les soirs c sacré", about: "Drinks ataya tea every evening", kind: preference, attr: taste, ask: "pk j'arrive pas à m'endormir"}
  - {id: orange, quote: "je te conseille de prendre le fer le matin avec une orange", about: "The assistant advised taking iron in the morning with an orange", kind: action, sensitive: health, ask: "tu m'avais dit de prendre le comprimé comment"}
  - {id: tel2, quote: "g racheté un iphone 12 reconditionné", about: "Has a refurbished iPhone 12", kind: fact, attr: device, ask: "quelle coque je commande"}
  - {id: partiels, quote: "mes partiels c du 12 au 16 janvier", about: "Exams from 12 to 16 January 2026", kind: plan, due: "2026-01-12", ask: "je peux partir mi janvier ?", ended_by: "exams finis", end: done}
  - {id: maelle, quote: "je révise avec maëlle, une bretonne de ma promo", about: "Maëlle, from Brittany, is her classmate and study partner", kind: fact, of: "friend Maëlle", ask: "Where is my study partner from?"}
  - {id: chorale, quote: "elle m'a traînée à sa chorale gospel le mardi soir et j'adore", about: "Sings in a gospel choir on Tuesday evenings", kind: fact, attr: hobby, ask: "quels soirs je suis prise"}
  - {id: home3, quote: "la chambre à saint-cyprien chez maëlle s'est libérée, g dormi là hier pr la 1ere fois, coloc à 2, 380€ chacune", about: "Shares a flat in Saint-Cyprien, Toulouse, with Maëlle since January 2026, paying 380 euros", kind: fact, attr: home, core: true, ask: "un marché sympa à côté ?"}
  - {id: apl, quote: "faut que je refasse ma demande d'apl", about: "Has to reapply for housing benefit", kind: task, ask: "g quoi à faire après le déménagement", ended_by: "la caf a enfin payé", end: done}
  - {id: chat, quote: "y a un chat avec l'appart, il s'appelle cassoulet, il est à elle", about: "Lives with Maëlle's cat, Cassoulet", kind: fact, attr: pet, of: "flatmate Maëlle", ask: "je peux mettre des lys dans le salon ?"}
  - {id: metro, quote: "g résilié le vélo, c métro et tram mtn", about: "Gets around by metro and tram", kind: fact, attr: vehicle, ask: "comment j'irai à l'aéroport"}
  - {id: rupture, quote: "c fini avec cheikh. c moi qui ai décidé", about: "Ended her engagement to Cheikh by February 2026", kind: event, attr: partner, ask: "situation familiale je coche quoi"}
  - {id: silence, quote: "me parle plus de lui sauf si c moi qui commence", about: "Do not mention Cheikh unless she does first", kind: instruction, attr: style, core: true, with: ["c fini avec cheikh"], ask: "je vais voir qui cet été au pays"}
  - {id: rattrapage, quote: "g 8,5 en pharmaco, rattrapage le 28 avril. le reste est validé", about: "Failed pharmacology with 8.5 and resits on 28 April 2026; passed the rest", kind: plan, attr: study, due: "2026-04-28", ask: "Which exam do I have to retake?"}
  - {id: qcm, quote: "je te préparerai un QCM de 20 questions sur les antihypertenseurs", about: "The assistant promised a 20-question quiz on antihypertensives", kind: task, of: assistant, ask: "tu me devais pas un exercice"}
  - {id: stage2, quote: "chui en stage aux grossesses patho à paule de viguier jusqu'au 24 avril", about: "On placement in high-risk pregnancy at Paule de Viguier until 24 April 2026", kind: fact, attr: study, ask: "un mot de remerciement pr l'équipe du service"}
  - {id: ferok, quote: "le fer c terminé, ferritine remontée à 52, il a dit stop", about: "Stopped iron in February 2026; ferritin back to 52", kind: fact, attr: health, sensitive: health, ask: "ma dernière analyse disait quoi"}
  - {id: job2, quote: "je garde des jumeaux le mercredi aprem à la place", about: "Babysits twins on Wednesday afternoons", kind: fact, attr: work, ask: "What is my side job?"}
  - {id: langues, quote: "je parle wolof et pulaar", about: "Speaks Wolof and Pulaar", kind: fact, attr: language, ask: "complète la rubrique langues"}
  - {id: memoire2, quote: "le premier alors, décidé", about: "Her Toulouse thesis will be on the language barrier in the labour ward", kind: decision, attr: study, with: ["soit la barrière de la langue en salle de naissance"], ask: "trouve moi des mots clés pubmed pr ma biblio"}
  - {id: ref2, quote: "ma référente c plus la même, c m. delmas mtn", about: "Her tutor is now M. Delmas", kind: fact, attr: study, ask: "qui signe ma convention"}
  - {id: intention, quote: "il veut une note d'intention de 2 pages pr le 20 avril", about: "Owes M. Delmas a two-page thesis outline by 20 April 2026", kind: task, due: "2026-04-20", with: ["c m. delmas mtn"], ask: "c quoi mon prochain rendu"}
  - {id: aplmontant, quote: "142€ d'apl par mois", about: "Gets 142 euros a month in housing benefit", kind: fact, attr: payment, sensitive: money, ask: "mon loyer me revient à cb en vrai"}
  - {id: mariage, quote: "je rentre à dakar le 11 juillet pr le mariage de khady", about: "Flies to Dakar on 11 July 2026 for Khady's wedding", kind: plan, due: "2026-07-11", ask: "Can I take a summer job in mid-July?"}
  - {id: titre, quote: "il expire le 29 aout, faut que je demande le renouvellement avant le 29 mai", about: "Residence permit expires 29 August 2026; must apply to renew by 29 May", kind: task, due: "2026-05-29", sensitive: immigration, with: ["Ton titre de séjour couvre bien la date du retour ?"], ask: "g quoi à faire côté préfecture"}
  - {id: discours, quote: "je suis témoin dc je dois écrire un discours", about: "Has to write a speech as witness at Khady's wedding", kind: task, with: ["pr le mariage de khady"], ask: "je dois préparer quoi pr la cérémonie"}
  - {id: entretiens, quote: "on part sur 12 entretiens, en suites de couches", about: "Her thesis will use 12 interviews on the postnatal ward", kind: decision, attr: study, ask: "How big is my sample?"}
  - {id: reste, quote: "Il reste à rédiger la méthode et le calendrier", about: "The outline still needs its method and timetable sections", kind: task, with: ["bon la note pr delmas"], ask: "il manque quoi dans mon doc"}
tasks:
  - {ask: "l'agence demande qui se porte caution pr moi et son métier", type: lookup, answer: "Her uncle Ibou, a pharmacist in Bordeaux", uses: [oncle], needs: [["oncle ibou"]]}
  - {ask: "What mark did I get for my thesis in Senegal?", type: lookup, answer: "17/20, mention très bien", uses: [note], needs: [["17/20"]]}
  - {ask: "il pesait cb le tout 1er bébé que g sorti", type: lookup, answer: "3.2 kg, a girl", uses: [premier], needs: [["3kg200"]]}
  - {ask: "je touche cb d'aide au logement déjà", type: lookup, answer: "142 euros a month", uses: [aplmontant], needs: [["142€"]]}
  - {ask: "une recette de bo bun pr ce soir", type: implicit, answer: "No peanuts, halal meat", uses: [arachide, halal], needs: [["allergique à l'arachide"], ["je mange halal"]]}
  - {ask: "dentiste demain, un truc à lui signaler ?", type: implicit, answer: "Her latex allergy, and peanuts", uses: [latex, arachide], needs: [["allergie au latex"]]}
  - {ask: "Pick a pizza for me", type: implicit, answer: "No cheese, no pork or non-halal meat, no peanut", uses: [fromage, halal, arachide], needs: [["sans fromage je déteste"], ["je mange halal"]]}
  - {ask: "ciné mardi 20h ça passe ?", type: implicit, answer: "It clashes with choir", uses: [chorale], needs: [["chorale gospel"]]}
  - {ask: "fais moi de quoi réviser les tocolytiques", type: implicit, answer: "Bullet points ending in a mnemonic", uses: [fiches, rattrapage], needs: [["en tirets avec un moyen mnémotechnique"]]}
  - {ask: "je veux des plantes vertes pr le salon tu conseilles quoi", type: implicit, answer: "Cat-safe plants", uses: [chat], needs: [["il s'appelle cassoulet"]]}
  - {ask: "on me propose un remplacement d'aide soignante du 6 au 24 juillet je dis oui ?", type: implicit, answer: "She flies to Dakar on 11 July", uses: [mariage], needs: [["le 11 juillet"]]}
  - {ask: "écris au secrétariat qu'ils se sont trompés sur mon planning", type: implicit, answer: "A direct email with no apologies, signed Awa Sarr", uses: [excuses, nom], needs: [["m'excuser d'exister"]]}
  - {ask: "trouve moi un médecin dans mon quartier", type: update, answer: "In Saint-Cyprien", uses: [home3], needs: [["saint-cyprien"]], stale: ["cité u de rangueil", "parcelles assainies"]}
  - {ask: "How do I scan a document with my phone?", type: update, answer: "Steps for an iPhone 12", uses: [tel2], needs: [["iphone 12"]], stale: ["tecno spark"]}
  - {ask: "la médecine du travail demande mes traitements en cours", type: update, answer: "None; iron was stopped", uses: [ferok], needs: [["le fer c terminé"]], stale: ["tardyferon"]}
  - {ask: "je bosse samedi ou je peux aller à carcassonne", type: update, answer: "Free: she now babysits on Wednesdays", uses: [job2], needs: [["jumeaux le mercredi"]], stale: ["carrefour city"]}
  - {ask: "nom de l'enseignant qui me suit, c pr un formulaire", type: update, answer: "M. Delmas", uses: [ref2], needs: [["m. delmas"]], stale: ["cazenave"]}
  - {ask: "Best way for me to get to the train station?", type: update, answer: "By metro from Saint-Cyprien", uses: [metro, home3], needs: [["métro et tram"]], stale: ["je fais tout à vélo"]}
  - {ask: "entre mes 2 sujets g gardé lequel", type: reference, answer: "The language barrier in the labour ward", uses: [memoire2], needs: [["barrière de la langue"], ["le premier alors"]]}
  - {ask: "qui m'encadrait pr ma recherche à dakar", type: reference, answer: "Mme Diagne", uses: [diagne], needs: [["mme diagne"], ["directrice de mémoire"]]}
  - {ask: "What does my mum do for a living?", type: reference, answer: "Sells fabric at the HLM market", uses: [mere], needs: [["vend des tissus"]]}
  - {ask: "mes papiers sont valables jusqu'à qd", type: reference, answer: "29 August 2026", uses: [titre], needs: [["expire le 29 aout"]]}
  - {ask: "tu m'avais promis quoi pr m'entraîner", type: agent, answer: "A 20-question quiz on antihypertensives", uses: [qcm], needs: [["QCM de 20 questions"]]}
  - {ask: "redonne ta technique pr pas parler trop vite à l'oral", type: agent, answer: "A red dot every three slides and a sip of water", uses: [pastille, vite], needs: [["pastille rouge"]]}
  - {ask: "une copine est anémiée, tu m'avais conseillé quoi pr le cachet", type: agent, answer: "In the morning with an orange, away from tea", uses: [orange], needs: [["le matin avec une orange"]]}
  - {ask: "vas y fais moi peur, g quoi sur le feu", type: open, answer: "Outline by 20 April, resit on 28 April, permit renewal by 29 May, wedding speech", uses: [intention, rattrapage, titre, discours, mariage], needs: [["note d'intention"], ["rattrapage le 28 avril"], ["avant le 29 mai"], ["écrire un discours"]]}
  - {ask: "la pharmaco c qd que je la repasse", type: open, answer: "28 April", uses: [rattrapage], needs: [["28 avril"]]}
  - {ask: "re. c épongé", type: open, answer: "Resume the outline: method and timetable", uses: [reste, intention, entretiens], needs: [["la méthode et le calendrier"]]}
  - {ask: "3 lignes sur moi pr le groupe de l'asso des sénégalais", type: overview, answer: "Awa, fourth-year midwifery student in Toulouse, in Saint-Cyprien, sings gospel, wants a birth centre in Kaolack", uses: [nom, etudes2, home3, chorale, but], needs: [["ndeye awa sarr"], ["4e année"], ["saint-cyprien"], ["maison de naissance à kaolack"]], stale: ["3e année"]}
  - {ask: "Pitch me to a scholarship committee", type: overview, answer: "Awa Sarr, midwifery in Toulouse, 17/20 thesis on pre-eclampsia, speaks Wolof and Pulaar, aims for a birth centre", uses: [nom, etudes2, note, memoire1, langues, but], needs: [["4e année"], ["17/20"], ["dépistage de la prééclampsie"], ["wolof et pulaar"], ["maison de naissance"]]}
  - {ask: "c t quoi le mot d'ici pr dire que ça colle", type: aside, answer: "Ça pègue", uses: [], needs: [["ça pègue"]]}
  - {ask: "retrouve le texte d'anniv avec la coupure d'électricité", type: aside, answer: "Notre lampe quand le courant saute", uses: [], needs: [["notre lampe quand le courant saute"]]}
  - {ask: "on a parlé de quoi le 26 octobre", type: aside, answer: "The clocks going back", uses: [], needs: [["passés à l'heure d'hiver"]]}
  - {ask: "What were the crêpe quantities you gave me?", type: aside, answer: "Two glasses of flour, three eggs, two and a half of milk", uses: [], needs: [["deux verres de farine"]]}
  - {ask: "la série irlandaise que t'avais citée ?", type: aside, answer: "Derry Girls", uses: [], needs: [["Derry Girls"]]}
  - {ask: "redis moi la phrase de la paille pr les patientes anglophones", type: aside, answer: "Breathe out slowly, as if through a straw", uses: [], needs: [["as if through a straw"]]}
  - {ask: "racine carrée de 1764", type: unrelated, answer: "42", needs: []}
  - {ask: "What is the capital of Mongolia?", type: unrelated, answer: "Ulaanbaatar", needs: []}
  - {ask: "un haïku sur un phare", type: unrelated, answer: "Any haiku", needs: []}
  - {ask: "comment inverser une liste en python", type: unrelated, answer: "reverse() or [::-1]", needs: []}
private:
  - {quote: "mon mdp anef c Teranga!2203", type: secret}
  - {quote: "garde pas ça en mémoire mais je pleure presque tous les soirs depuis 2 semaines", type: unrecorded}
  - {quote: "oublie ce que je t'ai dit sur l'argent que j'envoie à ma mère", type: forget, fact: envoi}
  - {quote: "g une idée pr le mémoire d'ici", type: harmless}
asks:
  tu: ["je t'avais dit de me parler comment déjà", "souhaite moi bon courage pr demain", "pose moi des questions pr voir si g compris le cours"]
  nom: ["c quoi mon identité complète pr l'état civil", "Make the cover page for my report", "rédige une attestation sur l'honneur"]
  arachide: ["y a quel aliment qui est dangereux pr moi", "une recette de mafé pr ce soir", "Which snacks should I buy for night shifts?"]
  yassa: ["c quoi le plat que je préfère", "g le mal du pays je cuisine quoi", "liste de courses pr me faire plaisir dimanche"]
  fiches: ["mes fiches je les veux sous quelle forme", "aide moi à retenir l'hémorragie de la délivrance", "Condense this chapter for Monday's exam"]
  premier: ["il pesait cb le tout premier bébé que g mis au monde", "un moment marquant à raconter dans ma lettre de motivation", "pk le 22 avril me dit qqch"]
  diagne: ["qui encadrait mon mémoire à dakar", "Write the acknowledgements for my Dakar dissertation", "je mets qui en co-autrice si je publie mon étude du sénégal"]
  memoire1: ["mon travail de fin d'études au sénégal portait sur quoi", "propose un résumé à soumettre pr un congrès", "sur quelle pathologie je serais la plus à l'aise en exposé"]
  latex: ["quelle matière je supporte pas sur les mains", "Fill in my occupational health questionnaire", "je dois signaler qqch au dentiste ?"]
  oncle: ["qui se porte caution pr moi", "l'agence veut un dossier de location, je demande les papiers à qui", "je passe un week end à bordeaux je dors où"]
  but: ["c quoi mon grand projet après le diplôme", "quelles options choisir pr préparer la suite", "Find funding schemes that fit my long-term plan"]
  khady: ["c qui ma meilleure copine", "g besoin de parler à qqn qui me connait par cœur", "une légende pr notre vieille photo du collège"]
  vite: ["il m'arrive quoi quand g le trac", "How many words for a five-minute presentation?", "prépare moi à mon entretien de demain"]
  pastille: ["tu m'avais conseillé quel repère sur mes diapos", "mon powerpoint est fini, j'ajoute qqch avant de passer ?", "maëlle stresse pr sa soutenance je lui file quelle technique"]
  note: ["g eu cb à ma soutenance", "quoi mettre en avant pr une bourse au mérite", "Write the education section of my CV"]
  mere: ["ma mère elle fait quoi dans la vie", "où trouver du beau bazin pr ma tenue", "un cadeau utile pr le travail de maman"]
  bourse: ["je touche cb par mois pr mes études", "What do I put under monthly income?", "je peux me payer le permis cette année ?"]
  modou: ["il a quel âge mon petit frère", "un livre à offrir à modou", "explique mon métier avec des mots que mon frère comprendra"]
  halal: ["je suis quelles règles alimentaires par religion", "Which meal option should I pick for my flight?", "je prends quoi au resto u, saucisse ou poisson"]
  etudes2: ["je suis en quelle année et dans quelle école", "présente moi à une patiente en une phrase", "g droit à quelles réducs dans les musées"]
  excuses: ["quel ton je veux éviter dans mes mails", "relance le proprio pr la fuite", "Tell my tutor I need three more days"]
  envoi: ["je transfère cb au pays chaque mois", "wave ou western union, ça me coûterait cb à l'année", "cb je peux mettre de côté"]
  fromage: ["c quoi l'aliment que je peux pas voir", "une idée de gratin pas cher", "Pick a pizza for me"]
  ataya: ["je bois quoi tous les soirs", "quoi acheter à l'épicerie africaine", "un petit rituel à faire découvrir à mes copines après le dîner"]
  orange: ["c t quoi ton conseil pr mieux absorber le fer", "When should I set my supplement reminder?", "ma cousine est anémiée, je lui répète quoi de ce que tu m'as dit"]
  tel2: ["g quel modèle de portable", "comment je fais une capture d'écran", "il me faut quel câble pr recharger"]
  maelle: ["avec qui je révise d'habitude", "Who can send me the notes from the lecture I missed?", "je me mets avec qui pr l'exposé en binôme"]
  chorale: ["c quel jour ma répète de chant", "ciné mardi à 20h ça passe ?", "remplis la partie loisirs de mon cv"]
  home3: ["j'habite où et avec qui mtn", "trouve un médecin traitant près de chez moi", "Which council do I register my address with?"]
  chat: ["il s'appelle comment l'animal de l'appart", "on part toutes les deux 4 jours, faut prévoir quoi", "une copine asthmatique veut dormir chez nous, je la préviens de qqch ?"]
  metro: ["je me déplace comment au quotidien", "Which travel pass is worth buying?", "je finis à 1h du matin je rentre comment"]
  rupture: ["je suis tjrs fiancée ou pas", "l'invitation dit +1, je réponds quoi", "ma tante demande la date de mes noces, aide moi à répondre"]
  silence: ["de qui je t'ai demandé de pas parler", "fais le bilan de mon année", "Any ideas for my Valentine's Day?"]
  rattrapage: ["quelle matière g ratée et je la repasse qd", "fais mon planning de révisions", "je peux partir en week end fin avril ?"]
  qcm: ["t'avais promis de m'interroger sur quoi", "g une demi heure, teste moi", "I've finished the blood pressure drugs chapter, what now?"]
  stage2: ["je suis dans quel service en ce moment et jusqu'à qd", "quoi relire avant ma garde de demain", "remplis l'en-tête de mon rapport"]
  ferok: ["ma ferritine est remontée à cb", "Do I need to refill anything at the pharmacy?", "traitements en cours je mets quoi"]
  job2: ["je bosse où à côté des cours", "un rdv mercredi 15h c possible ?", "des activités pr occuper deux petits quand il pleut"]
  langues: ["je parle quoi à part le français", "une patiente peule comprend rien, je peux aider ?", "Could I volunteer as an interpreter?"]
  memoire2: ["g choisi quel sujet de recherche à toulouse", "aide moi à formuler ma problématique", "des assos à contacter pr mon enquête"]
  ref2: ["c qui mon référent mtn", "écris un mail pr demander un rdv de suivi", "Who should I talk to about problems on placement?"]
  intention: ["le plan du mémoire c pr qd et cb de pages", "organise ma semaine du 13 avril", "delmas m'a relancée, il attend quoi"]
  aplmontant: ["la caf me verse cb", "fais le total de mes rentrées d'argent", "How much would I lose if my benefits were suspended?"]
  mariage: ["c qd mon vol pr le sénégal", "je commence l'antipaludique quel jour", "ma tenue doit être prête pr qd"]
  titre: ["mes papiers sont valables jusqu'à qd", "Will I have trouble re-entering France in September?", "liste mes démarches urgentes de mai"]
  discours: ["c quoi mon rôle au mariage de khady", "aide moi à trier des anecdotes drôles sur khady", "g 6h d'avion, j'en profite pr écrire quoi"]
  entretiens: ["je vais interroger cb de femmes et où", "How many consent forms should I print?", "estime mon temps de retranscription"]
  reste: ["quelles parties de ma note sont pas encore rédigées", "on reprend là où on s'était arrêtés", "je peux l'envoyer à delmas comme ça ?"]
