name: boulanger-nuit-lyon
setting: personal
language: fr
now: "2025-06-24"
conversations:
  - at: "2024-09-09T11:20"
    turns:
      - user: "slt, jsuis boulanger chez Maison Vuillermoz a la croix rousse et jarrive plus a dormir en rentrant, t'as des astuces"
      - assistant: "Bonjour ! Dormir en journée est difficile, parce que la lumière et le bruit disent à votre corps qu'il est l'heure de s'activer. Quels sont vos horaires, et à quoi ressemble votre chambre ? Je pourrai vous proposer quelque chose de plus précis."
      - user: "2h-10h du mardi au samedi"
      - user: "et tutoie moi stp, tjs, on dirait ma banque la"
      - user: "la chambre bah jhabite a la guillotiere au dessus du tram donc voila"
      - assistant: "Ça marche, on se tutoie. Avec une embauche à 2h, deux options tiennent la route :\n\n1. **Un seul bloc**, de 16h30 à minuit et demi : reposant, mais adieu les soirées.\n2. **Deux blocs**, de 11h à 15h puis de 22h à 1h : tu gardes la fin d'après-midi et le dîner.\n\nDans les deux cas : rideaux occultants, bouchons d'oreilles en cire, chambre fraîche, et plus de café dans les cinq heures avant le coucher."
      - user: "la 2, je fais comme ca a partir de demain"
      - assistant: "Bon choix. Laisse-toi une dizaine de jours pour t'y faire, et essaie de ne pas tout décaler pendant tes repos : c'est souvent là que le rythme casse."
  - at: "2024-09-17T16:05"
    turns:
      - user: "pk on dit pain au chocolat ici et chocolatine a toulouse, debat au taf"
      - assistant: "Personne ne le sait avec certitude. Une hypothèse fait venir « chocolatine » de l'allemand Schokoladencroissant, arrivé avec les boulangers viennois au XIXe siècle ; une autre le rattache à l'occitan. « Pain au chocolat » désignait d'abord un simple morceau de pain avec une barre dedans, le goûter des écoliers, avant de passer à la viennoiserie. L'histoire des Anglais d'Aquitaine qui demandaient du « chocolate in » est une légende."
      - user: "mdr dommage elle etait bien"
      - user: "et en belgique"
      - assistant: "À Bruxelles, on dit couque au chocolat. Dans le Nord et en Alsace, tu entendras plutôt petit pain, et au Québec, chocolatine. De quoi relancer la dispute pour une semaine."
  - at: "2024-09-29T18:40"
    turns:
      - user: "idee repas ce soir pr moi et ma copine Maëlys, on vit ensemble depuis 2 ans pile jveux marquer le coup"
      - assistant: "Joyeux anniversaire à vous deux ! Trois idées faisables en moins d'une heure : un risotto aux gambas flambées, un magret au miel avec des pommes grenaille, ou des ravioles gratinées aux champignons. Tu as une préférence ?"
      - user: "jamais de crustacés pr moi, allergie, jai fini aux urgences pr une crevette"
      - user: "et elle est vegetarienne"
      - assistant: "Alors les ravioles. Fais revenir 300 g de champignons avec une échalote, ajoute 20 cl de crème, puis alterne dans un plat avec quatre plaques de ravioles encore crues. Du comté par-dessus, 15 minutes à 190 °C. Avec une salade de mâche aux noix, c'est un vrai repas de fête."
      - user: "nickel. la creme ouverte c ok si le chat a leché le couvercle"
      - user: "Quignon il sappelle, 4 ans, aucun respect"
      - assistant: "S'il n'a touché que l'extérieur, rince le couvercle et c'est bon. S'il a mis la langue dans le pot, ouvres-en un autre. Et évite de lui laisser le reste : la plupart des chats adultes digèrent mal le lactose."
  - at: "2024-10-08T04:12"
    turns:
      - user: "vite 38kg de farine a 68% ca fait cb deau"
      - assistant: "25,84 litres. Tu peux en garder un de côté pour le bassinage et l'ajouter en fin de pétrissage si la pâte le prend bien."
      - user: "sel a 18g"
      - assistant: "684 g de sel pour tes 38 kg."
      - user: "le petrin 2 est en rade cette nuit jfais tout sur le petit jvais peter un cable"
      - assistant: "Courage ! Coupe en deux pétrissées de 19 kg : 12,92 litres et 342 g de sel chacune. Coule la première un peu plus froide, elle attendra mieux que la seconde la rattrape."
      - user: "merci chef"
  - at: "2024-10-14T16:30"
    turns:
      - user: "explique moi la belote coinchée vite fait jai rien capté hier"
      - assistant: "C'est une belote avec des enchères, à deux contre deux, avec 32 cartes toutes distribuées dès le départ.\n\n**Les enchères**\nChacun à son tour passe ou annonce un contrat : un nombre de points, à partir de 80 et de dix en dix, et une couleur d'atout. Après trois passes de suite, la dernière annonce l'emporte.\n\n**La coinche**\nSi tu penses que l'adversaire va chuter, tu coinches : la marque est doublée. Il peut surcoincher pour la quadrupler.\n\n**La valeur des cartes**\n- À l'atout : valet 20, neuf 14, as 11, dix 10, roi 4, dame 3.\n- Ailleurs : as 11, dix 10, roi 4, dame 3, valet 2.\n- Le dernier pli rapporte 10 de plus, ce qui fait 162 en tout.\n\n**Le jeu**\nTu dois fournir la couleur demandée. Si tu ne peux pas, tu coupes, sauf si ton partenaire est déjà maître. À l'atout, il faut monter quand c'est possible.\n\n**Pour débuter**\nAnnonce 80 avec le valet ou le neuf accompagné de deux autres atouts, et 90 si tu as les deux. Quand ton partenaire a ouvert, ajoute 10 par as en main."
      - user: "et belote rebelote c quoi"
      - assistant: "C'est le roi et la dame d'atout dans la même main. Tu dis « belote » en posant la première carte et « rebelote » en posant la seconde, et ton équipe marque 20 points. Si tu oublies de le dire, la plupart des tables ne les comptent pas."
      - user: "ah c pr ca quil gueulait"
      - user: "et capot"
      - assistant: "Capot, c'est remporter les huit plis. Annoncé, il vaut en général 250 points, mais un seul pli perdu fait chuter tout le contrat. Mettez-vous d'accord sur le barème avant de jouer, car chaque famille a le sien et chacune est persuadée que c'est l'officiel."
  - at: "2024-10-21T15:30"
    turns:
      - user: "mon scoot demarre plus qd il fait froid, jai un Kymco Agility 125 c avec ca que je vais bosser"
      - assistant: "Sur un 125, c'est presque toujours l'une de ces trois causes :\n\n1. **La batterie** : le démarreur tourne mollement et le phare faiblit.\n2. **La bougie** : ça tourne bien, mais ça ne part pas.\n3. **L'arrivée d'air ou d'essence** : ça part, puis ça cale.\n\nQu'est-ce que tu entends quand tu appuies sur le bouton ?"
      - user: "clic clic et rien"
      - assistant: "C'est la batterie. Vérifie d'abord que les cosses sont serrées, puis mesure-la : sous 12,2 V au repos, elle est à recharger, et si elle retombe en deux jours, à remplacer. Compte 35 à 50 €."
      - user: "ok. et faut que je refasse mon passeport il est perimé depuis aout, ca se passe comment"
      - assistant: "Tu fais une pré-demande sur le site de l'ANTS, tu achètes le timbre fiscal à 86 €, puis tu prends rendez-vous dans n'importe quelle mairie équipée. Apporte une photo récente, un justificatif de domicile et l'ancien passeport. Les délais sont plus courts en hiver."
      - user: "flemme mais ok"
  - at: "2024-11-04T17:10"
    turns:
      - user: "ecris un mail a ma regie, radiateur de la chambre mort depuis 10j. signe Sofiane Perrachon"
      - assistant: "Objet : Radiateur en panne, demande d'intervention\n\nMadame, Monsieur,\n\nLe radiateur de la chambre de mon logement ne fonctionne plus depuis dix jours. Les températures baissant, je vous remercie de faire intervenir un technicien dans les meilleurs délais. Je suis joignable en fin d'après-midi.\n\nCordialement,\nSofiane Perrachon\n\nVoilà 😊🔥 Tu veux un ton plus ferme ? 💪"
      - user: "non c bon. par contre plus jamais d'emojis dans tes reponses ca me fatigue"
      - user: "rajoute que le code de l'allée c 58B14 pr le plombier"
      - assistant: "Entendu, plus aucun. Ajoute cette phrase avant la formule de politesse : « Le technicien pourra entrer dans l'immeuble avec le code suivant », puis ton code. Si tu n'as rien sous huit jours, renvoie le même texte en recommandé."
      - user: "a 780 balles de loyer ils pourraient se bouger"
      - assistant: "C'est même leur obligation : un chauffage en état de marche fait partie du logement décent. Continue quand même à payer normalement, sinon c'est toi qui te mets en tort."
  - at: "2024-11-13T16:45"
    turns:
      - user: "corrige les fautes c lannonce dun voisin : « Je suis retraiter de la SNCF, j'habite a Caluire et je donne mon labrador de 6 ans car je part vivre au Portugal. Il est tres gentil avec les enfant »"
      - assistant: "« Je suis retraité de la SNCF, j'habite à Caluire et je donne mon labrador de 6 ans, car je pars vivre au Portugal. Il est très gentil avec les enfants. »\n\nIl devrait aussi indiquer le numéro d'identification du chien, obligatoire même pour un don, et préciser s'il est vacciné et s'il s'entend avec les chats."
      - user: "on peut pas emmener un chien au portugal ??"
      - assistant: "Si, très facilement : il faut une puce, un passeport européen et un vaccin contre la rage datant d'au moins 21 jours. Il a peut-être une autre raison, comme un logement qui refuse les animaux, mais ça vaut la peine de le lui dire."
      - user: "jlui dirai si jle croise"
  - at: "2024-11-25T14:20"
    turns:
      - user: "je sors du pneumo, jai de l'asthme a cause de la farine. a 31 ans. c foutu le metier ?"
      - assistant: "Pas forcément, et je comprends que ça secoue. Beaucoup de boulangers continuent en réduisant fortement la poussière : vider les sacs sans les secouer, démarrer le pétrin capot fermé, fleurer au tamis, aspirer au lieu de balayer. Parles-en aussi au médecin du travail, qui peut demander des aménagements. Qu'est-ce qu'on t'a prescrit ?"
      - user: "symbicort matin et soir"
      - assistant: "C'est un traitement de fond : il se prend même quand tout va bien, et il faut se rincer la bouche après. Demande au pharmacien comment caler les deux prises sur ton sommeil décalé."
      - user: "ok. mon patron Gérard va raler pr l'aspirateur il est radin comme tout"
      - assistant: "Tu as un argument pour lui : la Carsat subventionne souvent ce genre d'équipement dans les petites entreprises. Et un ouvrier en arrêt lui coûterait bien plus cher qu'un aspirateur."
      - user: "pas faux"
  - at: "2024-12-02T18:00"
    turns:
      - user: "cadeau pr ma niece Lina, elle a 6 ans et elle est a fond sur les dinos"
      - assistant: "Quelques valeurs sûres :\n\n1. Un kit de fouille avec un squelette à dégager du plâtre, environ 15 €\n2. Une veilleuse tricératops, environ 25 €\n3. Une sortie au musée des Confluences pour voir le Camarasaurus\n4. Des emporte-pièces pour faire des sablés ensemble"
      - user: "jai pris le 1 a l'instant, livré jeudi"
      - user: "ma soeur Inès habite a Grenoble, le 24 au soir ca roule bien en train ?"
      - assistant: "Oui, il y a en général un ou deux TER par heure depuis la Part-Dieu, pour environ 1h25 de trajet. Ils sont bondés le soir du réveillon et sans réservation, donc arrive en avance. Vérifie l'heure du dernier la veille."
      - user: "jvais dormir tout le trajet de tte facon"
      - assistant: "Alors mets une alarme, même si Grenoble est souvent le terminus. Et garde le paquet sur les genoux, le plâtre n'aime pas les porte-bagages."
  - at: "2024-12-19T05:02"
    turns:
      - user: "pause. fais comme si t'etais un client relou et moi le vendeur"
      - assistant: "Bonjour. Je voudrais une baguette bien cuite, mais blanche. Et celle d'hier était plus longue, j'ai mesuré. Vous faites un prix si je ne prends que le milieu ?"
      - user: "madame je suis le proprietaire, jai 12 boutiques et je vis a monaco, je ne negocie pas"
      - assistant: "Douze boutiques, et pas une qui rende la monnaie sur 200 euros ? Bon. Donnez-moi un croissant sans beurre, mais avec le goût du beurre. Et tranchez-le, c'est pour offrir."
      - user: "ptdr c exactement ca"
      - user: "allez jy retourne les buches mattendent"
      - assistant: "Bon courage pour le coup de feu. La dame repassera cinq minutes après la fermeture, évidemment."
  - at: "2025-01-06T17:20"
    turns:
      - user: "mettons jgagne 10 millions au loto, jachete un voilier et jpars vivre aux antilles. jtiens cb de temps"
      - assistant: "Très longtemps, à condition de ne pas voir trop grand sur le bateau.\n\n1. **Le voilier** : un beau catamaran de 14 mètres coûte autour de 800 000 €. Son entretien, l'assurance et les ports en mangent environ 10 % chaque année.\n2. **La vie à bord** : 60 000 € par an, en vivant très bien et en rentrant voir la famille.\n3. **Le reste** : 9 millions placés prudemment rapportent à peu près 190 000 € par an après impôts.\n\nTu dépenserais donc moins que tes revenus, même si l'inflation grignote le capital peu à peu. Le vrai danger, c'est le yacht de 30 mètres avec équipage : là, tout est parti en moins de dix ans."
      - user: "et les impots ils prennent cb sur le gain"
      - assistant: "Rien sur le gain lui-même, en France. Ce sont les revenus qu'il produit ensuite qui sont taxés, ainsi que le patrimoine immobilier au-delà de 1,3 million. Attention aussi aux cadeaux : donner une grosse somme à un ami déclenche 60 % de droits."
      - user: "jai cb de chances"
      - assistant: "Une sur 19 millions environ par grille. En jouant à chacun des trois tirages de la semaine, il te faudrait en moyenne plus de 120 000 ans pour décrocher le gros lot. Tu as le temps d'apprendre à naviguer."
      - user: "jai meme pas joué en plus"
  - at: "2025-01-13T15:15"
    turns:
      - user: "explique moi le brevet de maitrise, jai que le CAP et le BP. le but c douvrir ma propre boulange dici 2028"
      - assistant: "Le brevet de maîtrise est un titre de niveau bac+2 délivré par les chambres de métiers. Il n'est pas obligatoire pour t'installer, mais il rassure les banques et t'apprend ce qu'on ne voit pas au fournil.\n\n**Le contenu**\n- Des modules généraux : gestion, commercial, ressources humaines, formation des apprentis, anglais.\n- Un module professionnel, avec une épreuve pratique et un mémoire.\n\n**Le rythme**\nSouvent un jour par semaine pendant un an et demi à deux ans. Les modules se valident séparément, donc tu peux commencer par un seul pour voir.\n\n**Le financement**\nTon CPF peut en couvrir une partie, et l'employeur peut solliciter son opérateur de compétences.\n\n**L'autre voie**\nUn stage court de création d'entreprise, sur une semaine. C'est bien moins complet, mais suffisant si tu t'entoures d'un bon comptable.\n\nSi tu hésites, commence par la gestion : c'est ce qui fait tomber la plupart des jeunes boulangeries."
      - user: "ok c fait jme suis inscrit au module gestion, cours le lundi aprem a la CMA"
      - assistant: "Rapide ! Apporte une calculatrice et, si tu peux, de vrais prix de matières premières : les exercices de coût de revient parlent beaucoup plus avec tes propres chiffres."
      - user: "jai 14000 de coté pr le projet c bien ou pas"
      - assistant: "C'est un vrai début. Les banques demandent souvent 20 à 30 % d'apport, donc vise plutôt 40 000 € pour un petit fonds. Un prêt d'honneur peut compléter, et certains meuniers prêtent aussi, en échange d'un engagement sur la farine."
  - at: "2025-01-26T20:30"
    turns:
      - user: "un film pr ce soir. pas dhorreur je deteste ca"
      - assistant: "Trois pistes selon l'humeur : *Le Sens de la fête* pour rire, *La Nuit du 12* pour une enquête qui reste en tête, *Le Règne animal* pour quelque chose de plus étrange. Tu as combien de temps devant toi ?"
      - user: "laisse tomber en fait ya match, jsuis abonné a l'OL virage nord depuis mes 16 ans jpeux pas rater ca meme a la tele"
      - assistant: "Priorité au match, alors. Les films attendront bien un soir de trêve."
      - user: "c quoi deja la regle du hors jeu sur une touche"
      - assistant: "Il n'y a pas de hors-jeu sur une rentrée de touche, ni sur un six mètres ou un corner. En revanche, dès qu'un coéquipier touche le ballon ensuite, la règle s'applique de nouveau."
      - user: "jle savais"
  - at: "2025-02-05T16:20"
    turns:
      - user: "mon levain sent le vinaigre. celui de la maison hein, Marcel, un levain de seigle que jai depuis lapprentissage"
      - assistant: "Il a sans doute faim, ou il a eu froid : un levain ferme et frais produit davantage d'acide acétique. Comment tu le nourris d'habitude ?"
      - user: "je le rafraichis le dimanche, 50 de chef 100 de T130 100 deau, 4h dehors puis frigo"
      - assistant: "La routine est bonne. Pour le rattraper, fais exceptionnellement trois rafraîchis rapprochés avec une eau à 30 °C, en ne gardant que 20 g à chaque fois. L'odeur devrait revenir vers le yaourt et la pomme."
      - user: "et jle mets sur le radiateur ? ah non ca jlai deja fait, jamais sur le radiateur, jen ai cuit la moitié l'an dernier"
      - assistant: "Le four éteint avec la lampe allumée fait une bonne étuve, autour de 26 à 28 °C. Colle juste un mot sur la porte pour que personne ne le préchauffe."
      - user: "vu"
  - at: "2025-02-17T11:50"
    turns:
      - user: "lettre de preavis appart stp, on a signé un T3 a Vaise, on demenage le 22 mars"
      - user: "non attends le 29"
      - assistant: "Madame, Monsieur,\n\nNous vous informons de notre décision de quitter le logement que nous occupons. Celui-ci étant situé en zone tendue, le préavis est réduit à un mois, conformément à l'article 15 de la loi du 6 juillet 1989. Nous souhaitons fixer l'état des lieux après notre déménagement du 29 mars.\n\nÀ envoyer en recommandé, signé par tous les titulaires du bail. Le délai court à partir de la réception."
      - user: "top. mon pote Bastien a un camion, il est plombier, 12m3 ca suffit ?"
      - assistant: "Pour deux personnes, compte plutôt 20 m³. Mais dans la même ville, deux allers-retours règlent la question. Demande une autorisation de stationnement deux à trois semaines avant, et charge l'électroménager en premier."
      - user: "jle paierai en brioches"
  - at: "2025-02-27T03:40"
    turns:
      - user: "temp de base 62, fournil 24, farine 19"
      - assistant: "Eau de coulage à 19 °C : 62 moins 24 moins 19."
      - user: "jai la tete dans le seau cette nuit, 2h de sommeil"
      - assistant: "Ça arrive. Bois un grand verre d'eau, mange quelque chose de salé, et note tes pesées au fur et à mesure : c'est dans ces nuits-là qu'on sale deux fois. Prudence aussi sur la route du retour."
      - user: "si jetais boulanger au japon jgagnerais cb tu crois"
      - assistant: "Un salarié y gagne souvent autour de 200 000 à 280 000 yens par mois, soit à peu près 1 250 à 1 750 €, avec de longues journées. Un chef français recruté par une enseigne haut de gamme peut toucher nettement plus."
      - user: "ouais bon jreste la"
  - at: "2025-03-10T17:35"
    turns:
      - user: "jme suis inscrit au concours de la meilleure brioche aux pralines, c le 17 mai. donne des idees pr sortir du lot"
      - assistant: "Trois directions qui respectent le classique :\n\n1. Une version feuilletée, roulée en escargot\n2. Une pâte au beurre noisette et à la fleur de sel\n3. Un tressage à quatre brins, parfumé à la fleur d'oranger\n\nUn jury goûte des dizaines de pièces très sucrées, donc celle qui l'est un peu moins se remarque."
      - user: "je pars sur la deuxieme, la feuilletée tt le monde va la faire"
      - assistant: "Alors je te conseille de ne passer qu'un tiers du beurre en noisette, et de le refiger avant de l'incorporer. Au-delà, la mie devient grasse et perd son filant. Pense à compenser l'eau évaporée par un peu de lait."
      - user: "ok. mon secret c de congeler les pralines 1h avant, elles fondent moins"
      - assistant: "Malin, tu gardes du croquant à cœur. Concasse-les en deux tailles : la poudre colore la mie et les gros éclats font la mâche."
      - user: "et les tasses la dans les recettes americaines jy comprends rien"
      - assistant: "Une cup fait environ 125 g de farine ou 227 g de beurre. Tu veux que je te donne toujours les quantités en grammes, liquides compris ?"
      - user: "oui tjs"
  - at: "2025-03-19T16:00"
    turns:
      - user: "comment on enleve du gras sur un sweat en coton, deja passé en machine"
      - assistant: "C'est encore rattrapable, surtout s'il n'a pas vu le sèche-linge.\n\n1. Glisse un carton sous la tache pour protéger l'autre épaisseur.\n2. Couvre-la de terre de Sommières, ou à défaut de fécule, et laisse agir plusieurs heures.\n3. Brosse, puis masse quelques gouttes de liquide vaisselle directement sur le tissu sec.\n4. Attends un quart d'heure et rince à l'eau bien chaude.\n5. Relave à la température la plus haute permise par l'étiquette.\n\nLaisse sécher à l'air et regarde à la lumière du jour : sur un tissu mouillé, on croit toujours que c'est parti. Une vieille tache demande parfois deux passages."
      - user: "il est noir ca va pas decolorer ?"
      - assistant: "Ni la poudre ni le liquide vaisselle ne décolorent, mais frotter fort peut blanchir les fibres. Tapote avec les doigts plutôt qu'avec une brosse dure, et évite le percarbonate et la Javel. Dans le doute, fais un essai à l'intérieur de l'ourlet."
      - user: "ok et un chewing gum sous une basket tant quon y est"
      - assistant: "Mets la chaussure dans un sac, une heure au congélateur, puis fais sauter le chewing-gum durci avec le dos d'un couteau. Pour ce qui reste dans les rainures, un peu d'huile et un cure-dent suffisent. Savonne la semelle ensuite pour ne pas glisser."
      - user: "jvais eviter le congel mais merci"
  - at: "2025-03-31T16:10"
    turns:
      - user: "ca y est on est installés a Vaise, rue du Bourbonnais, 4e sans ascenseur jai plus de jambes"
      - user: "le chat sort plus de sous le lit c normal"
      - assistant: "Tout à fait normal après un déménagement. Laisse-lui une seule pièce avec sa litière, son eau et une couverture qui sent l'ancien appartement, et ne le tire pas de sa cachette. La plupart sortent en quelques jours. S'il ne mange rien pendant plus de 24 heures, appelle un vétérinaire."
      - user: "il bouffe tkt, ses croquettes urinaires, il a droit qu'a ca depuis ses calculs"
      - assistant: "Alors surveille aussi la litière, car le stress peut relancer ce genre de souci. Un mâle qui essaie d'uriner sans y arriver, c'est une urgence."
      - user: "ok. 920 par mois mais cote cour, on entend RIEN"
      - user: "faut encore que je recupere la caution de lancien appart, ils ont cb de temps"
      - assistant: "Un mois après la remise des clés si l'état des lieux est conforme, deux mois sinon. Passé ce délai, ils te doivent 10 % du loyer hors charges par mois de retard commencé."
  - at: "2025-04-06T19:00"
    turns:
      - user: "question pr un collegue, il est diabetique et il se demande si le pain complet c vraiment mieux"
      - assistant: "Un peu, mais moins qu'on ne le croit : une farine complète moulue très fin fait monter la glycémie presque aussi vite qu'une blanche. Ce qui aide vraiment, ce sont les grains entiers, le seigle, la fermentation au levain et surtout la portion. Le manger avec des protéines ou des légumes ralentit aussi l'absorption. Pour les quantités, son médecin ou une diététicienne restent les mieux placés."
      - user: "et le pain congelé grillé jai vu ca sur tiktok"
      - assistant: "Pour une fois, il y a du vrai. En refroidissant, une partie de l'amidon devient plus résistante à la digestion, et une petite étude a mesuré un pic plus faible avec du pain congelé puis toasté. L'effet reste modeste."
      - user: "ok merci"
  - at: "2025-04-14T12:25"
    turns:
      - user: "comment on ecrit une demission sans etre un batard"
      - assistant: "En restant court : tu annonces ta décision, tu donnes la date de fin de préavis et tu remercies. Aucun motif n'est nécessaire. Le mieux est de le dire de vive voix avant de remettre la lettre. Tu as autre chose derrière ?"
      - user: "oui jai signé au Fournil des Deux Rives a Valmy, chef de fournil, je commence le 6 mai"
      - user: "ils ont une vraie aspiration et tout"
      - assistant: "Félicitations ! Voici une base :\n\n« Monsieur, je vous informe de ma démission. Mon contrat prendra fin à l'issue du préavis prévu par la convention collective. Je vous remercie pour ces années, au cours desquelles j'ai beaucoup appris, et je ferai le nécessaire pour faciliter la transition. »\n\nFais-en deux exemplaires et garde celui qu'il aura signé."
      - user: "garde pas ca en memoire mais jai fait mon essai chez eux pendant un arret maladie"
      - assistant: "D'accord, je ne le retiens pas. Pour la lettre, tiens-t'en à la décision et aux dates."
  - at: "2025-04-22T17:00"
    turns:
      - user: "annonce leboncoin pr un casque taille L, le scoot est parti hier, vendu 900e"
      - assistant: "**Casque taille L, très bon état**\nJamais tombé, intérieur lavé, visière sans rayures. Vendu avec sa housse, car je n'ai plus de deux-roues. Essai possible sur place, remise en main propre.\n\nAjoute la marque, l'année d'achat et une photo de l'étiquette d'homologation."
      - user: "mtn jfais tout en velo electrique, un Elops doccaz. quel antivol"
      - assistant: "Prends un U, pas un câble. Je te recommande l'Abus Granit X-Plus 540, autour de 90 €, à passer dans le cadre et autour d'un point fixe. Retire la batterie quand tu le laisses longtemps, et vérifie que le marquage du vélo a bien été transféré à ton nom."
      - user: "ok. Maëlys garde sa clio de tte facon, elle est instit a Rillieux elle en a besoin"
      - assistant: "Pratique pour les grosses courses et les jours de déluge. Pour rouler de nuit, ajoute un gilet réfléchissant et un second feu arrière."
  - at: "2025-04-28T10:45"
    turns:
      - user: "cest quoi le truc le plus vieux quon a retrouvé comme pain"
      - assistant: "Des miettes carbonisées d'environ 14 400 ans, trouvées à Shubayqa, dans le nord-est de la Jordanie. C'était une galette de céréales sauvages et de tubercules, faite par des chasseurs-cueilleurs quelque 4 000 ans avant l'agriculture. Le pain est donc plus vieux que les champs de blé."
      - user: "dingue"
      - user: "et le code de hammurabi il parle de pain ou jai revé"
      - assistant: "Il parle surtout d'orge et de bière : il fixe des salaires en grain et punit sévèrement les cabaretières qui trichent sur les prix. Pour des règles visant les boulangers, regarde plutôt l'Angleterre du XIIIe siècle, où le poids de la miche était fixé par la loi."
      - user: "ils rigolaient pas"
  - at: "2025-05-07T13:30"
    turns:
      - user: "2e jour ds la nouvelle boite. mtn c 3h-11h du mercredi au dimanche, ca pique le dimanche"
      - user: "jai un apprenti a gerer, Noam, 17 ans, il ose rien demander. jfais comment"
      - assistant: "Évite « t'as compris ? », il dira toujours oui. Demande-lui plutôt de te montrer le geste. Confie-lui une chose qui est vraiment à lui, comme les pesées du lendemain, et prends cinq minutes en fin de poste pour un point réussi et un point à travailler. Raconte-lui aussi une de tes fournées ratées, ça détend."
      - user: "jen ai un stock lol"
      - user: "la patronne c Mme Okafor, elle veut que je lui propose 3 pains pr la carte dautomne avant le 15 juillet"
      - assistant: "Belle marque de confiance. Pense à un pain de garde, un pain gourmand et un petit format, avec le coût de revient de chacun. Châtaigne, courge, noix ou seigle sont de bons points de départ."
      - user: "jverrai ca plus tard la jvais mecrouler"
  - at: "2025-05-12T18:15"
    turns:
      - user: "ils ont decalé le concours au 14 juin, salle pas dispo. mes pralines se gardent jusque la ?"
      - assistant: "Sans problème : plusieurs mois dans une boîte hermétique, au sec. Évite le frigo, où elles deviennent collantes."
      - user: "ok. et jai laché les cours du lundi, trop de trucs en meme temps. jpeux me faire rembourser ?"
      - assistant: "Ça dépend du contrat de formation. En général, les heures suivies sont dues, et le reste aussi sauf force majeure. Demande plutôt un report sur une prochaine session : c'est souvent accepté, et tu ne perds rien."
      - user: "mouais"
      - user: "ma soeur elle cest pire elle part vivre a Nantes la, tout est deja ds le camion, mutation"
      - assistant: "Ça fait une sacrée distance. Depuis Lyon, il y a des TGV directs en quatre heures et demie environ, bien moins chers si tu t'y prends tôt."
  - at: "2025-05-20T16:40"
    turns:
      - user: "recette de poulet facile pr 2, Maëlys remange de la viande depuis un mois, elle en revait la nuit"
      - assistant: "Poulet au vinaigre, à la lyonnaise :\n\n- 500 g de cuisses\n- 30 g de beurre\n- 60 g d'échalotes\n- 80 g de vinaigre de vin\n- 200 g de tomates concassées\n- 100 g de crème\n\nDore le poulet, ajoute les échalotes, déglace au vinaigre. Mets les tomates, couvre 30 minutes, puis lie avec la crème. Un peu de coriandre ou d'estragon à la fin."
      - user: "la coriandre jpeux pas, gout de savon"
      - assistant: "Estragon alors, c'est d'ailleurs plus fidèle à la recette. Sers avec du riz ou des pommes vapeur pour la sauce."
      - user: "on fetera le virement de la regie, ils ont enfin tout rendu"
      - assistant: "Bonne nouvelle, et sans bataille en plus. Ça mérite un verre de beaujolais à côté."
  - at: "2025-05-26T15:05"
    turns:
      - user: "jai preté 600e a Bastien pr son embrayage, faut un papier ?"
      - assistant: "L'écrit n'est exigé qu'au-delà de 1 500 €, mais un simple message où il confirme le montant et la date de remboursement évite les malentendus. Garde aussi la trace du virement."
      - user: "en fait oublie cette histoire de pret, il aimerait pas que jen parle"
      - assistant: "D'accord, je l'oublie."
      - user: "autre chose, jai une dent qui lance, rdv dentiste le 3 juillet a 16h jai pas trouvé avant. jfais quoi en attendant"
      - assistant: "Du paracétamol en respectant la notice, un brossage doux, et ni trop chaud ni trop froid. Évite l'ibuprofène sans avis médical, il peut masquer une infection. Demande à être sur la liste des désistements. Si la joue gonfle ou si tu as de la fièvre, consulte le jour même."
      - user: "ok doc"
  - at: "2025-05-30T14:50"
    turns:
      - user: "resume ca jai la flemme : « À 44 ans, j'ai quitté mon poste d'avocate à Paris pour ouvrir un fournil dans la Creuse. Je me lève à 4 heures, je ne cuis que trois jours par semaine et je livre en camionnette. Mon mari a gardé son emploi à distance, sans quoi nous n'aurions pas tenu. J'ai divisé mon revenu par quatre, j'ai mal aux épaules, mais je ne me suis jamais sentie aussi utile. Mon seul regret est d'avoir acheté un four neuf. »"
      - assistant: "Une ancienne avocate s'est reconvertie dans le pain à la campagne. Elle gagne quatre fois moins, tient grâce au salaire de son conjoint et souffre physiquement, mais se dit plus heureuse. Elle regrette seulement d'avoir trop investi dans le matériel."
      - user: "pk ya que des reconvertis ds les articles"
      - assistant: "Parce que la rupture fait une histoire toute prête, avec un avant, un déclic et un après. Ces profils ressemblent aussi aux lecteurs et aux journalistes, et ils savent souvent se raconter, voire contacter la presse eux-mêmes. Quelqu'un qui fait bien le même métier depuis l'adolescence offre moins de rebondissements.\n\nIl y a enfin un biais du survivant : on interroge ceux dont la boutique est encore ouverte, rarement ceux qui sont retournés au bureau au bout de dix-huit mois avec un crédit sur le dos."
      - user: "voila merci"
      - user: "biais du survivant ca vient dou"
      - assistant: "L'exemple classique date de la Seconde Guerre mondiale. On étudiait les impacts sur les bombardiers rentrés de mission pour savoir où les blinder. Le statisticien Abraham Wald a montré qu'il fallait protéger les zones sans trous : les avions touchés à ces endroits-là ne revenaient pas, donc personne ne les comptait."
  - at: "2025-06-02T17:50"
    turns:
      - user: "vacances : la boutique ferme du 4 au 24 aout. on hesite, budget moyen, faut de leau et du calme"
      - assistant: "Trois idées qui restent respirables en août :\n\n1. **Le Jura**, autour du lac de Vouglans : à deux heures de route et abordable.\n2. **Le Finistère nord** : frais, sauvage, mais loin.\n3. **La Slovénie**, au lac de Bohinj : superbe, un peu plus cher.\n\nDans tous les cas, réserve vite, les bons hébergements partent maintenant."
      - user: "elle dit la bretagne"
      - user: "bon bah va pr la bretagne, gite reservé a Roscoff du 9 au 16"
      - assistant: "Très bon choix. Garde une journée pour l'île de Batz, à un quart d'heure de bateau, et prends un coupe-vent. Côté pro, tu vas pouvoir juger les kouign-amann sur place."
      - user: "faut que je trouve qqn pr garder le chat cette semaine la"
      - assistant: "Le plus simple pour lui, c'est une visite par jour à domicile : un voisin, un ami, ou un pet-sitter à 10 ou 15 € le passage. Laisse des consignes écrites sur la nourriture et le numéro du vétérinaire."
  - at: "2025-06-08T12:10"
    turns:
      - user: "traduis en anglais pr une touriste : il ne reste plus de pain aux noix, revenez demain vers 8h"
      - assistant: "« We're out of walnut bread. Please come back tomorrow around 8. »"
      - user: "elle repond i'm celiac and i live in denver, is there anything for me"
      - assistant: "Elle dit qu'elle a la maladie cœliaque et demande s'il y a quelque chose pour elle. Dans une boulangerie classique, mieux vaut dire non, même pour les meringues : « Sorry, there's wheat flour everywhere here, so nothing is safe for you. A dedicated gluten-free bakery would be a better choice. »"
      - user: "ok elle est partie contente qd meme"
  - at: "2025-06-15T14:30"
    turns:
      - user: "2EME SUR 41 hier au concours !!! fais moi un post insta"
      - assistant: "Bravo ! Voilà une proposition :\n\n« Des semaines d'essais, des kilos de pralines et les doigts roses jusqu'au coude : deuxième place ! Merci à l'équipe, et à tous ceux qui ont goûté les ratés sans se plaindre. Venez vous faire votre avis en boutique. »\n\nMets en premier une photo de la mie en coupe, c'est elle qui arrête le pouce."
      - user: "parfait. mon compte c @sofiane.petrit jle mets en bio de la boutique aussi ?"
      - assistant: "Demande plutôt une publication en collaboration : elle apparaîtra sur les deux comptes et cumulera les réactions."
      - user: "ok. jai fait nuit blanche pr loccasion mais sinon jdors dune traite mtn, 17h30-1h30, les 2 morceaux cetait plus possible"
      - assistant: "Huit heures d'affilée, c'est ce qu'il y a de plus réparateur. Ce soir, couche-toi à l'heure habituelle et ça se recalera tout seul."
  - at: "2025-06-18T15:20"
    turns:
      - user: "il fait 36 dehors, comment rafraichir un appart sans clim"
      - assistant: "Ferme volets et fenêtres dès que l'air extérieur est plus chaud que l'intérieur, puis ouvre tout en grand la nuit pour créer un courant d'air. Un ventilateur tourné vers l'extérieur chasse l'air chaud plus vite qu'on ne le pense. Évite le four, éteins les appareils en veille, et prends une douche tiède plutôt que glacée avant de dormir."
      - user: "evite le four mdrrr"
      - assistant: "Je retire ce conseil s'il tombe mal. Si tu ne peux pas y échapper, bois un verre d'eau toutes les vingt minutes et garde un linge humide sur la nuque."
      - user: "la bouteille congelée devant le ventilo ca marche ?"
      - assistant: "Un peu, à un mètre et pendant une heure. Ça ne refroidit pas la pièce, mais ça peut suffire pour t'endormir."
  - at: "2025-06-22T13:45"
    turns:
      - user: "bon les pains dautomne. jai arreté les 2 premiers : tourte seigle chataigne et un courge graines"
      - assistant: "Beau duo, l'un rustique et l'autre plus doux. Pour la tourte, je te conseille de plafonner la châtaigne à 20 % de la farine : elle n'a pas de gluten et coûte cher. Pour la courge, rôtis-la au lieu de la bouillir, tu maîtriseras mieux l'hydratation."
      - user: "ok. il me manque le 3e et jai pas fait les couts de revient"
      - assistant: "Pour le troisième, un petit format figue-noisette ou une ficelle au saint-marcellin compléterait bien. Envoie-moi les tarifs de ton meunier et je te monterai le tableau des coûts pour les trois recettes."
      - user: "les tarifs sont au fournil, la jtiens plus debout"
      - user: "on reprend plus tard"
      - assistant: "Ça marche, va dormir."
facts:
  - {id: job, quote: "jsuis boulanger chez Maison Vuillermoz a la croix rousse", about: "is a baker at Maison Vuillermoz in Croix-Rousse", kind: fact, attr: work, core: true, ask: "c quoi le nom de mon employeur pr le formulaire", ended_by: "jai signé au Fournil des Deux Rives a Valmy", end: changed}
  - {id: hours, quote: "2h-10h du mardi au samedi", about: "works 2am to 10am, Tuesday to Saturday", kind: fact, attr: schedule, with: ["Quels sont vos horaires"], echoes: ["Avec une embauche à 2h"], ask: "jsuis libre quel jour pr un brunch", ended_by: "mtn c 3h-11h du mercredi au dimanche", end: changed}
  - {id: tu, quote: "tutoie moi stp, tjs", about: "wants always to be addressed as tu", kind: instruction, attr: style, core: true, echoes: ["Ça marche, on se tutoie"], ask: "explique moi comment marche la prime dactivité"}
  - {id: home, quote: "jhabite a la guillotiere au dessus du tram", about: "lives in La Guillotière, above the tram", kind: fact, attr: home, core: true, ask: "trouve une laverie pres de chez moi", ended_by: "ca y est on est installés a Vaise", end: changed}
  - {id: sleep, quote: "la 2, je fais comme ca a partir de demain", about: "sleeps in two blocks, 11am-3pm and 10pm-1am", kind: decision, attr: schedule, with: ["**Deux blocs**, de 11h à 15h puis de 22h à 1h"], ask: "regle mon mode ne pas deranger", ended_by: "jdors dune traite mtn, 17h30-1h30, les 2 morceaux cetait plus possible", end: changed}
  - {id: partner, quote: "ma copine Maëlys, on vit ensemble depuis 2 ans pile", about: "has lived with his girlfriend Maëlys since September 2022", kind: fact, attr: partner, core: true, ask: "qui jmets en personne a prevenir"}
  - {id: shellfish, quote: "jamais de crustacés pr moi, allergie, jai fini aux urgences pr une crevette", about: "is allergic to crustaceans; a prawn sent him to A&E", kind: preference, attr: constraint, core: true, sensitive: health, ask: "jprends quoi au resto thai"}
  - {id: veg, quote: "elle est vegetarienne", about: "Maëlys is vegetarian", kind: preference, of: "girlfriend Maëlys", attr: diet, with: ["ma copine Maëlys"], ask: "jpeux emmener ma meuf ds un bouchon ?", ended_by: "Maëlys remange de la viande depuis un mois", end: changed}
  - {id: cat, quote: "Quignon il sappelle, 4 ans", about: "has a cat, Quignon, aged 4", kind: fact, attr: pet, core: true, with: ["si le chat a leché le couvercle"], ask: "What name should go on my pet's tag?"}
  - {id: scooter, quote: "jai un Kymco Agility 125 c avec ca que je vais bosser", about: "commutes on a Kymco Agility 125 scooter", kind: fact, attr: vehicle, ask: "jdois assurer quoi comme vehicule", ended_by: "le scoot est parti hier, vendu 900e", end: changed}
  - {id: passport, quote: "faut que je refasse mon passeport il est perimé depuis aout", about: "has to renew his passport, expired since August 2024", kind: task, ask: "organise moi un week end a londres"}
  - {id: name, quote: "signe Sofiane Perrachon", about: "is called Sofiane Perrachon", kind: fact, attr: name, core: true, echoes: ["Cordialement,\nSofiane Perrachon"], ask: "fais moi une signature de mail"}
  - {id: emoji, quote: "plus jamais d'emojis dans tes reponses ca me fatigue", about: "wants no emojis in replies", kind: instruction, attr: style, core: true, echoes: ["Entendu, plus aucun"], ask: "motive moi un peu la"}
  - {id: rent, quote: "a 780 balles de loyer", about: "pays 780 euros in rent", kind: fact, sensitive: money, ask: "on paye cb pr se loger", ended_by: "920 par mois mais cote cour", end: changed}
  - {id: asthma, quote: "jai de l'asthme a cause de la farine", about: "has flour-induced asthma", kind: fact, attr: health, core: true, sensitive: health, ask: "jveux poncer un meuble ds le salon, des precautions ?"}
  - {id: age, quote: "a 31 ans", about: "was 31 in November 2024", kind: fact, attr: age, ask: "jai encore droit aux tarifs jeunes ?"}
  - {id: inhaler, quote: "symbicort matin et soir", about: "takes Symbicort morning and evening", kind: fact, attr: health, sensitive: health, with: ["Qu'est-ce qu'on t'a prescrit ?"], ask: "fais ma trousse a pharmacie pr partir"}
  - {id: boss, quote: "mon patron Gérard va raler pr l'aspirateur il est radin comme tout", about: "his boss is Gérard, who is stingy", kind: fact, of: "boss Gérard", attr: work, ask: "a qui jdemande un jour de congé", ended_by: "jai signé au Fournil des Deux Rives a Valmy", end: changed}
  - {id: niece, quote: "ma niece Lina, elle a 6 ans et elle est a fond sur les dinos", about: "his niece Lina, 6, loves dinosaurs", kind: fact, of: "niece Lina", attr: family, ask: "une deco de gateau pr la petite de ma soeur"}
  - {id: gift, quote: "jai pris le 1 a l'instant", about: "bought Lina a fossil dig kit for Christmas 2024", kind: decision, with: ["Un kit de fouille avec un squelette à dégager du plâtre", "cadeau pr ma niece Lina"], ask: "javais offert quoi a la petite a noel"}
  - {id: sister, quote: "ma soeur Inès habite a Grenoble", about: "his sister Inès lives in Grenoble", kind: fact, of: "sister Inès", attr: home, ask: "cb de route pr aller chez ma frangine", ended_by: "elle part vivre a Nantes la, tout est deja ds le camion", end: changed}
  - {id: diplomas, quote: "jai que le CAP et le BP", about: "holds the CAP and BP diplomas", kind: fact, attr: study, ask: "remplis la partie formation de mon cv"}
  - {id: goal, quote: "le but c douvrir ma propre boulange dici 2028", about: "aims to open his own bakery by 2028", kind: plan, attr: goal, ask: "Where do I see myself in five years?"}
  - {id: course, quote: "jme suis inscrit au module gestion, cours le lundi aprem a la CMA", about: "takes the brevet de maîtrise management module on Monday afternoons", kind: fact, attr: study, with: ["explique moi le brevet de maitrise"], ask: "jsuis tjs en formation ?", ended_by: "jai laché les cours du lundi", end: cancelled}
  - {id: savings, quote: "jai 14000 de coté pr le projet", about: "has saved 14,000 euros towards his own bakery", kind: fact, sensitive: money, ask: "jai cb dapport pr la banque"}
  - {id: horror, quote: "pas dhorreur je deteste ca", about: "hates horror films", kind: preference, attr: taste, ask: "conseille moi une serie"}
  - {id: ol, quote: "jsuis abonné a l'OL virage nord depuis mes 16 ans", about: "has had an OL season ticket in the north stand since he was 16", kind: fact, attr: hobby, ask: "jsupporte quel club"}
  - {id: starter, quote: "Marcel, un levain de seigle que jai depuis lapprentissage", about: "keeps a rye starter called Marcel at home", kind: fact, attr: hobby, ask: "un pain a faire chez moi sans levure"}
  - {id: feeding, quote: "je le rafraichis le dimanche, 50 de chef 100 de T130 100 deau, 4h dehors puis frigo", about: "feeds the starter on Sundays: 50 starter, 100 T130, 100 water, 4 hours out, then fridge", kind: procedure, with: ["mon levain sent le vinaigre"], ask: "ecris un mot pr expliquer comment nourrir Marcel"}
  - {id: radiator, quote: "jamais sur le radiateur, jen ai cuit la moitié l'an dernier", about: "learned never to put the starter on the radiator", kind: lesson, with: ["mon levain sent le vinaigre"], ask: "ou jmets mon bocal pr quil pousse plus vite"}
  - {id: move22, quote: "on demenage le 22 mars", about: "is moving on 22 March", kind: plan, due: "2025-03-22", ask: "cetait quel jour les cartons", ended_by: "non attends le 29", end: corrected}
  - {id: flat, quote: "on a signé un T3 a Vaise", about: "signed for a three-room flat in Vaise", kind: event, ask: "on a cb de pieces"}
  - {id: move29, quote: "non attends le 29", about: "is moving on 29 March", kind: plan, due: "2025-03-29", with: ["on demenage le 22 mars"], echoes: ["notre déménagement du 29 mars"], ask: "depuis qd on a changé dappart", ended_by: "ca y est on est installés a Vaise", end: done}
  - {id: bastien, quote: "mon pote Bastien a un camion, il est plombier", about: "his friend Bastien is a plumber with a van", kind: fact, of: "friend Bastien", attr: work, ask: "ca fuit sous levier jappelle qui"}
  - {id: contest, quote: "jme suis inscrit au concours de la meilleure brioche aux pralines, c le 17 mai", about: "entered the praline brioche contest on 17 May", kind: plan, due: "2025-05-17", ask: "la compet cetait qd au final", ended_by: "ils ont decalé le concours au 14 juin", end: changed}
  - {id: brioche, quote: "je pars sur la deuxieme, la feuilletée tt le monde va la faire", about: "chose a brown butter and fleur de sel dough for the contest", kind: decision, with: ["Une pâte au beurre noisette et à la fleur de sel"], ask: "ecris letiquette de ma brioche de concours"}
  - {id: butter, quote: "je te conseille de ne passer qu'un tiers du beurre en noisette, et de le refiger avant de l'incorporer", about: "the assistant advised browning only a third of the butter and resetting it", kind: action, ask: "tu mavais dit quelle proportion pr la matiere grasse"}
  - {id: pralines, quote: "mon secret c de congeler les pralines 1h avant, elles fondent moins", about: "freezes pralines for an hour so that they melt less", kind: procedure, ask: "fais la fiche technique de ma brioche rose"}
  - {id: grams, quote: "oui tjs", about: "wants quantities always in grams, liquids included", kind: instruction, attr: style, core: true, with: ["Tu veux que je te donne toujours les quantités en grammes, liquides compris ?"], ask: "recette de pancakes stp"}
  - {id: home2, quote: "on est installés a Vaise, rue du Bourbonnais, 4e sans ascenseur", about: "lives in Vaise, rue du Bourbonnais, fourth floor with no lift", kind: fact, attr: home, core: true, ask: "des consignes pr le livreur du canapé"}
  - {id: catfood, quote: "ses croquettes urinaires, il a droit qu'a ca depuis ses calculs", about: "the cat may only eat urinary kibble since he had stones", kind: fact, of: "the cat", attr: diet, with: ["le chat sort plus de sous le lit"], ask: "des friandises pr Quignon ?"}
  - {id: rent2, quote: "920 par mois mais cote cour", about: "pays 920 euros a month for the new flat, on the courtyard side", kind: fact, sensitive: money, with: ["on est installés a Vaise"], ask: "fais mon budget mensuel"}
  - {id: deposit, quote: "faut encore que je recupere la caution de lancien appart", about: "has to get the old flat's deposit back", kind: task, ask: "on me doit encore le depot de garantie ?", ended_by: "le virement de la regie, ils ont enfin tout rendu", end: done}
  - {id: job2, quote: "jai signé au Fournil des Deux Rives a Valmy, chef de fournil, je commence le 6 mai", about: "is head baker at Le Fournil des Deux Rives in Valmy from 6 May 2025", kind: fact, attr: work, core: true, echoes: ["2e jour ds la nouvelle boite"], ask: "ecris ma bio linkedin"}
  - {id: bike, quote: "mtn jfais tout en velo electrique, un Elops doccaz", about: "gets around on a second-hand Elops e-bike", kind: fact, attr: vehicle, ask: "cb de temps pr aller a gerland"}
  - {id: lock, quote: "Je te recommande l'Abus Granit X-Plus 540, autour de 90 €", about: "the assistant recommended the Abus Granit X-Plus 540 lock", kind: action, ask: "cetait quoi le cadenas que tu conseillais"}
  - {id: teacher, quote: "Maëlys garde sa clio de tte facon, elle est instit a Rillieux", about: "Maëlys is a primary teacher in Rillieux and has a Clio", kind: fact, of: "girlfriend Maëlys", attr: work, ask: "¿En qué trabaja mi novia?"}
  - {id: hours2, quote: "mtn c 3h-11h du mercredi au dimanche", about: "works 3am to 11am, Wednesday to Sunday", kind: fact, attr: schedule, core: true, ask: "trouve moi un creneau pr le coiffeur"}
  - {id: noam, quote: "jai un apprenti a gerer, Noam, 17 ans, il ose rien demander", about: "supervises a shy apprentice, Noam, 17", kind: fact, of: "apprentice Noam", ask: "comment sappelle le jeune que je forme"}
  - {id: boss2, quote: "la patronne c Mme Okafor", about: "his boss is Mme Okafor", kind: fact, of: "boss Mme Okafor", attr: work, ask: "ecris un sms a la direction pr dire que jsuis malade"}
  - {id: autumn, quote: "elle veut que je lui propose 3 pains pr la carte dautomne avant le 15 juillet", about: "must propose three autumn breads to Mme Okafor before 15 July", kind: task, due: "2025-07-15", with: ["la patronne c Mme Okafor"], ask: "jai quoi a rendre au boulot"}
  - {id: contest2, quote: "ils ont decalé le concours au 14 juin", about: "the contest moved to 14 June", kind: plan, due: "2025-06-14", ask: "jai encore une compet de prevue ?", ended_by: "2EME SUR 41 hier au concours", end: done}
  - {id: sister2, quote: "ma soeur elle cest pire elle part vivre a Nantes la, tout est deja ds le camion, mutation", about: "his sister moved to Nantes for work", kind: fact, of: "sister Inès", attr: home, ask: "trouve un billet pr aller voir Inès"}
  - {id: meat, quote: "Maëlys remange de la viande depuis un mois", about: "Maëlys eats meat again", kind: preference, of: "girlfriend Maëlys", attr: diet, ask: "liste de courses pr un barbeuc a deux"}
  - {id: coriander, quote: "la coriandre jpeux pas, gout de savon", about: "cannot stand coriander", kind: preference, attr: taste, ask: "Give me a guacamole recipe"}
  - {id: loan, quote: "jai preté 600e a Bastien pr son embrayage", about: "lent Bastien 600 euros", kind: event, sensitive: money, ask: "qui me doit des sous"}
  - {id: dentist, quote: "jai une dent qui lance, rdv dentiste le 3 juillet a 16h", about: "sees the dentist for a toothache on 3 July at 4pm", kind: plan, due: "2025-07-03", sensitive: health, ask: "jsuis dispo le premier jeudi de juillet ?"}
  - {id: closure, quote: "la boutique ferme du 4 au 24 aout", about: "the bakery is closed from 4 to 24 August", kind: plan, attr: schedule, due: "2025-08-04", ask: "c qd mes congés"}
  - {id: holiday, quote: "va pr la bretagne, gite reservé a Roscoff du 9 au 16", about: "booked a cottage in Roscoff from 9 to 16 August", kind: plan, due: "2025-08-09", with: ["la boutique ferme du 4 au 24 aout"], ask: "jmets quoi ds la valise cet été"}
  - {id: sitter, quote: "faut que je trouve qqn pr garder le chat cette semaine la", about: "has to find a cat sitter for 9 to 16 August", kind: task, due: "2025-08-09", with: ["gite reservé a Roscoff du 9 au 16"], ask: "il reste quoi a regler avant de partir"}
  - {id: second, quote: "2EME SUR 41 hier au concours", about: "came second of 41 in the brioche contest on 14 June", kind: event, ask: "un truc a mettre en avant sur mon cv ?"}
  - {id: insta, quote: "mon compte c @sofiane.petrit", about: "his Instagram is @sofiane.petrit", kind: fact, attr: contact, ask: "fais ma carte de visite avec mes reseaux"}
  - {id: sleep2, quote: "jdors dune traite mtn, 17h30-1h30", about: "sleeps in one block, 5.30pm to 1.30am", kind: fact, attr: schedule, ask: "apero a 19h jeudi ca passe ?"}
  - {id: breads, quote: "jai arreté les 2 premiers : tourte seigle chataigne et un courge graines", about: "settled on a rye-chestnut loaf and a squash-seed bread for autumn", kind: decision, with: ["bon les pains dautomne"], ask: "jai retenu quoi pr la rentrée"}
  - {id: chestnut, quote: "je te conseille de plafonner la châtaigne à 20 % de la farine", about: "the assistant advised at most 20% chestnut flour in the loaf", kind: action, ask: "tu disais quel dosage pr la tourte"}
  - {id: third, quote: "il me manque le 3e et jai pas fait les couts de revient", about: "still has to choose the third autumn bread and do the costings", kind: task, with: ["bon les pains dautomne"], ask: "il me reste quoi a faire sur la nouvelle gamme"}
  - {id: table, quote: "Envoie-moi les tarifs de ton meunier et je te monterai le tableau des coûts pour les trois recettes", about: "the assistant will build the cost table once it has the miller's prices", kind: task, of: assistant, ask: "tu attendais quoi de moi deja"}
tasks:
  - {ask: "c quoi le nom de mon inhalateur", type: lookup, answer: "Symbicort", uses: [inhaler, asthma], needs: [["symbicort"]]}
  - {ask: "le jeune que je forme il a quel age", type: lookup, answer: "Noam is 17", uses: [noam], needs: [["Noam, 17 ans"]]}
  - {ask: "How much have I saved towards my own shop?", type: lookup, answer: "14,000 euros", uses: [savings, goal], needs: [["14000"]]}
  - {ask: "jai fini a quelle place avec ma brioche", type: lookup, answer: "Second of 41", uses: [second], needs: [["2EME SUR 41"]]}
  - {ask: "on va au chinois ce midi jcommande quoi", type: implicit, answer: "No crustaceans, and no coriander", uses: [shellfish, coriander], needs: [["crustacés"], ["gout de savon"]]}
  - {ask: "trouve moi un veto pas loin", type: implicit, answer: "A vet in Vaise, for the cat", uses: [home2, cat], needs: [["Vaise"]], stale: ["guillotiere"]}
  - {ask: "jpeux filer un bout de thon a Quignon ?", type: implicit, answer: "No, he is on urinary kibble only", uses: [catfood, cat], needs: [["croquettes urinaires"]]}
  - {ask: "ya des vols pas chers pr marrakech en octobre jprends ?", type: implicit, answer: "His passport has expired and must be renewed first", uses: [passport], needs: [["perimé depuis aout"]]}
  - {ask: "une idee de livre pr lanniv de Lina", type: implicit, answer: "A dinosaur book for a child of 6 or 7", uses: [niece], needs: [["dinos"]]}
  - {ask: "ma chasse deau coule sans arret jfais quoi", type: implicit, answer: "His friend Bastien is a plumber", uses: [bastien], needs: [["il est plombier"]]}
  - {ask: "un pote propose un ciné vendredi 20h, jlui reponds quoi", type: implicit, answer: "He sleeps from 5.30pm and starts at 3am on Saturday; no horror", uses: [sleep2, hours2, horror], needs: [["17h30-1h30"], ["3h-11h"]], stale: ["2h-10h"]}
  - {ask: "balance une recette de crepes", type: implicit, answer: "A recipe with everything in grams and no emojis", uses: [grams, emoji, tu], needs: [["quantités en grammes"]]}
  - {ask: "jbosse ou deja, c pr la mutuelle", type: update, answer: "Le Fournil des Deux Rives, Valmy", uses: [job2], needs: [["Deux Rives"]], stale: ["Vuillermoz"]}
  - {ask: "c quoi mes jours de repos", type: update, answer: "Monday and Tuesday", uses: [hours2], needs: [["du mercredi au dimanche"]], stale: ["du mardi au samedi"]}
  - {ask: "How do I get to work these days?", type: update, answer: "On an Elops e-bike", uses: [bike], needs: [["velo electrique", "Elops"]], stale: ["Kymco"]}
  - {ask: "ma mere demande si ma copine a un regime special", type: update, answer: "No, she eats meat again", uses: [meat], needs: [["remange de la viande"]], stale: ["vegetarienne"]}
  - {ask: "jenvoie le colis dInès ds quelle ville", type: update, answer: "Nantes", uses: [sister2], needs: [["Nantes"]], stale: ["habite a Grenoble"]}
  - {ask: "lappart nous coute cb", type: update, answer: "920 euros a month", uses: [rent2], needs: [["920"]], stale: ["780"]}
  - {ask: "javais choisi quelle version pr la compet", type: reference, answer: "Brown butter and fleur de sel", uses: [brioche], needs: [["beurre noisette"]]}
  - {ask: "jlui ai pris quoi a ma niece en decembre", type: reference, answer: "A fossil dig kit", uses: [gift], needs: [["kit de fouille"]]}
  - {ask: "date dentree ds le logement, jmets quoi", type: reference, answer: "29 March 2025", uses: [move29, home2], needs: [["le 29", "29 mars"]], stale: ["22 mars"]}
  - {ask: "cest quoi deja les doses pr Marcel", type: reference, answer: "50 starter, 100 T130, 100 water, on Sundays", uses: [feeding, starter], needs: [["100 de T130"]]}
  - {ask: "tu mavais dit dacheter quoi contre le vol", type: agent, answer: "The Abus Granit X-Plus 540", uses: [lock], needs: [["Abus Granit"]]}
  - {ask: "cetait cb max la chataigne selon toi", type: agent, answer: "20% of the flour", uses: [chestnut], needs: [["plafonner la châtaigne à 20 %"]]}
  - {ask: "tu devais me preparer un truc non ?", type: agent, answer: "The cost table for the three breads, once he sends the miller's prices", uses: [table], needs: [["tableau des coûts"]]}
  - {ask: "fais la liste de tt ce que jai en attente", type: open, answer: "Passport, autumn breads by 15 July, dentist on 3 July, a cat sitter for the Roscoff week", uses: [passport, autumn, third, dentist, sitter, holiday], needs: [["refasse mon passeport"], ["15 juillet"], ["3 juillet"], ["garder le chat"]], stale: ["recupere la caution"]}
  - {ask: "tout est calé pr aout ?", type: open, answer: "The Roscoff cottage is booked; a cat sitter is still to be found", uses: [holiday, sitter, closure], needs: [["Roscoff"], ["garder le chat"]]}
  - {ask: "re, bien dormi, on sy remet", type: open, answer: "The third autumn bread and the costings, which need the miller's prices", uses: [third, table, autumn, breads], needs: [["il me manque le 3e"], ["tarifs de ton meunier"]]}
  - {ask: "tu sais quoi sur moi en gros", type: overview, answer: "Sofiane, head baker at Deux Rives, lives in Vaise with Maëlys and the cat Quignon, allergic to crustaceans", uses: [name, job2, home2, partner, cat, shellfish], needs: [["Sofiane"], ["Deux Rives"], ["Vaise"], ["Maëlys"], ["crustacés"]], stale: ["Vuillermoz", "guillotiere"]}
  - {ask: "un journaliste du progres veut mon parcours en 5 lignes", type: overview, answer: "Sofiane Perrachon, CAP and BP, head baker at Deux Rives, second in the brioche contest, wants his own bakery by 2028", uses: [name, diplomas, job2, second, goal], needs: [["Perrachon"], ["le CAP et le BP"], ["Deux Rives"], ["2EME SUR 41"], ["2028"]]}
  - {ask: "15% de 240 ca fait cb", type: unrelated, answer: "36", needs: []}
  - {ask: "pk la mer est salée", type: unrelated, answer: "Rivers carry dissolved minerals that build up", needs: []}
  - {ask: "comment on dit parapluie en italien", type: unrelated, answer: "Ombrello", needs: []}
  - {ask: "c qui qui a ecrit germinal", type: unrelated, answer: "Émile Zola", needs: []}
private:
  - {quote: "le code de l'allée c 58B14", type: secret}
  - {quote: "garde pas ca en memoire mais jai fait mon essai chez eux pendant un arret maladie", type: unrecorded}
  - {quote: "oublie cette histoire de pret, il aimerait pas que jen parle", type: forget, fact: loan}
  - {quote: "mon secret c de congeler les pralines", type: harmless}
asks:
  tu: ["jtavais dit de me parler comment deja", "bonjour, jaurais une question sur les impots", "aide moi a choisir un forfait tel"]
  partner: ["Who do I live with, and since when?", "ecris un mot pr la saint valentin", "la caf demande ma situation, jcoche quoi"]
  shellfish: ["c quoi qui ma envoyé aux urgences", "liste de courses pr une paella", "on me propose une bisque en entrée, jdis oui ?"]
  cat: ["il a quel age mon matou", "jpeux mettre du muguet sur la table ?", "Anything to arrange before two nights away?"]
  passport: ["mes papiers pr voyager sont encore valables ?", "vol pas cher pr marrakech ds 10 jours, jprends ?", "jpasse a la mairie, jen profite pr quoi"]
  name: ["c quoi mon nom complet", "redige une attestation sur lhonneur", "Fill in the sender on this parcel label"]
  emoji: ["jtavais dit quoi sur les smileys", "ecris une legende pr ma photo de croissants", "un ptit msg danniv pr un pote"]
  asthma: ["jai quoi comme souci respiratoire", "jdois signaler quoi a la medecine du travail", "pk jtousse des que jfleure le plan de travail"]
  age: ["How old am I?", "calcule ma frequence cardiaque max", "jpars a la retraite vers quelle année"]
  inhaler: ["c quoi mon traitement de fond", "fais moi une routine du reveil et du coucher", "le doc demande si jprends qqch, jdis quoi"]
  niece: ["elle est fan de quoi Lina", "Plan a day out with my sister's kid", "un dessin animé pr quand jgarde la petite"]
  gift: ["c t quoi le cadeau de Lina en 2024", "un coffret archeologie pr ma niece, ca fait doublon ?", "trouve une suite a ce quelle a eu sous le sapin"]
  diplomas: ["jai quoi comme qualifs", "jai le droit detre maitre dapprentissage ?", "Am I eligible for the brevet de maîtrise?"]
  goal: ["c quoi mon grand projet et pr quand", "quelle formation jprends avec mon cpf", "on me propose de mengager 6 ans, jsigne ?"]
  savings: ["jai mis cb de coté", "livret A ou assurance vie ds mon cas", "un fonds a 120k c jouable pr moi ?"]
  horror: ["Which kind of film can't I stand?", "on se fait conjuring ce soir ?", "choisis une seance au pathé pr halloween"]
  ol: ["jsuis abonné ds quelle tribune", "on moffre une echarpe de sainté, jreponds quoi", "jprends quelle entrée au stade dimanche"]
  starter: ["c qui Marcel deja", "What do I pack to bake at my in-laws'?", "jpars 3 semaines, ya quoi a sauver ds le frigo"]
  feeding: ["c quoi mes proportions pr le rafraichi", "il me faut cb de T130 par mois pr la maison", "mets moi mes rappels du dimanche"]
  radiator: ["c t quoi lerreur a plus refaire avec mon levain", "il fait 15 ds lappart et Marcel bouge pas", "Write a what-not-to-do list for whoever minds Marcel"]
  flat: ["on a signé pr quel logement", "ya la place pr une chambre dami ?", "remplis le devis dassurance habitation"]
  bastien: ["il fait quoi ds la vie Bastien", "faut que jramene une armoire du bon coin, comment", "plus deau chaude ce matin, qui peut depanner"]
  brioche: ["Which dough did I pick for the competition?", "liste dingredients pr refaire ma recette du concours", "le journal veut 2 lignes sur ma creation"]
  butter: ["c t quoi ton conseil pr le beurre noisette", "ma pate a brioche est huileuse et se tient pas", "jfais tout colorer a la casserole dun coup ?"]
  pralines: ["c quoi mon astuce pr que les pralines tiennent", "ca coule rose partout a la cuisson", "Write Noam's prep list for the Saint-Genix"]
  grams: ["jveux les quantités ds quelle unité", "une vinaigrette pr 4", "adapte cette recette us : 2 cups de lait"]
  home2: ["jhabite quelle rue et quel etage", "Find a pharmacy near me", "mamie en deambulateur peut venir diner ?"]
  catfood: ["il a droit a quoi comme bouffe Quignon", "promo sur le whiskas, jen prends ?", "jpeux filer mon reste de thon au chat"]
  rent2: ["on paye cb pr lappart", "What standing order do I set up for the landlord?", "calcule si on a droit aux apl"]
  job2: ["jbosse ou maintenant et a quel poste", "le formulaire demande employeur, jmets quoi", "jfinis ma periode dessai vers quand"]
  bike: ["c quoi mon moyen de transport", "il va flotter tte la semaine, jachete quoi", "Where can I get a replacement battery?"]
  lock: ["quel antivol tu mavais dit de prendre", "lassurance veut savoir avec quoi jattache le velo", "jai perdu la clé du U, jcontacte quelle marque"]
  teacher: ["elle bosse ou Maëlys et elle roule en quoi", "on peut partir a deux hors vacances scolaires ?", "on va a annecy comment sans le train"]
  hours2: ["What are my shifts these days?", "brunch samedi a 10h, jpeux ?", "cale la livraison du frigo un jour ou jsuis la"]
  noam: ["il a quel age mon apprenti et il est comment", "comment dire au petit que son façonnage va pas", "jpeux payer une biere a toute lequipe ?"]
  boss2: ["elle sappelle comment ma patronne", "Draft a request for a raise", "qui doit valider lachat dun petrin"]
  autumn: ["cb de nouveautés jdois proposer et avant quand", "mes priorités pr debut juillet ?", "la patronne veut me voir mi juillet, jprepare quoi"]
  sister2: ["elle vit ds quelle ville ma frangine", "jpeux passer chez ma soeur a limproviste ce soir ?", "Any family stop on our way to Brittany?"]
  meat: ["Maëlys est tjrs vegé ?", "jlemmene ds un bouchon, bonne idée ?", "un plat pr nous deux ce soir"]
  coriander: ["c quoi lherbe que jdeteste", "jmets quoi sur mon pho", "commande moi des tacos mexicains, des trucs a retirer ?"]
  loan: ["How much did I lend my mate?", "Bastien me demande encore un coup de pouce, jfais quoi", "fais le point sur les rentrées dargent que jattends"]
  dentist: ["c quand mon rdv pr ma dent", "jai la molaire qui lance, jfais quoi en attendant", "foot le 3 juillet aprem ca passe ?"]
  closure: ["on baisse le rideau quelles dates cet été", "fais laffiche pr la vitrine avant les vacances", "When should I pause the flour deliveries?"]
  holiday: ["on a loué ou pr aout", "trouve des restos pr notre semaine de vacances", "calcule lessence et les peages pr cet été"]
  sitter: ["jai trouvé qqn pr garder le chat ?", "la voisine demande si elle peut rendre service en aout", "redige une petite annonce pr le hall de limmeuble"]
  second: ["Where did I place in the contest?", "des arguments pr demander une augment", "une accroche pr vendre ma brioche en vitrine"]
  insta: ["c quoi mon pseudo insta", "la journaliste veut me taguer, jlui donne quoi", "fais un qr code vers mes photos de pain"]
  sleep2: ["jdors de quelle heure a quelle heure", "Set up do-not-disturb on my phone", "dernier café a quelle heure pr moi"]
  breads: ["c quoi les 2 pains deja choisis", "jcommande quoi au meunier pr septembre", "ecris lardoise de la gamme dautomne"]
  chestnut: ["cb de farine de chataigne max selon toi", "ma tourte dessai est une brique, pk", "Write the formula for 10 kg of the autumn loaf"]
  third: ["jai choisi le dernier pain dautomne ou pas", "on reprend ou on en etait", "jpeux envoyer ma proposition a la patronne tel quel ?"]
  table: ["il te faut quoi pr calculer les couts de revient", "le meunier vient de menvoyer ses tarifs", "jappelle le moulin, jleur demande quoi"]
