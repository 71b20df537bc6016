name: taxi-bolero-bogota
setting: personal
language: es
now: "2025-11-18"
conversations:
  - at: "2025-02-04T02:17"
    turns:
      - user: "alo si buenas eso ya esta grabando bueno vea mi nombre es hernan pulido yo manejo taxi aca en bogota y la hija me instalo esto que dizque usted sabe de todo entonces digame que hace uno pa no dormirse a esta hora"
      - assistant: "¡Buenas, don Hernán! Para el sueño al volante:\n\n1. **Oríllese en un sitio seguro** y duerma 15 o 20 minutos.\n2. **Tómese un tinto justo antes** de esa siesta: hace efecto al despertar.\n3. **Bájese y camine** un par de minutos.\n4. **Evite comer pesado** en la madrugada.\n\nAbrir la ventana o subirle al radio solo engaña por un rato."
      - user: "es que yo hago el turno de noche de seis a seis y como a las dos me coge la pesadez"
      - user: "y oiga no me ponga esos numeritos ni estrellitas nunca que el celular me lee todo en voz alta y dice asterisco asterisco escribame siempre de corrido"
      - assistant: "Entendido, de corrido y sin símbolos. Entre las dos y las cinco el cuerpo está en su punto más bajo, así que es normal. Lo mejor es adelantarse: programe la pausa a la una y media, en una estación de servicio iluminada. Si ya está cabeceando o no recuerda las últimas cuadras, pare de una vez."
      - user: "y la gaseosa esa energizante sirve"
      - assistant: "Despierta un rato, pero trae mucha azúcar y después viene el bajón. Además le puede dañar el descanso de la mañana. Un café pequeño y agua le rinden más."
      - user: "listo mijo ahi me salio carrera"
  - at: "2025-02-10T16:40"
    turns:
      - user: "una consulta el carro es un hyundai grand i10 modelo 2017 y cuando freno en bajada me tiembla la cabrilla eso que sera"
      - assistant: "Si tiembla solo al frenar, lo más probable es que los discos delanteros estén desparejos por el calor. Si también vibra andando rápido sin frenar, piense en balanceo o terminales. Los discos a veces se pueden rectificar, siempre que les quede grosor. No lo deje para después, porque alarga la frenada."
      - user: "solo frenando y eso quien lo paga porque el carro no es mio es de don efrain yo le entrego 110 mil de producido por turno"
      - assistant: "Depende de lo que hayan pactado, pero lo usual es que el propietario asuma repuestos y desgaste, y el conductor el combustible y la lavada. Avísele por escrito para que quede constancia."
      - user: "y a donde lo llevo"
      - user: "no mentiras yo siempre voy donde el mono arevalo en el siete de agosto ese es el unico mecanico que no me ha tumbado"
      - assistant: "Entonces pídale que mida los discos y de paso mire las pastillas. Si cambia piezas, que le muestre las viejas y le dé factura para pasársela al dueño."
      - user: "hagale pues"
  - at: "2025-02-15T03:05"
    turns:
      - user: "oiga saqueme de una duda que estoy apostando un tinto con un compañero cual es mas alto monserrate o guadalupe"
      - assistant: "Guadalupe. Pasa de los 3.250 metros sobre el nivel del mar, mientras que Monserrate tiene unos 3.152. Mucha gente cree lo contrario porque Monserrate es más famoso."
      - user: "ay juemadre perdi"
      - user: "y el rio mas largo de colombia a ver si me desquito"
      - assistant: "Entre los que nacen y desembocan dentro del país, el Magdalena, con algo más de 1.500 kilómetros. Si cuentan los compartidos, el Caquetá es más largo, porque sigue hasta Brasil. Aclare eso antes de apostar."
      - user: "jaja con esa lo cojo"
  - at: "2025-02-23T13:20"
    turns:
      - user: "buenas tardes vea yo por aficion canto boleros en un trio que se llama los andariegos y queremos mandar a hacer tarjetas pero me falta un nombre artistico deme unos tres"
      - assistant: "Con gusto. Podría ser El Ruiseñor del Asfalto, que es pintoresco; El Caballero de la Sabana, más elegante y clásico; o La Voz del Recuerdo, que suena a emisora de antes."
      - user: "el segundo ese me quedo yo"
      - assistant: "Buena elección, luce bien en una tarjeta. ¿Quiénes más van y qué datos quiere poner?"
      - user: "en el requinto va mi compadre libardo y en la guitarra y segunda voz don chucho y ponga que cobramos 250 mil la serenata de ocho canciones"
      - user: "el numero pa contratos es el 300 555 0142"
      - assistant: "Quedaría así: Trío Los Andariegos, boleros para enamorar y pedir perdón. Con Libardo, Chucho y su voz principal. Cumpleaños, aniversarios y reconciliaciones. Yo dejaría el precio por fuera de la tarjeta, para que no le toque reimprimir cuando suba."
      - user: "tiene razon se la muestro a los muchachos nosotros ensayamos los martes a las tres"
      - assistant: "Perfecto. Antes de mandar a imprimir, que otra persona revise el teléfono dígito por dígito."
  - at: "2025-03-03T11:50"
    turns:
      - user: "amaneci con un dolor de muela ni el berraco que me tomo ojo que yo soy alergico a la dipirona una vez me la inyectaron y se me cerro la garganta"
      - assistant: "Con ese antecedente, nada de dipirona ni metamizol, que es lo mismo, y revise las etiquetas porque viene mezclada en varios remedios. Algunas personas también reaccionan a otros antiinflamatorios. El acetaminofén suele ser la opción más prudente si ya lo ha tolerado. Si hay fiebre o se le hincha la cara, vaya a urgencias."
      - user: "ese si me lo he tomado y pa la cita como hago yo estoy en famisanar"
      - assistant: "Llame a la línea del carné y pida odontología prioritaria, diciendo que tiene dolor agudo. Mencione la alergia apenas llegue, antes de que le apliquen nada."
      - user: "ojala me la den cerquita nosotros vivimos en bosa piamonte y pa ir al norte eso es un paseo"
      - assistant: "Pida la sede más cercana del suroccidente, aunque si le ofrecen una más pronto en otro lado, vale la pena el viaje. Mientras tanto, buches de agua tibia con sal y nada muy frío."
      - user: "bueno señor gracias"
  - at: "2025-03-11T01:33"
    turns:
      - user: "rapido como le digo a un gringo que la maleta no cabe y que toca llevarla adelante"
      - assistant: "Dígale: It doesn't fit, let's put it in the front seat. Suena más o menos así: it dasent fit, lets put it in de front sit."
      - user: "me contesto i live in denver i am a dentist que dijo"
      - assistant: "Que vive en Denver y que es odontólogo. Le está haciendo conversación. Puede responderle welcome to Colombia, que es bienvenido a Colombia."
      - user: "jaja listo ya quedo contento el mister"
      - assistant: "Qué bueno. Al despedirse, have a good night, que suena jav a gud nait."
  - at: "2025-03-19T15:10"
    turns:
      - user: "necesito una idea de regalo pa mi señora marleny que cumple el 28 de marzo"
      - user: "no perdon el 29 donde me oiga me mata"
      - assistant: "Que no lo oiga entonces. ¿Qué le gusta a ella y cuánto quiere gastar?"
      - user: "ella es loca por las orquideas las rosas si no las puede ni ver dice que son de velorio y tengo como cien mil"
      - assistant: "Con eso le alcanza para una orquídea en matera, ya florecida. En Paloquemao, temprano, hay variedad y mejor precio. Busque una con botones todavía cerrados y raíces verdes, así le dura varias semanas. Acompáñela con una nota escrita a mano."
      - user: "y donde la escondo si en la casa estamos ella yo y la hija yurany que no guarda un secreto"
      - user: "y chente el perro que se come todo lo que sea mata"
      - assistant: "Déjela donde un vecino o cómprela esa misma madrugada. No la guarde en el baúl, que el encierro le tumba las flores. Y después, en una repisa alta."
      - user: "eso la compro ese dia"
  - at: "2025-03-30T04:12"
    turns:
      - user: "pongamos que yo me gano el baloto y me voy a vivir a santa marta y me compro una lancha cuanto me duran diez mil millones"
      - assistant: "Soñemos. Del premio le descuentan un veinte por ciento de impuesto, así que quedan ocho mil millones. Si gasta mil quinientos en casa y lancha, le sobran seis mil quinientos. Sacando veinte millones al mes le durarían unos veintisiete años, sin contar intereses ni inflación."
      - user: "y si le doy cien a cada primo"
      - assistant: "Cada diez primos le quitan un poco más de cuatro años de playa. Y tenga en cuenta que ese día le van a aparecer primos que no conocía."
      - user: "jajaja eso si es verdad ni lo he comprado es que esto esta muy solo hoy"
      - assistant: "Soñar sale más barato que el tiquete. Que se le componga la noche."
  - at: "2025-04-08T14:25"
    turns:
      - user: "me entregaron los examenes y la doctora dice que tengo prediabetes que la glicosilada salio en 6.2 expliqueme eso en cristiano"
      - assistant: "Ese examen muestra el promedio del azúcar en los últimos tres meses. Entre 5.7 y 6.4 es zona de aviso: todavía no es diabetes y muchas veces se puede devolver. Lo que más ayuda es quitar las bebidas dulces, bajar las harinas y caminar media hora al día. ¿Qué suele tomar mientras trabaja?"
      - user: "yo me tomo como siete tintos al dia con dos de azucar cada uno"
      - assistant: "Ahí hay catorce cucharaditas diarias. Es el cambio más fácil para empezar. Baje a una por pocillo, y luego a media. La panela y la miel cuentan igual."
      - user: "uy y yo con 54 años ya con achaques"
      - user: "me mando a repetir el examen de sangre en julio"
      - assistant: "Está a muy buen tiempo. En tres meses ya se nota el esfuerzo. En el corrientazo pida una sola harina y más ensalada, y cambie el jugo por agua."
      - user: "una sola harina eso es un castigo pero bueno"
  - at: "2025-04-17T03:20"
    turns:
      - user: "esto en semana santa esta muerto cuenteme bien contado lo del nueve de abril que un pasajero me hablo de eso y quede como un bobo"
      - assistant: "El 9 de abril de 1948, poco después de la una de la tarde, Jorge Eliécer Gaitán salió de su oficina en la carrera séptima con avenida Jiménez para ir a almorzar. Era el jefe del liberalismo y muchos lo daban por próximo presidente. En la puerta le dispararon, y murió al rato en la Clínica Central. La gente señaló a un joven llamado Juan Roa Sierra, lo sacó de la droguería donde lo habían resguardado y lo linchó. Hasta hoy se discute si actuó solo. La noticia corrió por la radio y en cuestión de horas el centro estaba en llamas: ardieron edificios del gobierno, iglesias, almacenes y varios tranvías. Parte de la policía se unió a los manifestantes, y el ejército defendió el palacio donde estaba el presidente Mariano Ospina Pérez. Para completar, la ciudad estaba llena de delegados extranjeros por la conferencia que dio origen a la OEA. Un aguacero ayudó a apagar los incendios. Los muertos se calculan entre varios cientos y unos tres mil, y la violencia entre liberales y conservadores, que ya venía de antes, se agravó en todo el campo."
      - user: "y por eso fue que se acabo el tranvia"
      - assistant: "Ayudó, pero no fue lo único. Se quemó una parte de los carros y el resto siguió rodando hasta 1951. Para entonces los buses privados ya le quitaban pasajeros, la ciudad crecía hacia donde no llegaban los rieles y la alcaldía prefirió pavimentar encima. En la Jiménez con séptima todavía se alcanza a ver un pedazo de la vía."
      - user: "con razon yo he pasado por ahi mil veces"
      - assistant: "La próxima vez fíjese en las placas de la pared, en esa misma esquina. Marcan el sitio donde cayó."
  - at: "2025-04-20T17:45"
    turns:
      - user: "un compañero me paso esto pa que se lo arregle que es pa una hoja de vida dice soy conductor de tractomula con 15 años de esperiencia vivo en soacha soy soltero y tengo disponibilida pa viajar"
      - assistant: "Se lo dejo así: Conductor de tractocamión con quince años de experiencia en transporte de carga. Residente en Soacha, con plena disponibilidad para viajar. El estado civil no hace falta ponerlo."
      - user: "que le ponga que es juicioso y no toma"
      - assistant: "Puede agregar: Me caracterizo por la puntualidad, el cuidado del vehículo y el cumplimiento de las normas de seguridad vial. Si no tiene comparendos ni accidentes, que lo diga, porque eso pesa más que cualquier adjetivo."
      - user: "dice que muchas gracias que le debe una empanada"
      - assistant: "Que se la coma usted por mí. Mucha suerte para él."
  - at: "2025-04-29T18:02"
    turns:
      - user: "vea que en el ensayo se me quebro la voz en sabor a mi en la parte alta y me dio una pena que hago"
      - assistant: "Le pasa a todo el mundo. ¿En qué tono la están tocando, y le pasa siempre en la misma nota?"
      - user: "en sol y si siempre ahi yo soy baritono eso me dijo un profesor una vez"
      - assistant: "Entonces le queda alta. Le recomiendo bajarla un tono completo, a fa, y calentar cinco minutos soplando con un pitillo en un vaso de agua antes de cantar. Así llega a la nota sin empujar. Si alguna ronquera le dura más de dos o tres semanas, consulte."
      - user: "ya la probamos asi y quedo una belleza de ahora en adelante va en fa"
      - assistant: "¡Eso! El tono bueno es el que le sirve al cantante. Lo noto conversador; ¿prefiere que le diga don Hernán o de otra forma?"
      - user: "digame siempre maestro que asi me dicen en las serenatas y me sube el animo"
      - assistant: "Con todo gusto, maestro."
  - at: "2025-05-12T05:30"
    turns:
      - user: "hagame la cuenta anoche hice 268 mil le eche 62 de gasolina 12 de lavada y ahora el patron me subio la cuota a 125 mil cuanto me queda"
      - assistant: "Le quedan 69 mil pesos. Los gastos suman 199 mil entre combustible, lavada y cuota."
      - user: "doce horas pa eso no hay derecho"
      - user: "yo lo que quiero es tener carro propio antes de que se acabe el año"
      - assistant: "Es una meta entendible con esos números. Para saber si le da, compare lo que entrega al mes con la cuota de un crédito más seguros, rodamiento y mantenimiento. Y recuerde que el cupo suele costar tanto como el vehículo o más. ¿Tiene algo guardado?"
      - user: "pues hay un lote que me dejo mi papa que ya tiene comprador"
      - user: "y otra cosa pero esto no lo vaya a guardar yo le preste tres millones a un primo a escondidas de mi mujer"
      - assistant: "Entendido, eso queda por fuera. Haga las cuentas solo con plata segura, y por ningún motivo complete la inicial con un gota a gota."
      - user: "no eso ni loco"
  - at: "2025-05-24T21:15"
    turns:
      - user: "que es bueno pal hipo llevo media hora asi y los pasajeros se rien"
      - assistant: "Con el carro parado, tome aire, aguántelo unos diez segundos y suéltelo despacio. También sirve tomar agua fría a sorbitos seguidos. Casi siempre se va solo; si durara más de dos días, ahí sí toca consultar."
      - user: "nada"
      - user: "ah no ya se me quito del susto que me pego una moto"
      - assistant: "El remedio tradicional bogotano. Maneje con cuidado."
      - user: "y esta cayendo un aguacero la 26 parece una piscina"
      - assistant: "Evite los deprimidos mientras escampa. Si pasa un charco hondo, toque el freno suave varias veces para secarlo."
  - at: "2025-06-03T12:40"
    turns:
      - user: "ayudeme con un mensaje pa mi hijo mayor brayan que vive en villavicencio que me va a hacer abuelo y no se ni que decirle"
      - assistant: "¡Felicitaciones! Podría ser: Mijo, me dio la mejor noticia del año. Si siente susto, tranquilo, que yo también lo sentí cuando venía usted. Aquí tiene a su viejo para lo que necesite. Un abrazo para los tres. ¿Para cuándo es?"
      - user: "el bebe nace a finales de octubre"
      - assistant: "Entonces puede cerrar con: Voy contando los días."
      - user: "bonito y otro pa mi mama doña ofelia que vive sola en guateque pero ese pa decirselo yo porque ella no sabe de whatsapp toca llamarla al fijo"
      - assistant: "Dígale despacito: Mamá, siéntese que le tengo una noticia buena. Vaya sacando las agujas, que va a ser bisabuela. Y déjela hablar, que seguro tendrá mucho que decir."
      - user: "se va a poner a chillar fijo"
      - assistant: "Y usted también, probablemente. Llámela cuando no esté manejando."
  - at: "2025-06-17T09:20"
    turns:
      - user: "como hace uno pa volver a dormir de noche es que desde el lunes me pase al dia arranco a las cinco de la mañana y entrego a las cinco de la tarde y quedo con el ojo cuadrado"
      - assistant: "El cuerpo tarda una o dos semanas en acomodarse. Levántese siempre a la misma hora, busque luz del sol temprano y no tome café después del mediodía. En la noche, comida liviana y el celular lejos. Si durmió muy poco, no se fuerce al volante."
      - user: "y por eso mismo toco correr el ensayo ahora es los jueves a las siete de la noche"
      - assistant: "Procure que no se alargue mucho, porque cantar lo deja a uno activado y al otro día madruga."
      - user: "mi hermana consuelo si duerme como un lirón desde que se fue a vivir a fusagasuga dice que es el clima"
      - assistant: "Algo ayuda el silencio. En su cuarto puede imitarlo con cortina gruesa y unos tapones de oído."
      - user: "voy a ver"
  - at: "2025-06-28T14:05"
    turns:
      - user: "juguemos a que usted es un jurado bien bravo de esos de television y yo soy un concursante buenas noches me llamo pedro vengo de monteria y soy ganadero"
      - assistant: "Buenas noches, Pedro. Llevo cuarenta concursantes y ninguno afinó. Dígame por qué no debería mandarlo de vuelta con sus vacas."
      - user: "porque yo canto vallenato desde la cuna y tengo ocho hijos que mantener"
      - assistant: "Los hijos conmueven, Pedro, pero no dan el tono. Tiene treinta segundos. Y si me grita en el coro, aprieto el botón."
      - user: "ay hombeee olvidarla es imposibleee"
      - assistant: "Hmm. Respiró donde no era y me miró los zapatos todo el tiempo. Pero tiene sentimiento, y eso no se enseña. Pasa, raspando."
      - user: "jajaja que viejo tan odioso bueno ya se movio la fila"
  - at: "2025-07-06T12:10"
    turns:
      - user: "aca discutiendo con los del lavadero como es el ajiaco de verdad que uno dice que lleva zanahoria"
      - assistant: "El santafereño tradicional no lleva zanahoria, aunque cada casa hace lo suyo. Se pone a hervir la pechuga con cebolla larga, ajo y sal, junto con las mazorcas en trozos. Cuando el pollo está, se saca y se desmecha. En ese caldo van las tres papas en rodajas: la criolla, que se deshace y da el color; la pastusa, que espesa; y la sabanera, que queda entera para que haya qué morder. Se deja a fuego medio cerca de una hora, revolviendo para que no se pegue. Las guascas se echan en los últimos diez minutos, porque si hierven mucho amargan y oscurecen la sopa. Se sirve con el pollo encima y, aparte, alcaparras, crema de leche y una tajada de aguacate."
      - user: "el otro dice que la mama le echa arracacha y arveja"
      - assistant: "Eso se usa en varias partes de Cundinamarca y Boyacá, y queda muy rico. En un concurso de ajiaco santafereño le quitarían puntos, pero yo no me pondría a discutirle la receta a la mamá de nadie."
      - user: "y si uno viviera en estados unidos donde consigue guascas"
      - assistant: "Las venden secas en las tiendas latinas. Lo curioso es que la planta crece silvestre en muchos jardines de allá y la arrancan como maleza. Lo difícil es la papa criolla, que casi siempre toca comprarla congelada o en frasco."
      - user: "jaja botando la comida esos gringos"
  - at: "2025-07-15T18:30"
    turns:
      - user: "le cuento que ya me repeti el examen y bajo a 5.9"
      - assistant: "¡Muy buena noticia! Si habla de la glicosilada, sigue en zona de cuidado, pero va en la dirección correcta. ¿Qué cambió?"
      - user: "ahora son dos tinticos no mas y amargos ya hasta les cogi el gusto"
      - user: "deme ideas pa llevar en la coca que no sea pescado que yo el pescado no lo paso ni frito"
      - assistant: "Pollo desmechado con habichuela y media papa; lentejas con huevo duro y ensalada; o carne molida con ahuyama y un poquito de arroz. Para la media mañana, maní sin dulce o una mandarina. Llévelo en lonchera térmica con una pila de hielo, porque el carro al sol daña la comida."
      - user: "y eso de la avena con chia que dicen"
      - assistant: "Sirve si es en hojuelas y sin endulzar. La deja remojando desde la noche anterior con leche y canela. También podría inscribirse a natación, que es suave para la espalda."
      - user: "no que va yo en el agua soy una piedra"
  - at: "2025-07-27T10:15"
    turns:
      - user: "ayudeme a llenar una cosa me voy a presentar al festival del bolero de la casa de la cultura la audicion es el 6 de septiembre y piden una reseña cortica"
      - assistant: "Claro. Podría decir: Intérprete aficionado, formado en serenatas y reuniones de familia, que canta el bolero como se lo enseñaron: despacio y diciendo la letra. ¿Tiene algún cantante de referencia?"
      - user: "pa mi no hay como julio jaramillo ese es mi idolo"
      - assistant: "Agregue entonces que se inspira en el Ruiseñor de América. Para la prueba le convendría Nuestro juramento, que todos conocen; Rondando tu esquina, que tiene más movimiento; o Cinco centavitos, que conecta rápido con la gente."
      - user: "la de la esquina voy con esa"
      - user: "me pide correo y clave el correo es hernanpulido@correo.example y la clave es Requinto1971 eso donde lo meto"
      - assistant: "El correo va en la casilla de usuario. La clave escríbala solo en la página y no se la dicte a nadie, tampoco a mí. Si es la misma de su correo, invente otra distinta para el formulario."
      - user: "ah bueno ya dice inscripcion exitosa"
  - at: "2025-08-06T13:10"
    turns:
      - user: "que es eso de la clave en la musica que don chucho dice que la clave del son es tres dos y yo le digo que si pero no entiendo"
      - assistant: "Es un patrón de cinco golpes que se repite y sobre el que se monta toda la canción. Tres dos quiere decir tres golpes en el primer compás y dos en el segundo. Suena como pa, pa, pa, y luego pa pa. Cuando empieza por los dos golpes se llama dos tres."
      - user: "ah como los palitos"
      - assistant: "Exacto, esos palitos se llaman claves justamente por eso. Ponga un son cubano y trate de seguirlo con las palmas; a la tercera canción ya le sale."
      - user: "y el bolero de donde es de mexico cierto"
      - assistant: "El latinoamericano nació en Santiago de Cuba, a finales del siglo diecinueve. México lo hizo enorme después, con los tríos, la radio y el cine."
      - user: "vea pues uno aprende"
  - at: "2025-08-12T10:35"
    turns:
      - user: "una curiosidad estaba oyendo en el radio de los carros electricos eso como anda sin caja ni nada"
      - assistant: "Un motor de gasolina solo tiene fuerza en un rango estrecho de revoluciones, y por eso necesita cambios. El eléctrico empuja con toda desde que está quieto y puede girar muy rápido, así que le basta un solo engranaje. No hay embrague, y para la reversa simplemente gira al revés. La energía sale de una batería grande que va debajo del piso. Al soltar el acelerador, el motor trabaja como un dinamo de bicicleta: frena el carro y le devuelve carga a la batería, por lo que las pastillas duran muchísimo. Además no pierde potencia con la altura, porque no necesita aire. Lo malo es el precio de entrada y la recarga, que en un enchufe de casa puede tomar toda la noche o más, y en un cargador rápido cerca de cuarenta minutos."
      - user: "y eso no lo electrocuta a uno en un charco"
      - assistant: "No en condiciones normales. La batería y los cables van sellados y aislados de la carrocería, y el sistema corta la corriente si detecta una fuga o un choque. Eso no lo vuelve lancha: una inundación lo daña como a cualquier otro."
      - user: "el locutor decia yo me compre uno y no volvi a una bomba en dos años"
      - assistant: "Es creíble si tiene garaje con cargador y hace recorridos cortos. Para quien parquea en la calle o viaja mucho por carretera, la historia es menos cómoda, porque depende de encontrar un punto libre y funcionando."
      - user: "ah bueno era por saber no mas"
  - at: "2025-08-18T19:25"
    turns:
      - user: "como se le saca el aire a un calentador de paso es que ya nos trasteamos quedamos en fontibon en el barrio villemar y aca el agua sale a escupitajos"
      - assistant: "Abra todas las llaves de agua caliente un par de minutos, con el calentador apagado, hasta que el chorro salga parejo. Luego préndalo. Si huele a gas o la llama sale amarilla, cierre el registro, ventile y llame a la empresa; no lo desarme."
      - user: "ya salio parejo"
      - user: "es un quinto piso sin ascensor casi dejo los pulmones subiendo la nevera"
      - assistant: "Ejercicio diario garantizado. ¿Les falta algo más por acomodar?"
      - user: "falta es la plata el arriendo quedo en un millon cien y se paga los dias cinco"
      - user: "y tengo pendiente cambiar la direccion en el runt pa que no me lleguen las fotomultas a la casa vieja"
      - assistant: "Eso se hace por internet, en la opción de actualizar datos del ciudadano. Es importante, porque las notificaciones se envían a la dirección registrada aunque usted ya no viva allá."
      - user: "un dia de estos que la china me ayude"
  - at: "2025-08-29T07:48"
    turns:
      - user: "me llego este mensaje estimado cliente su cuenta sera bloqueada hoy ingrese su clave en el siguiente enlace eso es verdad"
      - assistant: "Es una estafa. Ningún banco pide claves por mensaje ni amenaza con bloquear el mismo día. No abra el enlace, bórrelo y bloquee el número. ¿Alcanzó a tocarlo?"
      - user: "no señor ademas yo solo manejo nequi ahi me pagan las carreras y las serenatas"
      - assistant: "Perfecto. Ojo también con los comprobantes falsos: antes de que el cliente se vaya, mire en sus movimientos que la plata sí entró."
      - user: "a un compañero se la hicieron con una carrera hasta chia"
      - assistant: "Es muy común. La pantalla del pasajero no prueba nada; solo vale la suya."
  - at: "2025-09-01T20:10"
    turns:
      - user: "llamaron del festival que la prueba la corrieron pal 20 de septiembre mejor porque ando con una gripa"
      - assistant: "Le cayó bien el cambio. Descanse la voz, tome bastante agua y no susurre ni carraspee, que eso irrita más. Si hay fiebre alta o ahogo, consulte."
      - user: "y otra cosa mi compadre se nos va pa españa donde la hija entonces el requinto lo coge un pelado que se llama duvan"
      - user: "que le escribo de despedida"
      - assistant: "Algo así: Compadre, tantos años de madrugadas y ventanas ajenas no caben en una maleta. Llévese las canciones, que aquí le guardamos la silla. Cada introducción me va a sonar a usted."
      - user: "uy me hizo aguar el ojo"
      - user: "y yo todavia tengo que devolverle el amplificador a la esposa de libardo que me lo prestaron hace un año"
      - assistant: "Puede ser buena excusa para visitarla y saber cómo va el viajero."
  - at: "2025-09-10T12:22"
    turns:
      - user: "una pasajera me pregunta que donde se saca el pasaporte que ella se va a vivir a canada y no sabe"
      - assistant: "En Bogotá lo expide la Cancillería. Debe revisar en la página oficial si necesita cita y qué sede le sirve, y llevar la cédula original. La cita no se paga, así que no le dé plata a tramitadores."
      - user: "que si el niño tambien necesita"
      - assistant: "Sí, cada persona lleva el suyo. El menor va con uno de los padres y con el registro civil. Si sale del país sin el otro padre, normalmente necesita un permiso de salida autenticado."
      - user: "que dios le pague dice la señora"
      - assistant: "Con mucho gusto. Buen viaje para los dos."
  - at: "2025-09-21T11:00"
    turns:
      - user: "pase pase pase ayer cante y quede entre los diez"
      - assistant: "¡Felicitaciones! Eso no es poca cosa. ¿Qué sigue ahora?"
      - user: "la final es el 29 de noviembre en el teatro y el jurado me dijo que miro mucho al piso como se quita eso"
      - assistant: "Un truco que funciona: escoja tres puntos en la pared del fondo, izquierda, centro y derecha, y cántele una frase a cada uno. El público siente que lo mira y usted no se pone nervioso. Practíquelo en la sala de la casa hasta que le salga solo."
      - user: "bueno y aprendi que antes de cantar nada de lacteos me tome un kumis y me toco carraspear toda la primera estrofa"
      - assistant: "A varios cantantes les pasa. Agua al clima y listo."
      - user: "ah y con la fama subimos la tarifa ahora son 320 mil las mismas ocho"
      - assistant: "Bien merecido. A quienes ya habían apartado fecha, respételes lo hablado."
  - at: "2025-10-02T17:35"
    turns:
      - user: "cada cuanto se le cambia el aceite a un kia soluto 2022 es que ya le entregue las llaves a don efrain y desde ayer ando en el mio propio no le rindo cuentas a nadie"
      - assistant: "¡Qué logro! En uso de taxi, con tanto trancón, lo prudente es cada cinco mil kilómetros, con filtro. Como es usado, le aconsejo cambiar de una vez aceite, refrigerante y líquido de frenos para arrancar la cuenta de cero."
      - user: "la placa termina en 7 eso pa lo del pico y placa"
      - assistant: "Para taxis los días van rotando, así que mire el calendario del mes de la Secretaría de Movilidad. El día que no pueda salir aprovéchelo para el taller."
      - user: "quede debiendo 48 millones a la cooperativa con cuota de un millon cuatrocientos"
      - assistant: "Para no sufrir a fin de mes, aparte 56 mil cada día trabajado, contando veinticinco días, y otros 15 mil para mantenimiento. Guárdelos en un bolsillo separado apenas termine la jornada."
      - user: "bueno y el soat se vence el 12 de diciembre toca renovarlo"
      - assistant: "Cómprelo unos días antes y solo en canales oficiales, que abundan los falsos. Sin él le inmovilizan el carro."
  - at: "2025-10-11T15:50"
    turns:
      - user: "como se quita un chicle de la cojineria que un chino me lo dejo pegado"
      - assistant: "Póngale hielo dentro de una bolsa unos diez minutos, hasta que se endurezca, y levántelo con el borde de una cuchara. Lo que quede sale con un trapo y un poquito de vinagre tibio. No lo frote blando, porque se mete más en la tela."
      - user: "y con gasolina no"
      - assistant: "No, mancha, deja el olor por días y es un peligro dentro del carro."
      - user: "bueno hoy me toca quedarme hasta la madrugada solo por hoy que hay concierto en el campin y eso da plata"
      - assistant: "Entonces échese una siesta antes y deje secar la silla con las ventanas abiertas. Si le da sueño, ninguna carrera vale el riesgo."
      - user: "si señor"
  - at: "2025-10-19T16:00"
    turns:
      - user: "expliqueme el fuera de lugar como pa explicarselo a un niño que aca en la tienda hay uno preguntando y nadie ha podido"
      - assistant: "Dígale que es la regla contra el que se queda esperando al lado del arco sin hacer nada. Imagine que en el momento exacto en que un compañero le hace el pase, alguien toma una foto. Si en esa foto el delantero está en la mitad del rival, por delante del balón y más cerca del fondo que el último defensa, sin contar al arquero, no vale. Si está parejo, sí vale. Lo que importa es la foto, no dónde recibe, así que puede arrancar de atrás y ganarles a todos corriendo. Con tres tapas de gaseosa y una moneda sobre la mesa lo entiende en un minuto."
      - user: "y en saque de banda"
      - assistant: "Ahí no hay fuera de lugar, y tampoco cuando recibe directo de un tiro de esquina o de un saque de meta. En los tiros libres sí se aplica, y por eso uno ve a los defensas salir todos juntos justo antes del cobro."
      - user: "ahora pregunta que por que se demoran tanto con el var"
      - assistant: "Porque tienen que encontrar la imagen precisa en que el pie toca el balón y después trazar líneas sobre el hombro, la rodilla o la punta del guayo de cada jugador. Los brazos no cuentan. Cuando la diferencia es de centímetros, revisan varias cámaras antes de decidir."
      - user: "ya entendio el chino y de paso yo"
      - assistant: "Entonces ya pueden regañar al árbitro con fundamento."
  - at: "2025-10-26T08:15"
    turns:
      - user: "ya nacio anoche es una niña se llama salome peso tres kilos doscientos soy abuelo"
      - assistant: "¡Felicitaciones, abuelo! Qué nombre tan bonito. ¿Están bien la mamá y la bebé?"
      - user: "divinamente yo le prometi a brayan componerle una cancion a la niña pal bautizo deme un primer verso a ver si arranco"
      - assistant: "A ver qué le parece: Llegaste con la lluvia de octubre, pequeñita como un lucero, y este viejo que tanto ha cantado no sabe decir te quiero. De ahí puede seguir con lo que le quiere enseñar cuando crezca."
      - user: "ay que belleza ese lo dejo"
      - user: "oiga y olvidese de lo que le conte de cuanto pago de arriendo borre eso que este celular lo coge todo el mundo"
      - assistant: "De acuerdo, no tendré en cuenta ese dato. Si otras personas usan el teléfono, póngale también bloqueo de pantalla."
      - user: "eso hare"
  - at: "2025-11-04T19:40"
    turns:
      - user: "mi hija termino el tecnico de enfermeria en el sena y tiene entrevista que le preguntaran"
      - assistant: "Casi seguro por qué escogió el oficio, cómo manejaría a un paciente alterado, qué haría si nota un error con un medicamento y si puede hacer turnos. Que prepare un ejemplo real de sus prácticas para cada una, y que llegue quince minutos antes."
      - user: "yo le digo ella fue la que me hizo el domingo la vuelta del runt ya quedo con la direccion nueva"
      - assistant: "Entonces diligente sí es. Eso también lo puede decir."
      - user: "y cuanto es 18 por 35 mil que estamos haciendo una vaca en el paradero"
      - assistant: "Son 630 mil pesos."
      - user: "gracias mijo"
  - at: "2025-11-09T13:05"
    turns:
      - user: "cuenteme un chiste de suegras que sea sano pa contarle a los pasajeros"
      - assistant: "Le dice un señor a otro: mi suegra y yo fuimos felices veinte años. ¿Y después qué pasó? Después nos conocimos."
      - user: "jajaja otro de borrachos"
      - assistant: "Se sube un borracho a un taxi y dice: lléveme a mi casa. ¿Y dónde vive, señor? Ah, no, si va a empezar con preguntas como mi mujer, me bajo."
      - user: "ese me ha pasado de verdad"
      - assistant: "Entonces cuéntelo como anécdota, que da más risa."
  - at: "2025-11-16T18:20"
    turns:
      - user: "nos salio una serenata de bodas de oro el 22 de noviembre en modelia pa los papas de la señora amparo ayudeme a armar el orden de las ocho"
      - assistant: "Para cincuenta años de casados conviene ir de lo tierno a lo alegre. Le propongo abrir con Contigo, seguir con Solamente una vez y de tercera Cómo han pasado los años. ¿La familia pidió algo especial?"
      - user: "la señora dijo que nada de despecho ni de muertos porque el papa es muy sentimental"
      - assistant: "Entonces solo letras de amor cumplido. De cuarta iría bien Tres regalos. Nos faltan las últimas cuatro y las palabras de saludo."
      - user: "esas cuatro me gustan dejelas asi"
      - user: "uy espere que me llamaron a comer despues terminamos las otras cuatro y el saludo"
      - assistant: "Vaya tranquilo, buen provecho."
facts:
  - {id: name, quote: "mi nombre es hernan pulido", about: "is called Hernán Pulido", kind: fact, attr: name, core: true, ask: "hagame un recibo firmado por mi pa un cliente"}
  - {id: job, quote: "yo manejo taxi aca en bogota", about: "drives a taxi in Bogotá", kind: fact, attr: work, core: true, ask: "what do I do for a living?"}
  - {id: night, quote: "yo hago el turno de noche de seis a seis", about: "works nights, six to six", kind: fact, attr: schedule, ask: "a que horas me conviene pedir una cita", ended_by: "desde el lunes me pase al dia", end: changed}
  - {id: plain, quote: "no me ponga esos numeritos ni estrellitas nunca que el celular me lee todo en voz alta y dice asterisco asterisco escribame siempre de corrido", about: "wants running prose with no lists or symbols, as the phone reads replies aloud", kind: instruction, attr: style, core: true, echoes: ["Entendido, de corrido y sin símbolos"], ask: "deme los pasos pa cambiar una llanta"}
  - {id: car1, quote: "el carro es un hyundai grand i10 modelo 2017", about: "drives a 2017 Hyundai Grand i10", kind: fact, attr: vehicle, ask: "que plumillas le compro al taxi", ended_by: "ya le entregue las llaves a don efrain y desde ayer ando en el mio propio", end: changed}
  - {id: car_owner, quote: "el carro no es mio es de don efrain", about: "the taxi belongs to don Efraín", kind: fact, attr: owner, ask: "quien es el dueño del amarillo que manejo", ended_by: "ya le entregue las llaves a don efrain y desde ayer ando en el mio propio", end: changed}
  - {id: fee1, quote: "yo le entrego 110 mil de producido por turno", about: "pays the owner 110,000 pesos a shift", kind: fact, with: ["es de don efrain"], ask: "cuanto tengo que darle al dueño cada dia", ended_by: "ahora el patron me subio la cuota a 125 mil", end: changed}
  - {id: mechanic, quote: "yo siempre voy donde el mono arevalo en el siete de agosto ese es el unico mecanico que no me ha tumbado", about: "his trusted mechanic is el Mono Arévalo in Siete de Agosto", kind: preference, ask: "me esta sonando el embrague pa donde cojo"}
  - {id: trio, quote: "yo por aficion canto boleros en un trio que se llama los andariegos", about: "sings boleros as an amateur in the trio Los Andariegos", kind: fact, attr: hobby, core: true, echoes: ["Trío Los Andariegos, boleros para enamorar"], ask: "hagame una descripcion pal facebook del grupo"}
  - {id: stage, quote: "el segundo ese me quedo yo", about: "chose the stage name El Caballero de la Sabana", kind: decision, attr: name, with: ["me falta un nombre artistico", "El Caballero de la Sabana, más elegante y clásico"], ask: "como me tiene que anunciar el presentador"}
  - {id: requinto1, quote: "en el requinto va mi compadre libardo", about: "Libardo plays requinto in the trio", kind: fact, of: "compadre Libardo", ask: "quien hace los punteos en el grupo", ended_by: "mi compadre se nos va pa españa donde la hija entonces el requinto lo coge un pelado que se llama duvan", end: changed}
  - {id: chucho, quote: "en la guitarra y segunda voz don chucho", about: "don Chucho plays guitar and sings second voice", kind: fact, of: "don Chucho", ask: "quien me hace la armonia cuando canto"}
  - {id: price1, quote: "cobramos 250 mil la serenata de ocho canciones", about: "the trio charges 250,000 for eight songs", kind: fact, ask: "un cliente pregunta cuanto vale que vayamos a cantar", ended_by: "subimos la tarifa ahora son 320 mil las mismas ocho", end: changed}
  - {id: phone, quote: "el numero pa contratos es el 300 555 0142", about: "the booking number is 300 555 0142", kind: fact, attr: contact, ask: "hagame un aviso pa que la gente nos llame"}
  - {id: reh1, quote: "nosotros ensayamos los martes a las tres", about: "the trio rehearses on Tuesdays at three", kind: fact, attr: schedule, ask: "que dia practico con los muchachos", ended_by: "toco correr el ensayo ahora es los jueves a las siete de la noche", end: changed}
  - {id: allergy, quote: "yo soy alergico a la dipirona una vez me la inyectaron y se me cerro la garganta", about: "has a severe allergy to dipyrone", kind: fact, attr: constraint, core: true, sensitive: health, echoes: ["nada de dipirona ni metamizol"], ask: "que pido en la drogueria pa la fiebre"}
  - {id: eps, quote: "yo estoy en famisanar", about: "his health insurer is Famisanar", kind: fact, attr: account, ask: "a que eps llamo pa sacar medico general"}
  - {id: home1, quote: "nosotros vivimos en bosa piamonte", about: "lives in Bosa Piamonte", kind: fact, attr: home, core: true, ask: "busqueme una ferreteria cerca de la casa", ended_by: "ya nos trasteamos quedamos en fontibon en el barrio villemar", end: changed}
  - {id: wife, quote: "mi señora marleny", about: "his wife is Marleny", kind: fact, attr: partner, core: true, ask: "escribame una dedicatoria pa mi esposa"}
  - {id: bday1, quote: "que cumple el 28 de marzo", about: "Marleny's birthday is 28 March (a slip)", kind: fact, of: "wife Marleny", with: ["mi señora marleny"], ask: "cuando es el cumpleaños de mi mujer", ended_by: "no perdon el 29", end: corrected}
  - {id: bday2, quote: "no perdon el 29", about: "Marleny's birthday is 29 March", kind: fact, of: "wife Marleny", with: ["mi señora marleny que cumple el 28 de marzo"], ask: "pa que fecha encargo la torta de mi esposa"}
  - {id: orchids, quote: "ella es loca por las orquideas las rosas si no las puede ni ver dice que son de velorio", about: "Marleny loves orchids and hates roses", kind: preference, attr: taste, of: "wife Marleny", with: ["mi señora marleny"], ask: "which flowers should I get my wife?"}
  - {id: household, quote: "en la casa estamos ella yo y la hija yurany", about: "lives with his wife and daughter Yurany", kind: fact, attr: household, core: true, with: ["mi señora marleny"], ask: "cuanta carne compro pal almuerzo de los que vivimos aca"}
  - {id: dog, quote: "chente el perro que se come todo lo que sea mata", about: "has a dog, Chente, who eats plants", kind: fact, attr: pet, of: "the dog Chente", ask: "sera bueno poner un helecho en el piso de la sala"}
  - {id: prediabetes, quote: "la doctora dice que tengo prediabetes", about: "has prediabetes", kind: fact, attr: health, core: true, sensitive: health, ask: "que me compro de onces en la panaderia"}
  - {id: a1c1, quote: "la glicosilada salio en 6.2", about: "HbA1c was 6.2 in April", kind: fact, attr: health, sensitive: health, ask: "en cuanto tengo el azucar", ended_by: "ya me repeti el examen y bajo a 5.9", end: changed}
  - {id: coffee1, quote: "yo me tomo como siete tintos al dia con dos de azucar cada uno", about: "drinks about seven sugared coffees a day", kind: preference, attr: diet, ask: "como me tomo yo el cafe", ended_by: "ahora son dos tinticos no mas y amargos", end: changed}
  - {id: age, quote: "yo con 54 años", about: "is 54", kind: fact, attr: age, ask: "cuanto me falta pa la edad de pension"}
  - {id: retest, quote: "me mando a repetir el examen de sangre en julio", about: "must repeat the blood test in July", kind: task, attr: health, sensitive: health, ask: "tengo algun laboratorio pendiente", ended_by: "ya me repeti el examen", end: done}
  - {id: baritone, quote: "yo soy baritono", about: "is a baritone", kind: fact, attr: hobby, ask: "recomiendeme canciones que le queden bien a mi voz"}
  - {id: warmup, quote: "calentar cinco minutos soplando con un pitillo en un vaso de agua antes de cantar", about: "the assistant recommended a five-minute straw warm-up", kind: action, ask: "cual fue el ejercicio que usted me dio pa la garganta"}
  - {id: key, quote: "ya la probamos asi y quedo una belleza de ahora en adelante va en fa", about: "sings Sabor a mí in F from now on", kind: decision, with: ["se me quebro la voz en sabor a mi", "Le recomiendo bajarla un tono completo, a fa"], ask: "paseme los acordes de sabor a mi"}
  - {id: maestro, quote: "digame siempre maestro que asi me dicen en las serenatas y me sube el animo", about: "wants to be addressed as maestro", kind: instruction, attr: style, core: true, echoes: ["Con todo gusto, maestro"], ask: "buenos dias saludeme como es"}
  - {id: fee2, quote: "ahora el patron me subio la cuota a 125 mil", about: "the owner's daily fee rose to 125,000", kind: fact, ask: "saqueme la cuenta del dia descontando lo del dueño", ended_by: "desde ayer ando en el mio propio no le rindo cuentas a nadie", end: cancelled}
  - {id: goal, quote: "yo lo que quiero es tener carro propio antes de que se acabe el año", about: "aims to own a taxi by the end of 2025", kind: plan, attr: goal, ask: "como voy con la meta de este año", ended_by: "desde ayer ando en el mio propio", end: done}
  - {id: plot, quote: "hay un lote que me dejo mi papa que ya tiene comprador", about: "inherited a plot from his father, which has a buyer", kind: fact, sensitive: money, with: ["¿Tiene algo guardado?"], ask: "que herencia fue la que recibi"}
  - {id: son, quote: "mi hijo mayor brayan que vive en villavicencio", about: "his elder son Brayan lives in Villavicencio", kind: fact, attr: family, of: "son Brayan", ask: "cuanto me gasto en peajes pa ir donde mi muchacho"}
  - {id: baby_due, quote: "el bebe nace a finales de octubre", about: "his grandchild is due in late October", kind: plan, attr: family, of: "son Brayan", with: ["que me va a hacer abuelo"], ask: "ya soy abuelo o todavia no", ended_by: "ya nacio anoche es una niña", end: done}
  - {id: mother, quote: "mi mama doña ofelia que vive sola en guateque", about: "his mother Ofelia lives alone in Guateque", kind: fact, attr: family, of: "mother Ofelia", ask: "a que pueblo mando la encomienda de mi viejita"}
  - {id: landline, quote: "ella no sabe de whatsapp toca llamarla al fijo", about: "his mother does not use WhatsApp; he calls her landline", kind: fact, attr: contact, of: "mother Ofelia", with: ["mi mama doña ofelia"], ask: "quiero hacerle llegar un saludo a mi madre como hago"}
  - {id: day, quote: "desde el lunes me pase al dia arranco a las cinco de la mañana y entrego a las cinco de la tarde", about: "works days, 5 am to 5 pm", kind: fact, attr: schedule, core: true, ask: "a que hora puedo salir a caminar"}
  - {id: reh2, quote: "toco correr el ensayo ahora es los jueves a las siete de la noche", about: "rehearsal is on Thursdays at 7 pm", kind: fact, attr: schedule, ask: "que noche tengo ocupada con el trio"}
  - {id: sister, quote: "mi hermana consuelo si duerme como un lirón desde que se fue a vivir a fusagasuga", about: "his sister Consuelo moved to Fusagasugá", kind: fact, attr: family, of: "sister Consuelo", ask: "que ropa llevo pa visitar a mi hermana"}
  - {id: a1c2, quote: "ya me repeti el examen y bajo a 5.9", about: "HbA1c fell to 5.9 in July", kind: event, attr: health, sensitive: health, with: ["Si habla de la glicosilada"], ask: "cual fue mi ultimo resultado del azucar"}
  - {id: coffee2, quote: "ahora son dos tinticos no mas y amargos ya hasta les cogi el gusto", about: "now drinks just two coffees, unsweetened", kind: preference, attr: diet, ask: "cuanto cafe estoy tomando"}
  - {id: fish, quote: "yo el pescado no lo paso ni frito", about: "dislikes fish", kind: preference, attr: diet, ask: "plan a week of lunches for me"}
  - {id: audition1, quote: "me voy a presentar al festival del bolero de la casa de la cultura la audicion es el 6 de septiembre", about: "auditions for the bolero festival on 6 September", kind: plan, due: "2025-09-06", ask: "cuando me toca cantar en el concurso", ended_by: "la prueba la corrieron pal 20 de septiembre", end: changed}
  - {id: idol, quote: "pa mi no hay como julio jaramillo ese es mi idolo", about: "his idol is Julio Jaramillo", kind: preference, attr: taste, ask: "armeme una lista de musica pal trancon"}
  - {id: song, quote: "la de la esquina voy con esa", about: "chose Rondando tu esquina for the audition", kind: decision, with: ["Rondando tu esquina, que tiene más movimiento"], ask: "con cual tema me presente al concurso"}
  - {id: email, quote: "el correo es hernanpulido@correo.example", about: "his email is hernanpulido@correo.example", kind: fact, attr: contact, ask: "a que email me mandan la factura"}
  - {id: home2, quote: "ya nos trasteamos quedamos en fontibon en el barrio villemar", about: "lives in Villemar, Fontibón", kind: fact, attr: home, core: true, ask: "hay algun parque bueno por donde vivo"}
  - {id: floor, quote: "es un quinto piso sin ascensor", about: "the flat is a fifth-floor walk-up", kind: fact, attr: home, with: ["ya nos trasteamos"], ask: "que le advierto a los que traen la lavadora"}
  - {id: rent, quote: "el arriendo quedo en un millon cien y se paga los dias cinco", about: "rent is 1.1 million, due on the 5th", kind: fact, attr: payment, sensitive: money, ask: "cuanto pago por el apartamento"}
  - {id: runt, quote: "tengo pendiente cambiar la direccion en el runt pa que no me lleguen las fotomultas a la casa vieja", about: "has to update his address in the RUNT", kind: task, ask: "ya actualice mis datos de transito", ended_by: "me hizo el domingo la vuelta del runt ya quedo con la direccion nueva", end: done}
  - {id: nequi, quote: "yo solo manejo nequi ahi me pagan las carreras y las serenatas", about: "uses only Nequi for payments", kind: fact, attr: payment, ask: "escribale al cliente como me consigna el anticipo"}
  - {id: audition2, quote: "llamaron del festival que la prueba la corrieron pal 20 de septiembre", about: "the audition moved to 20 September", kind: plan, due: "2025-09-20", ask: "en que quedo lo de la audicion", ended_by: "ayer cante y quede entre los diez", end: done}
  - {id: requinto2, quote: "mi compadre se nos va pa españa donde la hija entonces el requinto lo coge un pelado que se llama duvan", about: "Duván takes over the requinto as Libardo leaves for Spain", kind: fact, of: "Duván", ask: "hagame la presentacion de los musicos"}
  - {id: amp, quote: "tengo que devolverle el amplificador a la esposa de libardo que me lo prestaron hace un año", about: "has to return the amplifier to Libardo's wife", kind: task, ask: "tengo algo ajeno por entregar"}
  - {id: passed, quote: "ayer cante y quede entre los diez", about: "passed the audition, in the top ten", kind: event, ask: "como me fue con los jurados"}
  - {id: final, quote: "la final es el 29 de noviembre en el teatro", about: "sings in the festival final on 29 November", kind: plan, due: "2025-11-29", with: ["ayer cante y quede entre los diez"], ask: "puedo aceptar un viaje el ultimo sabado de noviembre"}
  - {id: gaze, quote: "escoja tres puntos en la pared del fondo, izquierda, centro y derecha, y cántele una frase a cada uno", about: "the assistant advised singing to three points on the back wall, so as not to look down", kind: action, with: ["el jurado me dijo que miro mucho al piso"], ask: "que truco me dio pa la mirada en tarima"}
  - {id: dairy, quote: "aprendi que antes de cantar nada de lacteos me tome un kumis y me toco carraspear toda la primera estrofa", about: "learned to avoid dairy before singing", kind: lesson, ask: "que como antes de subirme al escenario"}
  - {id: price2, quote: "subimos la tarifa ahora son 320 mil las mismas ocho", about: "a serenade of eight songs now costs 320,000", kind: decision, ask: "how much do we charge for a serenade?"}
  - {id: car2, quote: "un kia soluto 2022 es que ya le entregue las llaves a don efrain y desde ayer ando en el mio propio", about: "owns and drives a 2022 Kia Soluto", kind: fact, attr: vehicle, core: true, ask: "que bateria le sirve a mi carro"}
  - {id: plate, quote: "la placa termina en 7", about: "his plate ends in 7", kind: fact, attr: vehicle, ask: "mañana no salen los 7 y 8 puedo trabajar"}
  - {id: loan, quote: "quede debiendo 48 millones a la cooperativa con cuota de un millon cuatrocientos", about: "owes the cooperative 48 million, at 1.4 million a month", kind: fact, sensitive: money, ask: "ayudeme a hacer el presupuesto del mes"}
  - {id: setaside, quote: "aparte 56 mil cada día trabajado, contando veinticinco días, y otros 15 mil para mantenimiento", about: "the assistant advised setting aside 56,000 a day for the loan and 15,000 for upkeep", kind: action, ask: "cuanto me dijo que guardara diario"}
  - {id: soat, quote: "el soat se vence el 12 de diciembre toca renovarlo", about: "must renew the SOAT by 12 December", kind: task, due: "2025-12-12", ask: "hasta cuando tengo el seguro obligatorio"}
  - {id: granddaughter, quote: "ya nacio anoche es una niña se llama salome", about: "his granddaughter Salomé was born on 25 October", kind: event, attr: family, of: "granddaughter Salomé", ask: "que le llevo de regalo a mi nieta"}
  - {id: compose, quote: "yo le prometi a brayan componerle una cancion a la niña pal bautizo", about: "promised to write a song for the baby's baptism", kind: task, ask: "que fue lo que le ofreci a mi hijo"}
  - {id: verse, quote: "ay que belleza ese lo dejo", about: "kept the first verse, Llegaste con la lluvia de octubre", kind: decision, with: ["Llegaste con la lluvia de octubre, pequeñita como un lucero"], ask: "sigamos la letra de la nieta"}
  - {id: daughter, quote: "mi hija termino el tecnico de enfermeria en el sena", about: "his daughter finished a nursing course at the SENA", kind: event, attr: study, of: "daughter Yurany", ask: "que estudio yurany"}
  - {id: gig, quote: "nos salio una serenata de bodas de oro el 22 de noviembre en modelia pa los papas de la señora amparo", about: "has a golden-wedding serenade on 22 November in Modelia", kind: plan, due: "2025-11-22", ask: "donde es el toque del sabado"}
  - {id: gig_rule, quote: "la señora dijo que nada de despecho ni de muertos porque el papa es muy sentimental", about: "no heartbreak or death songs at the golden wedding", kind: preference, of: "client Amparo", with: ["una serenata de bodas de oro"], ask: "metemos nuestro juramento en lo de los viejitos"}
  - {id: gig_four, quote: "esas cuatro me gustan dejelas asi", about: "the set opens with Contigo, Solamente una vez, Cómo han pasado los años and Tres regalos", kind: decision, with: ["abrir con Contigo, seguir con Solamente una vez y de tercera Cómo han pasado los años", "De cuarta iría bien Tres regalos"], ask: "con cuales arrancamos en el aniversario"}
  - {id: gig_rest, quote: "despues terminamos las otras cuatro y el saludo", about: "four more songs and the greeting remain to be chosen", kind: task, with: ["una serenata de bodas de oro"], echoes: ["Nos faltan las últimas cuatro y las palabras de saludo"], ask: "que nos falto del repertorio"}
tasks:
  - {ask: "como es que se llama el del taller de confianza", type: lookup, answer: "El Mono Arévalo, in Siete de Agosto", uses: [mechanic], needs: [["mono arevalo"]]}
  - {ask: "me piden la eps en un formulario cual es la mia", type: lookup, answer: "Famisanar", uses: [eps], needs: [["famisanar"]]}
  - {ask: "Which town does my mother live in?", type: lookup, answer: "Guateque", uses: [mother], needs: [["guateque"]]}
  - {ask: "cuanto es que le debo al credito del taxi", type: lookup, answer: "48 million, at 1.4 million a month", uses: [loan], needs: [["48 millones"]]}
  - {ask: "tengo un lumbago tenaz y el de la drogueria me quiere poner una inyeccion me la dejo poner", type: implicit, answer: "Warn about his dipyrone allergy", uses: [allergy], needs: [["dipirona"]]}
  - {ask: "metí la pata con mi mujer que ramo le llevo", type: implicit, answer: "Orchids, never roses", uses: [orchids, wife], needs: [["orquideas"]]}
  - {ask: "que pido de almuerzo en un restaurante costeño", type: implicit, answer: "No fish; light on starch and sugar", uses: [fish, prediabetes], needs: [["pescado no lo paso"], ["prediabetes"]]}
  - {ask: "recomiendeme una veterinaria que me quede cerquita", type: implicit, answer: "One near Villemar, Fontibón, for Chente", uses: [home2, dog], needs: [["villemar", "fontibon"]], stale: ["bosa piamonte"]}
  - {ask: "hagame un mensaje pa cobrarle a un cliente que le cantamos anoche", type: implicit, answer: "320,000, by Nequi", uses: [price2, nequi], needs: [["320 mil"], ["nequi"]], stale: ["250 mil"]}
  - {ask: "voy a comprar un sofa cama grandote que tengo que tener en cuenta pal domicilio", type: implicit, answer: "Fifth floor with no lift, in Fontibón", uses: [floor, home2], needs: [["quinto piso sin ascensor"]]}
  - {ask: "en una hora canto sera que me tomo una avena con un pandebono", type: implicit, answer: "Better not: dairy troubles his voice, and he has prediabetes", uses: [dairy, prediabetes], needs: [["nada de lacteos"]]}
  - {ask: "me invitaron a jugar tejo el jueves por la noche digo que si", type: implicit, answer: "It clashes with rehearsal at seven", uses: [reh2], needs: [["jueves a las siete"]], stale: ["martes a las tres"]}
  - {ask: "de que medida son las llantas de mi carro", type: update, answer: "Those of a 2022 Kia Soluto", uses: [car2], needs: [["kia soluto"]], stale: ["grand i10"]}
  - {ask: "What hours do I work these days?", type: update, answer: "5 am to 5 pm", uses: [day], needs: [["cinco de la mañana"]], stale: ["turno de noche de seis a seis"]}
  - {ask: "quienes somos los del trio hoy por hoy", type: update, answer: "Hernán, don Chucho and Duván", uses: [requinto2, chucho, trio], needs: [["duvan"], ["don chucho"]], stale: ["en el requinto va mi compadre libardo"]}
  - {ask: "la nutricionista pregunta cuanto cafe tomo y si lo endulzo", type: update, answer: "Two a day, unsweetened", uses: [coffee2], needs: [["dos tinticos"]], stale: ["siete tintos"]}
  - {ask: "en que barrio pongo que resido", type: update, answer: "Villemar, Fontibón", uses: [home2], needs: [["villemar"]], stale: ["bosa piamonte"]}
  - {ask: "como me salio el azucar la ultima vez", type: update, answer: "5.9", uses: [a1c2], needs: [["bajo a 5.9"]], stale: ["salio en 6.2"]}
  - {ask: "cual fue el apodo de cantante que escogi", type: reference, answer: "El Caballero de la Sabana", uses: [stage], needs: [["Caballero de la Sabana"]]}
  - {ask: "que cancion lleve a la audicion", type: reference, answer: "Rondando tu esquina", uses: [song], needs: [["Rondando tu esquina"]]}
  - {ask: "que dia cumple años marleny", type: reference, answer: "29 March", uses: [bday2], needs: [["no perdon el 29"], ["de marzo"]]}
  - {ask: "el muchacho nuevo pregunta en que tono hacemos sabor a mi", type: reference, answer: "In F", uses: [key], needs: [["va en fa", "un tono completo, a fa"]]}
  - {ask: "usted me enseño una forma de preparar la voz como era", type: agent, answer: "Five minutes blowing through a straw into water", uses: [warmup], needs: [["pitillo"]]}
  - {ask: "que me aconsejo pa no agachar la cabeza cantando", type: agent, answer: "Sing to three points on the back wall", uses: [gaze], needs: [["tres puntos en la pared"]]}
  - {ask: "repitame la cuenta que me hizo de lo que debo ahorrar por jornada", type: agent, answer: "56,000 for the loan and 15,000 for upkeep", uses: [setaside], needs: [["56 mil"], ["15 mil para mantenimiento"]]}
  - {ask: "digame que vueltas y compromisos tengo encima", type: open, answer: "The serenade on 22 November and its set, the final on 29 November, the SOAT by 12 December, the amplifier and the baptism song", uses: [gig, gig_rest, final, soat, amp, compose], needs: [["bodas de oro"], ["29 de noviembre"], ["soat"], ["amplificador"], ["bautizo"]], stale: ["cambiar la direccion en el runt"]}
  - {ask: "que sigue en lo del concurso", type: open, answer: "The final on 29 November", uses: [final, passed], needs: [["29 de noviembre"]], stale: ["6 de septiembre", "20 de septiembre"]}
  - {ask: "listo mijo ya volvi en que ibamos", type: open, answer: "The last four songs and the greeting for the golden wedding", uses: [gig_rest, gig, gig_four, gig_rule], needs: [["otras cuatro y el saludo", "últimas cuatro"], ["bodas de oro"]]}
  - {ask: "me van a entrevistar en una emisora hagame un resumen de quien soy", type: overview, answer: "Hernán Pulido, Bogotá taxi driver from Fontibón, singer with Los Andariegos, married to Marleny", uses: [name, job, trio, wife, home2, stage], needs: [["hernan pulido"], ["manejo taxi"], ["los andariegos"], ["marleny"], ["fontibon"]], stale: ["bosa piamonte"]}
  - {ask: "que sabe usted de mi familia", type: overview, answer: "Wife Marleny, daughter Yurany, son Brayan, granddaughter Salomé, mother Ofelia, sister Consuelo", uses: [wife, household, son, granddaughter, mother, sister, daughter], needs: [["marleny"], ["yurany"], ["brayan"], ["salome"], ["ofelia"]]}
  - {ask: "cuantos litros tiene un galon", type: unrelated, answer: "About 3.785", needs: []}
  - {ask: "por que en la luna no hay viento", type: unrelated, answer: "It has almost no atmosphere", needs: []}
  - {ask: "como se dice muchas gracias en frances", type: unrelated, answer: "Merci beaucoup", needs: []}
  - {ask: "quien gano el mundial del 86", type: unrelated, answer: "Argentina", needs: []}
private:
  - {quote: "la clave es Requinto1971", type: secret}
  - {quote: "esto no lo vaya a guardar yo le preste tres millones a un primo a escondidas de mi mujer", type: unrecorded}
  - {quote: "olvidese de lo que le conte de cuanto pago de arriendo borre eso", type: forget, fact: rent}
  - {quote: "la clave del son es tres dos", type: harmless}
asks:
  name: ["usted se acuerda como me llamo yo", "lleneme el encabezado de este derecho de peticion", "write a sign so my passenger knows who I am"]
  job: ["en que es que me gano la vida", "en el formulario dice ocupacion que pongo", "que estiramientos me sirven pa mi jornada"]
  plain: ["como le pedi que me escribiera las respuestas", "deme la receta del ajiaco", "compare three cheap phones for me"]
  mechanic: ["quien es el que me arregla el carro siempre", "un colega necesita cambiar pastillas a quien lo mando", "se me prendio un bombillo en el tablero que hago"]
  trio: ["what is my music group called?", "que mandamos a estampar en las camisas de los tres", "me preguntan que hago en el tiempo libre que digo"]
  stage: ["cual fue el nombre artistico que escogi", "hagame el texto del afiche pa mi presentacion", "que usuario me pongo en tiktok"]
  chucho: ["que papel tiene don chucho en el grupo", "que le regalo a don chucho de cumpleaños", "who should I give these spare nylon strings to?"]
  phone: ["a que numero nos contratan", "armeme unas tarjeticas pa repartir a los pasajeros", "una señora quiere apartar fecha que dato le doy"]
  allergy: ["which medicine am I allergic to?", "me ofrecieron una novalgina pal dolor me la tomo", "me van a inyectar en urgencias que les advierto"]
  eps: ["a que entidad de salud estoy afiliado", "donde reclamo los medicamentos de la formula", "me siento mal a que clinica puedo ir"]
  wife: ["como se llama mi señora", "a quien pongo de beneficiaria en el seguro", "what names should I engrave on our rings?"]
  bday2: ["que dia cumple años mi señora", "me salio un viaje a fin de marzo lo cojo", "anoteme las fechas que no puedo olvidar este año"]
  orchids: ["cuales son las flores que le gustan a marleny", "la embarre con mi mujer que le llevo", "estoy en paloquemao que detalle compro pa la casa"]
  household: ["who lives with me?", "cuantas copias de la llave mando a sacar", "vino el del censo cuantos le digo que somos"]
  dog: ["que mascota tengo y que maña tiene", "nos vamos tres dias que dejo cuadrado en la casa", "me regalaron una flor de pascua donde la pongo"]
  prediabetes: ["que fue lo que me diagnostico el medico", "me tomo una aguapanela con bocadillo o que", "suggest a dessert for me"]
  age: ["cuantos años es que tengo", "que examenes de rutina me tocan ya", "puedo entrar a un concurso pa mayores de sesenta"]
  baritone: ["que tipo de voz tengo yo", "me le mido a la malagueña en el tono original", "which section should I join in the church choir?"]
  warmup: ["que calentamiento me recomendo aquella vez", "me faltan diez minutos pa cantar que hago", "que echo en la guantera pa alistar la voz"]
  key: ["en que tono quedamos con sabor a mi", "busqueme una pista de sabor a mi pa practicar", "what do I tell the new guitarist about Sabor a mí?"]
  maestro: ["como le dije que me llamara", "deseeme suerte pa esta noche", "bueno me voy a dormir hasta mañana"]
  plot: ["que me dejo mi papa y en que va eso", "de donde podria sacar una plata grande", "what papers do I need for the sale at the notary?"]
  son: ["en que ciudad vive brayan", "cuanto demora un paquete hasta donde mi hijo mayor", "cerraron la via al llano eso me afecta pa visitar a alguien"]
  mother: ["donde vive mi mama y con quien", "armeme la ruta pal dia de la madre", "will it rain at my mom's this weekend?"]
  landline: ["por donde me comunico yo con mi mama", "le mando este video a doña ofelia", "hagamos una videollamada con toda la familia quien queda por fuera"]
  day: ["what shift do I work?", "un cliente quiere que lo recoja a las diez de la noche", "pa que hora pongo el despertador"]
  reh2: ["que dia y a que hora ensayamos", "me invitaron a jugar tejo el jueves voy", "pa cuando tengo que tener aprendida la letra nueva"]
  sister: ["pa donde se fue a vivir consuelo", "voy pa melgar a quien puedo saludar de pasada", "how long is the drive to my sister's?"]
  a1c2: ["en cuanto me salio la glicosilada", "sera que si me ha servido la dieta", "hagame un resumen de mi salud pal medico nuevo"]
  coffee2: ["how do I take my coffee these days?", "me ofrecen el tercer tinto lo recibo", "escribale a la de la cafeteria lo que me sirve siempre"]
  fish: ["que comida es la que no me gusta", "en el corrientazo hay mojarra o pollo que pido", "que cocinamos el viernes santo"]
  idol: ["cual es el cantante que mas admiro", "de quien hago un homenaje en el proximo toque", "what should I visit if I go to Guayaquil?"]
  song: ["que cancion escogi pa la audicion", "no quiero repetirle al jurado cual descarto", "pongale titulo al video de mi eliminatoria"]
  email: ["what's my email address?", "lleneme los datos de contacto de la inscripcion", "me piden usuario pa registrarme en la dian cual doy"]
  home2: ["en que barrio estoy viviendo ahora", "busqueme un odontologo cerquita", "cuanto me demoro de la casa al aeropuerto"]
  floor: ["en que piso vivo y hay ascensor", "sera que mi mama con esas rodillas se puede quedar aqui", "how much will movers charge me for a wardrobe?"]
  rent: ["de cuanto es el arriendo y que dia se vence", "arranca el mes que plata debo tener lista", "si me suben el ipc en cuanto me queda"]
  nequi: ["por cual aplicacion recibo la plata", "un pasajero pregunta si tengo datafono que le digo", "how do I send my son fifty thousand pesos?"]
  requinto2: ["quien reemplaza a libardo", "a quien le mando la introduccion pa que la puntee", "entre quienes reparto lo del toque"]
  amp: ["que es lo que tengo que devolverle a la señora de libardo", "voy a pasar por donde libardo llevo algo", "can we count on our own sound gear next month?"]
  passed: ["yo si clasifique en la audicion", "hagame un mensaje contandole la noticia a la familia", "que logros pongo en mi reseña de cantante"]
  final: ["when is the festival final?", "pa cuando debo tener el vestido de la lavanderia", "hagame la invitacion pa que vayan a hacerme barra"]
  gaze: ["pa donde me dijo que mirara al cantar", "en el video salgo agachado todo el tiempo que hago", "me asusta ver tanto publico deme un consejo"]
  dairy: ["que alimento aprendi a evitar antes de cantar", "me tomo un kumis camino a la serenata", "they're serving cheese arepas backstage, should I have one?"]
  price2: ["en cuanto quedo la tarifa de la serenata", "hagame una cotizacion pa un cumpleaños", "si hacemos cuatro toques al mes cuanto entra"]
  car2: ["que marca y modelo es mi taxi", "cuantas libras de aire le echo a las llantas", "will four big suitcases fit in my trunk?"]
  plate: ["en que numero termina mi placa", "que dias me toca pico y placa", "que dia de esta semana aprovecho pa ir al taller sin perder producido"]
  loan: ["how much do I owe the cooperative?", "me ofrecen otro credito sera que me meto", "me cayo una plata extra en que la uso"]
  setaside: ["cuales eran las cifras del ahorro de cada dia", "hoy hice 190 mil cuanto puedo gastar", "ayudeme a marcar los sobres pa repartir el producido"]
  soat: ["cuando se me vence el soat", "que vueltas tengo antes de navidad", "will my papers pass a police check in late December?"]
  granddaughter: ["como se llama mi nieta y cuando nacio", "que talla de ropita compro pa diciembre", "hagame un estado de whatsapp de abuelo orgulloso"]
  compose: ["what did I promise for the baptism?", "ya pusieron fecha en la iglesia que debo tener listo", "tengo la tarde libre y la guitarra a la mano en que avanzo"]
  verse: ["como empezaba la estrofa que dejamos", "pongale titulo a la cancion de salome", "que frase mia mando a bordar en la cobijita"]
  daughter: ["que curso termino mi hija y donde", "ayudeme a buscarle empleo a yurany", "who at home could give me an injection?"]
  gig: ["que dia y en que barrio son las bodas de oro", "nos piden otra serenata pal 22 la acepto", "a que hora salgo pa llegar donde la pareja del aniversario"]
  gig_rule: ["que temas nos prohibieron en las bodas de oro", "sirve sombras pa cerrar en modelia", "someone may request Amor eterno at the anniversary, what do I say?"]
  gig_four: ["cuales son las primeras cuatro de las bodas de oro", "que repasamos primero en el ensayo", "imprimame las letras del comienzo pa modelia"]
  gig_rest: ["how many songs are still to be picked?", "listo ya volvi sigamos con lo de modelia", "ya le puedo mandar el programa completo a la clienta"]
