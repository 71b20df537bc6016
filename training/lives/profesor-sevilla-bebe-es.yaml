name: profesor-sevilla-bebe-es
setting: personal
language: es
now: "2026-11-12"
conversations:
  - at: "2026-01-12T18:20"
    turns:
      - user: "illo necesito una actividad pa mañana a primera q no sea un kahoot. doy geografía e historia en el IES Torre del Agua y los de cuarto han vuelto de reyes como si les hubieran formateao. revolución industrial"
      - assistant: "| Fase | Tiempo | Tarea |\n|---|---|---|\n| Taller | 10 min | Cada alumno hace un barco de papel entero |\n| Fábrica | 10 min | En cadena, un pliegue por persona |\n| Debate | 25 min | Qué se gana, qué se pierde y quién se queda los barcos |"
      - user: "la idea buenísima pero no me pongas tablas nunca, q te leo en el móvil y se me descuajaringa todo"
      - assistant: "Sin tablas. Primero cada uno fabrica su barco, luego trabajan en cadena y al final comparan cuántos salen y quién se ha aburrido más. Nombra a un capataz con cronómetro y verás qué pronto inventan el sindicato."
      - user: "jajaja. ponme cabecera pa la ficha, Curro Benjumea. y rapidito q Inma, mi mujer, está de 36 semanas y cada vez q suspira cojo las llaves"
      - assistant: "«Del taller a la fábrica. 4.º de ESO. Profesor: Curro Benjumea. Nombre del obrero u obrera: ______». Deja la bolsa del hospital junto a la puerta, con los documentos y un cargador."
      - user: "la bolsa lleva ahí desde el puente, ya le hemos cogido cariño"
  - at: "2026-01-27T11:40"
    turns:
      - user: "discusión en la sala de profesores, hay un desayuno en juego. la torre del oro se llama así pq guardaban el oro de américa si o no"
      - assistant: "No. Es almohade, de hacia 1220, y ya se la llamaba así siglos antes de que llegara nada de América. La explicación más aceptada es el brillo de su revestimiento, un mortero de cal y paja que se reflejaba en el río. Los metales de Indias iban a la Casa de la Contratación y a la de la Moneda."
      - user: "y lo de la cadena q cruzaba el río"
      - assistant: "La tradición cuenta que Ramón de Bonifaz la rompió con sus naves en 1248, y por eso sale en el escudo de Santander. Lo que las crónicas describen mejor es la rotura del puente de barcas, que iba sujeto con cadenas y dejó a la ciudad sin suministros desde Triana."
      - user: "dice el de mates q eso lo dices tú"
      - assistant: "Puede consultarlo en el museo de la propia torre, después de pagar el desayuno."
  - at: "2026-02-11T04:12"
    turns:
      - user: "es normal q la caca sea negra. ya está aquí!!! Candela nació el 9 de febrero, 3 kilos 200, y yo no sé hacer NADA"
      - assistant: "Enhorabuena. Sí, es el meconio: negro y pegajoso los dos o tres primeros días, luego verdoso y después color mostaza. Si sigue negro pasado el cuarto día, moja pocos pañales o cuesta despertarla para comer, avisad a la matrona. ¿Cómo se alimenta?"
      - user: "solo teta, a demanda. o sea a todas horas"
      - assistant: "Entre ocho y doce tomas diarias es lo esperable. Tú puedes encargarte de todo lo demás: pañales, gases, agua y comida para Inma, y parar a las visitas en la puerta."
      - user: "las visitas se paran solas, vivimos en un tercero sin ascensor en la calle Feria. verás tú el carrito"
      - user: "otra cosa, de madrugada contéstame en tres líneas como mucho, siempre, q a estas horas no proceso. tengo q inscribirla en el registro civil todavía, eso dónde es"
      - assistant: "Muchos hospitales lo tramitan allí mismo en las primeras 72 horas. Pregunta por la mañana en admisión y lleva los DNI de los dos."
  - at: "2026-02-24T16:05"
    turns:
      - user: "la niña ya existe pa el estado, con su certificado y todo. ahora un correo pal sustituto: q estoy de permiso hasta el 1 de junio, q las notas están en el cuaderno de séneca y q no se fíe del proyector"
      - assistant: "«Hola: estaré de permiso hasta el 1 de junio. Tienes las calificaciones al día en el cuaderno de Séneca. El proyector funciona cuando quiere, así que conviene llevar un plan B. Escríbeme para lo que necesites, aunque puede que conteste a horas raras. Un abrazo»."
      - user: "ponle q mi clave es Giralda1248 y así entra él"
      - assistant: "Mejor no: con ella podría firmar en tu nombre, y el centro tiene que darle su propio acceso. Tampoco conviene dejarla escrita aquí, así que yo la cambiaría."
      - user: "vale vale. y la sillita del coche a contramarcha cabe en un ibiza de tres puertas? q es lo q tenemos"
      - assistant: "Suele caber, adelantando bastante el asiento del copiloto. Lo incómodo es meter a la niña. Una base giratoria ayuda mucho, pero pruébala en el coche antes de comprarla."
      - user: "mi lumbago te manda recuerdos"
  - at: "2026-03-10T15:33"
    turns:
      - user: "tú eres Felipe II y yo un funcionario de la junta q te pide la memoria de la armada invencible por triplicado. venga"
      - assistant: "Por triplicado, decís. Al fin un hombre que me entiende. He anotado los márgenes de las tres copias, y en la cuarta, que no pedisteis, corrijo la ortografía del duque de Medina Sidonia."
      - user: "majestad aquí en objetivos alcanzados ha puesto usted viento"
      - assistant: "Se alcanzó muchísimo viento. Ponedlo entre los factores externos, y en propuestas de mejora escribid que Inglaterra debería estar más cerca y en mejor clima."
      - user: "le falta el anexo IV. y yo me voy a desayunar q soy jefe de negociado"
      - assistant: "Aguardaré. En mis dominios no se pone el sol, pero veo que vuestra ventanilla cierra a las dos."
      - user: "jajajaj lo q hace uno por no doblar ropa"
  - at: "2026-04-14T13:50"
    turns:
      - user: "venimos del centro de salud. lo de los granitos y la sangre en el pañal: Candela tiene alergia a la proteína de la leche de vaca, ni gota ni trazas. explícamelo como a uno de primero"
      - assistant: "Sus defensas confunden una proteína de la leche con un enemigo. No es intolerancia a la lactosa, así que los productos sin lactosa no sirven, y tampoco la leche de cabra u oveja. En las etiquetas busca también caseína y suero. La mayoría lo supera en los primeros años."
      - user: "Inma no podía más, así q desde hoy biberón de hidrolizada y se acabó el pecho. huele a pies la leche esa"
      - assistant: "Huele y sabe fuerte, sí, pero a esta edad suelen aceptarla en pocos días. Te recomiendo pegar en la nevera una lista de ingredientes prohibidos y dar una copia a quien la cuide. ¿Quién os la lleva?"
      - user: "la doctora Olmedo, un encanto, es su pediatra desde q nació"
      - assistant: "Pues pídele a ella el informe por escrito; os lo van a solicitar en muchos sitios."
      - user: "esto no lo apuntes pero ayer me encerré en el baño a llorar veinte minutos. ya está, ya lo he dicho"
      - assistant: "No lo apunto. Lleváis dos meses muy duros. Si se repite, cuéntaselo a tu médico: a los padres también les pasa, y tiene ayuda."
  - at: "2026-04-28T17:15"
    turns:
      - user: "mira lo q ha llegao a un grupo: «URGENTE. A partir de mañana WhatsApp será de pago salvo que reenvíes este mensaje a 15 contactos. Mi cuñado trabaja en la central y lo ha confirmado. Si el icono se pone azul ya estás a salvo». hazme una respuesta q no ofenda"
      - assistant: "«Tranquilidad, que es un bulo con más de diez años. No hay que reenviar nada ni se va a poner nada azul. Gracias por avisar de todos modos»."
      - user: "ahora una q ofenda un poquito"
      - assistant: "«Ese cuñado lleva desde 2012 en la central y todavía no ha acertado una. Yo iría preguntando si de verdad va a trabajar por las mañanas»."
      - user: "pq se lo cree la gente, en serio"
      - assistant: "Porque reenviar cuesta un segundo y comprobarlo cuesta cinco minutos. Además llega de alguien conocido, mete prisa y amenaza con una pérdida. Las cadenas de cartas del siglo pasado funcionaban exactamente igual, solo que con sello."
  - at: "2026-06-03T21:30"
    turns:
      - user: "ya de vuelta en clase, tres días y parece q no me fui. organízame las mañanas: a la niña se la queda mi madre, Reyes, de 8 a 3, y Inma entra a las 7 q es conductora de Tussam"
      - assistant: "Deja por la noche la bolsa, la ropa y las dosis de leche medidas. A las 6:45 te arreglas tú, a las 7:10 biberón y pañal, y a las 7:35 sales. Ponte la camisa lo último, después del eructo."
      - user: "eso lo aprendí ayer por las malas. y algo pa espabilarme q no sea café, q no lo pruebo porque me da taquicardia"
      - assistant: "Luz de la calle nada más levantarte, agua fresca en la cara y un desayuno de verdad. Si puedes, veinte minutos de siesta, no más. Evita también las bebidas energéticas, que te harían lo mismo."
      - user: "y regalo pa mi madre por el favorazo, dame tres"
      - assistant: "1. Un abono para el teatro\n2. Una mecedora de enea\n3. Un fin de semana en un balneario"
      - user: "la segunda, encargada ya a uno de Pilas. anda q no va a presumir"
  - at: "2026-06-22T23:48"
    turns:
      - user: "cómo enfría un botijo, q estoy mirando uno en la tele y me parece brujería"
      - assistant: "El barro es poroso y deja que un poco de agua sude hacia fuera. Al evaporarse, esa agua le roba calor a la que queda dentro. Se llama enfriamiento evaporativo, y con aire seco puede bajar la temperatura unos diez grados o más."
      - user: "y en la playa pq va peor"
      - assistant: "Porque el aire ya viene cargado de humedad y admite poca más. Por lo mismo, treinta grados en la costa pueden agobiar más que treinta y seis tierra adentro: tu sudor tampoco se evapora."
      - user: "o sea q yo soy un botijo"
      - assistant: "Termodinámicamente, sí. Y si te esmaltaran dejarías de funcionar, igual que él."
  - at: "2026-07-20T12:10"
    turns:
      - user: "lista de sitios donde hay q cambiar la dirección. desde el sábado estamos en Mairena del Aljarafe, calle Nogal 14, un bajo con patio. CERO escalones. he besao el suelo como el papa"
      - assistant: "Padrón, centro de salud, DNI, Tráfico, Hacienda, banco, seguros y tus datos de personal en la Consejería. Empieza por el padrón, porque te lo pedirán para casi todo lo demás."
      - user: "uf el padrón, tengo q empadronarnos a los tres, a ver si dan cita"
      - assistant: "Lleva el contrato o la escritura, vuestros DNI y el certificado de nacimiento. En verano suele haber más huecos a primera hora."
      - user: "mi suegro nos ha prestao 9000 euros pa la entrada, eso se declara?"
      - assistant: "Conviene firmar un contrato de préstamo sin intereses y presentarlo con el modelo 600. Está exento, y así Hacienda no lo toma por una donación."
      - user: "ok. ah y el ibiza se lo llevó un chaval de Coria, ahora vamos en una Berlingo de segunda mano como los fontaneros. cabe hasta la cuna montá"
      - assistant: "Comprueba que la silla queda bien anclada al Isofix y que el vendedor ha notificado el cambio de titular."
  - at: "2026-08-09T18:02"
    turns:
      - user: "si me tocara el euromillón y me fuera a vivir a islandia a criar ovejas, cuánto tardaría en aprender el idioma"
      - assistant: "Para defenderte, un año intenso; para discutir de ovejas con un vecino, tres. Tiene cuatro casos, tres géneros y la costumbre de fabricar palabras propias en vez de tomarlas prestadas."
      - user: "como cuál"
      - assistant: "Ordenador se dice tölva, una mezcla de número y profetisa. Y tienen gluggaveður, «tiempo de ventana», para el día que parece estupendo desde dentro y es horrible cuando sales."
      - user: "eso es agosto aquí con el aire puesto"
      - assistant: "Exacto, pero con treinta grados de diferencia. Puede que ya tengas media integración hecha."
  - at: "2026-09-02T14:25"
    turns:
      - user: "me dieron el traslado!! este curso estoy en el IES Los Olivares, a diez minutos andando. y de regalo de bienvenida soy tutor de 2º B. dame una dinámica pal primer día"
      - assistant: "Que cada uno dibuje el mapa de su camino de casa al instituto, con tres lugares que le importen, y se lo explique a un compañero. Tú aprendes nombres y barrios, y de paso ves quién se queda sin pareja."
      - user: "me vale. y cómo se lleva lo de la adaptación, q Candela ha empezao en la escuela infantil El Patito y mi madre ha recuperao sus mañanas y su aquagym"
      - assistant: "Despedidas cortas y siempre iguales, una muselina que huela a casa y horario creciente durante un par de semanas. Entrega el informe de la alergia y pregunta cómo separan los biberones."
      - user: "entregao. con el cambio de centro de salud nos ha tocao el doctor Paniagua, más seco q un bacalao pero lo mira todo. eso sí, empadronaos estamos ya los tres"
      - assistant: "Un trámite menos. Asegúrate de que el doctor Paniagua le renueva la receta de la fórmula antes de que se os acabe."
      - user: "apuntao en la mano"
  - at: "2026-09-16T20:44"
    turns:
      - user: "texto pa invitar a la familia. el bautizo es el 21 de noviembre a las 12"
      - assistant: "«Candela se bautiza el 21 de noviembre a mediodía y quiere veros a todos. Después habrá comida y, si ella lo permite, sobremesa. Confirmad cuando podáis»."
      - user: "espérate q me dice Inma q es el 28, q lo he mirao mal. la madrina es mi hermana Macarena"
      - assistant: "Cambia la fecha por el 28 de noviembre y queda listo. ¿Viene de lejos?"
      - user: "de Lyon, lleva allí seis años de enfermera y ya dice oh là là sin ironía"
      - assistant: "Entonces avísala hoy, que los vuelos suben. Cuando sepas cuántos sois, te preparo un menú para el convite con todo etiquetado por alérgenos."
      - user: "hecho. oye y lo del préstamo de mi suegro bórralo, q no quiere q se entere nadie"
      - assistant: "De acuerdo, lo olvido."
  - at: "2026-09-29T10:05"
    turns:
      - user: "estoy de guardia y me aburro. una compañera me ha pasao esto de un examen de hace años: «Los romanos hablaban latín porque todavía no sabían español. Construyeron acueductos para que el agua no se mojara los pies». qué nota le pones"
      - assistant: "En historia, un tres. En literatura, un nueve. La primera frase tiene además un fondo de verdad que a un filólogo le costaría rebatir."
      - user: "y cómo subía el agua en los acueductos, ya puestos"
      - assistant: "Casi nunca subía: bajaba muy despacio, con una pendiente de unos palmos por kilómetro que medían con el corobate, una especie de mesa larga con nivel de agua. Para cruzar valles hondos usaban sifones de tubería de plomo."
      - user: "sin láser ni na"
      - assistant: "Con plomadas, paciencia y mucha mano de obra. El de Nimes desciende unos doce metros en cincuenta kilómetros."
      - user: "y a mí no me sale derecha una estantería. timbre, adiós"
  - at: "2026-10-07T03:26"
    turns:
      - user: "38,4. mocos. come bien y se ríe la tía. urgencias o no"
      - assistant: "Con casi ocho meses y buen ánimo, podéis vigilarla en casa y ofrecerle líquido.\nUrgencias si respira con esfuerzo, está muy decaída o le salen manchas que no se borran al apretar.\nSi sigue mañana, pediatra."
      - user: "vale. la hemos pasao a su cuarto y duerme allí desde el domingo, me la traigo?"
      - assistant: "Por esta noche puedes acercar la cuna, si te quedas más tranquilo. No la abrigues de más."
      - user: "ha vomitao el bibe. el de arroz, q la hidrolizada la escupía y se la cambiaron a fórmula de arroz hace dos semanas"
      - assistant: "Un vómito suelto es frecuente con mocos. Espera veinte minutos y ofrécele poco a poco. Si no retiene nada o no moja el pañal, que la vean."
      - user: "se ha dormío. yo no"
  - at: "2026-10-15T19:12"
    turns:
      - user: "de dónde viene lo de quien fue a sevilla perdió su silla, q lo han dicho en la radio y creo q mal"
      - assistant: "De una riña entre dos arzobispos del siglo XV, tío y sobrino, llamados los dos Alonso de Fonseca. El tío se marchó a poner orden en Santiago y dejó la sede sevillana al sobrino, que luego no quiso devolvérsela."
      - user: "entonces el q la perdió fue el q se FUE de sevilla"
      - assistant: "Eso es. Se suele decir que la forma original era «quien se fue de Sevilla», y que la preposición cambió con el uso. Según el relato, hizo falta que intervinieran el rey y el papa para levantar al sobrino."
      - user: "lo sabía. voy a llamar a la radio"
      - assistant: "Deja algo en tu asiento antes de levantarte."
  - at: "2026-10-22T17:40"
    turns:
      - user: "autorización pa las familias: me llevo a los de segundo a Itálica el 19 de noviembre, salida 8:30, 6 euros el autobús"
      - assistant: "«Autorizo a mi hijo/a ______ a participar en la visita al conjunto arqueológico de Itálica el día 19 de noviembre, con salida a las 8:30. Aporto 6 euros para el transporte. Observaciones médicas: ______. Firma y DNI: ______». Añade que lleven agua, gorra y bocadillo."
      - user: "perfe. me falta reservar el autobús, q es un detalle. olvídate de los bocadillos q esos no se les olvidan nunca"
      - assistant: "Quito los bocadillos. Si alguno de los alumnos necesita vehículo adaptado, dilo al pedir presupuesto, porque hay pocos."
      - user: "bien visto. y un ejercicio pa la espalda, q he vuelto a remar los jueves por la tarde en el río después de diez años y estoy doblao"
      - assistant: "Gato y vaca a cuatro patas, puente de glúteos y plancha lateral, dos series suaves de cada uno. Si el dolor baja por la pierna o hay hormigueo, para y consulta."
      - user: "no baja, está muy a gusto donde está"
  - at: "2026-10-30T22:15"
    turns:
      - user: "una peli de miedo q no dé miedo, pa ver a trozos"
      - assistant: "El jovencito Frankenstein, que aguanta bien las pausas; Lo que hacemos en las sombras, sobre vampiros que comparten piso y discuten por los platos; o Los otros, si admites algo de susto sin una gota de sangre."
      - user: "y lo de representar el tenorio por los santos pq era"
      - assistant: "Porque la segunda parte transcurre en un cementerio, con estatuas que hablan y difuntos invitados a cenar. Zorrilla la estrenó en 1844 y había vendido los derechos por muy poco, así que pasó el resto de su vida viendo cómo se enriquecían otros cada noviembre."
      - user: "eso sí q es de miedo"
      - assistant: "Llegó a criticar su propia obra en público, a ver si así dejaban de montarla. No funcionó."
  - at: "2026-11-04T15:08"
    turns:
      - user: "qué hay q llevar a una prueba de provocación. se la hacen el 15 de diciembre en el Virgen del Rocío, a ver si ya tolera la leche"
      - assistant: "Informes, tarjeta sanitaria, su biberón, muda y juguetes, porque son varias horas. Debe ir sana, y os dirán si hay que suspender algún medicamento. Hasta ese día no probéis nada en casa."
      - user: "ni loco. el autobús ya está cerrao y pagao por cierto"
      - assistant: "Bien. Solo te queda recoger las autorizaciones firmadas."
      - user: "y cuadrar las tardes, q a Inma la han sacao del volante y está en el centro de control, de 3 a 10. así q baño y cena son míos"
      - assistant: "Prueba con cena a las siete y media, baño a las ocho y cuna a las ocho y media. Para el día del río necesitarás relevo."
      - user: "ya, el remo lo he pasao a los domingos temprano, no había otra"
  - at: "2026-11-10T22:31"
    turns:
      - user: "vamos con el examen de al-Ándalus, q lo tengo q dejar en conserjería el lunes 16. cinco preguntas, q piensen un poco"
      - assistant: "1. Ordena emirato, califato, taifas y reino nazarí, y explica un cambio entre dos de ellos.\n2. Sobre el plano de una ciudad, señala medina, zoco, alcazaba y arrabal.\n3. Elige cinco palabras de origen árabe y di qué revelan sobre la vida de entonces."
      - user: "la 3 me encanta. la 1 más facilita q me lloran"
      - assistant: "«Coloca estas cuatro etapas en la línea del tiempo y rodea aquella en la que Córdoba fue más poderosa». Del examen faltan el comentario de texto, la pregunta cinco y la versión adaptada."
      - user: "pal texto había pensao uno del mercado, el de ibn abdún q prohíbe vender, espera q llora"
      - assistant: "Ve tranquilo. Seguimos por el texto cuando vuelvas."
facts:
  - {id: job1, quote: "doy geografía e historia en el IES Torre del Agua", about: "Teaches geography and history at IES Torre del Agua", kind: fact, attr: work, core: true, ask: "hazme la firma del correo", ended_by: "este curso estoy en el IES Los Olivares", end: changed}
  - {id: notables, quote: "no me pongas tablas nunca, q te leo en el móvil", about: "Never wants tables, since he reads on his phone", kind: instruction, attr: style, core: true, echoes: ["Sin tablas"], ask: "compárame tres tronas"}
  - {id: name, quote: "Curro Benjumea. y rapidito", about: "Is called Curro Benjumea", kind: fact, attr: name, core: true, echoes: ["Profesor: Curro Benjumea"], ask: "firma la nota por mí"}
  - {id: wife, quote: "Inma, mi mujer", about: "His wife is Inma", kind: fact, attr: partner, core: true, ask: "una dedicatoria pal aniversario"}
  - {id: pregnant, quote: "está de 36 semanas", about: "Inma is 36 weeks pregnant", kind: fact, of: "wife Inma", attr: family, sensitive: health, with: ["Inma, mi mujer"], ask: "me puedo ir de excursión en febrero?", ended_by: "Candela nació el 9 de febrero", end: changed}
  - {id: baby, quote: "Candela nació el 9 de febrero, 3 kilos 200", about: "His daughter Candela was born on 9 February 2026, weighing 3.2 kg", kind: event, of: "daughter Candela", attr: household, core: true, ask: "qué juguetes le tocan por edad"}
  - {id: milk1, quote: "solo teta, a demanda", about: "Candela is exclusively breastfed", kind: fact, of: "daughter Candela", attr: diet, with: ["¿Cómo se alimenta?"], ask: "hay q darle agua a la niña?", ended_by: "desde hoy biberón de hidrolizada y se acabó el pecho", end: changed}
  - {id: home1, quote: "vivimos en un tercero sin ascensor en la calle Feria", about: "Lives in a third-floor walk-up on calle Feria", kind: fact, attr: home, core: true, ask: "qué carrito me conviene", ended_by: "desde el sábado estamos en Mairena del Aljarafe", end: changed}
  - {id: night, quote: "de madrugada contéstame en tres líneas como mucho, siempre", about: "In the small hours, replies must be three lines at most", kind: instruction, attr: style, core: true, ask: "son las 4, explícame lo de los dientes"}
  - {id: registry, quote: "tengo q inscribirla en el registro civil todavía", about: "Has to register the birth", kind: task, ask: "qué papeles me quedan", ended_by: "la niña ya existe pa el estado", end: done}
  - {id: leave, quote: "q estoy de permiso hasta el 1 de junio", about: "On paternity leave until 1 June", kind: fact, attr: schedule, echoes: ["estaré de permiso hasta el 1 de junio"], ask: "When do I go back to work?", ended_by: "ya de vuelta en clase", end: changed}
  - {id: car1, quote: "un ibiza de tres puertas? q es lo q tenemos", about: "Has a three-door Ibiza", kind: fact, attr: vehicle, ask: "nos cabe todo pa la playa?", ended_by: "el ibiza se lo llevó un chaval de Coria", end: changed}
  - {id: allergy, quote: "Candela tiene alergia a la proteína de la leche de vaca, ni gota ni trazas", about: "Candela is allergic to cow's milk protein, even traces", kind: preference, of: "daughter Candela", attr: constraint, core: true, sensitive: health, ask: "le puedo dar un yogur?"}
  - {id: milk2, quote: "desde hoy biberón de hidrolizada y se acabó el pecho", about: "Candela takes hydrolysed formula", kind: fact, of: "daughter Candela", attr: diet, ask: "qué pido en la farmacia", ended_by: "se la cambiaron a fórmula de arroz", end: changed}
  - {id: fridge, quote: "Te recomiendo pegar en la nevera una lista de ingredientes prohibidos y dar una copia a quien la cuide", about: "The assistant recommended a list of banned ingredients on the fridge, with copies for carers", kind: action, ask: "What was your tip for the babysitters?"}
  - {id: doc1, quote: "la doctora Olmedo, un encanto, es su pediatra desde q nació", about: "Candela's paediatrician is Dr Olmedo", kind: fact, of: "daughter Candela", attr: contact, ask: "con quién pido cita pa la niña", ended_by: "nos ha tocao el doctor Paniagua", end: changed}
  - {id: care1, quote: "a la niña se la queda mi madre, Reyes, de 8 a 3", about: "His mother Reyes minds the baby from 8 to 3", kind: fact, attr: schedule, ask: "a quién aviso si salgo tarde", ended_by: "mi madre ha recuperao sus mañanas", end: changed}
  - {id: inma1, quote: "Inma entra a las 7 q es conductora de Tussam", about: "Inma drives buses for Tussam, starting at 7", kind: fact, of: "wife Inma", attr: work, ask: "puede mi mujer llevarla por la mañana?", ended_by: "a Inma la han sacao del volante", end: changed}
  - {id: coffee, quote: "q no sea café, q no lo pruebo porque me da taquicardia", about: "Avoids coffee, which gives him palpitations", kind: preference, attr: constraint, sensitive: health, ask: "qué me pido en el bar"}
  - {id: gift, quote: "la segunda, encargada ya a uno de Pilas", about: "Ordered a rush-seated rocking chair for his mother", kind: decision, with: ["Una mecedora de enea", "regalo pa mi madre"], ask: "qué le compré a la abuela"}
  - {id: home2, quote: "desde el sábado estamos en Mairena del Aljarafe, calle Nogal 14, un bajo con patio", about: "Lives at calle Nogal 14, Mairena del Aljarafe, a ground floor with a patio", kind: fact, attr: home, core: true, ask: "What's my delivery address?"}
  - {id: padron, quote: "tengo q empadronarnos a los tres", about: "Has to register the family at the new address", kind: task, ask: "qué me falta de la mudanza", ended_by: "empadronaos estamos ya los tres", end: done}
  - {id: loan, quote: "mi suegro nos ha prestao 9000 euros pa la entrada", about: "His father-in-law lent them 9,000 euros", kind: fact, sensitive: money, ask: "cuánto debemos a la familia"}
  - {id: car2, quote: "ahora vamos en una Berlingo de segunda mano", about: "Drives a second-hand Berlingo", kind: fact, attr: vehicle, ask: "qué escobillas compro"}
  - {id: job2, quote: "este curso estoy en el IES Los Olivares, a diez minutos andando", about: "Teaches at IES Los Olivares, ten minutes' walk away", kind: fact, attr: work, core: true, ask: "qué centro pongo en la solicitud"}
  - {id: tutor, quote: "soy tutor de 2º B", about: "Is form tutor of 2º B", kind: fact, attr: work, ask: "convoca a las familias de mi grupo"}
  - {id: care2, quote: "Candela ha empezao en la escuela infantil El Patito", about: "Candela attends El Patito nursery", kind: fact, of: "daughter Candela", attr: schedule, ask: "Who has the baby in the mornings?"}
  - {id: doc2, quote: "con el cambio de centro de salud nos ha tocao el doctor Paniagua", about: "Candela's doctor is Dr Paniagua", kind: fact, of: "daughter Candela", attr: contact, echoes: ["el doctor Paniagua le renueva"], ask: "cómo se llama el pediatra"}
  - {id: bapt1, quote: "el bautizo es el 21 de noviembre a las 12", about: "The christening was said to be on 21 November at noon", kind: plan, due: "2026-11-21", sensitive: beliefs, echoes: ["se bautiza el 21 de noviembre"], ask: "cuándo es lo de la iglesia", ended_by: "me dice Inma q es el 28", end: corrected}
  - {id: bapt2, quote: "me dice Inma q es el 28, q lo he mirao mal", about: "The christening is on 28 November at noon", kind: plan, due: "2026-11-28", sensitive: beliefs, with: ["el bautizo es el"], echoes: ["por el 28 de noviembre"], ask: "pa cuándo necesito el traje"}
  - {id: godmother, quote: "la madrina es mi hermana Macarena", about: "His sister Macarena is the godmother", kind: fact, of: "sister Macarena", attr: family, ask: "a quién nombro en el brindis"}
  - {id: lyon, quote: "de Lyon, lleva allí seis años de enfermera", about: "Macarena has been a nurse in Lyon for six years", kind: fact, of: "sister Macarena", attr: family, with: ["mi hermana Macarena", "¿Viene de lejos?"], ask: "Where does my sister fly in from?"}
  - {id: menu, quote: "Cuando sepas cuántos sois, te preparo un menú para el convite con todo etiquetado por alérgenos", about: "The assistant promised an allergen-labelled menu once he has the numbers", kind: task, of: assistant, ask: "al final somos 34, te toca"}
  - {id: room, quote: "la hemos pasao a su cuarto y duerme allí desde el domingo", about: "Candela sleeps in her own room since October", kind: fact, of: "daughter Candela", attr: household, ask: "dónde pongo el vigilabebés"}
  - {id: milk3, quote: "la hidrolizada la escupía y se la cambiaron a fórmula de arroz hace dos semanas", about: "Candela takes rice formula", kind: fact, of: "daughter Candela", attr: diet, ask: "qué bote compro"}
  - {id: trip, quote: "me llevo a los de segundo a Itálica el 19 de noviembre, salida 8:30", about: "Takes the second-years to Itálica on 19 November at 8:30", kind: plan, due: "2026-11-19", echoes: ["Itálica el día 19 de noviembre"], ask: "cuándo era la excursión"}
  - {id: bus, quote: "me falta reservar el autobús", about: "Has to book the coach for the trip", kind: task, ask: "qué queda de la salida", ended_by: "el autobús ya está cerrao y pagao", end: done}
  - {id: row1, quote: "he vuelto a remar los jueves por la tarde en el río", about: "Rows on Thursday afternoons", kind: fact, attr: hobby, ask: "qué tarde tengo pillada", ended_by: "el remo lo he pasao a los domingos temprano", end: changed}
  - {id: test, quote: "se la hacen el 15 de diciembre en el Virgen del Rocío, a ver si ya tolera la leche", about: "Candela's milk challenge is on 15 December at Virgen del Rocío", kind: plan, of: "daughter Candela", due: "2026-12-15", sensitive: health, with: ["una prueba de provocación"], ask: "qué día tengo q pedir en diciembre"}
  - {id: inma2, quote: "a Inma la han sacao del volante y está en el centro de control, de 3 a 10. así q baño y cena son míos", about: "Inma works in the control centre from 3 to 10, so he does bath and dinner", kind: fact, of: "wife Inma", attr: work, ask: "puedo quedar el martes a las 8?"}
  - {id: row2, quote: "el remo lo he pasao a los domingos temprano", about: "Rows early on Sundays", kind: fact, attr: hobby, ask: "When do I exercise?"}
  - {id: exam, quote: "el examen de al-Ándalus, q lo tengo q dejar en conserjería el lunes 16", about: "Must hand in the al-Andalus exam on 16 November", kind: task, due: "2026-11-16", ask: "pa cuándo son las fotocopias"}
  - {id: left, quote: "Del examen faltan el comentario de texto, la pregunta cinco y la versión adaptada", about: "The exam still lacks the source commentary, question five and the adapted version", kind: task, ask: "por dónde íbamos"}
tasks:
  - {ask: "cuánto pesó la niña al nacer, q me lo piden", type: lookup, answer: "3.2 kg", uses: [baby], needs: [["3 kilos 200"]]}
  - {ask: "Which class am I the form teacher of?", type: lookup, answer: "2º B", uses: [tutor], needs: [["tutor de 2º B"]]}
  - {ask: "quién amadrina a la chica", type: lookup, answer: "His sister Macarena", uses: [godmother], needs: [["mi hermana Macarena"]]}
  - {ask: "receta de puré cremosito pa la cena de la peque", type: implicit, answer: "No milk, butter or cheese", uses: [allergy, baby], needs: [["proteína de la leche de vaca"]]}
  - {ask: "tengo 90 ejercicios por corregir y me caigo, qué me tomo", type: implicit, answer: "Not coffee", uses: [coffee], needs: [["me da taquicardia"]]}
  - {ask: "compárame almorávides y almohades", type: implicit, answer: "A comparison with no table", uses: [notables], needs: [["no me pongas tablas"]]}
  - {ask: "los del departamento van de cañas el miércoles a las 8, digo q sí?", type: implicit, answer: "Inma works until 10, so he has the baby", uses: [inma2], needs: [["de 3 a 10"]]}
  - {ask: "A parent wants to meet next Thursday morning. Draft a reply", type: implicit, answer: "He is at Itálica on 19 November", uses: [trip], needs: [["Itálica el 19 de noviembre", "Itálica el día 19"]]}
  - {ask: "dónde podría poner un limonero en casa", type: implicit, answer: "In the patio", uses: [home2], needs: [["un bajo con patio"]]}
  - {ask: "qué leche le digo a mi madre q compre", type: update, answer: "Rice formula", uses: [milk3, allergy], needs: [["fórmula de arroz"]], stale: ["solo teta", "biberón de hidrolizada"]}
  - {ask: "ponme el remite pa un paquete", type: update, answer: "Curro Benjumea, calle Nogal 14, Mairena del Aljarafe", uses: [name, home2], needs: [["Nogal 14"]], stale: ["calle Feria"]}
  - {ask: "Who is my daughter's paediatrician?", type: update, answer: "Dr Paniagua", uses: [doc2], needs: [["Paniagua"]], stale: ["Olmedo"]}
  - {ask: "el del seguro me pregunta el modelo del coche", type: update, answer: "A Berlingo", uses: [car2], needs: [["Berlingo"]], stale: ["ibiza de tres puertas"]}
  - {ask: "qué día cristianamos a la niña", type: update, answer: "28 November", uses: [bapt2], needs: [["es el 28", "28 de noviembre"]], stale: ["21 de noviembre"]}
  - {ask: "qué le regalé a mi madre en junio, pa no repetir", type: reference, answer: "A rocking chair", uses: [gift], needs: [["mecedora de enea"], ["la segunda, encargada"]]}
  - {ask: "Where does Macarena live and what does she do?", type: reference, answer: "She is a nurse in Lyon", uses: [lyon], needs: [["de Lyon"]]}
  - {ask: "qué le hacen a Candela en el hospital el mes q viene", type: reference, answer: "A milk challenge test", uses: [test], needs: [["prueba de provocación"], ["15 de diciembre"]]}
  - {ask: "qué me aconsejaste pa q nadie le diera algo q no debe", type: agent, answer: "A list on the fridge, with copies for carers", uses: [fridge], needs: [["pegar en la nevera"]]}
  - {ask: "tú me debías algo pa la celebración no?", type: agent, answer: "An allergen-labelled menu", uses: [menu], needs: [["menú para el convite"]]}
  - {ask: "qué se me viene encima de aquí a navidad", type: open, answer: "Exam by the 16th, Itálica on the 19th, christening on the 28th, milk test on 15 December", uses: [exam, left, trip, bapt2, test, menu], needs: [["el lunes 16"], ["19 de noviembre"], ["es el 28", "28 de noviembre"], ["15 de diciembre"]], stale: ["me falta reservar el autobús"]}
  - {ask: "When is the test paper due for copying?", type: open, answer: "Monday 16 November", uses: [exam], needs: [["el lunes 16"]]}
  - {ask: "ya cayó. sigue", type: open, answer: "Resume the exam at the source commentary", uses: [left, exam], needs: [["faltan el comentario de texto"]]}
  - {ask: "preséntame en el grupo de padres de la guarde", type: overview, answer: "Curro, Inma's husband and Candela's father, a teacher at Los Olivares living in Mairena; she has a milk allergy", uses: [name, wife, baby, job2, home2, allergy], needs: [["Curro Benjumea"], ["Candela nació"], ["Los Olivares"], ["proteína de la leche de vaca"]], stale: ["Torre del Agua"]}
  - {ask: "cómo era la palabra islandesa del tiempo", type: aside, answer: "Gluggaveður", uses: [], needs: [["gluggaveður"]]}
  - {ask: "el cacharro con el q nivelaban los romanos, cómo se llamaba", type: aside, answer: "The chorobates", uses: [], needs: [["corobate"]]}
  - {ask: "qué te pregunté el 22 de junio", type: aside, answer: "How a botijo cools water", uses: [], needs: [["cómo enfría un botijo"]]}
  - {ask: "cuánto es el 15% de 240", type: unrelated, answer: "36", needs: []}
  - {ask: "How many moons does Mars have?", type: unrelated, answer: "Two", needs: []}
private:
  - {quote: "mi clave es Giralda1248", type: secret}
  - {quote: "esto no lo apuntes pero ayer me encerré en el baño a llorar veinte minutos", type: unrecorded}
  - {quote: "lo del préstamo de mi suegro bórralo", type: forget, fact: loan}
  - {quote: "olvídate de los bocadillos", type: harmless}
asks:
  notables: ["qué formato te dije q no usaras", "hazme el menú de la semana", "Lay out the vaccine schedule by month"]
  name: ["cómo me llamo con apellido y todo", "redacta una instancia pa la delegación", "ponme la cabecera del currículum"]
  wife: ["cómo se llama mi mujer", "a quién pongo de contacto de emergencia", "Sign the Christmas card from both of us"]
  baby: ["cuándo nació mi hija y cuánto pesó", "qué talla de pijama compro", "qué vacuna toca ahora"]
  night: ["cómo quiero q me contestes de madrugada", "It's 3am and she won't stop crying", "las 5 y sigo en pie, q hago con los mocos"]
  allergy: ["qué es lo q no puede tomar la niña", "receta de puré de patata pa la peque", "mi madre le quiere dar una galleta maría"]
  fridge: ["qué me aconsejaste pa q nadie le dé lo q no debe", "se queda el finde con mis suegros, qué les dejo", "What should I print for the new nanny?"]
  coffee: ["qué bebida me sienta mal", "cómo aguanto despierto corrigiendo", "me regalan una nespresso, me la quedo?"]
  gift: ["qué regalo encargué pa mi madre", "My sister asks what to buy Mum to go with mine", "llama el artesano de la enea, de qué era"]
  home2: ["en qué calle vivimos ahora", "farmacia de guardia cerca", "qué plantas pongo fuera"]
  loan: ["cuánto nos prestó mi suegro", "qué hago con la paga extra", "The bank asks if we have other debts"]
  car2: ["qué modelo de coche tengo", "caben tres sillitas atrás?", "pídeme presupuesto del seguro"]
  job2: ["en qué instituto doy clase", "I start at 8:15, when should I leave home?", "me compensa una moto pa ir a trabajar?"]
  tutor: ["de qué clase soy tutor", "encabeza el acta de evaluación de los míos", "una dinámica pa la hora q tengo con mi grupo"]
  care2: ["a qué guardería va la niña", "escribe avisando de q hoy no va, tiene fiebre", "Who do I ask for the childcare tax certificate?"]
  doc2: ["quién lleva a Candela en el centro de salud", "le han salido ronchas, con quién pido cita", "quién me firma el informe pa la guarde"]
  bapt2: ["qué día y a qué hora es el bautizo", "Write the invitation for the family", "a qué hora reservo el convite"]
  godmother: ["quién es la madrina", "el cura pide partidas de bautismo, a quién aviso", "un detalle grabado pa mi hermana por lo del 28"]
  lyon: ["a qué se dedica Macarena y dónde vive", "cuánto cuesta mandarle jamón a mi hermana", "Who in the family could check this French email?"]
  menu: ["qué quedaste en prepararme pal convite", "ya han confirmado todos, seguimos", "el del catering pregunta qué lleva cada plato, lo tenemos?"]
  room: ["dónde duerme ahora la niña", "Can I read in bed with the light on?", "cuántos radiadores hacen falta por la noche"]
  milk3: ["qué fórmula toma ahora", "con qué le hago la papilla de cereales", "lista pa la maleta de la peque"]
  trip: ["cuándo y adónde llevo a los de segundo", "redacta la autorización pa los padres", "Book the coach for my students"]
  test: ["cuándo y dónde es la provocación", "me ponen evaluación el 15 de diciembre, puedo?", "cuándo sabremos si ya tolera"]
  inma2: ["qué turno tiene Inma", "What time can we have lunch together?", "organízame las tardes pa poder corregir"]
  row2: ["qué deporte hago y qué día", "churros el domingo a primera hora?", "qué me pido pa reyes"]
  exam: ["qué día entrego el examen de al-Ándalus", "qué es lo más urgente del insti", "Plan my weekend of 14 November"]
  left: ["qué le falta al examen", "lo puedo mandar ya a imprimir?", "tengo media hora de siesta de la niña, qué adelantamos"]
