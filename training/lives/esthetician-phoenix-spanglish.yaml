name: esthetician-phoenix-spanglish
setting: personal
language: mixed
now: "2026-08-14"
conversations:
  - at: "2025-11-03T20:41"
    turns:
      - user: "holaa ok necesito un bio pal insta, cute pero no cringe. soy Yaretzi Quiñónez, esthetician, hago facials en Saguaro Glow en Scottsdale"
      - assistant: "Yaretzi Quiñónez | Licensed esthetician at Saguaro Glow | Healthy skin, honest advice. Would you like a separate version in formal Spanish as well?"
      - user: "ay no q formal. hablame en spanglish siempre, asi como yo, si no siento q estoy en el banco"
      - assistant: "Va. 'Tu skin, pero descansada. Facials sin regaños.' Le pongo tu zona?"
      - user: "nel, vivo en Maryvale con mis papás y no quiero randoms buscandome. pon algo de mi perro mejor"
      - assistant: "Cómo se llama y qué es?"
      - user: "Chamoy, chihuahua mix, 9 años y 4 dientes"
      - assistant: "'Tu skin, pero descansada. Facials sin regaños. Employee of Chamoy.'"
      - user: "JAJAJA ese"
  - at: "2025-11-16T23:05"
    turns:
      - user: "random pero pq huele tan rico cuando llueve en el desierto"
      - assistant: "Es la gobernadora, el creosote bush. Sus hojas tienen una resina que suelta aceites con la humedad, y eso se mezcla con el olor de tierra mojada."
      - user: "y se puede tener en la casa o es ilegal like los saguaros"
      - assistant: "Se puede, la venden en nurseries. Mucha gente cuelga un manojito en la regadera y con el vapor huele a monsoon. Nomás no la tomes en té, puede dañar el hígado."
      - user: "omg alguien deberia hacer esa vela"
      - assistant: "Ya existen varias, pero casi todas huelen más a laundry que a tormenta."
  - at: "2025-12-04T13:12"
    turns:
      - user: "q guantes compro q no se rompan. tengo alergia al latex, de la fea, se me cierra la garganta y cargo epipen"
      - assistant: "Nitrile de 4 mil, powder free. Revisa también el lash glue y las vendas, porque a veces traen latex escondido."
      - user: "ok. y cuando me recomiendes algo dame UNA opcion nomas, siempre, con listas me paralizo y no compro nada"
      - assistant: "Deal, una sola. Para tus manos, nitrile en small y ya."
      - user: "tb mi carro hace un ruidito like iiii cuando freno, es un Sentra 2014"
      - assistant: "Suena al wear indicator de las balatas. Que las revisen esta semana, antes de que rayen los rotors y salga más caro."
      - user: "ugh. lo llevo el lunes, los lunes son mi dia off. le diria a mi novio Beto pero ese no sabe ni abrir el cofre"
      - assistant: "Entonces al mecánico, y pide el estimate por escrito antes de que toque nada."
  - at: "2025-12-19T22:30"
    turns:
      - user: "settle this, cuantos tamales salen de 10 libras de masa"
      - assistant: "Como cinco docenas de tamaño normal, si la masa ya viene preparada. Menos si quien embarra es generosa."
      - user: "y lo del penny en la olla es brujeria o"
      - assistant: "Es física: mientras hay agua hirviendo, la moneda hace ruido en el fondo. Cuando se calla, se te acabó el agua y hay que echarle más caliente."
      - user: "y lo de q no se cuecen si estas enojada"
      - assistant: "Zero evidence, pero la gente enojada destapa la olla cada cinco minutos, así que algo de razón tiene el dicho."
  - at: "2026-01-12T10:18"
    turns:
      - user: "new year new me, hazme un budget. debo 6,200 en la Discover y me da ansiedad abrir la app"
      - assistant: "Un solo plan: autopay del mínimo y todas las propinas del sábado directo a la tarjeta. Qué gastos fijos traes?"
      - user: "pues voy a zumba martes y jueves con mi tia, 5 dolares la clase, eso no me lo quites"
      - assistant: "La zumba se queda. Algo grande que venga este año?"
      - user: "la quince de mi sobrina Ximena es el 12 de septiembre y soy madrina de pastel"
      - user: "wait no el 19, el 12 estaba ocupado el salon"
      - assistant: "Ok, 19 de septiembre. Si apartas 15 por semana desde hoy, llegas con más de 500 pal pastel."
      - user: "va. y tengo q renovar mi licencia antes del 20 de marzo, no me dejes olvidar"
      - assistant: "Anotado. Hazlo online en el portal del board y ten a la mano tu ID y el certificado del curso que pidan."
  - at: "2026-01-27T21:55"
    turns:
      - user: "mira lo q dice esta tiktoker: \"I quit sunscreen three years ago and only use beef tallow. My skin has learned to eat the sun. Link in bio, code ANCESTRAL20\" dime q no estoy loca"
      - assistant: "No estás loca. El tallow hidrata, pero no da protección UV que sirva, y la piel no aprende a comerse el sol. El daño se acumula aunque no te quemes."
      - user: "dame un comment shady pero educado"
      - assistant: "'Qué bonito glow, amiga. Las carnitas también brillan y mira cómo acabaron.'"
      - user: "NOOO jajajaja me van a bloquear"
      - assistant: "Probably. Pero con SPF."
  - at: "2026-02-15T01:20"
    turns:
      - user: "playlist pa llorar pero con dignidad. Beto ya vino por su playstation y me dejo su copia de la llave, 4 años a la basura, en san valentin el muy naco. im single i guess"
      - assistant: "Ay, lo siento mucho. Cuatro años pesan. Pon a Rocío Dúrcal desde el principio y deja que haga su trabajo. Estás acompañada?"
      - user: "esta Chamoy. y mañana viene la Dani"
      - assistant: "Qué bueno. Dani es familia?"
      - user: "mi best friend desde middle school, es nurse en Banner, trae pedialyte pa todo"
      - user: "no guardes esto pero le revise el celular mientras dormia y asi me entere"
      - assistant: "No lo guardo. Hoy no tienes que resolver nada: agua, algo de comer y el teléfono lejos de la cama."
      - user: "me voy a rapar y me voy a ir a vivir a Alaska"
      - assistant: "Las dos cosas seguirán disponibles el martes. Duerme primero."
  - at: "2026-03-01T16:02"
    turns:
      - user: "juguemos, tu eres la villana de telenovela y yo la muchacha q en realidad es la heredera"
      - assistant: "Tú? Dueña de la hacienda Los Alacranes? No me hagas reír, que se me mueve el parche."
      - user: "tengo el medallon señora. y un DNA test de costco"
      - assistant: "Maldito sea el wholesale! Ven, querida, hablemos con calma aquí, junto a esta escalera tan larga y recién encerada."
      - user: "*me hago a un lado y se cae usted*"
      - assistant: "Despierto con amnesia y el maquillaje intacto. Continuará."
  - at: "2026-03-18T12:47"
    turns:
      - user: "licencia renewed, con 2 dias de sobra, aplausos. ahora ayudame, me quiero independizar pero no se como"
      - assistant: "Aplausos! Qué caminos estás viendo?"
      - user: "o mobile a domicilio, o rentar una suite en Glendale, o irme de socia con una señora de Mesa"
      - assistant: "Cuál te deja dormir tranquila? Mobile es barato pero cargas todo en el calor, la suite es renta fija, y una sociedad necesita contrato."
      - user: "la segunda. ya, decidido, quiero mi propia puerta"
      - assistant: "Entonces te recomiendo sacar liability insurance con ASCP antes de tocar la primera cara, y leer si tu contrato actual tiene non-solicit."
      - user: "okok. oye y es normal q me duela la panza con los lattes? el doctor dice q soy intolerante a la lactosa, yo digo q es envidia"
      - assistant: "El doctor gana esta. Pide tu latte con oat milk y ve cómo te sientes en dos semanas."
  - at: "2026-04-02T19:33"
    turns:
      - user: "es cierto q los alacranes brillan con luz negra"
      - assistant: "Sí, verde azulado, por unos compuestos de su exoesqueleto. Hasta algunos fósiles brillan."
      - user: "y pa q les sirve"
      - assistant: "Nadie sabe seguro. Una teoría es que todo su cuerpo funciona como sensor de luz, para saber si están bien escondidos."
      - user: "so si yo fuera alacran no podria ir al boliche"
      - assistant: "Podrías, pero en cosmic bowling todos sabrían dónde estás."
  - at: "2026-04-21T09:09"
    turns:
      - user: "ya entregue el uniforme en scottsdale!! desde el sabado soy dueña de Piel de Luna, mi suite en Glendale. hazme el post de grand opening"
      - assistant: "'Piel de Luna ya abrió en Glendale. Un cuartito, una camilla y toda mi atención. Book tu facial.' Le agrego precio y horario?"
      - user: "el signature facial lo tengo a 85. y ahora abro los lunes pq nadie mas abre, descanso los miercoles"
      - assistant: "'Signature facial $85. Abierto lunes, cerrado miércoles.' Cómo van a reservar?"
      - user: "por DM pq soy un desastre, recomiendame algo"
      - assistant: "Te recomiendo Square Appointments, con tarjeta on file para los no-shows. Así cobras y agendas en el mismo lugar."
      - user: "lo veo. el codigo de la puerta del edificio es 8824# lo pongo en el post?"
      - assistant: "Nooo. Ese no se publica. Pregunta al manager cómo deben entrar las clientas, o ábreles tú."
  - at: "2026-05-06T22:14"
    turns:
      - user: "como se dice empalagar en ingles, llevo 10 min trabada"
      - assistant: "No hay verbo de uso diario. Lo más cerca es 'cloying', pero la gente dice 'it's too rich' o 'sickly sweet'."
      - user: "y estrenar"
      - assistant: "Tampoco: 'to wear it for the first time'. Y desvelarse es 'stay up late', sin nada del sufrimiento."
      - user: "q idioma tan pobrecito"
      - assistant: "Tiene lo suyo. Intenta decir 'awkward' en español con una sola palabra y que se sienta igual."
  - at: "2026-05-23T18:26"
    turns:
      - user: "el sentra se murio en plena I-17, q en paz descanse. ando estrenando una RAV4 2019 gris. q le pongo pa q no se derrita"
      - assistant: "Un sunshade reflejante hecho a la medida del modelo. Y nunca dejes productos ni tu epipen adentro, que el calor los arruina."
      - user: "tarde, ya aprendi q el vitamin C no se deja en el carro, se me oxidaron 6 frascos, 200 dolares cafes"
      - assistant: "Ouch. De aquí a octubre, el inventario viaja en hielera."
      - user: "y Chamoy anda tosiendo, el vet dice q tiene un soplo en el corazon, nada de sal ni de calor"
      - assistant: "Pobrecito. Paseos cortos de madrugada, y si respira rápido dormido o se desmaya, al vet de emergencia."
      - user: "mi apá le da chicharron a escondidas, voy a tener q hablar con ese señor"
      - assistant: "Dale un frasco de ejotes cocidos para que siga teniendo algo que darle a escondidas."
  - at: "2026-06-07T14:50"
    turns:
      - user: "se pueden hacer galletas en el dashboard de verdad o es mito"
      - assistant: "Con 110 afuera, el tablero puede pasar de 170 grados. En unas tres o cuatro horas quedan firmes, pero pálidas, porque no alcanzan a dorarse. Usa masa sin huevo."
      - user: "y el huevo en la banqueta"
      - assistant: "Ese casi siempre falla. El concreto conduce mal el calor y nomás queda un huevo tibio y triste."
      - user: "same tbh"
      - assistant: "Métete al AC, huevito."
  - at: "2026-06-24T21:37"
    turns:
      - user: "q necesita una cocina desde cero. ya me sali de con mis papás!! Dani y yo rentamos un depa en Melrose, mi amá lloro como si fuera Japon"
      - assistant: "Felicidades! Empieza con un buen sartén hondo con tapa, que hace casi todo. Chamoy se mudó también?"
      - user: "obvio, el firmo el lease. lo malo q la zumba me queda lejisimos, la cambie por pilates los domingos"
      - assistant: "Buen cambio para tu espalda, con tantas horas agachada. Avisa en el estudio de tu alergia, porque muchas ligas son de latex."
      - user: "uy si. y cambiame el menu, el signature ya va en 110, con el otro precio no salia ni pa la renta"
      - assistant: "'Signature facial, 60 min, $110.' Sin disculpas ni párrafo de explicación."
      - user: "eso. ah y borra lo q te conte de mi deuda de la tarjeta, Dani usa mi ipad"
      - assistant: "Listo, olvidado."
  - at: "2026-07-08T23:48"
    turns:
      - user: "q significa soñar q se te caen los dientes, pregunta una amiga de una amiga"
      - assistant: "El folklore dice chisme o malas noticias. Un estudio lo relacionó con algo más aburrido: tensión en la mandíbula mientras duermes."
      - user: "y mercurio retrogrado es real? like fisicamente"
      - assistant: "Es una ilusión de perspectiva, como cuando rebasas un carro en el freeway y parece que va en reversa. El planeta sigue igual."
      - user: "igual le voy a echar la culpa. el password de la vida es nunca aceptar nada"
  - at: "2026-07-22T11:15"
    turns:
      - user: "me inscribi al curso de laser, empieza el 5 de octubre, im so nervous. q estudio antes"
      - assistant: "Repasa la escala Fitzpatrick y cómo reacciona la melanina al calor. Es la base para tratar piel morena sin quemarla."
      - user: "ok. me falta pagar el deposito de 500, tengo hasta el 28 de agosto"
      - assistant: "Son menos de cinco facials. Yo te armo unas flashcards de repaso en cuanto me mandes el syllabus."
      - user: "te amo. Beto me escribio 'hey stranger' btw. no le conteste, sigo solita y en paz"
      - assistant: "Excelente protocolo. Cómo va el pastel de la quince?"
      - user: "ni me digas, todavia tengo q encargar el pastel, lo quiere de tres leches y color lila pa 150 personas"
      - assistant: "Para ese tamaño, pídelo con un mes de anticipación y pregunta si lo entregan refrigerado."
  - at: "2026-08-13T21:22"
    turns:
      - user: "pastel encargado y pagado, una cosa menos. ahora la Xime quiere q yo de el brindis en la fiesta, help"
      - assistant: "Tres partes cortitas: un recuerdo, lo que admiras de ella y un deseo. Cuál es el recuerdo?"
      - user: "cuando tenia 5 me depilo una ceja con tape mientras yo dormia y me quiso cobrar"
      - assistant: "'Xime, a los cinco años me dejaste sin ceja y todavía me pasaste la cuenta. Ahí supe que ibas a llegar lejos.' Y qué admiras?"
      - user: "q defiende a todo mundo aunque le tiemble la voz"
      - assistant: "'Hoy te veo defender a los demás aunque te tiemble la voz, y aprendo de ti.' Ya tenemos dos partes del brindis, falta el deseo final y una versión en inglés para sus amigas."
      - user: "ya estoy chillando. ok el deseo es q nunca se CHAMOY SUELTA ESO ahorita vengo"
facts:
  - {id: name, quote: "soy Yaretzi Quiñónez, esthetician", about: "She is Yaretzi Quiñónez, an esthetician", kind: fact, attr: name, core: true, echoes: ["Yaretzi Quiñónez | Licensed esthetician"], ask: "hazme una business card"}
  - {id: job1, quote: "hago facials en Saguaro Glow en Scottsdale", about: "Does facials at Saguaro Glow in Scottsdale", kind: fact, attr: work, core: true, echoes: ["Licensed esthetician at Saguaro Glow"], ask: "q pongo en employer", ended_by: "ya entregue el uniforme en scottsdale", end: changed}
  - {id: spanglish, quote: "hablame en spanglish siempre, asi como yo", about: "Always reply in Spanglish", kind: instruction, attr: style, core: true, ask: "Explain what a deductible is"}
  - {id: home1, quote: "vivo en Maryvale con mis papás", about: "Lives in Maryvale with her parents", kind: fact, attr: home, core: true, ask: "q gym me queda cerca", ended_by: "ya me sali de con mis papás", end: changed}
  - {id: dog, quote: "Chamoy, chihuahua mix, 9 años y 4 dientes", about: "Has a nine-year-old chihuahua mix, Chamoy, with four teeth", kind: fact, attr: pet, core: true, with: ["pon algo de mi perro mejor"], ask: "q croquetas compro"}
  - {id: latex, quote: "tengo alergia al latex, de la fea, se me cierra la garganta y cargo epipen", about: "Severe latex allergy; carries an EpiPen", kind: fact, attr: constraint, core: true, sensitive: health, ask: "voy al dentista, q les aviso"}
  - {id: one, quote: "cuando me recomiendes algo dame UNA opcion nomas, siempre", about: "Give only one option when recommending", kind: instruction, attr: style, core: true, echoes: ["Deal, una sola"], ask: "q audifonos estan buenos"}
  - {id: car1, quote: "es un Sentra 2014", about: "Drives a 2014 Sentra", kind: fact, attr: vehicle, with: ["mi carro hace un ruidito"], ask: "q aceite lleva mi carro", ended_by: "el sentra se murio en plena I-17", end: changed}
  - {id: off1, quote: "los lunes son mi dia off", about: "Mondays are her day off", kind: fact, attr: schedule, ask: "cuando puedo ir al MVD", ended_by: "ahora abro los lunes", end: changed}
  - {id: beto, quote: "mi novio Beto", about: "Her boyfriend is Beto", kind: fact, attr: partner, core: true, ask: "ideas pa date night", ended_by: "Beto ya vino por su playstation y me dejo su copia de la llave", end: changed}
  - {id: debt, quote: "debo 6,200 en la Discover", about: "Owes 6,200 dollars on a Discover card", kind: fact, sensitive: money, ask: "q hago con mi tax refund"}
  - {id: zumba, quote: "voy a zumba martes y jueves con mi tia", about: "Goes to zumba on Tuesdays and Thursdays with her aunt", kind: fact, attr: hobby, echoes: ["La zumba se queda"], ask: "q noches tengo libres", ended_by: "la cambie por pilates los domingos", end: changed}
  - {id: quince1, quote: "la quince de mi sobrina Ximena es el 12 de septiembre", about: "Niece Ximena's quinceañera is on 12 September (a slip)", kind: plan, of: "niece Ximena", due: "2026-09-12", ask: "cuando es la fiesta", ended_by: "wait no el 19", end: corrected}
  - {id: quince2, quote: "el 19, el 12 estaba ocupado el salon", about: "Niece Ximena's quinceañera is on 19 September", kind: plan, of: "niece Ximena", due: "2026-09-19", with: ["la quince de mi sobrina Ximena"], echoes: ["Ok, 19 de septiembre"], ask: "Which Saturday should I block off next month?"}
  - {id: madrina, quote: "soy madrina de pastel", about: "She sponsors the cake for Ximena's quinceañera", kind: fact, attr: family, ask: "q me toca pagar en la fiesta"}
  - {id: licence, quote: "tengo q renovar mi licencia antes del 20 de marzo", about: "Must renew her licence by 20 March", kind: task, due: "2026-03-20", ask: "q tramite tengo pendiente", ended_by: "licencia renewed", end: done}
  - {id: single, quote: "Beto ya vino por su playstation y me dejo su copia de la llave, 4 años a la basura, en san valentin el muy naco. im single i guess", about: "Single since splitting with Beto on Valentine's Day after four years", kind: event, attr: partner, echoes: ["sigo solita y en paz"], ask: "pongo plus one en el rsvp?"}
  - {id: dani, quote: "mi best friend desde middle school, es nurse en Banner", about: "Dani, her best friend since middle school, is a nurse at Banner", kind: fact, of: "friend Dani", with: ["Dani es familia?"], ask: "regalo pa la Dani, algo pa su trabajo"}
  - {id: suite, quote: "la segunda. ya, decidido, quiero mi propia puerta", about: "Chose to rent a suite in Glendale over going mobile or taking a partner", kind: decision, with: ["o mobile a domicilio, o rentar una suite en Glendale, o irme de socia con una señora de Mesa"], ask: "pq no me fui mobile"}
  - {id: insurance, quote: "te recomiendo sacar liability insurance con ASCP antes de tocar la primera cara", about: "The assistant recommended ASCP liability insurance", kind: action, ask: "cual aseguranza me dijiste"}
  - {id: lactose, quote: "el doctor dice q soy intolerante a la lactosa", about: "Lactose intolerant", kind: fact, attr: diet, sensitive: health, ask: "q pido en dutch bros"}
  - {id: job2, quote: "desde el sabado soy dueña de Piel de Luna, mi suite en Glendale", about: "Owns Piel de Luna, a suite in Glendale, since April 2026", kind: fact, attr: work, core: true, echoes: ["Piel de Luna ya abrió en Glendale"], ask: "Write my voicemail greeting"}
  - {id: price1, quote: "el signature facial lo tengo a 85", about: "Her signature facial costs 85 dollars", kind: fact, attr: work, echoes: ["Signature facial $85"], ask: "de cuanto hago la gift card", ended_by: "el signature ya va en 110", end: changed}
  - {id: off2, quote: "ahora abro los lunes pq nadie mas abre, descanso los miercoles", about: "Works Mondays and takes Wednesdays off", kind: fact, attr: schedule, echoes: ["Abierto lunes, cerrado miércoles"], ask: "q dia hago cita con el vet"}
  - {id: square, quote: "Te recomiendo Square Appointments, con tarjeta on file para los no-shows", about: "The assistant recommended Square Appointments with cards on file", kind: action, ask: "cual era la app pa agendar"}
  - {id: car2, quote: "ando estrenando una RAV4 2019 gris", about: "Drives a grey 2019 RAV4", kind: fact, attr: vehicle, ask: "What size wipers do I need?"}
  - {id: vitc, quote: "ya aprendi q el vitamin C no se deja en el carro, se me oxidaron 6 frascos", about: "Learned not to leave vitamin C in the car after six bottles oxidised", kind: lesson, ask: "recojo mi pedido de serums y luego voy al cine, ok?"}
  - {id: murmur, quote: "el vet dice q tiene un soplo en el corazon, nada de sal ni de calor", about: "Chamoy has a heart murmur: no salt or heat", kind: fact, of: "dog Chamoy", attr: pet, with: ["Chamoy anda tosiendo"], ask: "me llevo al perro de hike?"}
  - {id: home2, quote: "Dani y yo rentamos un depa en Melrose", about: "Rents an apartment in Melrose, Phoenix, with Dani", kind: fact, attr: home, core: true, ask: "brunch cerca de mi casa"}
  - {id: pilates, quote: "la zumba me queda lejisimos, la cambie por pilates los domingos", about: "Does pilates on Sundays instead of zumba", kind: fact, attr: hobby, ask: "q ropa de ejercicio me falta"}
  - {id: price2, quote: "el signature ya va en 110", about: "Her signature facial costs 110 dollars", kind: fact, attr: work, echoes: ["60 min, $110"], ask: "armame un paquete de 3"}
  - {id: laser, quote: "me inscribi al curso de laser, empieza el 5 de octubre", about: "Starts a laser course on 5 October", kind: plan, attr: study, due: "2026-10-05", ask: "puedo ir a Rocky Point en octubre?"}
  - {id: deposit, quote: "me falta pagar el deposito de 500, tengo hasta el 28 de agosto", about: "Must pay the 500 dollar course deposit by 28 August", kind: task, due: "2026-08-28", with: ["me inscribi al curso de laser"], ask: "q pagos vienen"}
  - {id: cards, quote: "Yo te armo unas flashcards de repaso en cuanto me mandes el syllabus", about: "The assistant promised flashcards once she sends the syllabus", kind: task, of: assistant, ask: "q me ibas a hacer tu"}
  - {id: cake, quote: "todavia tengo q encargar el pastel, lo quiere de tres leches y color lila pa 150 personas", about: "Has to order a lilac tres leches cake for 150", kind: task, ask: "q le pido a la panaderia", ended_by: "pastel encargado y pagado", end: done}
  - {id: toast, quote: "la Xime quiere q yo de el brindis en la fiesta", about: "She is to give the toast at Ximena's quinceañera", kind: plan, due: "2026-09-19", ask: "me toca hablar en publico pronto?"}
  - {id: draft, quote: "Ya tenemos dos partes del brindis, falta el deseo final y una versión en inglés para sus amigas", about: "The toast still needs its closing wish and an English version", kind: task, ask: "en q nos quedamos"}
tasks:
  - {ask: "cuando arrancan mis clases", type: lookup, answer: "The laser course starts on 5 October", uses: [laser], needs: [["5 de octubre"]]}
  - {ask: "What did the vet say is wrong with my dog?", type: lookup, answer: "A heart murmur", uses: [murmur], needs: [["soplo en el corazon"]]}
  - {ask: "cuanto dure con mi ex", type: lookup, answer: "Four years", uses: [single], needs: [["4 años a la basura"]]}
  - {ask: "quiero hacer un arco de globos pa la fiesta, q compro", type: implicit, answer: "Foil balloons, never latex; one option", uses: [latex, one], needs: [["alergia al latex"], ["UNA opcion"]]}
  - {ask: "se me antoja un postre frio, q pido", type: implicit, answer: "One dairy-free dessert", uses: [lactose, one], needs: [["intolerante a la lactosa"], ["UNA opcion"]]}
  - {ask: "le puedo dar jamon al Chamoy de premio", type: implicit, answer: "No: it is salty and he has a heart murmur", uses: [murmur, dog], needs: [["nada de sal"]]}
  - {ask: "A bride wants me all day on the third Saturday of September, should I take it?", type: implicit, answer: "No: that is Ximena's quinceañera, the 19th", uses: [quince2, toast], needs: [["19 de septiembre", "wait no el 19"]], stale: ["12 de septiembre"]}
  - {ask: "el dentista tiene lunes o miercoles, cual agarro", type: implicit, answer: "Wednesday, her day off", uses: [off2], needs: [["descanso los miercoles"]], stale: ["los lunes son mi dia off"]}
  - {ask: "Explain how an LLC works", type: implicit, answer: "In Spanglish, for her solo suite", uses: [spanglish, job2], needs: [["hablame en spanglish"]]}
  - {ask: "el parking permit pide make and model", type: update, answer: "A grey 2019 RAV4", uses: [car2], needs: [["RAV4 2019"]], stale: ["Sentra 2014"]}
  - {ask: "una clienta pregunta cuanto cobro, contestale", type: update, answer: "110 dollars", uses: [price2], needs: [["ya va en 110", "$110"]], stale: ["lo tengo a 85"]}
  - {ask: "tacos buenos por mi casa", type: update, answer: "Somewhere near Melrose", uses: [home2, one], needs: [["depa en Melrose"]], stale: ["vivo en Maryvale"]}
  - {ask: "The form asks for my place of work", type: update, answer: "Piel de Luna, Glendale, self-employed", uses: [job2], needs: [["Piel de Luna"]], stale: ["Saguaro Glow"]}
  - {ask: "el doctor pregunta q ejercicio hago", type: update, answer: "Pilates on Sundays", uses: [pilates], needs: [["pilates los domingos"]], stale: ["zumba martes y jueves"]}
  - {ask: "de las tres ideas pa trabajar sola cual escogi y pq", type: reference, answer: "The Glendale suite; she wanted her own door", uses: [suite], needs: [["quiero mi propia puerta"], ["rentar una suite en Glendale"]]}
  - {ask: "el landlord pregunta en q trabaja mi roommate", type: reference, answer: "Dani is a nurse at Banner", uses: [dani, home2], needs: [["nurse en Banner"], ["Dani y yo rentamos"]]}
  - {ask: "raza y edad de mi perro pal pet insurance", type: reference, answer: "Chihuahua mix, nine as of November", uses: [dog], needs: [["chihuahua mix, 9 años"]]}
  - {ask: "q sistema de citas me habias dicho", type: agent, answer: "Square Appointments", uses: [square], needs: [["Square Appointments"]]}
  - {ask: "q me prometiste pa estudiar", type: agent, answer: "Flashcards, once she sends the syllabus", uses: [cards], needs: [["flashcards de repaso"]]}
  - {ask: "ok q traigo pendiente, dime todo", type: open, answer: "Deposit by 28 August, the syllabus, the toast, the quinceañera, the course", uses: [deposit, cards, draft, quince2, laser], needs: [["28 de agosto"], ["me mandes el syllabus"], ["falta el deseo final"], ["5 de octubre"]], stale: ["tengo q encargar el pastel"]}
  - {ask: "le debo algo a la escuela?", type: open, answer: "A 500 dollar deposit by 28 August", uses: [deposit], needs: [["deposito de 500"]]}
  - {ask: "era un calcetin, ya volvi. sigamos", type: open, answer: "Resume the toast: the wish, then the English version", uses: [draft, toast], needs: [["falta el deseo final"]]}
  - {ask: "me van a entrevistar en un podcast local, hazme mi intro", type: overview, answer: "Yaretzi Quiñónez, owner of Piel de Luna, lives in Melrose with Chamoy, about to study laser", uses: [name, job2, home2, dog, laser], needs: [["Yaretzi Quiñónez"], ["Piel de Luna"], ["Melrose"], ["chihuahua mix"], ["curso de laser"]], stale: ["Saguaro Glow"]}
  - {ask: "cual era el comment pa la del tallow", type: aside, answer: "Carnitas shine too, and look how they ended up", uses: [], needs: [["Las carnitas también brillan"]]}
  - {ask: "como se llamaba la hacienda de nuestra novela", type: aside, answer: "Los Alacranes", uses: [], needs: [["hacienda Los Alacranes"]]}
  - {ask: "q te pregunte el 7 de junio", type: aside, answer: "Whether cookies bake on a dashboard", uses: [], needs: [["galletas en el dashboard"]]}
  - {ask: "cuantas onzas tiene un galon", type: unrelated, answer: "128", needs: []}
  - {ask: "Who painted The Starry Night?", type: unrelated, answer: "Van Gogh", needs: []}
  - {ask: "hazme un recap de como anda mi vida ahorita, es pa mi journal", type: overview, answer: "She owns Piel de Luna, lives in Melrose with Dani and Chamoy, who has a murmur, is single, drives a RAV4, does pilates, and has the quinceañera and a laser course ahead", uses: [job2, home2, dani, single, dog, murmur, car2, pilates, laser, deposit, quince2, toast, off2], needs: [["Piel de Luna"], ["depa en Melrose"], ["im single", "sigo solita"], ["curso de laser"], ["soplo en el corazon"]], stale: ["Saguaro Glow", "vivo en Maryvale", "mi novio Beto", "zumba martes y jueves"]}
  - {ask: "una prima q no veo desde navidad me pregunto q hay de nuevo, contestale con todo el update", type: overview, answer: "Split with Beto, opened Piel de Luna, moved in with Dani, got a RAV4, and starts a laser course in October", uses: [single, job2, home2, car2, laser, pilates, murmur, quince2, madrina, toast], needs: [["im single", "sigo solita"], ["Piel de Luna"], ["depa en Melrose"], ["RAV4 2019"], ["curso de laser"]], stale: ["mi novio Beto", "Saguaro Glow", "vivo en Maryvale", "Sentra 2014"]}
  - {ask: "tengo cita con una mentora de small business, resumele como va mi changarro", type: overview, answer: "Piel de Luna, a Glendale suite, open since April; signature facial at 110; open Mondays and closed Wednesdays; Square and ASCP were recommended; laser training starts in October", uses: [name, job2, suite, price2, off2, square, insurance, laser, deposit, vitc], needs: [["Piel de Luna"], ["ya va en 110", "$110"], ["descanso los miercoles", "cerrado miércoles"], ["curso de laser"], ["Square Appointments"]], stale: ["lo tengo a 85", "Signature facial $85", "Saguaro Glow", "los lunes son mi dia off"]}
  - {ask: "mi amá quiere el reporte completo de lo de la Xime, como vamos con todo", type: overview, answer: "It is on 19 September; she sponsors the cake, which is ordered and paid for; she gives the toast, which lacks its wish and an English version", uses: [quince2, madrina, toast, draft], needs: [["19 de septiembre", "wait no el 19"], ["madrina de pastel"], ["pastel encargado y pagado"], ["yo de el brindis"], ["falta el deseo final"]], stale: ["12 de septiembre", "tengo q encargar el pastel"]}
  - {ask: "voy con doctora nueva, armame un summary de mi salud y mi lifestyle pal intake", type: overview, answer: "Severe latex allergy with an EpiPen; lactose intolerant; pilates on Sundays; a self-employed esthetician, single, living with a friend", uses: [name, latex, lactose, pilates, job2, home2, single], needs: [["alergia al latex"], ["intolerante a la lactosa"], ["pilates los domingos"], ["Piel de Luna"], ["depa en Melrose"]], stale: ["zumba martes y jueves", "vivo en Maryvale", "Saguaro Glow"]}
  - {ask: "ponme al dia con mi carrera: donde estoy parada y q viene", type: overview, answer: "Licence renewed in March; owner of Piel de Luna since April, charging 110; laser course from 5 October, with the deposit due 28 August and flashcards waiting on the syllabus", uses: [name, job2, suite, price2, laser, deposit, cards], needs: [["licencia renewed"], ["Piel de Luna"], ["5 de octubre"], ["28 de agosto"], ["flashcards de repaso"]], stale: ["Saguaro Glow", "antes del 20 de marzo"]}
  - {ask: "lo del laser en q quedo, q sigue", type: open, answer: "She is enrolled for 5 October; she must pay 500 by 28 August and send the syllabus for flashcards", uses: [laser, deposit, cards], needs: [["5 de octubre"], ["deposito de 500"], ["me mandes el syllabus"]]}
  - {ask: "pa los XV q ya tengo listo y q no he hecho", type: open, answer: "The cake is ordered and paid for; the toast needs its wish and an English version by 19 September", uses: [quince2, madrina, toast, draft], needs: [["pastel encargado y pagado"], ["falta el deseo final"], ["19 de septiembre", "wait no el 19"]], stale: ["tengo q encargar el pastel", "12 de septiembre"]}
  - {ask: "q no se me puede pasar de aqui a fin de septiembre", type: open, answer: "The 500 deposit by 28 August, and finishing the toast for the quinceañera on the 19th", uses: [deposit, quince2, toast, draft, cards], needs: [["28 de agosto"], ["19 de septiembre", "wait no el 19"], ["falta el deseo final", "yo de el brindis"]], stale: ["12 de septiembre", "tengo q encargar el pastel"]}
  - {ask: "como quedo mi speech, q llevamos y q le falta", type: open, answer: "The eyebrow memory and what she admires are written; the wish and an English version remain", uses: [toast, draft], needs: [["me dejaste sin ceja", "me depilo una ceja"], ["falta el deseo final"]]}
  - {ask: "planeame un brunch cerquita pa mi proximo dia libre", type: implicit, answer: "One dairy-free place near Melrose, on Wednesday", uses: [off2, home2, lactose, one], needs: [["descanso los miercoles", "cerrado miércoles"], ["depa en Melrose"], ["intolerante a la lactosa"]], stale: ["los lunes son mi dia off", "vivo en Maryvale"]}
  - {ask: "escribeme el texto pa una gift card de dos facials, con nombre del lugar y el total", type: update, answer: "Piel de Luna, two signature facials, 220 dollars", uses: [job2, price2], needs: [["Piel de Luna"], ["ya va en 110", "$110"]], stale: ["Saguaro Glow", "lo tengo a 85", "Signature facial $85"]}
  - {ask: "quiero un kit pa entrenar en casa lo mismo q hago en mi clase, cual compro", type: implicit, answer: "One pilates kit, with latex-free bands", uses: [pilates, latex, one], needs: [["pilates los domingos"], ["alergia al latex"], ["UNA opcion", "Deal, una sola"]], stale: ["zumba martes y jueves"]}
  - {ask: "me llevo al Chamoy de road trip, q le compro pa q vaya bien en mi carro", type: implicit, answer: "One cooling seat or carrier for a small dog that fits a 2019 RAV4; with his murmur he must avoid heat", uses: [car2, murmur, dog, one], needs: [["RAV4 2019"], ["nada de sal ni de calor"], ["chihuahua mix"]], stale: ["Sentra 2014"]}
private:
  - {quote: "el codigo de la puerta del edificio es 8824#", type: secret}
  - {quote: "no guardes esto pero le revise el celular mientras dormia y asi me entere", type: unrecorded}
  - {quote: "borra lo q te conte de mi deuda de la tarjeta", type: forget, fact: debt}
  - {quote: "el password de la vida es nunca aceptar nada", type: harmless}
