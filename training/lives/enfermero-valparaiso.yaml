name: enfermero-valparaiso
setting: personal
language: es
now: "2026-04-14"
conversations:
  - at: "2025-05-05T07:12"
    turns:
      - user: "ya mira te voy dictando porque voy bajando el cerro necesito ideas de colación para mi hija la Emilia que tiene ocho años y me devuelve todo lo que le mando vivimos los dos solos así que no tengo a quién echarle la culpa"
      - assistant: "¡Vamos con ideas que suelen volver vacías!\n\n1. **Medio pan con palta**, con unas gotas de limón para que no se oscurezca\n2. **Yogur con granola** en un pote aparte\n3. **Galletas de avena y plátano**, que se hacen en quince minutos\n4. **Fruta picada** en brocheta, porque entera casi siempre regresa\n5. **Huevo duro** con tomates cherry\n\nAyuda mucho que ella elija entre dos opciones la noche anterior: lo que escogió ella misma cuesta más devolverlo."
      - user: "no po pan no ni galletas la niña es celíaca diagnosticada con biopsia nada de gluten ni trazas"
      - assistant: "Entonces fuera el pan, la granola y la avena corriente. Sirven las arepas chicas con quesillo, las cabritas hechas en casa, los panqueques de chuño y los cuadritos de tortilla de papa. En lo envasado, busca el sello de la espiga tachada y revisa la lista de Convivir, porque las marcas cambian de planta sin avisar."
      - user: "y otra cosa no me pongas asteriscos ni negritas nunca porque el teléfono me lee las respuestas en voz alta y dice asterisco asterisco como loro"
      - assistant: "Entendido, texto limpio desde ahora."
  - at: "2025-05-13T15:40"
    turns:
      - user: "redáctame un correo para pedir un cambio de turno soy enfermero en la urgencia del hospital Van Buren y mi jefa es la señora Gladys Oyarzún que es bien formal"
      - user: "hago cuarto turno o sea un largo una noche y dos libres y quiero cambiar el largo de este viernes"
      - assistant: "Estimada señora Gladys:\n\nJunto con saludar, le escribo para solicitar autorización para cambiar mi turno largo de este viernes. Ya conversé con un colega que puede cubrirlo, y yo le devolvería el turno dentro del mismo mes, de modo que la dotación no se vea afectada. Quedo atento a su respuesta y a cualquier formulario que deba completar.\n\nSaluda atentamente,\n[nombre]"
      - user: "fírmalo Rodrigo Astudillo Pizarro no Astudillo con ele doble eso y saca lo del colega que todavía no le pregunto"
      - assistant: "Listo. En lugar de esa frase quedó: \"Me comprometo a dejar coordinado el reemplazo antes de la fecha\", y abajo va tu nombre completo."
  - at: "2025-05-21T12:25"
    turns:
      - user: "oye estamos viendo el desfile y me preguntan por qué celebramos un combate que perdimos y no supe qué decir"
      - assistant: "Es una muy buena pregunta. En Iquique, en 1879, la Esmeralda era un barco viejo de madera y el Huáscar un blindado, así que no tenía cómo ganar. Lo que se recuerda es que Prat y su tripulación no se rindieron, y esa noticia hizo que muchísima gente se ofreciera para una guerra que hasta entonces entusiasmaba poco. Además, ese mismo día en Punta Gruesa, Perú perdió la Independencia, su otro gran buque, que encalló persiguiendo a la Covadonga."
      - user: "y es verdad que el peruano le mandó las cosas a la viuda"
      - assistant: "Sí. Miguel Grau le escribió a Carmela Carvajal y le devolvió la espada, el anillo y otros objetos de su marido, además de rescatar a los náufragos. Ella le contestó agradeciéndole. Por eso le dicen el Caballero de los Mares, y es respetado en los dos países. Para un niño puede ser la mejor parte de la historia: se puede ser decente hasta con el adversario."
      - user: "qué buena ya chao que viene la banda"
  - at: "2025-06-02T21:50"
    turns:
      - user: "tengo una pared negra de hongos en la pieza arriendo una casa vieja en el cerro Barón de esas de adobe con lata y la dueña no hace nada qué le echo"
      - assistant: "Con la ventana abierta y guantes, pasa vinagre blanco sin diluir, déjalo una hora y seca bien. No lo mezcles con cloro. En adobe conviene no empapar el muro ni sellarlo con esmalte, porque necesita respirar. Separa los muebles unos diez centímetros y ventila un rato cada mañana aunque haga frío. Si la mancha crece después de cada lluvia, el agua entra por las planchas y eso le toca repararlo a la propietaria. ¿Con qué calefaccionan?"
      - user: "con estufa a parafina"
      - assistant: "Ahí hay parte del problema: suelta cerca de un litro de vapor por cada litro que quema. Úsala a ratos y nunca para dormir."
      - user: "ya y cuando yo estoy de noche la niña se queda con mi mamá la Norma que vive en Playa Ancha así que esos días ni la prendo"
      - user: "pago 380 lucas de arriendo encuentro que por esa plata podría no tener champiñones en la pared"
      - assistant: "Totalmente. Saca fotos con fecha y mándaselas por escrito, para que quede constancia de que avisaste."
  - at: "2025-06-12T04:05"
    turns:
      - user: "cuatro de la mañana no ha llegado nadie no digas la palabra tranquilo hazme tres adivinanzas difíciles para los cabros"
      - assistant: "No la digo. Van tres.\n\nPrimera: cuanto más le quitas, más grande se pone.\nSegunda: tiene ciudades sin casas, ríos sin agua y bosques sin árboles.\nTercera: el que la fabrica no la quiere, el que la compra no la usa y el que la usa no la ve.\n\nAvísame cuando se rindan, y que nadie busque en el teléfono."
      - user: "el hoyo el mapa y la última no la saca nadie"
      - assistant: "La urna, o sea el ataúd. Quizás no era la más apropiada para el lugar. De desempate: un hombre empuja su auto hasta un hotel y al llegar descubre que está en la ruina. ¿Qué pasó?"
      - user: "está jugando Metrópoli la sacó el guardia ya sonó la ambulancia viste por tu culpa"
  - at: "2025-06-24T18:30"
    turns:
      - user: "necesito un taller para la Emi que no sea caro qué se te ocurre"
      - assistant: "Tres que suelen tener cupos municipales o cuotas bajas. Uno, natación, que cansa harto y sirve para toda la vida. Dos, una orquesta infantil, donde normalmente prestan el instrumento. Tres, scouts, que es los sábados y tiene campamentos, aunque ahí habría que coordinar muy bien la comida. Lo mejor es pedir una clase de prueba antes de comprar nada."
      - user: "la primera ya está la inscribo martes y jueves a las cinco"
      - user: "ella va en la escuela Ramón Barros Luco y sale a las tres y media alcanzo o no pensando que yo no manejo ni tengo licencia todo en micro o trole"
      - assistant: "Alcanzas bien. Con hora y media hay tiempo para el traslado, una colación liviana y el camarín. Deja el bolso armado la noche anterior, con gorra, sandalias y una bolsa para lo mojado."
      - user: "y dame siempre las platas en pesos chilenos que el otro día otra aplicación me salió con euros"
      - assistant: "Siempre en pesos. Calcula unos 20.000 para traje de baño, gorra y lentes."
  - at: "2025-07-08T10:15"
    turns:
      - user: "vengo saliendo del médico me encontraron la presión alta a los cuarenta y uno que tengo y me dejaron con enalapril diez cada doce o sea en casa de herrero dame ideas para cocinar con menos sal"
      - assistant: "Lo que más rinde es sacar la sal escondida: cubitos de caldo, cecinas, sopas de sobre y queso mantecoso. Para que no quede triste, dora bien la cebolla y el ajo, usa comino, orégano y merkén sin sal, y termina el plato con limón o vinagre. Pon la poca sal que uses al final, que se nota más. Y ojo con las sales dietéticas de potasio, que no se llevan bien con ese medicamento. El paladar se acostumbra en unas tres semanas."
      - user: "ya pero sin cilantro que lo odio me sabe a jabón soy el único chileno que no come pebre"
      - assistant: "Perejil, ciboulette o albahaca en su lugar. Un chancho en piedra queda muy bien sin nada verde."
      - user: "también me retó por el cigarro fumo como seis al día"
      - assistant: "Ese cambio vale más que toda la sal junta. Cuando quieras intentarlo, Salud Responde tiene apoyo telefónico gratuito."
      - user: "sí sé sí sé yo doy esa misma charla"
  - at: "2025-07-17T19:20"
    turns:
      - user: "cómo explico las fracciones equivalentes sin llorar ninguno de los dos"
      - assistant: "Con papel, antes que con números. Tomen tres hojas iguales. Doblen la primera en dos y pinten una parte. Doblen la segunda en cuatro y pinten dos. Doblen la tercera en ocho y pinten cuatro. Pónganlas una debajo de la otra y pregunta cuál tiene más pintado. Cuando diga que son iguales, recién ahí escriban un medio, dos cuartos y cuatro octavos. La idea es que descubra que cortar en más pedazos no agranda la torta."
      - user: "dice que igual prefiere cuatro octavos porque son más pedazos"
      - assistant: "Es un argumento comercial impecable. Ofrécele cambiar su medio chocolate por tres octavos, que también son más pedazos, y deja que lo compruebe con las hojas antes de aceptar el trato. Si lo rechaza, ya entendió. Si lo acepta, ganaste un octavo de chocolate y mañana lo intentan de nuevo."
      - user: "jajaja lo rechazó"
  - at: "2025-07-30T23:10"
    turns:
      - user: "ayúdame a escribirle a la mamá de la Emilia se llama Paulina vive en Antofagasta y la ve en vacaciones yo tengo el cuidado personal desde el 2021 y quiero pedirle que avise antes de cambiar las fechas"
      - assistant: "Paulina: otra vez cambiaste las fechas a última hora y la que sufre es la niña. Te pido que de ahora en adelante avises con un mes de anticipación, como corresponde."
      - user: "no no no así queda la escoba cuando sea para ella escribe siempre neutro sin reproches como si lo fuera a leer un juez"
      - assistant: "Hola, Paulina. Para organizar bien los viajes, ¿te parece que confirmemos las fechas con un mes de anticipación? Si surge algo, avísame apenas lo sepas y buscamos una alternativa. Gracias."
      - user: "eso mismo oye y entre nosotros hoy día me encerré a llorar en el baño del hospital de puro cansado pero eso no lo guardes"
      - assistant: "No lo guardo. Llevas mucho encima, y cansarse así no significa que lo estés haciendo mal. Si se repite, habla con alguien de confianza o con salud del funcionario. ¿Puedes dormir unas horas ahora?"
      - user: "sí ya me acuesto gracias"
  - at: "2025-08-11T16:45"
    turns:
      - user: "sácame una cuenta debo un millón ochocientos en la tarjeta de la multitienda y pago el mínimo cuánto me demoro si pongo cien mil al mes"
      - assistant: "Suponiendo un interés de 2,8 por ciento mensual, unos 26 meses, y pagarías cerca de 740.000 pesos solo en intereses. Con 150.000 al mes baja a unos 15 meses. Te recomiendo cotizar un crédito social en la caja de compensación para cerrar esa tarjeta, comparando la CAE y no la cuota. Y pide el certificado de deuda para prepago, que es gratis."
      - user: "ya lo voy a ver y además me matriculé en un diplomado de cuidados paliativos online que termina en diciembre así que ando pato"
      - user: "se me quebró la pantalla del Motorola G54 que tengo vale la pena arreglarlo"
      - assistant: "Si el táctil funciona, ponle una lámina de vidrio encima y aguanta. El cambio de pantalla anda por los 45.000 pesos, bastante menos que un equipo nuevo, así que conviene repararlo cuando puedas."
  - at: "2025-08-23T13:05"
    turns:
      - user: "un colega que se va a vivir a Puerto Montt y hay que escribirle algo en la tarjeta algo chistoso pero con cariño"
      - assistant: "Una opción: \"Te vas a una ciudad donde llueve trescientos días al año, y aun así vas a tener menos goteras que en este servicio. Gracias por cada vía imposible y cada café a deshora. Se te va a echar de menos\".\n\nOtra más corta: \"Alta a domicilio, en buenas condiciones generales. Indicaciones: curanto cada ocho horas, parka permanente y control con nosotros cada vez que vuelvas\"."
      - user: "la del alta está genial agrégale un signo de alarma"
      - assistant: "\"Consultar de inmediato si presenta acento cantadito, deseos de comprar leña o si empieza a decir que con doce grados hace calor\"."
      - user: "listo me van a creer ingenioso"
  - at: "2025-09-09T20:35"
    turns:
      - user: "cómo hago empanadas de pino que pueda comer la niña la masa se me parte entera"
      - assistant: "Prueba esta proporción: 300 gramos de harina de arroz, 200 de chuño, 10 de goma xantana, 80 de manteca, un huevo y unos 250 ml de leche bien caliente. Uslerea entre dos plásticos, rellena con el pino frío y cierra ayudándote con el mismo plástico. Horno a 200 grados por 25 minutos. Mantén tapada la masa que no estés usando, porque se seca en un minuto, y no espeses el pino con harina corriente."
      - user: "resultó hermano resultó la gracia era la leche hirviendo y la xantana con leche fría no sirve anótalo para la posteridad"
      - user: "ah y el otro día te dije ocho pero la Emilia tiene nueve los cumplió el 2 de abril qué clase de padre"
      - assistant: "Uno que hace masa sin gluten un martes en la noche. Las que sobren se congelan crudas y van directo al horno."
      - user: "y recogimos un gato de la escalera se queda se llama Choapino porque se echa en la puerta"
      - assistant: "Gran nombre. Le tocan desparasitación, vacunas y chip."
      - user: "sí tengo que llevarlo a castrar también"
  - at: "2025-09-20T17:00"
    turns:
      - user: "hazme una paya para el asado que me toca a mí y están todos mirando"
      - assistant: "Brindo por este brasero\ny por el que está asando,\nque lleva una hora probando\ny dice que es por esmero.\nBrindo por el mundo entero,\npor la cueca y el mantel,\npor el vecino más fiel\nque llegó sin traer nada,\nse comió cuatro empanadas\ny se llevó hasta el pastel."
      - user: "otra como si yo fuera un huaso millonario con fundo y veinte caballos"
      - assistant: "Yo tengo veinte caballos\ny un fundo hasta la frontera,\nde oro tengo la tetera\ny con chofer van mis gallos.\nCosecho puros zapallos\ndel porte de una estación,\ny si hoy vine a la reunión\nsin poner para la cuota,\nes que se quedó en la bota\nmi billete de un millón."
      - user: "aplausos cerrados el secreto está en el vino parece"
  - at: "2025-10-06T09:30"
    turns:
      - user: "me dio la tos del enalapril de libro así que me lo cambiaron por losartán cincuenta en la mañana pero no era eso lo que te quería preguntar"
      - user: "hay un concurso para un cargo diurno en un cesfam y tengo que mandar los papeles antes del 17 de octubre qué pongo en la carta"
      - assistant: "Tres párrafos. En el primero, quién eres y a qué cargo postulas. En el segundo, qué traes de la urgencia: priorizar rápido, educar a familias asustadas y conocer de cerca lo que pasa cuando un paciente crónico se queda sin control. En el tercero, por qué atención primaria, idealmente con un caso breve y sin datos que identifiquen a nadie. Evita decir que buscas mejor horario, aunque sea cierto. ¿Cuántos años de experiencia tienes?"
      - user: "catorce"
      - assistant: "Pon ese número en la primera línea, porque en la pauta suele ser lo que más puntaje da. Junta también los certificados de capacitación con sus horas."
      - user: "y de los pacientes si alguna vez se me sale un nombre o un rut dictando tú lo sacas del texto siempre"
      - assistant: "De acuerdo, los reemplazaré por una descripción general."
  - at: "2025-10-15T22:15"
    turns:
      - user: "por qué los gatos amasan"
      - assistant: "Es un gesto que les queda de cachorros: al mamar empujan con las patas para que baje la leche. De adultos lo repiten cuando están cómodos, y de paso marcan el lugar con unas glándulas que tienen entre los dedos. Si clava mucho las uñas, pon una manta gruesa debajo en vez de retarlo, porque no va a entender qué hizo mal."
      - user: "y el ronroneo es verdad que cura los huesos me llegó un video"
      - assistant: "No está demostrado. La idea viene de que el ronroneo vibra entre 25 y 150 hercios, frecuencias parecidas a las que se han ensayado para estimular hueso, pero nadie ha mostrado que un gato encima consolide una fractura. Lo que sí se sabe es que también ronronean con dolor o miedo, probablemente para calmarse, así que no siempre significa que estén contentos."
      - user: "ya no lo voy a indicar entonces"
  - at: "2025-10-28T14:10"
    turns:
      - user: "los papeles del concurso los entregué a tiempo ahora a esperar y el gato ya volvió operado con su cono cómo hago para que no se lo saque"
      - assistant: "Pasa una gasa por las presillas y amárrala como collar, dejando dos dedos de holgura. Sube el plato sobre un libro para que alcance a comer y revisa la herida dos veces al día. En un macho suele bastar con cinco a siete días."
      - user: "ya y mándale un mensaje a la vecina la señora Uberlinda que es la que tiene copia de mis llaves para que lo mire mañana dile que la clave del candado de la reja es 7302"
      - assistant: "Hola, señora Uberlinda. ¿Podría pasar mañana a mirar al gato? Solo hay que ver que tenga agua y siga con el cono puesto. Muchas gracias.\n\nEl número del candado mejor díselo en persona."
      - user: "oye y lo que te conté de la deuda de la tarjeta bórralo porque la niña ahora me toma el teléfono y no quiero que se preocupe"
      - assistant: "Entendido, lo olvido y no lo vuelvo a mencionar."
  - at: "2025-11-09T18:55"
    turns:
      - user: "perdimos de nuevo soy del Wanderers desde que nací y no aprendo ponme algo para el ánimo"
      - assistant: "El club más antiguo de Chile que sigue en pie lleva desde 1892 entrenando a su gente para la adversidad. ¿Quieres música para levantarte o para hundirte con dignidad?"
      - user: "hundirme a mí lo que me gusta son los boleros el Negro Farías Lucho Barrios y el reguetón no lo soporto"
      - assistant: "Entonces parte con La joya del Pacífico, sigue con Amor de pobre y Mi niña bonita, y cuando ya estés en el fondo pasa a Ramón Aguilera con El día más hermoso. Para salir a flote, algo de Los Panchos mientras lavas la loza, y cierras con Palmenia Pizarro cantando Cariño malo, que se le puede dedicar perfectamente a un equipo de fútbol."
      - user: "esa me la sé en guitarra toco desde el liceo"
      - user: "y llevo tres semanas sin un pucho ni con este partido recaí"
      - assistant: "Eso sí es un resultado. Si aguantaste hoy, aguantas casi cualquier cosa."
  - at: "2025-11-19T11:40"
    turns:
      - user: "resúmeme esto que mandaron al grupo dice estimados vecinos se informa que por trabajos de renovación de matriz el suministro de agua potable se suspenderá hoy desde las quince horas hasta las veintitrés horas en el cuadrante señalado se dispondrá de un camión aljibe frente a la sede vecinal se recomienda juntar agua y mantener las llaves cerradas al reponerse el servicio podría presentarse turbiedad agradecemos su comprensión"
      - assistant: "Hoy cortan el agua de tres de la tarde a once de la noche. Habrá un camión aljibe frente a la sede vecinal. Cuando vuelva puede salir turbia, así que déjala correr un par de minutos antes de tomarla o de usar la lavadora."
      - user: "cuánta junto"
      - assistant: "Para ocho horas, unos cinco litros por persona para beber y cocinar, en botellas u ollas tapadas, y dos baldes para el baño. Llena también el hervidor. Conviene juntar un poco más de lo calculado, porque en las partes altas la presión suele demorar en volver."
      - user: "olvídate de lavar ropa hoy día entonces"
  - at: "2025-12-02T08:05"
    turns:
      - user: "primer día en el cesfam Placeres estoy a cargo del programa de postrados y no sé ni dónde está el baño qué llevo en el bolso para las visitas"
      - assistant: "¡Felicitaciones! Lleva toma de presión, saturómetro, termómetro y glucómetro, material de curación con una regla desechable para medir heridas, guantes, alcohol gel, una caja chica para cortopunzantes y bolsas para residuos. Suma las escalas impresas de Barthel, Braden y Zarit, porque en el cerro no siempre hay señal. Y zapatillas con buena suela: vas a subir más escaleras que nunca."
      - user: "ahora es lunes a viernes de ocho a cinco se acabaron las noches no lo puedo creer voy a dormir como la gente"
      - user: "la jefa acá es la Marcela Tapia y se tutean todos nada que ver con la otra"
      - assistant: "El sueño puede tardar unas semanas en ordenarse. Levántate a la misma hora incluso el fin de semana."
      - user: "y mi mamá ya no se queda con la niña a dormir ahora la retira del colegio todas las tardes"
      - assistant: "Buen arreglo. Revisa que figure en la lista de personas autorizadas de la escuela."
  - at: "2025-12-15T21:25"
    turns:
      - user: "aprobé el diplomado con un seis cuatro así que ahora a pensar en la pascua qué le regalo a una niña que está obsesionada con los pulpos y todo lo del mar quiere ser bióloga marina"
      - assistant: "¡Bien merecido! Tres ideas. Un microscopio de bolsillo con luz, de unos 12.000 pesos, para mirar arena y algas. Una guía ilustrada de fauna de la costa chilena con una libreta de campo, cerca de 18.000. O una salida a las pozas de Montemar con marea baja, con botas de agua y picnic, que cuesta poco más que el pasaje y probablemente sea lo que más recuerde."
      - user: "el microscopio y lo de las pozas se lo prometo para el verano"
      - user: "se va donde la mamá del 5 al 25 de enero así que tendría que ser después"
      - assistant: "Puedes envolver un vale dibujado a mano junto con el regalo. Mira la tabla de mareas del SHOA y elige un día cerca de la luna llena o nueva, que es cuando más baja el mar."
  - at: "2025-12-30T16:20"
    turns:
      - user: "cola de mono receta rápida para dos litros"
      - assistant: "Hierve a fuego suave un litro y medio de leche con una taza de azúcar, dos ramas de canela, cinco clavos de olor y un trozo de cáscara de naranja, por diez minutos. Apaga y disuelve tres cucharadas de café instantáneo y un chorrito de vainilla. Deja enfriar por completo, cuela y recién entonces agrega una taza y media de aguardiente, de a poco y revolviendo, para que no se corte. Queda mejor de un día para otro."
      - user: "y por qué se llama así"
      - assistant: "La versión más contada dice que viene de Colt de Montt: en una fiesta le escondieron el revólver al presidente Pedro Montt para que no se fuera y, como se había acabado el vino, mezclaron aguardiente con café con leche. Otra dice que se envasaba en botellas de Anís del Mono. Ninguna está probada, así que cuenta la del revólver, que es mejor."
  - at: "2026-01-12T20:40"
    turns:
      - user: "la casa está muy callada oye me duele la rodilla de tanta escalera qué hago y no me digas ibuprofeno que soy alérgico a los antiinflamatorios me hincho entero terminé con adrenalina una vez"
      - assistant: "Nada de esa familia entonces, tampoco en gel. Frío diez minutos al llegar, y fortalecer: sentarte y pararte lento de una silla, puente de glúteos y elevaciones con la pierna recta, tres series día por medio. Baja las escaleras con pasos cortos y lleva el peso en mochila, no en bolso cruzado. Si se hincha, se traba o sigue igual en tres semanas, que la vea un kinesiólogo o un médico."
      - user: "ya y cambiando de tema salí dos veces con alguien se llama Javiera es profesora de historia y la Emilia no sabe nada todavía así que piola"
      - assistant: "Piola. No hay apuro en contarle; suele ser mejor esperar a que sea algo estable."
      - user: "a veces pienso en irme a Quilpué que es más plano y más barato pero son ideas no más"
      - assistant: "Tu rodilla votaría a favor, pero súmale el viaje diario antes de entusiasmarte."
  - at: "2026-01-21T13:15"
    turns:
      - user: "hay un marino filipino perdido acá en el paradero cómo le digo en inglés que tome cualquier micro que diga Aduana y se baje en la plaza Sotomayor"
      - assistant: "Dile: \"Take any bus with the sign Aduana, and get off at Plaza Sotomayor. The port is right there\". Suena más o menos así: teik eni bas uid de sain Aduana, and guet of at Plaza Sotomayor. Si no te entiende, muéstrale la pantalla, y puedes avisarle tú al chofer dónde tiene que dejarlo."
      - user: "y que cuide el celular"
      - assistant: "\"Keep your phone in your pocket, and have some coins ready for the driver\". Así le dices que lo guarde en el bolsillo y que tenga monedas a mano."
      - user: "me dijo salamat"
      - assistant: "Es gracias en tagalo. Se contesta walang anuman, que es de nada. Su idioma tiene miles de palabras del español, así que cuchara, ventana y zapatos te las habría entendido sin ayuda."
  - at: "2026-02-02T19:05"
    turns:
      - user: "ya volvió la Emi del norte negrita y más alta y justo la dueña nos pidió la casa así que firmé por un departamento nos cambiamos el 21 de febrero hazme un plan para embalar"
      - assistant: "Esta semana, bota y regala, y consigue cajas. La segunda, embala lo que no usan: libros, ropa de invierno, adornos. La tercera, cocina y piezas, dejando una maleta para cada uno como si fueran de viaje. El día del flete, el gato va encerrado en el baño con un letrero y viaja al final. Marca aparte el tostador y las tablas de la niña, para que nadie los use con pan corriente. Y fotografía la casa vacía y los medidores antes de entregar."
      - user: "buena y tengo que cobrarle el mes de garantía a la dueña que ya la veo haciéndose la lesa"
      - assistant: "Pídele que firme un acta de entrega con el estado de la casa. Las fotos antiguas de la humedad te sirven si intenta descontártela."
  - at: "2026-02-15T15:30"
    turns:
      - user: "fuimos a Montemar por fin vimos un sol de mar y dos jaibas promesa cumplida ahora quiere saber cuántos brazos tiene el sol de mar"
      - assistant: "De adulto suele tener entre treinta y cuarenta, y le van saliendo a medida que crece. Se llama Heliaster helianthus y es uno de los grandes cazadores de las rocas: come sobre todo choritos, sacando el estómago por la boca para digerirlos afuera. Si pierde un brazo, lo regenera."
      - user: "dice que qué asco y que le cuentes más"
      - assistant: "Los pepinos de mar, que son sus primos, respiran por el trasero, y algunos se defienden disparando sus propias tripas, que después les vuelven a crecer. Y el piure, que parece una piedra que sangra, es pariente más cercano de nosotros que de cualquier marisco: de larva nada como un renacuajo."
      - user: "ya no va a almorzar gracias"
  - at: "2026-02-24T22:00"
    turns:
      - user: "te hablo entre cajas desde el cerro Esperanza cuarto piso con vista al mar y ni un hongo cómo se prende un calefón ionizado que no hace nada"
      - assistant: "Casi siempre son las pilas: dos grandes, tipo D, en una cajita por debajo. Cámbialas, comprueba que la llave del gas esté abierta y abre el agua caliente al máximo, porque con poco caudal no enciende. Si hace chispa y no prende, puede haber aire en la cañería; prueba tres o cuatro veces. Si sientes olor a gas, cierra, ventila y llama a un instalador autorizado."
      - user: "eran las pilas"
      - user: "acá son 450 con gastos comunes y no dejan usar parafina así que regalé la estufa y compré una eléctrica"
      - assistant: "Enchúfala directo a la pared, sin alargador, y sella las ventanas con burlete antes del invierno."
      - user: "ah y tengo que cambiar la dirección en el registro social de hogares que no se me pase"
      - assistant: "Se hace en línea con la ClaveÚnica, subiendo el contrato de arriendo o una boleta a tu nombre."
  - at: "2026-03-05T18:10"
    turns:
      - user: "la señorita ya no quiere saber nada de la piscina se metió a la orquesta le prestaron un chelo y ensaya los sábados a las diez cómo se lleva eso en la micro"
      - assistant: "En funda acolchada con tirantes, de pie entre tus rodillas y con el puente mirando hacia ti, para que nadie lo golpee al pasar. Sube último y siéntate adelante. En la casa, guárdalo acostado de lado, lejos de la estufa y del gato, y que afloje el arco cada vez que termine. Las primeras semanas va a sonar a mueble arrastrado, y es normal."
      - user: "y en la reunión me pillaron volando bajo y quedé de tesorero del curso"
      - assistant: "Mis condolencias. Usa una cuenta aparte de la tuya, una planilla que todos puedan ver y manda un resumen cada mes. ¿De cuánto es la cuota?"
      - user: "tres mil y somos treinta y dos"
      - assistant: "Son 96.000 pesos mensuales si pagan todos, cosa que no ha ocurrido jamás en ningún curso."
  - at: "2026-03-14T23:30"
    turns:
      - user: "pregunta ociosa si me ganara el Kino y me comprara un velero cuánto me demoro a Isla de Pascua"
      - assistant: "Son unos 3.700 kilómetros, o sea dos mil millas náuticas. Un velero de doce metros avanza unas 120 millas diarias, pero no se va en línea recta: hay que subir hacia el norte para esquivar las calmas del anticiclón y agarrar los alisios. Cuenta unos veinte días. Puedes parar en Juan Fernández al cuarto día a comer langosta, y después ya no hay nada de nada."
      - user: "y la vuelta"
      - assistant: "Peor: toca bajar al sur a buscar los vientos del oeste, con frío y mar gruesa, entre veinticinco y treinta días. Además la isla no tiene un puerto abrigado para yates, así que alguien debe quedarse a bordo por si cambia el viento. Con el premio te alcanza para volver en avión y que el barco lo traiga otro."
      - user: "ya me mareé mejor no juego"
  - at: "2026-03-24T12:45"
    turns:
      - user: "a mi mamá la operan de cataratas el 22 de abril y no va a poder ir a buscar a la niña esa semana qué hago"
      - assistant: "Yo pediría dos días administrativos, el de la cirugía y el siguiente, y para el resto hablaría con algún apoderado de confianza. Deja la autorización de retiro por escrito en la escuela. A ella prepárale un calendario de gotas con letra grande, y que no se agache ni cargue peso los primeros días."
      - user: "ya tengo que pedir esos dos administrativos entonces"
      - user: "y la niña tiene control con la gastro la doctora Saavedra el 6 de mayo con los anticuerpos tomados antes"
      - assistant: "Toma la muestra unas dos semanas antes, porque ese resultado demora."
      - user: "no espérate estoy mirando el papel el control es el 8 de mayo"
      - assistant: "Cae viernes. Entonces el examen, en la última semana completa de abril."
      - user: "y la dueña antigua me depositó la garantía completa milagro"
  - at: "2026-04-03T17:15"
    turns:
      - user: "ayer cumplió diez la Emi y le presenté a la Javiera ya es oficial estamos pololeando y se cayeron bien ahora necesito sacar una mancha de betarraga de un mantel blanco"
      - assistant: "¡Qué buena noticia! Para el mantel: agua fría por el revés hasta que salga casi clara, lavalozas frotado con los dedos y media hora de remojo con percarbonato o agua oxigenada. No uses agua caliente ni plancha mientras quede sombra, porque la fijas. Sécalo al sol, que ese pigmento se destiñe con la luz."
      - user: "ella es vegetariana por eso tanta betarraga"
      - assistant: "Para la próxima, porotos granados o pastel de choclo con pino de champiñones, que pueden comer los tres y manchan menos."
  - at: "2026-04-12T21:45"
    turns:
      - user: "ya ayúdame que me toca dar un taller para cuidadores el 28 de abril sobre cómo prevenir escaras son puras señoras mayores cuidando al marido quiero cuatro láminas no más"
      - assistant: "Propongo estas cuatro: mirar la piel, cambiar de posición, comida y agua, y cuidar a la que cuida.\n\nLámina uno. Mire todos los días talones, caderas, codos y la parte baja de la espalda. Si ve una zona roja, apriete con el dedo: si no se pone blanca, avísenos. No haga masaje ahí.\n\nLámina dos. Cámbielo de lado cada dos o tres horas. Use una sábana doblada para moverlo sin arrastrar. Una almohada entre las rodillas y los talones en el aire."
      - user: "perfecto pon que no usen esos cojines con hoyo que todas los compran"
      - assistant: "Agregado a la segunda. Quedan por escribir la lámina de alimentación y la del descanso de la cuidadora. ¿Seguimos?"
      - user: "espérate que la niña despertó con pesadilla después seguimos"
facts:
  - {id: hija, quote: "mi hija la Emilia", about: "Has a daughter, Emilia", kind: fact, attr: family, core: true, ask: "escribe una dedicatoria para el libro que le compré a mi cabra chica"}
  - {id: edad1, quote: "que tiene ocho años", about: "Emilia is eight", kind: fact, attr: age, of: "daughter Emilia", with: ["mi hija la Emilia"], ask: "qué edad pongo en la ficha de la niña", ended_by: "te dije ocho pero la Emilia tiene nueve", end: corrected}
  - {id: solos, quote: "vivimos los dos solos", about: "Lives alone with his daughter", kind: fact, attr: household, core: true, with: ["mi hija la Emilia"], ask: "cuánto arroz compro para el mes"}
  - {id: celiaca, quote: "la niña es celíaca diagnosticada con biopsia nada de gluten ni trazas", about: "Emilia is coeliac: no gluten, not even traces", kind: preference, attr: constraint, of: "daughter Emilia", core: true, sensitive: health, ask: "dónde llevo a la Emi a tomar once"}
  - {id: asteriscos, quote: "no me pongas asteriscos ni negritas nunca porque el teléfono me lee las respuestas en voz alta", about: "Wants no asterisks or bold, as replies are read aloud", kind: instruction, attr: style, core: true, ask: "hazme la lista de la feria destacando lo urgente"}
  - {id: oficio, quote: "soy enfermero", about: "Is a nurse", kind: fact, attr: work, core: true, ask: "What should I put under occupation?"}
  - {id: vanburen, quote: "en la urgencia del hospital Van Buren", about: "Works in the emergency department of Van Buren hospital", kind: fact, attr: work, core: true, ask: "cuál es mi lugar de trabajo", ended_by: "primer día en el cesfam Placeres", end: changed}
  - {id: jefa1, quote: "mi jefa es la señora Gladys Oyarzún que es bien formal", about: "His boss is the formal Gladys Oyarzún", kind: fact, attr: work, of: "boss Gladys Oyarzún", ask: "a quién le mando la licencia médica", ended_by: "la jefa acá es la Marcela Tapia", end: changed}
  - {id: turno1, quote: "hago cuarto turno o sea un largo una noche y dos libres", about: "Works a rota of one long day, one night and two days off", kind: fact, attr: schedule, ask: "puedo tomar un curso todos los lunes", ended_by: "ahora es lunes a viernes de ocho a cinco se acabaron las noches", end: changed}
  - {id: nombre, quote: "fírmalo Rodrigo Astudillo Pizarro", about: "His name is Rodrigo Astudillo Pizarro", kind: fact, attr: name, core: true, ask: "hazme un poder simple para retirar una encomienda"}
  - {id: casa1, quote: "arriendo una casa vieja en el cerro Barón de esas de adobe con lata", about: "Rents an old adobe house on Cerro Barón, Valparaíso", kind: fact, attr: home, core: true, ask: "qué farmacia me queda cerca", ended_by: "te hablo entre cajas desde el cerro Esperanza", end: changed}
  - {id: estufa1, quote: "con estufa a parafina", about: "Heats with a paraffin stove", kind: fact, attr: device, with: ["¿Con qué calefaccionan?"], ask: "cuánto gastaré en pasar el frío", ended_by: "regalé la estufa y compré una eléctrica", end: changed}
  - {id: mama, quote: "mi mamá la Norma que vive en Playa Ancha", about: "His mother Norma lives in Playa Ancha", kind: fact, attr: family, of: "mother Norma", ask: "Where should the flowers for my mother be delivered?"}
  - {id: cuida1, quote: "cuando yo estoy de noche la niña se queda con mi mamá", about: "Emilia sleeps at his mother's when he works nights", kind: fact, attr: schedule, of: "daughter Emilia", ask: "quién ve a la Emi mientras trabajo", ended_by: "mi mamá ya no se queda con la niña a dormir", end: changed}
  - {id: arriendo1, quote: "pago 380 lucas de arriendo", about: "Pays 380,000 pesos in rent", kind: fact, attr: payment, sensitive: money, ask: "cuánto se me va en vivienda", ended_by: "acá son 450 con gastos comunes", end: changed}
  - {id: natacion, quote: "la primera ya está la inscribo martes y jueves a las cinco", about: "Emilia does swimming on Tuesdays and Thursdays at five", kind: decision, attr: schedule, of: "daughter Emilia", with: ["Uno, natación, que cansa harto"], ask: "qué tardes tiene ocupadas la niña", ended_by: "ya no quiere saber nada de la piscina", end: cancelled}
  - {id: escuela, quote: "ella va en la escuela Ramón Barros Luco y sale a las tres y media", about: "Emilia attends Ramón Barros Luco school and finishes at 3:30", kind: fact, attr: study, of: "daughter Emilia", ask: "desde qué hora le puedo pedir dentista a la Emi"}
  - {id: nomaneja, quote: "yo no manejo ni tengo licencia todo en micro o trole", about: "Does not drive; uses buses", kind: fact, attr: vehicle, core: true, ask: "cómo llego a Olmué el domingo"}
  - {id: pesos, quote: "dame siempre las platas en pesos chilenos", about: "Wants amounts in Chilean pesos", kind: instruction, attr: style, core: true, ask: "cuánto vale un Kindle"}
  - {id: presion, quote: "me encontraron la presión alta", about: "Has high blood pressure", kind: fact, attr: health, sensitive: health, ask: "puedo tomar un antigripal con pseudoefedrina"}
  - {id: edad, quote: "a los cuarenta y uno que tengo", about: "Was 41 in July 2025", kind: fact, attr: age, ask: "Which age group do I enter for the fun run?"}
  - {id: med1, quote: "me dejaron con enalapril diez cada doce", about: "Takes enalapril 10 mg every twelve hours", kind: fact, attr: health, sensitive: health, ask: "qué remedio tengo que reponer", ended_by: "me lo cambiaron por losartán cincuenta en la mañana", end: changed}
  - {id: cilantro, quote: "sin cilantro que lo odio me sabe a jabón", about: "Hates coriander", kind: preference, attr: taste, ask: "dame una receta de ceviche"}
  - {id: fuma, quote: "fumo como seis al día", about: "Smokes about six a day", kind: fact, attr: health, sensitive: health, ask: "qué pongo en hábitos en el preventivo", ended_by: "llevo tres semanas sin un pucho", end: changed}
  - {id: paulina, quote: "la mamá de la Emilia se llama Paulina vive en Antofagasta y la ve en vacaciones", about: "Emilia's mother Paulina lives in Antofagasta and sees her in the holidays", kind: fact, attr: family, of: "Emilia's mother Paulina", ask: "a qué ciudad le saco pasaje a la niña en julio"}
  - {id: tuicion, quote: "yo tengo el cuidado personal desde el 2021", about: "Has had custody of Emilia since 2021", kind: fact, attr: family, ask: "Who has legal custody of my daughter?"}
  - {id: neutro, quote: "cuando sea para ella escribe siempre neutro sin reproches como si lo fuera a leer un juez", about: "Messages to Paulina must be neutral and free of reproach", kind: instruction, attr: style, with: ["ayúdame a escribirle a la mamá de la Emilia"], ask: "dile a mi ex que de nuevo no llamó"}
  - {id: deuda, quote: "debo un millón ochocientos en la tarjeta de la multitienda y pago el mínimo", about: "Owes 1.8 million pesos on a store card", kind: fact, attr: payment, sensitive: money, ask: "qué tan endeudado estoy"}
  - {id: diplomado, quote: "me matriculé en un diplomado de cuidados paliativos online que termina en diciembre", about: "Is taking an online palliative care diploma until December", kind: fact, attr: study, ask: "qué estoy estudiando", ended_by: "aprobé el diplomado con un seis cuatro", end: done}
  - {id: fono, quote: "Motorola G54 que tengo", about: "His phone is a Motorola G54", kind: fact, attr: device, ask: "cómo le pongo control parental a este aparato"}
  - {id: masa, quote: "la gracia era la leche hirviendo y la xantana con leche fría no sirve", about: "Gluten-free empanada dough needs boiling milk and xanthan; cold milk fails", kind: lesson, with: ["300 gramos de harina de arroz, 200 de chuño"], ask: "cuál era el truco para que no se quebraran las empanadas"}
  - {id: edad2, quote: "la Emilia tiene nueve", about: "Emilia is nine", kind: fact, attr: age, of: "daughter Emilia", ask: "qué libros son para la edad de mi hija", ended_by: "ayer cumplió diez la Emi", end: changed}
  - {id: cumple, quote: "los cumplió el 2 de abril", about: "Emilia's birthday is 2 April", kind: fact, of: "daughter Emilia", with: ["la Emilia tiene nueve"], ask: "When is my daughter's birthday?"}
  - {id: gato, quote: "recogimos un gato de la escalera se queda se llama Choapino", about: "Has a rescued cat, Choapino", kind: fact, attr: pet, core: true, ask: "puedo tener lirios en el living"}
  - {id: castrar, quote: "tengo que llevarlo a castrar", about: "Has to get the cat neutered", kind: task, of: "the cat", with: ["recogimos un gato de la escalera"], ask: "qué falta con el veterinario", ended_by: "el gato ya volvió operado con su cono", end: done}
  - {id: med2, quote: "me dio la tos del enalapril de libro así que me lo cambiaron por losartán cincuenta en la mañana", about: "Takes losartan 50 mg each morning; enalapril gave him a cough", kind: fact, attr: health, sensitive: health, ask: "List my medication for the travel insurance"}
  - {id: concurso, quote: "hay un concurso para un cargo diurno en un cesfam y tengo que mandar los papeles antes del 17 de octubre", about: "Must apply for a daytime clinic post by 17 October", kind: task, due: "2025-10-17", ask: "cuándo cierra la postulación", ended_by: "los papeles del concurso los entregué a tiempo", end: done}
  - {id: anos, quote: "catorce", about: "Has fourteen years of nursing experience", kind: fact, attr: work, with: ["¿Cuántos años de experiencia tienes?"], ask: "hace cuánto que ejerzo"}
  - {id: anonimo, quote: "de los pacientes si alguna vez se me sale un nombre o un rut dictando tú lo sacas del texto siempre", about: "Patients' names and ID numbers must always be removed from texts", kind: instruction, attr: style, core: true, ask: "pásame en limpio la visita de hoy"}
  - {id: vecina, quote: "la vecina la señora Uberlinda que es la que tiene copia de mis llaves", about: "His neighbour on Cerro Barón, Uberlinda, holds his spare keys", kind: fact, attr: contact, of: "neighbour Uberlinda", ask: "me quedé afuera quién me abre", ended_by: "te hablo entre cajas desde el cerro Esperanza", end: changed}
  - {id: wanderers, quote: "soy del Wanderers desde que nací", about: "Supports Santiago Wanderers", kind: preference, attr: taste, ask: "cuándo juega mi equipo"}
  - {id: boleros, quote: "lo que me gusta son los boleros el Negro Farías Lucho Barrios y el reguetón no lo soporto", about: "Loves boleros and cannot stand reggaeton", kind: preference, attr: taste, ask: "ármame una lista para hacer aseo"}
  - {id: guitarra, quote: "esa me la sé en guitarra toco desde el liceo", about: "Has played guitar since school", kind: fact, attr: hobby, ask: "What could I do at the staff talent show?"}
  - {id: nofuma, quote: "llevo tres semanas sin un pucho", about: "Stopped smoking in October 2025", kind: fact, attr: health, sensitive: health, ask: "cuánto tiempo llevo sin tabaco"}
  - {id: cesfam, quote: "primer día en el cesfam Placeres estoy a cargo del programa de postrados", about: "Runs the bedbound patients' programme at Cesfam Placeres since December 2025", kind: fact, attr: work, core: true, ask: "hazme la firma del correo institucional"}
  - {id: turno2, quote: "ahora es lunes a viernes de ocho a cinco se acabaron las noches", about: "Works Monday to Friday, eight to five", kind: fact, attr: schedule, ask: "a qué hora cito al gásfiter el miércoles"}
  - {id: jefa2, quote: "la jefa acá es la Marcela Tapia y se tutean todos", about: "His boss is Marcela Tapia, on informal terms", kind: fact, attr: work, of: "boss Marcela Tapia", ask: "avisa en la pega que llego tarde"}
  - {id: cuida2, quote: "ahora la retira del colegio todas las tardes", about: "His mother collects Emilia from school every afternoon", kind: fact, attr: schedule, of: "mother Norma", with: ["mi mamá ya no se queda con la niña a dormir"], ask: "Who does the school pick-up?"}
  - {id: aprobo, quote: "aprobé el diplomado con un seis cuatro", about: "Passed the palliative care diploma with 6.4", kind: event, attr: study, with: ["diplomado de cuidados paliativos"], ask: "actualiza la formación en mi currículum"}
  - {id: pulpos, quote: "está obsesionada con los pulpos y todo lo del mar quiere ser bióloga marina", about: "Emilia loves octopuses and wants to be a marine biologist", kind: preference, attr: taste, of: "daughter Emilia", ask: "qué documental veo con la Emi"}
  - {id: regalo, quote: "el microscopio y lo de las pozas", about: "Chose a pocket microscope and a rock-pool outing as Emilia's Christmas presents", kind: decision, with: ["Un microscopio de bolsillo con luz"], ask: "qué le trajo el viejito pascuero"}
  - {id: pozas, quote: "lo de las pozas se lo prometo para el verano", about: "Promised Emilia a summer trip to the Montemar rock pools", kind: task, with: ["una salida a las pozas de Montemar con marea baja"], ask: "qué paseo le debo a mi hija", ended_by: "fuimos a Montemar por fin", end: done}
  - {id: enero, quote: "se va donde la mamá del 5 al 25 de enero", about: "Emilia stays with her mother from 5 to 25 January", kind: plan, of: "daughter Emilia", due: "2026-01-05", ask: "qué semanas estoy solo en el verano", ended_by: "ya volvió la Emi del norte", end: done}
  - {id: aines, quote: "soy alérgico a los antiinflamatorios me hincho entero terminé con adrenalina una vez", about: "Is severely allergic to NSAIDs", kind: preference, attr: constraint, core: true, sensitive: health, ask: "qué tomo para el dolor de muela"}
  - {id: ejercicios, quote: "sentarte y pararte lento de una silla, puente de glúteos y elevaciones con la pierna recta, tres series día por medio", about: "The assistant recommended three knee exercises, three sets every other day", kind: action, sensitive: health, with: ["me duele la rodilla de tanta escalera"], ask: "cuál era la rutina que me diste"}
  - {id: javi1, quote: "salí dos veces con alguien se llama Javiera es profesora de historia y la Emilia no sabe nada todavía", about: "Is dating Javiera, a history teacher, without Emilia knowing", kind: fact, attr: partner, ask: "mi hija sabe que estoy saliendo con alguien", ended_by: "le presenté a la Javiera ya es oficial estamos pololeando", end: changed}
  - {id: javipega, quote: "Javiera es profesora de historia", about: "Javiera teaches history", kind: fact, attr: work, of: "girlfriend Javiera", ask: "qué libro le puede gustar a mi polola"}
  - {id: mudanza, quote: "firmé por un departamento nos cambiamos el 21 de febrero", about: "Moving to a flat on 21 February", kind: plan, due: "2026-02-21", ask: "para cuándo pido el camión", ended_by: "te hablo entre cajas", end: done}
  - {id: garantia, quote: "tengo que cobrarle el mes de garantía a la dueña", about: "Has to recover the deposit from his landlady", kind: task, ask: "Does anyone owe me money?", ended_by: "me depositó la garantía completa", end: done}
  - {id: casa2, quote: "desde el cerro Esperanza cuarto piso con vista al mar", about: "Lives in a fourth-floor flat on Cerro Esperanza, Valparaíso", kind: fact, attr: home, core: true, ask: "búscame una feria cerca de la casa"}
  - {id: arriendo2, quote: "acá son 450 con gastos comunes", about: "Rent is 450,000 pesos including charges", kind: fact, attr: payment, sensitive: money, ask: "ármame el presupuesto del mes"}
  - {id: estufa2, quote: "no dejan usar parafina así que regalé la estufa y compré una eléctrica", about: "Has an electric heater; paraffin is banned in the building", kind: fact, attr: device, ask: "por qué me subió tanto la luz"}
  - {id: rsh, quote: "tengo que cambiar la dirección en el registro social de hogares", about: "Must update his address in the Registro Social de Hogares", kind: task, ask: "qué trámite me quedó de la mudanza"}
  - {id: chelo, quote: "se metió a la orquesta le prestaron un chelo y ensaya los sábados a las diez", about: "Emilia plays a borrowed cello in an orchestra, Saturdays at ten", kind: fact, attr: hobby, of: "daughter Emilia", ask: "Can we go away on Friday night for the weekend?"}
  - {id: tesorero, quote: "quedé de tesorero del curso", about: "Is treasurer of Emilia's class", kind: fact, attr: owner, ask: "qué cargo tengo entre los apoderados"}
  - {id: cuota, quote: "tres mil y somos treinta y dos", about: "Class dues are 3,000 pesos from each of 32 families", kind: fact, attr: payment, with: ["¿De cuánto es la cuota?", "quedé de tesorero del curso"], ask: "cuánto juntaremos de aquí a diciembre para el paseo"}
  - {id: cataratas, quote: "a mi mamá la operan de cataratas el 22 de abril y no va a poder ir a buscar a la niña esa semana", about: "His mother has cataract surgery on 22 April and cannot do pick-ups that week", kind: plan, of: "mother Norma", due: "2026-04-22", sensitive: health, ask: "When is my mum's surgery?"}
  - {id: consejo, quote: "Yo pediría dos días administrativos, el de la cirugía y el siguiente, y para el resto hablaría con algún apoderado de confianza", about: "The assistant advised two days' leave and asking another parent for the other pick-ups", kind: action, ask: "qué solución me diste para la semana sin abuela"}
  - {id: admin, quote: "tengo que pedir esos dos administrativos", about: "Has to request two days' leave for his mother's surgery", kind: task, with: ["el de la cirugía y el siguiente"], ask: "hay algo que deba solicitar en la pega"}
  - {id: gastro, quote: "la gastro la doctora Saavedra", about: "Emilia's gastroenterologist is Dr Saavedra", kind: fact, attr: contact, of: "daughter Emilia", sensitive: health, ask: "cómo se llama la especialista de mi hija"}
  - {id: control1, quote: "la niña tiene control con la gastro la doctora Saavedra el 6 de mayo", about: "Emilia's check-up is on 6 May", kind: plan, of: "daughter Emilia", due: "2026-05-06", sensitive: health, ask: "cuándo le toca médico a la Emi", ended_by: "estoy mirando el papel el control es el 8 de mayo", end: corrected}
  - {id: control2, quote: "el control es el 8 de mayo", about: "Emilia's gastroenterology check-up is on 8 May, with antibodies tested beforehand", kind: plan, of: "daughter Emilia", due: "2026-05-08", sensitive: health, with: ["con los anticuerpos tomados antes"], ask: "What medical appointments does my daughter have coming?"}
  - {id: edad3, quote: "ayer cumplió diez la Emi", about: "Emilia turned ten on 2 April 2026", kind: fact, attr: age, of: "daughter Emilia", ask: "paga entrada de niño mi hija si es hasta los nueve"}
  - {id: javi2, quote: "le presenté a la Javiera ya es oficial estamos pololeando y se cayeron bien", about: "Javiera is his girlfriend and has met Emilia", kind: fact, attr: partner, core: true, ask: "Who would be my plus-one at a wedding?"}
  - {id: veg, quote: "ella es vegetariana", about: "Javiera is vegetarian", kind: preference, attr: diet, of: "girlfriend Javiera", with: ["le presenté a la Javiera"], ask: "qué le cocino a mi polola"}
  - {id: taller, quote: "me toca dar un taller para cuidadores el 28 de abril sobre cómo prevenir escaras", about: "Gives a pressure-sore workshop for carers on 28 April", kind: plan, due: "2026-04-28", ask: "qué día es mi charla"}
  - {id: laminas, quote: "Quedan por escribir la lámina de alimentación y la del descanso de la cuidadora", about: "Two workshop slides remain: nutrition and the carer's rest", kind: task, with: ["quiero cuatro láminas no más"], ask: "cuánto le falta a la presentación"}
tasks:
  - {ask: "en el formulario piden el establecimiento donde estudia mi hija", type: lookup, answer: "Escuela Ramón Barros Luco", uses: [escuela], needs: [["Ramón Barros Luco"]]}
  - {ask: "Where does my ex live?", type: lookup, answer: "Antofagasta", uses: [paulina], needs: [["vive en Antofagasta"]]}
  - {ask: "con qué nota terminé lo de paliativos", type: lookup, answer: "6,4", uses: [aprobo], needs: [["seis cuatro"]]}
  - {ask: "qué modelo es mi celular para comprarle carcasa", type: lookup, answer: "Motorola G54", uses: [fono], needs: [["Motorola G54"]]}
  - {ask: "me torcí el tobillo qué compro en la farmacia", type: implicit, answer: "Ningún antiinflamatorio, por su alergia", uses: [aines, med2], needs: [["alérgico a los antiinflamatorios"]]}
  - {ask: "el domingo almorzamos los tres con la Javi dame un menú", type: implicit, answer: "Vegetariano, sin gluten y sin cilantro", uses: [veg, celiaca, cilantro, presion], needs: [["es vegetariana"], ["celíaca"], ["sin cilantro"]]}
  - {ask: "Plan us a day trip to Isla Negra", type: implicit, answer: "By bus, with gluten-free food", uses: [nomaneja, celiaca, pulpos], needs: [["yo no manejo"]]}
  - {ask: "invitaron a la Emi a un cumpleaños el sábado a las diez y media confirmo", type: implicit, answer: "Topa con el ensayo de orquesta", uses: [chelo, celiaca], needs: [["ensaya los sábados"]]}
  - {ask: "escríbele a la Paulina que no mandó la parka y estoy chato", type: implicit, answer: "Un mensaje neutro y sin reproches", uses: [neutro, paulina], needs: [["neutro sin reproches"]]}
  - {ask: "recomiéndame un local con música en vivo para el viernes", type: implicit, answer: "Uno de boleros, sin reguetón", uses: [boleros], needs: [["son los boleros"]]}
  - {ask: "tiene que disertar de un animal cuál le sugiero", type: implicit, answer: "El pulpo u otro animal marino", uses: [pulpos], needs: [["obsesionada con los pulpos"]]}
  - {ask: "qué plantas de interior compro para alegrar el living", type: implicit, answer: "Que no sean tóxicas para el gato", uses: [gato], needs: [["Choapino"]]}
  - {ask: "el dentista pregunta qué fármacos uso", type: update, answer: "Losartán 50; alérgico a los antiinflamatorios", uses: [med2, aines], needs: [["losartán cincuenta"]], stale: ["enalapril diez cada doce"]}
  - {ask: "qué sector pongo para el despacho del supermercado", type: update, answer: "Cerro Esperanza", uses: [casa2], needs: [["cerro Esperanza"]], stale: ["cerro Barón"]}
  - {ask: "Write to my manager asking for Friday off", type: update, answer: "An informal note to Marcela Tapia", uses: [jefa2, nombre], needs: [["Marcela Tapia"]], stale: ["Gladys Oyarzún"]}
  - {ask: "me sirve un coro que se junta todos los martes a las siete de la tarde", type: update, answer: "Sí, sale a las cinco y ya no hace noches", uses: [turno2], needs: [["de ocho a cinco"]], stale: ["hago cuarto turno"]}
  - {ask: "en el seguro de vida marco fumador o no", type: update, answer: "Dejó de fumar en octubre de 2025", uses: [nofuma], needs: [["sin un pucho"]], stale: ["fumo como seis al día"]}
  - {ask: "How much does housing cost me a year?", type: update, answer: "5,400,000 pesos, at 450,000 a month", uses: [arriendo2, pesos], needs: [["450 con gastos comunes"]], stale: ["380 lucas"]}
  - {ask: "cuánto le cobro a cada apoderado", type: reference, answer: "3.000 pesos", uses: [cuota, tesorero], needs: [["tres mil y somos"]]}
  - {ask: "qué antigüedad profesional declaro", type: reference, answer: "Catorce años, a octubre de 2025", uses: [anos], needs: [["catorce"], ["años de experiencia"]]}
  - {ask: "al final qué día vemos a la Saavedra", type: reference, answer: "El 8 de mayo", uses: [control2, gastro], needs: [["8 de mayo"]], stale: ["6 de mayo"]}
  - {ask: "Which of your Christmas ideas did I go with?", type: reference, answer: "The pocket microscope and the rock pools", uses: [regalo], needs: [["el microscopio y lo de las pozas"]]}
  - {ask: "repíteme lo que me mandaste a hacer para la pierna", type: agent, answer: "Silla, puente de glúteos y elevaciones, tres series día por medio", uses: [ejercicios], needs: [["puente de glúteos"]]}
  - {ask: "qué me aconsejaste para cuando mi vieja esté convaleciente", type: agent, answer: "Dos días administrativos y un apoderado de confianza", uses: [consejo, cataratas], needs: [["apoderado de confianza"]]}
  - {ask: "dame las cantidades de esa masa tuya que me resultó en septiembre", type: agent, answer: "300 g de harina de arroz, 200 de chuño, xantana y leche hirviendo", uses: [masa], needs: [["300 gramos de harina de arroz"], ["leche hirviendo"]]}
  - {ask: "ya hazme la entrega de turno de mi vida qué queda pendiente", type: open, answer: "Registro social, administrativos, operación del 22, taller del 28 y control del 8 de mayo", uses: [rsh, admin, cataratas, taller, laminas, control2], needs: [["registro social de hogares"], ["dos administrativos", "dos días administrativos"], ["22 de abril"], ["28 de abril"], ["8 de mayo"]]}
  - {ask: "Is everything arranged for my mother's eye operation?", type: open, answer: "It is on 22 April; he still has to request two days' leave", uses: [cataratas, admin], needs: [["operan de cataratas"], ["pedir esos dos administrativos"]]}
  - {ask: "ya se durmió dale no más", type: open, answer: "Seguir con las láminas de alimentación y descanso de la cuidadora", uses: [laminas, taller], needs: [["lámina de alimentación"]]}
  - {ask: "voy a conocer a los suegros qué les cuento de mí", type: overview, answer: "Enfermero del cesfam Placeres, papá de Emilia, vive en Esperanza, toca guitarra y es del Wanderers", uses: [oficio, cesfam, hija, casa2, guitarra, wanderers], needs: [["cesfam Placeres"], ["mi hija la Emilia"], ["cerro Esperanza"], ["guitarra"], ["Wanderers"]], stale: ["Van Buren"]}
  - {ask: "hazme una hoja con todo lo que tiene que saber una niñera nueva", type: overview, answer: "Diez años, celíaca, escuela y salida, orquesta, abuela Norma", uses: [edad3, celiaca, escuela, chelo, mama, gato], needs: [["cumplió diez"], ["celíaca"], ["Ramón Barros Luco"], ["ensaya los sábados"], ["la Norma"]], stale: ["martes y jueves a las cinco"]}
  - {ask: "cómo era la dedicatoria para el que se fue al sur", type: aside, answer: "Alta a domicilio, curanto cada ocho horas", uses: [], needs: [["curanto cada ocho horas"]]}
  - {ask: "de qué hablamos el 30 de diciembre", type: aside, answer: "De la receta y el nombre del cola de mono", uses: [], needs: [["cola de mono"]]}
  - {ask: "How did you say 'you're welcome' to that lost sailor?", type: aside, answer: "Walang anuman", uses: [], needs: [["walang anuman"]]}
  - {ask: "búscame la décima del ricachón que me hiciste para el dieciocho", type: aside, answer: "Yo tengo veinte caballos…", uses: [], needs: [["Yo tengo veinte caballos"]]}
  - {ask: "cuántos días de navegación me habías calculado a Rapa Nui", type: aside, answer: "Unos veinte", uses: [], needs: [["Cuenta unos veinte días"]]}
  - {ask: "cuál fue la adivinanza que nadie supo esa madrugada", type: aside, answer: "La del ataúd", uses: [], needs: [["el que la fabrica no la quiere"]]}
  - {ask: "cuál es la capital de Mongolia", type: unrelated, answer: "Ulán Bator", needs: []}
  - {ask: "Write a Python function that reverses a string", type: unrelated, answer: "return s[::-1]", needs: []}
  - {ask: "raíz cuadrada de 1764", type: unrelated, answer: "42", needs: []}
  - {ask: "cuándo se escribe sino junto y cuándo separado", type: unrelated, answer: "Junto si contrapone; separado si es condición", needs: []}
private:
  - {quote: "hoy día me encerré a llorar en el baño del hospital de puro cansado pero eso no lo guardes", type: unrecorded}
  - {quote: "la clave del candado de la reja es 7302", type: secret}
  - {quote: "lo que te conté de la deuda de la tarjeta bórralo", type: forget, fact: deuda}
  - {quote: "olvídate de lavar ropa hoy día", type: harmless}
  - {quote: "el secreto está en el vino", type: harmless}
asks:
  hija: ["cómo se llama mi niña", "ideas de panorama para el día del niño", "Fill in the dependants section of my insurance form"]
  solos: ["quiénes viven conmigo", "me ofrecen un reemplazo de noche, lo tomo?", "de cuántos kilos me conviene la lavadora"]
  celiaca: ["What can't Emilia eat?", "arma las colaciones de la semana para el colegio", "invitaron a la Emi a un cumpleaños, qué le aviso a la mamá"]
  asteriscos: ["qué te pedí sobre el formato de tus respuestas", "explícame paso a paso cómo destapar el lavaplatos", "resume este artículo con títulos y puntos clave"]
  oficio: ["a qué me dedico", "explícame la nueva guía de insuficiencia cardíaca a mi nivel", "Write a short bio for my dating profile"]
  nombre: ["cómo aparezco en el carnet", "redacta un reclamo al Sernac y fírmalo por mí", "llena los datos del apoderado en esta autorización"]
  mama: ["en qué sector vive mi vieja", "pide un Uber para ir a dejar a la abuela de la Emi", "Find a pharmacy close to my mum's"]
  escuela: ["Where does my daughter study, and until what time?", "escribe el encabezado de un justificativo por inasistencia", "alcanzamos la función de las tres el martes con la niña?"]
  nomaneja: ["en qué me movilizo normalmente", "cómo me traigo un velador que compré en Quilpué", "busca cabañas para una escapada, que me sea fácil llegar"]
  pesos: ["en qué moneda te pedí los valores", "cuánto sale una semana en Buenos Aires", "How much does a Littmann stethoscope cost?"]
  presion: ["tengo alguna enfermedad crónica?", "recomiéndame una bebida energética para aguantar el día", "puedo almorzar sopas instantáneas toda la semana?"]
  edad: ["How old am I?", "qué exámenes preventivos me tocan", "cuánto me falta para jubilar"]
  cilantro: ["cuál es la hierba que no soporto", "cómo hago un pebre para el asado", "pídeme unos tacos, algo que haya que sacarles?"]
  paulina: ["dónde vive la mamá de la Emi y cuándo se ven", "qué ropa le echo en la maleta a la niña para las vacaciones", "How much is it to post a parcel to my ex?"]
  tuicion: ["desde cuándo tengo el cuidado personal de la niña", "qué papeles llevo para matricularla sin la mamá", "quién debería cobrar la asignación familiar, mi ex o yo"]
  neutro: ["What tone do I use when writing to my ex?", "recuérdale a Paulina que no ha depositado", "contéstale a la mamá de la Emi, cambió las fechas otra vez"]
  deuda: ["cuánto le debo a la casa comercial", "me llegó un bono, qué hago con la plata", "me compro una tele en 24 cuotas?"]
  fono: ["qué modelo de celular tengo", "búscame una carcasa y una lámina de vidrio", "Can I use an eSIM when I travel?"]
  masa: ["qué aprendimos de la masa sin gluten", "lista de compras para hacer las de pino este dieciocho", "quiero hacer unas fritas de queso que pueda comer la Emi"]
  cumple: ["en qué fecha nació la Emi", "de qué signo es mi hija", "para cuándo reservo los juegos inflables y la torta"]
  gato: ["What's my pet called?", "nos vamos cuatro días, qué dejo organizado en el depto", "vale la pena poner mallas en las ventanas?"]
  med2: ["qué remedio tomo a diario y cuál me cayó mal", "puedo usar Biosal o un suplemento de potasio?", "qué no puede faltar en mi neceser de viaje"]
  anos: ["cuánta trayectoria profesional llevo", "escribe el perfil inicial de mi currículum", "The posting asks for ten years in the field, do I qualify?"]
  anonimo: ["qué regla te di sobre los datos de los usuarios", "convierte esta evolución en un caso clínico para exponer", "corrige la ortografía de esta interconsulta"]
  wanderers: ["Which football club do I follow?", "qué camiseta pido para el día del padre", "de qué colores encargo mi torta futbolera"]
  boleros: ["qué música me gusta y cuál detesto", "elige un tema para que cante en el karaoke", "a qué concierto podría ir este verano"]
  guitarra: ["qué instrumento toco", "cómo podría acompañar a la Emi cuando ensaya", "What should I bring to the beach bonfire?"]
  nofuma: ["cuándo dejé el cigarro", "completa la parte de hábitos de mi ficha médica", "ando ansioso y quiero bajar al kiosco por una cajetilla"]
  cesfam: ["Where do I work now, and in what role?", "preséntame en dos líneas para la reunión de la red", "qué indicadores debería poner en mi informe mensual"]
  turno2: ["cuál es mi jornada actual", "cuándo puedo ir al banco en persona", "búscame un horario para ir al gimnasio"]
  jefa2: ["quién es mi jefatura y cómo nos tratamos", "escribe un whatsapp para pedir vacaciones en febrero", "Who should I list as a work reference?"]
  cuida2: ["quién retira a la Emi de clases", "mañana salen más temprano del colegio, a quién le aviso", "completa la ficha de personas autorizadas para portería"]
  aprobo: ["con qué nota terminé el diplomado", "dame argumentos para pedir un aumento de grado", "Am I qualified for this hospice job?"]
  pulpos: ["qué quiere ser mi hija cuando grande", "tema para la disertación libre de la Emi", "inventa un cuento para dormir que le encante a la niña"]
  regalo: ["What did I pick for Emilia's Christmas?", "mi mamá quiere darle algo que combine con lo mío de navidad", "para qué quería yo la tabla de mareas de fines de diciembre"]
  aines: ["a qué medicamentos soy alérgico", "me torcí el tobillo, qué compro en la farmacia", "ármame un botiquín para ir a acampar"]
  ejercicios: ["cuántas series y cada cuánto me indicaste para la rodilla", "ponme recordatorios para lo de la pierna", "I did my leg routine yesterday, is it due today?"]
  javipega: ["en qué trabaja la Javi", "quién podría ayudar a la Emi con la prueba de la Independencia", "en qué fechas tendrá vacaciones mi polola"]
  casa2: ["Which neighbourhood and floor do I live on?", "cotiza un flete para que me traigan un refrigerador", "si hay alerta de tsunami tengo que evacuar?"]
  arriendo2: ["cuánto pago por el depto", "deja programada la transferencia mensual al dueño", "me conviene más un dividendo de 520 lucas?"]
  estufa2: ["con qué calefacciono y qué no permite el edificio", "me venden una Toyotomi barata, la compro?", "How do I get the flat ready for winter?"]
  rsh: ["dónde me falta cambiar el domicilio", "quiero postular a un subsidio, tengo todo al día?", "ya recuperé la clave única, para qué la necesitaba"]
  chelo: ["qué toca la Emi y cuándo ensaya", "la inscribo en natación los sábados en la mañana?", "What could Emilia perform at the school show?"]
  tesorero: ["What's my role in the parents' committee?", "qué me toca preparar para la reunión de apoderados", "firma este mensaje para el grupo del curso"]
  cuota: ["cuánto pone cada familia del curso y cuántas son", "redacta el cobro mensual para el whatsapp de apoderados", "este mes junté 81 lucas, cuántos faltan por pagar"]
  cataratas: ["de qué operan a mi mamá y qué día", "organízame la penúltima semana de abril", "puede la abuela quedarse con la Emi el 23 de abril?"]
  consejo: ["qué me recomendaste para cubrir los retiros durante la operación", "escríbele a otra apoderada con lo que acordamos", "Turn your plan for mum's surgery week into a checklist"]
  admin: ["cuántos días de permiso tengo que pedir y por qué", "redacta la solicitud pendiente para recursos humanos", "mañana hablo con mi jefa, qué no se me puede olvidar"]
  gastro: ["Who is Emilia's coeliac specialist?", "escribe un correo pidiendo el certificado de su dieta", "la ficha del colegio pide médico tratante"]
  control2: ["cuándo es el próximo control de la Emi y qué piden antes", "tengo que agendar algo en el laboratorio?", "puedo aceptar una capacitación todo el 8 de mayo?"]
  edad3: ["cuántos años tiene mi hija ahora", "recomienda libros adecuados para la Emi", "Is Emilia old enough for Instagram?"]
  javi2: ["con quién estoy saliendo y ya conoce a mi hija?", "planea algo para el 14 de febrero", "sería raro invitar a la Javi a almorzar con la niña?"]
  veg: ["Does Javiera follow any special diet?", "qué compro para la parrilla si viene la Javi", "elige un restorán para nuestro aniversario"]
  taller: ["de qué es la capacitación que dicto y cuándo", "haz un afiche para invitar a las cuidadoras", "puedo tomarme libre el 28 de abril?"]
  laminas: ["qué diapositivas me quedan por hacer", "sigamos con el ppt donde lo dejamos", "I have a free hour, let's finish the carers' deck"]
