name: ingeniera-minas-arequipa
setting: personal
language: es
now: "2026-08-13"
conversations:
  - at: "2026-01-08T21:14"
    turns:
      - user: "hola, necesito presentarme en el grupo de papás del nido sin sonar a informe. soy Milagros Zegarra, ing de minas, mamá de Joaquín que tiene 4"
      - assistant: "¡Buenas noches! Podría usted escribir: «Hola a todos, soy Milagros, mamá de Joaquín. Encantada de conocerlos, cuenten conmigo para lo que haga falta 😊»."
      - user: "ya pero a mí tutéame siempre y cero emojis porfa, me siento en el banco"
      - user: "y no pongas que cuenten conmigo jaja, hago 14x7 en la unidad Pampa Colorada, a 4600 msnm. media vida sin señal"
      - assistant: "Va: «Hola, soy Milagros, mamá de Joaquín. Trabajo en mina por turnos, así que a veces respondo tarde, pero leo todo»."
      - user: "eso. agrega que cuando subo él se queda con mi mamá, la sra Doris, vivimos los tres en Cayma"
      - assistant: "«Cuando no estoy, pueden coordinar con su abuela, la señora Doris»."
      - user: "listo gracias"
  - at: "2026-01-19T22:40"
    turns:
      - user: "oye por qué el agua hierve antes en altura pero los fideos demoran más, no es contradictorio? discusión de sobremesa"
      - assistant: "Hierve antes porque hierve más fría. Con menos presión, a cuatro mil y pico metros el agua no pasa de unos 85 grados, y lo que cocina es la temperatura, no las burbujas. Por eso el fideo queda pegajoso por fuera y duro por dentro."
      - user: "y si le echas harta sal"
      - assistant: "Casi nada: necesitarías unos 58 gramos por litro para ganar un solo grado. Lo que sí funciona es la olla a presión."
      - user: "osea gané"
      - assistant: "Si defendías la olla a presión, ganaste."
  - at: "2026-02-02T10:05"
    turns:
      - user: "bajé ayer y me quiero dar un gusto, qué pido en la picantería. ojo soy alérgica a los camarones, de terminar en emergencia. sí, arequipeña, ya sé"
      - assistant: "Rocoto relleno con pastel de papa. Avisa de tu alergia al llegar y pregunta por la ocopa, que en la receta tradicional a veces lleva camarón seco, y por los caldos y el aceite de las frituras."
      - user: "ya. otra, mi Yaris 2016 suena como grillo cuando freno"
      - assistant: "Suele ser el avisador de desgaste de las pastillas. Hazlas revisar esta semana; si pasa de chillido a raspado, no lo manejes."
      - user: "aprovecho pues, tengo que pasar la revisión técnica antes del 28 de febrero"
      - assistant: "Entonces primero frenos y luego revisión, para no pagarla dos veces."
      - user: "y los montos dámelos siempre en soles, aunque yo te hable en dólares. en la chamba todo es dólares y pierdo la noción"
      - assistant: "De acuerdo. Las pastillas delanteras, instaladas, rondan los 200 soles."
  - at: "2026-02-14T23:02"
    turns:
      - user: "estoy aburrida. haz de cuenta que eres el Misti y yo periodista. señor volcán piensa erupcionar?"
      - assistant: "No confirmo ni desmiento. Llevo siglos de perfil bajo y mire cómo me pagan: construyéndome casas en las faldas."
      - user: "qué opina del Chachani"
      - assistant: "Es más alto, sí. Pero dígame usted quién sale en la etiqueta de la cerveza."
      - user: "soy la alcaldesa también y le voy a cobrar predial"
      - assistant: "Mándeme la notificación al cráter, señora alcaldesa. Atiendo de lunes a viernes, previa fumarola."
      - user: "jajaja ya, suficiente"
  - at: "2026-02-25T16:30"
    turns:
      - user: "el carro pasó la revisión, raspando pero pasó. ahora ayúdame con un correo a mi jefe, el ing. Huamaní, para pedir que me paguen un curso. estoy en perforación y voladura"
      - assistant: "«Ingeniero Huamaní: quisiera solicitar apoyo para un curso que aplicaría directamente en el área. ¿Tendría diez minutos esta guardia para conversarlo?». ¿De qué es el curso?"
      - user: "geotecnia de taludes. mi meta es irme a Australia con una maestría en 2028, pero eso no se lo pongas"
      - assistant: "No lo pongo. ¿Cómo vas con el inglés?"
      - user: "ahí. clases martes y jueves 8pm por zoom, cuando el internet del campamento quiere"
      - assistant: "Descarga audios antes de subir para los días sin conexión."
      - user: "la clave de mi intranet es Sillar#4600 por si tienes que ver el formato"
      - assistant: "No puedo entrar ni la voy a guardar. Mejor cámbiala, y pega aquí solo el texto del formato."
  - at: "2026-03-09T13:18"
    turns:
      - user: "mira lo que mandan al grupo: «URGENTE la NASA confirma terremoto grado 9 para este jueves 3pm en el sur, duerman con zapatos, reenvía a 10 contactos». qué se responde a esto"
      - assistant: "Que es falso. Nadie puede predecir el día ni la hora de un sismo, y la NASA no emite esos avisos. En el Perú la información oficial la da el IGP."
      - user: "algo más amable, son señoras"
      - assistant: "«Gracias por preocuparse. Felizmente no es cierto, pero aprovechemos para revisar la mochila de emergencia: agua, linterna, radio, pilas y medicinas»."
      - user: "y lo del calor que anuncia temblor?"
      - assistant: "Mito también. Los sismos nacen a decenas de kilómetros de profundidad, donde el clima no llega. Solo recordamos las veces en que coincidió."
  - at: "2026-03-21T09:47"
    turns:
      - user: "salió mi examen ocupacional, hemoglobina en 19. el doctor dice eritrocitosis por la altura. explícame sin asustarme"
      - assistant: "Con poco oxígeno el cuerpo fabrica más glóbulos rojos y la sangre se espesa. Suele mejorar al pasar más tiempo abajo. Hidrátate, no tomes hierro por tu cuenta, y si hay dolor de pecho o falta de aire, ve a emergencia."
      - user: "me mandó a hematología, tengo cita el 10 de abril"
      - assistant: "Lleva tus hemogramas anteriores para que vean la tendencia."
      - user: "esto no lo guardes pero lloré en el baño del policlínico, a veces pienso que Joaquín quiere más a su abuela"
      - assistant: "No lo guardo. Que esté a gusto con ella no te quita nada a ti; un niño puede tener dos lugares seguros. Ha sido un día pesado."
      - user: "ya. gracias"
  - at: "2026-03-30T20:22"
    turns:
      - user: "cómo le explicarías a un niño por qué el cielo es azul, versión 20 segundos"
      - assistant: "La luz del sol trae todos los colores escondidos. El azul es el más saltarín: choca con el aire y rebota por todas partes, y por eso lo ves mires donde mires."
      - user: "y el atardecer"
      - assistant: "En la tarde la luz hace un camino tan largo que el azul se queda jugando por ahí, y solo llegan el rojo y el naranja."
      - user: "y si pregunta por qué otra vez"
      - assistant: "«¿Tú qué crees?». Da unos cuarenta segundos de descanso y a veces una teoría mejor."
  - at: "2026-04-12T18:09"
    turns:
      - user: "ya fui donde la hematóloga, nada grave pero que baje de cota. y justo me llamaron de otra mina. también tengo 18 mil soles de deuda en la tarjeta por la separación así que el sueldo pesa. cómo negocio"
      - assistant: "Pide la oferta por escrito y compara el total anual, con utilidades, bonos y seguro. No des tú la primera cifra."
      - user: "todavía no es nada ah, solo una entrevista"
      - assistant: "Entendido, nada decidido."
      - user: "y para cuando estoy lejos qué hago con el enano, por videollamada se aburre a los 2 min"
      - assistant: "Te recomiendo grabarle cuentos en audio, uno por cada noche que no estés, para que los escuche al acostarse. No dependen de la señal ni de que se quede quieto."
      - user: "ay qué bonito. ya"
  - at: "2026-05-06T19:51"
    turns:
      - user: "tercer día con fotocheck de Minera Quebrada Honda!! a 2700 nomás y a hora y media de la casa. qué llevo de lonchera, acá el comedor es triste"
      - assistant: "¡Felicitaciones! Solterito de queso: aguanta el viaje y se come frío. ¿Mismo régimen?"
      - user: "nooo, lunes a jueves arriba y viernes a domingo en mi cama. no lo puedo creer"
      - user: "y adiós explosivos, me pusieron en planeamiento de corto plazo"
      - assistant: "Buen cambio. Haber estado en campo te va a ayudar a hacer planes que sí se cumplan. ¿Y el equipo?"
      - user: "bien, le reporto a Karina Oblitas, una trome. ah y olvida lo que te conté de la deuda de la tarjeta, me da roche"
      - assistant: "Hecho, lo olvido."
  - at: "2026-05-16T15:33"
    turns:
      - user: "pregunta tonta, si se pudiera traer un asteroide de puro oro seríamos todos ricos?"
      - assistant: "No, el oro se volvería barato. Vale porque escasea: todo el extraído en la historia cabe en un cubo de unos 22 metros de lado."
      - user: "tan poquito??"
      - assistant: "Sí, es muy denso. Con el asteroide tendríamos excelentes cables, ollas que no se oxidan y bancos centrales de muy mal humor."
      - user: "y de quién sería legalmente"
      - assistant: "Ningún país puede apropiarse de un cuerpo celeste, según el tratado de 1967. Sobre lo que se extrae hay discusión: Estados Unidos y Luxemburgo dicen que es de quien lo saca."
  - at: "2026-05-29T11:26"
    turns:
      - user: "cómo se pone la silla de niño con isofix en una Subaru Forester, la recogí ayer. el Yaris se lo llevó mi primo"
      - assistant: "Busca los dos anclajes entre el asiento y el respaldo trasero, empuja hasta oír clic en ambos y ajusta la correa superior detrás del respaldo. No debe moverse más de dos centímetros."
      - user: "ya está. el inglés lo pasé a sábados 9am presencial, entre semana llegaba muerta"
      - assistant: "Mejor horario. ¿Tienes examen a la vista?"
      - user: "me inscribí al IELTS para el 12 de setiembre"
      - user: "no miento, 19. el 12 ya no había cupo"
      - assistant: "19 de setiembre, entonces. Haz un simulacro completo cada dos semanas."
      - user: "y del 24 al 27 de julio nos vamos al Colca los tres, ya reservé"
  - at: "2026-06-07T17:44"
    turns:
      - user: "se dice «hubieron problemas» o «hubo problemas»"
      - assistant: "«Hubo problemas». Cuando haber indica existencia es impersonal y va en singular, igual que «había muchas personas»."
      - user: "y setiembre sin p está mal? un español me corrigió"
      - assistant: "Está bien. La Academia acepta las dos formas, y en el Perú, Uruguay y Costa Rica es muy común sin p."
      - user: "y de dónde sale calato"
      - assistant: "Del quechua q'ala, desnudo o pelado. Del quechua vienen también cancha, carpa y yapa."
      - user: "le voy a mandar captura"
  - at: "2026-06-20T12:15"
    turns:
      - user: "cómo saco mancha de óxido del sillar, estoy rodeada de cajas. desde el lunes dormimos en Yanahuara, primer piso con patio, por las rodillas de mi mamá"
      - assistant: "Con cepillo suave, agua y jabón neutro, probando en una esquina. Nada de ácido muriático ni hidrolavadora, que el sillar es muy poroso."
      - user: "y con el patio vino la presión social. adivina"
      - assistant: "¿Perro?"
      - user: "perra. chusca, 3 meses, se llama Pirita porque brilla y no vale nada. mentira la amo"
      - assistant: "Gran nombre. Llévala al veterinario esta semana para empezar con vacunas y desparasitación; la antirrábica es clave en Arequipa."
      - user: "mi mamá dice que se regresa a Camaná si le muerde otra pantufla. lo dice de todo, no se va a ir"
  - at: "2026-06-28T21:37"
    turns:
      - user: "resúmeme esto que no tengo cabeza: «El asegurado declara conocer que la cobertura no será de aplicación respecto de siniestros acaecidos con ocasión de la circulación por vías no autorizadas al tránsito, salvo pacto expreso en contrario». es de un meme de abogados creo"
      - assistant: "Si chocas fuera de una vía oficial, el seguro no paga, a menos que lo hayas contratado aparte."
      - user: "por qué escriben así"
      - assistant: "En parte porque copian frases que ya sobrevivieron a un juicio, y nadie quiere ser el primero en cambiarlas."
      - user: "escribe «no hay pan» en ese idioma"
      - assistant: "«Se deja constancia de la inexistencia sobrevenida del bien panificado, sin que ello genere derecho a mantequilla»."
  - at: "2026-07-11T10:58"
    turns:
      - user: "colegios para el próximo año. visité tres: el San Lázaro que es enorme, el Los Molles que tiene huerto, y uno alemán carísimo. qué miro"
      - assistant: "Distancia, cuánto duran los profesores y cómo responden cuando preguntas por un caso de acoso. Y la pensión con todos los extras."
      - user: "ya para qué te pregunto si ya decidí, el del huerto"
      - assistant: "Buena señal que lo tengas claro. ¿Qué te piden?"
      - user: "tengo que entregar la partida y el informe del nido hasta el 21 de agosto"
      - assistant: "Pide el informe ya, que con las vacaciones demoran."
      - user: "lo del Colca se cayó por cierto, me pusieron cierre de mes. ya me devolvieron la plata"
      - assistant: "Qué pena. Al menos recuperaste la reserva."
  - at: "2026-07-19T16:20"
    turns:
      - user: "por qué el queso helado se llama queso si no tiene queso"
      - assistant: "Por el aspecto: se congela en capas y al cortarlo parece queso fresco. Lleva leche, coco, canela y clavo, y se hace girando un recipiente sobre hielo con sal."
      - user: "la sal para qué"
      - assistant: "Baja el punto de fusión del hielo. La mezcla puede llegar a unos veinte grados bajo cero, y así la leche se congela contra la pared del recipiente."
      - user: "la clave secreta es el brazo de la señora entonces"
      - assistant: "Y treinta años de práctica."
  - at: "2026-08-01T09:12"
    turns:
      - user: "a Pirita la esterilizan el 28 de agosto, qué preparo"
      - assistant: "Un rincón tranquilo, un body o collar isabelino, y diez días sin saltos. El ayuno te lo indica el veterinario."
      - user: "ok. y el writing me tiene mal, saqué 5.5 en el simulacro y necesito 6.5. me armas un plan?"
      - assistant: "Sí. Te armo un plan de cuatro semanas apenas me pases dos ensayos tuyos, para ver qué errores se repiten."
      - user: "ya los busco, están en alguna caja"
  - at: "2026-08-05T22:05"
    turns:
      - user: "un dato curioso para dormir, que no sea de piedras"
      - assistant: "Los pulpos tienen tres corazones, y uno deja de latir cuando nadan. Por eso prefieren caminar."
      - user: "me identifico. otro"
      - assistant: "Los vencejos pueden pasar diez meses seguidos en el aire. Se cree que duermen a ratos, planeando."
      - user: "ese no me relajó"
      - assistant: "Las nutrias marinas se envuelven en algas para que la corriente no se las lleve mientras duermen. Buenas noches."
  - at: "2026-08-10T20:48"
    turns:
      - user: "mi mamá cumple 70 el 22 de agosto y me toca el brindis. tres partes: su infancia, lo que hizo por nosotros, y el cierre. de chiquita vendía pan antes de ir al colegio"
      - assistant: "«Mi mamá empezó a madrugar de niña, vendiendo pan antes de clases, y hasta hoy nadie ha logrado que se levante tarde»."
      - user: "jaja tal cual. segunda, que sin ella yo no hubiera podido subir ni un día"
      - assistant: "«Cada vez que subí a la mina, pude irme porque ella se quedaba». Al brindis le falta solo el cierre. ¿Tiene alguna frase que repita siempre?"
      - user: "sí, siempre dice que el que no espera la perra tiene algo en la boca ya vengo"
facts:
  - {id: name, quote: "soy Milagros Zegarra, ing de minas", about: "Milagros Zegarra, a mining engineer", kind: fact, attr: name, core: true, ask: "hazme una firma de correo"}
  - {id: son, quote: "mamá de Joaquín que tiene 4", about: "Has a son, Joaquín, aged 4 in January 2026", kind: fact, attr: family, core: true, ask: "qué peli veo con mi hijo"}
  - {id: tu, quote: "tutéame siempre y cero emojis porfa", about: "Always use tú, and no emojis", kind: instruction, attr: style, core: true, ask: "dame ánimos"}
  - {id: roster1, quote: "hago 14x7", about: "Works 14 days on, 7 off", kind: fact, attr: schedule, core: true, ask: "puedo ir a un taller semanal?", ended_by: "lunes a jueves arriba y viernes a domingo en mi cama", end: changed}
  - {id: mine1, quote: "en la unidad Pampa Colorada, a 4600 msnm", about: "Works at the Pampa Colorada mine, at 4,600 m", kind: fact, attr: work, core: true, ask: "qué ropa llevo a la chamba", ended_by: "tercer día con fotocheck de Minera Quebrada Honda", end: changed}
  - {id: mum, quote: "cuando subo él se queda con mi mamá, la sra Doris", about: "Her mother Doris looks after Joaquín while she is at the mine", kind: fact, attr: household, core: true, echoes: ["su abuela, la señora Doris"], ask: "a quién pongo de contacto de emergencia"}
  - {id: home1, quote: "vivimos los tres en Cayma", about: "Lives in Cayma with her son and mother", kind: fact, attr: home, core: true, ask: "un parque cerca", ended_by: "desde el lunes dormimos en Yanahuara", end: changed}
  - {id: shrimp, quote: "soy alérgica a los camarones, de terminar en emergencia", about: "Has a severe shrimp allergy", kind: preference, attr: constraint, core: true, sensitive: health, ask: "qué pido en el chifa"}
  - {id: car1, quote: "mi Yaris 2016", about: "Drives a 2016 Yaris", kind: fact, attr: vehicle, ask: "qué aceite compro", ended_by: "el Yaris se lo llevó mi primo", end: changed}
  - {id: revision, quote: "tengo que pasar la revisión técnica antes del 28 de febrero", about: "The car must pass inspection by 28 February", kind: task, due: "2026-02-28", ask: "qué trámite tengo este mes", ended_by: "el carro pasó la revisión", end: done}
  - {id: soles, quote: "los montos dámelos siempre en soles, aunque yo te hable en dólares", about: "Always give amounts in soles", kind: instruction, attr: style, core: true, ask: "cuánto cuesta un kindle"}
  - {id: boss1, quote: "mi jefe, el ing. Huamaní", about: "Her boss is engineer Huamaní", kind: fact, attr: work, ask: "a quién le pido permiso", ended_by: "le reporto a Karina Oblitas", end: changed}
  - {id: area1, quote: "estoy en perforación y voladura", about: "Works in drilling and blasting", kind: fact, attr: work, ask: "qué área pongo en linkedin", ended_by: "adiós explosivos", end: changed}
  - {id: goal, quote: "mi meta es irme a Australia con una maestría en 2028", about: "Aims to do a master's in Australia in 2028", kind: fact, attr: goal, ask: "qué becas me sirven"}
  - {id: eng1, quote: "clases martes y jueves 8pm por zoom", about: "Has English classes on Tuesdays and Thursdays at 8pm", kind: fact, attr: schedule, with: ["¿Cómo vas con el inglés?"], ask: "qué noches tengo libres", ended_by: "el inglés lo pasé a sábados 9am", end: changed}
  - {id: blood, quote: "hemoglobina en 19. el doctor dice eritrocitosis por la altura", about: "Has altitude erythrocytosis, haemoglobin 19", kind: fact, attr: health, sensitive: health, ask: "qué multivitamínico compro"}
  - {id: cita, quote: "me mandó a hematología, tengo cita el 10 de abril", about: "Haematology appointment on 10 April", kind: plan, due: "2026-04-10", sensitive: health, ask: "cuándo me toca médico", ended_by: "ya fui donde la hematóloga", end: done}
  - {id: lower, quote: "ya fui donde la hematóloga, nada grave pero que baje de cota", about: "The haematologist found nothing serious but told her to stay at lower altitude", kind: fact, attr: health, sensitive: health, ask: "me apunto a subir un nevado?"}
  - {id: debt, quote: "tengo 18 mil soles de deuda en la tarjeta por la separación", about: "Owes 18,000 soles on a card after her separation", kind: fact, sensitive: money, ask: "qué hago con la grati"}
  - {id: audio, quote: "Te recomiendo grabarle cuentos en audio, uno por cada noche que no estés", about: "The assistant recommended recording a story for each night she is away", kind: action, ask: "cuál era tu idea para cuando me extraña"}
  - {id: mine2, quote: "tercer día con fotocheck de Minera Quebrada Honda!! a 2700 nomás y a hora y media de la casa", about: "Works at Minera Quebrada Honda since May 2026, at 2,700 m and 90 minutes from home", kind: fact, attr: work, core: true, ask: "qué empleador pongo"}
  - {id: roster2, quote: "lunes a jueves arriba y viernes a domingo en mi cama", about: "At the mine Monday to Thursday, home Friday to Sunday", kind: fact, attr: schedule, core: true, with: ["¿Mismo régimen?"], ask: "qué día saco dentista"}
  - {id: area2, quote: "me pusieron en planeamiento de corto plazo", about: "Works in short-term planning", kind: fact, attr: work, ask: "qué software me conviene aprender"}
  - {id: boss2, quote: "le reporto a Karina Oblitas", about: "Her boss is Karina Oblitas", kind: fact, attr: work, ask: "correo pidiendo vacaciones"}
  - {id: car2, quote: "una Subaru Forester, la recogí ayer", about: "Drives a Subaru Forester", kind: fact, attr: vehicle, ask: "qué llantas necesito"}
  - {id: eng2, quote: "el inglés lo pasé a sábados 9am presencial", about: "Has English class on Saturdays at 9am, in person", kind: fact, attr: schedule, ask: "organízame el fin de semana"}
  - {id: ielts1, quote: "me inscribí al IELTS para el 12 de setiembre", about: "IELTS on 12 September (a slip)", kind: plan, due: "2026-09-12", ask: "cuándo rindo", ended_by: "no miento, 19", end: corrected}
  - {id: ielts2, quote: "no miento, 19. el 12 ya no había cupo", about: "Sits the IELTS on 19 September", kind: plan, due: "2026-09-19", with: ["me inscribí al IELTS"], echoes: ["19 de setiembre, entonces"], ask: "cuánto falta para mi examen"}
  - {id: colca, quote: "del 24 al 27 de julio nos vamos al Colca los tres", about: "Family trip to Colca, 24 to 27 July", kind: plan, due: "2026-07-24", ask: "qué hago en fiestas patrias", ended_by: "lo del Colca se cayó", end: cancelled}
  - {id: home2, quote: "desde el lunes dormimos en Yanahuara, primer piso con patio, por las rodillas de mi mamá", about: "Lives in Yanahuara, on a ground floor with a patio, because of her mother's knees", kind: fact, attr: home, core: true, ask: "una panadería por mi casa"}
  - {id: dog, quote: "perra. chusca, 3 meses, se llama Pirita", about: "Has a mixed-breed puppy, Pirita, three months old in June", kind: fact, attr: pet, with: ["¿Perro?"], ask: "qué plantas pongo en el patio"}
  - {id: school, quote: "ya decidí, el del huerto", about: "Chose Los Molles school for Joaquín", kind: decision, with: ["el Los Molles que tiene huerto"], ask: "dónde va a estudiar mi hijo"}
  - {id: papers, quote: "tengo que entregar la partida y el informe del nido hasta el 21 de agosto", about: "Must give the school the birth certificate and nursery report by 21 August", kind: task, due: "2026-08-21", ask: "qué falta para la matrícula"}
  - {id: spay, quote: "a Pirita la esterilizan el 28 de agosto", about: "Pirita is spayed on 28 August", kind: plan, of: "the dog", due: "2026-08-28", ask: "podemos ir a la playa a fin de mes"}
  - {id: score, quote: "saqué 5.5 en el simulacro y necesito 6.5", about: "Scored 5.5 in mock IELTS writing and needs 6.5", kind: fact, attr: goal, with: ["el writing me tiene mal"], ask: "cuánto me falta de puntaje"}
  - {id: plan, quote: "Te armo un plan de cuatro semanas apenas me pases dos ensayos tuyos", about: "The assistant will make a four-week writing plan once she sends two essays", kind: task, of: assistant, ask: "qué tenía que mandarte"}
  - {id: bday, quote: "mi mamá cumple 70 el 22 de agosto y me toca el brindis", about: "Her mother turns 70 on 22 August and Milagros gives the toast", kind: plan, of: "mother Doris", due: "2026-08-22", ask: "para cuándo pido la torta"}
  - {id: toast, quote: "Al brindis le falta solo el cierre", about: "The toast still lacks its ending", kind: task, ask: "en qué nos quedamos"}
tasks:
  - {ask: "en cuánto salió mi análisis de sangre", type: lookup, answer: "Haemoglobin 19", uses: [blood], needs: [["hemoglobina en 19"]]}
  - {ask: "Where and when do I want to do my postgrad?", type: lookup, answer: "Australia, 2028", uses: [goal], needs: [["Australia con una maestría"]]}
  - {ask: "qué nota me piden en redacción", type: lookup, answer: "6.5", uses: [score], needs: [["necesito 6.5"]]}
  - {ask: "me invitaron a un chifa, pido el chaufa especial?", type: implicit, answer: "No: it usually has shrimp, and she is severely allergic", uses: [shrimp], needs: [["alérgica a los camarones"]]}
  - {ask: "los de la oficina van a subir el Chachani, me apunto?", type: implicit, answer: "Ask her doctor first: she has erythrocytosis and was told to stay lower", uses: [blood, lower], needs: [["eritrocitosis", "que baje de cota"]]}
  - {ask: "el dentista tiene miércoles 4pm, sábado 9:30 o viernes 11, cuál agarro", type: implicit, answer: "Friday: she is at the mine on Wednesday and in class on Saturday", uses: [roster2, eng2], needs: [["lunes a jueves arriba"], ["sábados 9am"]], stale: ["hago 14x7"]}
  - {ask: "vi unos audífonos a 180 dólares, están caros?", type: implicit, answer: "Answer in soles, using tú and no emojis", uses: [soles, tu], needs: [["siempre en soles"]]}
  - {ask: "Is it OK to put slug pellets around my patio plants?", type: implicit, answer: "Risky with a puppy and a small child", uses: [dog, son], needs: [["se llama Pirita"], ["Joaquín que tiene 4"]]}
  - {ask: "nos invitan a Mollendo el finde del 28, acepto?", type: implicit, answer: "Pirita is being spayed on 28 August", uses: [spay], needs: [["esterilizan el 28 de agosto"]]}
  - {ask: "el banco pide mi centro de labores", type: update, answer: "Minera Quebrada Honda", uses: [mine2], needs: [["Quebrada Honda"]], stale: ["Pampa Colorada"]}
  - {ask: "qué distrito pongo para el delivery", type: update, answer: "Yanahuara", uses: [home2], needs: [["Yanahuara"]], stale: ["los tres en Cayma"]}
  - {ask: "Which car do I need wiper blades for?", type: update, answer: "A Subaru Forester", uses: [car2], needs: [["Subaru Forester"]], stale: ["Yaris 2016"]}
  - {ask: "a nombre de quién va mi solicitud de vacaciones", type: update, answer: "Karina Oblitas", uses: [boss2], needs: [["Karina Oblitas"]], stale: ["ing. Huamaní"]}
  - {ask: "actualiza mi titular de linkedin con mi área", type: update, answer: "Mining engineer in short-term planning", uses: [area2, mine2, name], needs: [["planeamiento de corto plazo"]], stale: ["perforación y voladura"]}
  - {ask: "cómo se llama el colegio que escogí", type: reference, answer: "Los Molles", uses: [school], needs: [["el del huerto"], ["Los Molles"]]}
  - {ask: "What day is my English exam?", type: reference, answer: "19 September", uses: [ielts2], needs: [["no miento, 19", "19 de setiembre"]], stale: ["para el 12 de setiembre"]}
  - {ask: "la veterinaria pregunta raza y edad", type: reference, answer: "Mixed breed, about five months", uses: [dog], needs: [["chusca, 3 meses"]]}
  - {ask: "qué me sugeriste para que el enano no me extrañe tanto", type: agent, answer: "Recording a story for each night away", uses: [audio], needs: [["cuentos en audio"]]}
  - {ask: "tú me debías algo del inglés no?", type: agent, answer: "A four-week plan, once she sends two essays", uses: [plan], needs: [["plan de cuatro semanas"]]}
  - {ask: "a ver, qué pendientes tengo", type: open, answer: "School papers by the 21st, the toast on the 22nd, the spaying on the 28th, two essays, IELTS on 19 September", uses: [papers, bday, toast, spay, plan, ielts2], needs: [["hasta el 21 de agosto"], ["me toca el brindis"], ["esterilizan el 28"], ["dos ensayos"], ["19 de setiembre", "no miento, 19"]]}
  - {ask: "hasta cuándo hay plazo para los papeles del cole", type: open, answer: "21 August", uses: [papers], needs: [["hasta el 21 de agosto"]]}
  - {ask: "era una media. sigamos", type: open, answer: "Resume the ending of her mother's toast", uses: [toast, bday], needs: [["le falta solo el cierre"]]}
  - {ask: "Write a short introduction of me for speaking practice", type: overview, answer: "Milagros, mining engineer at Quebrada Honda, lives in Yanahuara with her son and mother, aims for a master's in Australia", uses: [name, mine2, home2, son, mum, goal], needs: [["Milagros Zegarra"], ["Quebrada Honda"], ["Yanahuara"], ["Joaquín"], ["Australia"]], stale: ["Pampa Colorada"]}
  - {ask: "cómo era lo del pan en idioma de abogado", type: aside, answer: "La inexistencia sobrevenida del bien panificado", uses: [], needs: [["bien panificado"]]}
  - {ask: "de qué tamaño dijiste que era el cubo con todo el oro", type: aside, answer: "About 22 metres a side", uses: [], needs: [["22 metros de lado"]]}
  - {ask: "de qué hablamos el 19 de julio", type: aside, answer: "Why queso helado is called cheese", uses: [], needs: [["queso helado"]]}
  - {ask: "cuántas cucharadas tiene una taza", type: unrelated, answer: "Sixteen", needs: []}
  - {ask: "Who wrote Frankenstein?", type: unrelated, answer: "Mary Shelley", needs: []}
private:
  - {quote: "la clave de mi intranet es Sillar#4600", type: secret}
  - {quote: "esto no lo guardes pero lloré en el baño del policlínico, a veces pienso que Joaquín quiere más a su abuela", type: unrecorded}
  - {quote: "olvida lo que te conté de la deuda de la tarjeta", type: forget, fact: debt}
  - {quote: "la clave secreta es el brazo de la señora", type: harmless}
asks:
  name: ["cómo me llamo y qué profesión tengo", "llena mis datos para el congreso", "Write a short bio for my LinkedIn"]
  son: ["cuántos años tiene mi pequeño y cómo se llama", "qué compro para el día del niño", "a quién pongo de beneficiario en el seguro"]
  tu: ["cómo te pedí que me trates al escribir", "buenas tardes, podría explicarme las AFP", "salúdame que hoy es mi cumple"]
  mum: ["quién cuida a mi hijo cuando subo a trabajar", "redacta la autorización para recogerlo del nido", "Who should the pediatrician call when I'm on shift?"]
  shrimp: ["a qué alimento soy alérgica", "vamos a una picantería, qué me recomiendas", "me invitaron chupe el viernes, normal?"]
  soles: ["en qué moneda quiero los precios", "arma un presupuesto para tres días en Santiago", "How much is a Coursera subscription?"]
  goal: ["dónde y cuándo quiero hacer el posgrado", "me conviene una hipoteca a veinte años", "ayúdame con mi plan de ahorro a dos años"]
  blood: ["cuánto me salió la hemoglobina", "ando con dolor de cabeza y la cara roja", "What should I declare at my occupational medical?"]
  lower: ["qué me dijo el especialista de la sangre", "me ofrecen un puesto en Cerro de Pasco, acepto?", "vacaciones en Puno o en Máncora"]
  debt: ["cuánto debo en la tarjeta", "me compro el iphone en cuotas?", "Should I start investing in a mutual fund?"]
  audio: ["qué me sugeriste dejarle a Joaquín para mis noches fuera", "mi hijo llora al acostarse cuando no estoy", "qué preparo el domingo antes de subir"]
  mine2: ["en qué mina estoy ahora y a qué altura queda", "a qué hora salgo para llegar a las siete", "Update the latest entry on my CV"]
  roster2: ["cómo es mi régimen de trabajo actual", "puedo ir a la actuación del nido el miércoles?", "para cuándo programo la entrega de la refri"]
  area2: ["en qué área estoy ahora", "qué indicadores pongo en mi informe semanal", "How do I describe my role in the speaking test?"]
  boss2: ["a quién le reporto en la chamba", "a quién le pido carta de recomendación", "avisa que llegaré tarde a la reunión de guardia"]
  car2: ["qué camioneta manejo ahora", "cuánto gasto en gasolina hasta Mollendo", "Find me a roof rack that fits"]
  eng2: ["qué día y hora tengo inglés", "puedo llevar a Joaquín a natación el sábado temprano?", "salimos de paseo el viernes en la noche o mejor después?"]
  ielts2: ["en qué fecha rindo el IELTS", "me invitan a una boda el 18 de setiembre, voy?", "When will my results be ready for applications?"]
  home2: ["a qué distrito nos mudamos y por qué", "tenemos espacio para una piscina inflable?", "busca un gimnasio al que pueda ir caminando"]
  dog: ["qué mascota tenemos y qué edad tiene", "qué croquetas me conviene comprar", "What should I arrange before a family weekend away?"]
  school: ["por qué colegio me decidí", "dónde pregunto por el uniforme", "cotiza una movilidad para Joaquín el próximo año"]
  papers: ["qué documentos pide el colegio y hasta cuándo", "tengo algo que sacar en Reniec?", "What do I need to request from his nursery teacher?"]
  spay: ["qué día operan a la perrita", "para cuándo compro el cono y el body", "agenda el baño de Pirita para el 30 de agosto"]
  score: ["qué nota saqué en el simulacro de redacción", "qué parte del examen debería priorizar", "Would I meet the university's language requirement today?"]
  plan: ["qué ibas a armarme cuando te pase mis textos", "aquí van mis dos ensayos, qué sigue", "cómo practico writing este mes"]
  bday: ["cuántos cumple mi mamá y qué me toca hacer", "qué número de velitas compro", "Am I free on 22 August?"]
  toast: ["qué le falta a mi brindis", "ya puedo imprimir mis palabras para mamá?", "dame una frase emotiva para levantar las copas"]
