name: fibra-movil-valencia
setting: support
language: es
now: "2026-03-12"
conversations:
  - at: "2025-03-04T09:12"
    turns:
      - user: "Buenos días. Me dijeron instalación en 48h y van seis días"
      - assistant: "¡Buenos días y bienvenida a Albatel! Lamento muchísimo la espera, entiendo perfectamente lo frustrante que debe de ser y te pido mis más sinceras disculpas. Para localizar el pedido, ¿me indicas el nombre y el DNI de la persona titular y la dirección donde hay que instalar?"
      - user: "Amparo Ferrandis Soler, DNI 00000417X. Vivo en calle Cádiz 88, puerta 7, en Ruzafa"
      - user: "Y ahórrate las disculpas, hoy y siempre. Me dices qué pasa y cuándo se arregla y punto"
      - tool/consultar_pedido: '{"cliente":"C-582041","producto":"Fibra 600 + Movil 50GB","cuota_eur":42.00,"estado":"pendiente_de_cita","motivo":"orden sin asignar a contrata","huecos":["2025-03-06 09:00-11:00","2025-03-07 16:00-18:00"]}'
      - assistant: "La orden se quedó sin asignar a un instalador. Tienes contratada la Fibra 600 con móvil de 50 GB por 42 € al mes, y tu número de cliente es el C-582041. Puedo darte cita el jueves 6 de 9 a 11 o el viernes 7 de 16 a 18. La visita dura hora y media y tiene que haber un adulto en casa."
      - user: "la del viernes"
      - tool/agendar_cita: '{"ok":true,"tipo":"alta_ftth","fecha":"2025-03-07","franja":"16:00-18:00","aviso_previo_min":30}'
      - assistant: "Reservada. El instalador te avisará media hora antes de llegar. Conviene que tengas a mano la llave del cuarto de telecomunicaciones o de la azotea, si la finca lo tiene cerrado."
  - at: "2025-03-10T10:40"
    turns:
      - user: "Ya vino el chico y lo dejó instalado, pero al despacho no llega el wifi. Soy traductora jurada y trabajo desde casa, sin conexión no facturo"
      - tool/diagnostico_router: '{"modelo":"Albabox 5","optica_dbm":-18.4,"sincronismo":"ok","wifi_5g":{"canal":36,"vecinos":14},"clientes":[{"host":"MacBook-Air","rssi":-81},{"host":"movil","rssi":-52}]}'
      - assistant: "La fibra llega bien; lo que falla es la señal dentro de casa. Tu router es un Albabox 5 y el portátil lo recibe muy débil, algo habitual con muros gruesos y pasillos largos. Tienes tres salidas:\n\n1. Amplificador mesh en alquiler, 3 € al mes.\n2. Adaptadores PLC, 49 € en un solo pago. Dependen mucho del estado de la instalación eléctrica.\n3. Tirar un cable de red hasta el despacho, 60 € con mano de obra. Es lo más estable, pero se ve la canaleta."
      - user: "la primera. Canaletas ni hablar"
      - assistant: "Pedido hecho, llega en dos días laborables. Enchúfalo a mitad de camino entre el router y el despacho, no dentro del despacho, y pulsa el botón WPS en los dos aparatos. Cuando la luz se quede blanca fija, ya estará repitiendo tu red con el mismo nombre."
      - user: "tengo que ponerle la clave? la cambié a horchata1974!"
      - assistant: "No, la copia él solo al emparejarse. Tampoco hace falta que la escribas por aquí: no la necesitamos para ninguna gestión."
  - at: "2025-03-22T18:05"
    turns:
      - user: "qué diferencia hay entre la red que acaba en 5G y la otra. Es el 5G de los móviles?"
      - assistant: "No tienen nada que ver, aunque el nombre confunde. En el wifi, 5G significa 5 gigahercios, que es la banda de radio que usa el router; en el móvil significa quinta generación.\n\n- La red de 5 GHz es mucho más rápida y sufre menos interferencias, pero atraviesa peor las paredes. Va bien para ordenador, tele y videollamadas.\n- La de 2,4 GHz llega más lejos, pero es más lenta y la comparte todo el vecindario, además de los microondas. Es la que suelen necesitar enchufes inteligentes, impresoras y robots aspiradores.\n\nLas dos salen a internet por la misma fibra y ninguna gasta datos de la tarifa móvil."
      - user: "y por qué no lo llamáis de otra manera"
      - assistant: "Es una costumbre de los fabricantes que viene de antes de que existiera el 5G móvil. Puedes ponerles el nombre que quieras desde la app, en Mi wifi > Nombre de la red. Eso sí, al cambiarlo tendrás que volver a conectar todos los aparatos."
      - user: "quita quita"
  - at: "2025-04-03T08:55"
    turns:
      - user: "La primera factura son 58,20. Explícamelo"
      - tool/consultar_factura: '{"periodo":"2025-03","base":48.10,"iva":10.10,"total":58.20,"lineas":[{"concepto":"cuotas prorrateadas","base":29.92},{"concepto":"gastos de activacion","base":18.18}],"promo_alta_gratis":"no aplicada"}'
      - assistant: "Son 29,92 € de cuotas por los días de marzo y 18,18 € de activación, más impuestos. La activación no debería estar, porque entraste con una promoción de alta gratuita que no se aplicó."
      - user: "A mí los precios me los das siempre con el IVA puesto, que no estoy para sacar la calculadora"
      - tool/emitir_abono: '{"ok":true,"importe_total":22.00,"aplicacion":"siguiente_factura"}'
      - assistant: "Con IVA, lo cobrado de más son 22 €. Te los he dejado abonados para que se descuenten en la factura de mayo."
      - user: "Ya veremos. Los recibos van por mi cuenta del Sabadell, no? Y las facturas a amparo@ferrandistrad.example, que soy autónoma y me las desgravo"
      - assistant: "Sí, la domiciliación está en ese banco y acabo de activar el envío del PDF a ese correo. Lo recibirás hacia el día 2 de cada mes."
  - at: "2025-04-15T16:20"
    turns:
      - user: "Quiero añadir una línea para mi hijo Pau, que tiene 14 años y se funde los datos en una semana"
      - assistant: "Hay dos líneas adicionales: 25 GB por 6 € al mes o datos ilimitados por 15 €, ambas con llamadas e IVA incluidos. En la de 25 GB, al agotarlos se baja la velocidad sin coste, salvo que alguien compre bonos extra desde el propio teléfono."
      - user: "la de 25 y que se apañe"
      - user: "Y en esa línea nada de bonos, ni pagos a terceros, ni compras de juegos. Nunca. Aunque os escriba él llorando"
      - tool/alta_linea: '{"ok":true,"msisdn":"600000142","plan":"ADIC25","bloqueos":["bonos","pago_terceros","sms_premium"],"envio_sim":"48h"}'
      - assistant: "Dada de alta con los tres bloqueos puestos. El número de Pau es el 600 000 142 y la SIM te llega en un par de días. Solo tú, como titular, puedes levantar las restricciones, y su consumo lo verás en la app junto al tuyo."
      - user: "vale"
  - at: "2025-04-28T21:48"
    turns:
      - user: "no va nada. ni fibra ni datos, ha vuelto la luz hace un rato y esto sigue muerto"
      - tool/estado_red: '{"provincia":"Valencia","incidencia":"masiva","causa":"corte de suministro electrico","nodos_recuperados_pct":61,"eta":"progresiva durante la noche"}'
      - assistant: "Es una caída general por el apagón. Las centrales y las antenas van arrancando a medida que recuperan corriente, y ahora mismo funciona algo más de la mitad en la provincia. Deja el router encendido y no pulses el botón de reset: se conectará solo. En el móvil, activar y quitar el modo avión de vez en cuando ayuda a que enganche la primera antena disponible."
      - user: "estoy en el rellano robándole cobertura a la vecina, que es de otra compañía y a ella SÍ le va"
      - assistant: "Cada operador tiene las antenas en azoteas distintas y con baterías de distinta duración, así que esta noche va por calles. Si necesitas llamar al 112, el teléfono usará cualquier red que encuentre, aunque no sea la nuestra."
      - user: "ya ha vuelto. adiós"
  - at: "2025-05-06T12:30"
    turns:
      - user: "Veo los 22 euros descontados, milagro. Otra cosa: me habéis llamado tres veces esta semana"
      - user: "Soy sorda de un oído y por teléfono no me entero. A mí todo por escrito, no me llaméis jamás"
      - tool/preferencias_contacto: '{"ok":true,"voz":false,"sms":true,"email":true,"campanas_comerciales":false}'
      - assistant: "Eran llamadas comerciales. He desactivado el contacto por voz y también las campañas. A partir de ahora los avisos, incluidos los de técnicos, te llegarán por SMS o correo. Puede tardar hasta 72 horas en aplicarse a las listas que ya estaban cargadas."
      - user: "era para venderme la tele con el fútbol, a que sí. En esta casa el fútbol no interesa"
      - assistant: "Era esa campaña, sí. Si te vuelve a llamar alguien en nombre de Albatel pasado ese plazo, desconfía y no le des ningún dato, porque no seremos nosotros."
  - at: "2025-05-19T11:02"
    turns:
      - user: "Me ha llegado esto, es vuestro?"
      - user: "«Hola, soy Marta, de tu operadora. Trabajo en el departamento de bajas de Madrid y he visto que mi compañero te ha subido la cuota a 79 euros. He cambiado de número, escríbeme aquí y confirma tu tarjeta en albatel-clientes.example»"
      - assistant: "No es nuestro, es un fraude. Se reconoce por tres cosas: anuncia una subida para asustarte, te pide que sigas la conversación en otro número y te manda a una web parecida a la oficial para que metas la tarjeta.\n\nQué hacer:\n\n1. No abras el enlace ni contestes, tampoco para insultar, porque así confirman que el número está activo.\n2. Bloquea al remitente y márcalo como spam.\n3. Si llegaste a escribir algún dato bancario, avisa al banco ahora mismo.\n\nCualquier cambio real de precio aparece con un mes de antelación en tu factura y en el área de cliente, y nunca exige que confirmes nada."
      - user: "no he pinchado, no nací ayer. Lo de insultar llega tarde"
      - assistant: "No pasa nada grave; como mucho recibirás algún intento más durante unas semanas. Puedes comunicarlo al INCIBE a través de su web para que pidan el cierre de la página."
  - at: "2025-06-02T17:14"
    turns:
      - user: "Necesito un fijo para mi madre, Consuelo, que tiene 84 años y vive sola en Alboraya. Lo pago yo"
      - user: "Lleva el botón de teleasistencia enganchado al fijo, así que esa línea no se puede quedar cortada ni un día, pase lo que pase"
      - tool/portabilidad_fijo: '{"ok":true,"numero":"960000318","cuota_eur":12.00,"servicio_prioritario":true,"bateria_respaldo":"incluida","ventana":"en curso, sin corte"}'
      - assistant: "He añadido a tu cuenta el fijo de tu madre, el 960 000 318, por 12 € al mes. Queda marcado como servicio prioritario y lleva una batería de respaldo para los cortes de luz. El cambio se hace sin interrupción: la línea antigua sigue funcionando hasta que entra la nuestra. Después conviene pulsar el botón una vez y decir a la central que es una prueba."
      - user: "tendrá que aprender algo nuevo? porque entonces lo dejamos"
      - assistant: "Nada. Mismo aparato, mismo número y misma forma de marcar. Solo verá una cajita blanca al lado del enchufe, que no debe desconectar por la noche."
  - at: "2025-06-17T09:31"
    turns:
      - user: "Se me cortan las videollamadas cada diez minutos. Y no me digas que reinicie"
      - tool/diagnostico_router: '{"optica_dbm":-18.9,"caidas_ppp_24h":0,"cambios_canal_24h":37,"causa":"deteccion de radar DFS","canal_actual":116}'
      - assistant: "La fibra no se ha caído ni una vez. Es el wifi, que cambia de canal continuamente porque detecta señales de radar y está obligado a apartarse. Cada salto te deja sin red cerca de un minuto."
      - tool/configurar_router: '{"ok":true,"canal_5g":44,"auto":false}'
      - assistant: "Te he dejado el wifi fijo en el canal 44, que no comparte frecuencia con radares. Si algún día se restaura el router de fábrica y vuelven los cortes, hay que ponerlo otra vez ahí."
      - user: "a ver si es verdad. Para otra vez, cómo lo hago yo"
      - assistant: "En la app: Mi wifi > Avanzado > Canal. ¿Quieres que en adelante te dé las instrucciones así, con la ruta en una sola línea, en vez de paso a paso?"
      - user: "sí, mucho mejor"
  - at: "2025-07-01T13:45"
    turns:
      - user: "Pregunta para una amiga, que no es clienta vuestra. Se ha separado, el contrato está a nombre del ex y él no firma nada. Puede quedarse su número?"
      - assistant: "Es complicado, porque el derecho a conservar el número lo tiene quien figura como titular, no quien lo usa. Sus opciones, de más fácil a más difícil:\n\n1. Cambio de titular de mutuo acuerdo. Muchos operadores lo resuelven con un enlace que cada uno firma por su lado, sin tener que verse.\n2. Que él autorice solo separar esa línea del paquete y pasarla a prepago a nombre de ella.\n3. Incluirlo en el convenio regulador, para poder exigirlo después.\n\nMientras tanto, debería sacarse un número propio y cambiar cuanto antes el que tiene en el banco, en Cl@ve y en el correo. El titular puede pedir un duplicado de la SIM o dar de baja la línea cuando quiera, y ella se quedaría sin los códigos de verificación. También puede ver el detalle de llamadas en la factura."
      - user: "madre mía. Se lo reenvío"
      - assistant: "Que empiece por el banco, que es lo más urgente. Si hubiera una orden de protección de por medio, debe decírselo a su operador, porque suelen tener un procedimiento específico."
  - at: "2025-07-14T10:08"
    turns:
      - user: "Me voy a Londres del 21 al 26 de julio a un congreso. Me vais a clavar?"
      - tool/consultar_roaming: '{"pais":"GB","zona":2,"precio_mb":0.12,"bonos":[{"id":"V5","gb":5,"dias":7,"eur":10},{"id":"V15","gb":15,"dias":15,"eur":22}]}'
      - assistant: "Sin bono, sí: Reino Unido está fuera de la zona europea y un giga saldría por unos 120 €. Hay un bono de 5 GB para siete días por 10 € y otro de 15 GB para quince días por 22 €. Empiezan a contar con la primera conexión allí y no se renuevan solos."
      - user: "el pequeño, solo para este viaje. Tengo un iPhone 12, hay que tocar algo?"
      - assistant: "Activado. Al aterrizar: Ajustes > Datos móviles > Opciones > Itinerancia de datos. Te llegará un SMS cuando lleves gastado el 80 %. Si lo agotas, la navegación se detiene y no se cobra nada más. Yo desactivaría la copia de fotos con datos móviles, que es lo que suele comerse el bono el primer día."
  - at: "2025-07-18T16:03"
    turns:
      - user: "me llaman de un número de Marruecos, un toque y cuelgan. Cuatro veces hoy"
      - assistant: "Es el timo de la llamada perdida. Un sistema marca miles de números al azar y cuelga enseguida, con la esperanza de que alguien devuelva la llamada a un destino de tarificación muy alta. Al otro lado ponen una grabación o un falso tono de espera para que aguantes el mayor tiempo posible. Recibirlas no cuesta nada y no significa que tengan tus datos."
      - user: "y si lo cojo me roban la voz? lo ha dicho una en la peluquería"
      - assistant: "Por descolgar no te pueden cobrar ni contratar nada. Lo de que graban tu «sí» para firmar contratos circula mucho, pero un contrato telefónico necesita bastante más que una palabra suelta. El peligro real es que te convenzan de dictar un código recibido por SMS o de instalar una aplicación."
      - user: "bloquéalo tú"
      - assistant: "Desde la red no puedo filtrar un número entrante concreto, y además lo cambian en cada intento. Lo normal es que paren solos en dos o tres días si nadie les contesta."
      - user: "o sea que nada"
      - assistant: "Nada, salvo no devolver la llamada."
  - at: "2025-08-05T19:22"
    turns:
      - user: "En Londres bien, por una vez. Ahora, en el pueblo no hay ni una raya"
      - user: "Todos los agostos los pasamos en Ademuz, en la casa que era de mis abuelos"
      - tool/mapa_cobertura: '{"municipio":"Ademuz","4g_exterior":"media","4g_interior":"baja","5g":false,"vowifi_disponible":true}'
      - assistant: "Allí hay 4G en la calle, pero entra mal en las casas de piedra. Si tienes algún wifi a mano, puedes recibir los SMS y mensajes a través de él activando las llamadas por wifi. Si no, prueba en la planta más alta y junto a una ventana que mire al valle. También alquilamos un router 4G con antena por 20 € al mes, solo los meses que lo uses."
      - user: "no pienso pagar más. Me bajo al bar"
      - assistant: "Es una solución. Si usas el wifi del bar, comprueba el nombre de la red con el camarero y deja las gestiones del banco para cuando estés con tus datos."
  - at: "2025-08-20T12:12"
    turns:
      - user: "si yo me fuera a vivir a Portugal, es un suponer, podría seguir con el móvil de aquí para siempre?"
      - assistant: "Para siempre no. El roaming europeo sin recargo está pensado para viajes. Si durante cuatro meses pasas más tiempo fuera que en España y además consumes más allí que aquí, el operador puede avisarte y, pasadas dos semanas, empezar a cobrar un pequeño recargo por minuto y por giga. No te cortan la línea, pero deja de compensar.\n\nLo habitual entre quienes se mudan es contratar una línea local y pasar el número español a prepago, recargándolo cada pocos meses para no perderlo. Así siguen recibiendo los códigos del banco y de Hacienda."
      - user: "y si viviera en un barco"
      - assistant: "Amarrada en puerto, igual que en tierra. A partir de unas millas de la costa pierdes la señal, y en ferris y cruceros el móvil se engancha a una red por satélite que es carísima y no entra en ninguna tarifa."
      - user: "nada, es que hace 41 grados y una fantasea"
  - at: "2025-09-08T08:47"
    turns:
      - user: "Se me ha caído el móvil a la piscina y ha muerto. Me he comprado un Pixel 9. Necesito la línea YA"
      - assistant: "Lo más rápido es una eSIM, que queda activa en unos minutos. Te he enviado un código de verificación al correo; introdúcelo en la ventana segura que acaba de abrirse."
      - user: "es el 771204"
      - user: "ah, en la ventana. ya"
      - tool/duplicado_sim: '{"ok":true,"tipo":"esim","msisdn":"600000117","sim_anterior":"anulada","coste":0}'
      - assistant: "Hecho. Tu línea, la 600 000 117, va ahora por eSIM y la tarjeta antigua queda anulada. Conéctate a un wifi y escanea el QR del área de cliente desde Ajustes > Redes e Internet > SIM > Añadir. Si en diez minutos no ves cobertura, apaga y enciende el teléfono."
      - user: "funciona. Mi hermano Vicent se ha pasado a otra compañía y paga la mitad, lo dejo caer"
      - assistant: "Tomo nota de la indirecta. Ahora mismo no tengo ninguna promoción aplicable a tu cuenta; las revisiones de precio suelen abrirse al cumplir el primer año."
  - at: "2025-09-23T15:36"
    turns:
      - user: "He cerrado la cuenta del banco, me freían a comisiones. A partir de ahora pasadlo todo por Caixa Popular, la que acaba en 3306. Ya la he metido en la app"
      - tool/consultar_pago: '{"mandato_sepa":"firmado","iban":"ES** **** 3306","vigente_desde":"2025-10-01","deuda":0}'
      - assistant: "La veo, con el mandato firmado. El próximo recibo ya irá ahí y no tienes nada pendiente."
      - user: "y se puede cobrar el 10 en vez del 5? Estoy pagando un aplazamiento de Hacienda y a primeros me quedo tiritando"
      - tool/cambiar_ciclo: '{"ok":true,"dia_cargo":10}'
      - assistant: "Sí. Desde octubre el cargo se pasará el día 10 de cada mes. El periodo facturado no cambia, así que no habrá prorrateos ni importes raros. Si cae en festivo, el banco lo carga el siguiente día hábil."
  - at: "2025-10-02T07:00"
    turns:
      - user: "[MENSAJE AUTOMÁTICO] Respuesta de ausencia: Gracias por su correo. Hoy estoy fuera de la oficina con acceso limitado al buzón. Responderé a la mayor brevedad. Este mensaje y sus adjuntos son confidenciales; si lo ha recibido por error, elimínelo y no conserve copia."
      - assistant: "Hemos recibido una respuesta automática a nuestro aviso de factura disponible. No hace falta hacer nada y no se ha abierto ninguna incidencia. Si necesitas ayuda con la factura, puedes contestar a este mismo hilo o escribirnos desde la app a cualquier hora."
  - at: "2025-10-13T10:15"
    turns:
      - user: "Nos mudamos. Quiero la fibra en el piso nuevo el 3 de noviembre"
      - user: "no, el 4, que el 3 están los pintores"
      - assistant: "Dime la dirección y compruebo la cobertura. El traslado es gratuito y mantienes la conexión actual hasta que la nueva funcione."
      - user: "Barón de San Petrillo 61, puerta 3, Benimaclet"
      - tool/solicitar_traslado: '{"ok":true,"cobertura":"XGS-PON","cita":"2025-11-04","franja":"09:00-11:00","requiere_cambio_equipo":true,"permanencia_hasta":"2026-11-04"}'
      - assistant: "Hay cobertura y la cita queda para ese martes de 9 a 11. En esa finca la red es más moderna y el instalador tendrá que ponerte otro equipo. Ten en cuenta que el traslado conlleva permanencia hasta el 4 de noviembre de 2026, con una penalización máxima de 120 € que baja cada mes."
      - user: "gratuito, dice. En fin. Adelante"
      - user: "y que el técnico cierre la puerta al entrar, tenemos una gata, Mistela, que se escapa a la mínima"
      - assistant: "Confirmado, y lo de la puerta va en las observaciones de la orden. Como tendrá que entrar y salir al rellano varias veces con el cable, lo más seguro es dejarla en una habitación cerrada."
  - at: "2025-10-24T20:40"
    turns:
      - user: "mi hijo dice que necesita abrir puertos para la consola o se muere. Qué es eso y es peligroso?"
      - assistant: "El router funciona como un portero: deja salir todo, pero solo deja entrar las respuestas a lo que alguien de casa ha pedido. Abrir un puerto es decirle que lo que llegue a cierto número de puerta se lo pase directamente a un aparato concreto.\n\nAlgunos juegos lo piden para organizar partidas o para el chat de voz. Si la consola muestra «NAT estricta» o «tipo 3», puede ayudar. Si muestra «moderada» o «tipo 2», no va a notar nada, y en ningún caso mejora la velocidad ni el retardo.\n\nEl riesgo es bajo si se abren solo los puertos que indica el fabricante y solo hacia la consola. Lo que no conviene es:\n\n- Activar la opción DMZ apuntando a un ordenador.\n- Habilitar la administración remota del router.\n- Seguir tutoriales que pidan instalar programas para «bajar el ping».\n\nSi su queja es que el juego va a tirones, casi siempre se arregla conectando la consola por cable o parando las descargas mientras juega. Que mire primero qué tipo de NAT le sale en la prueba de conexión."
      - user: "dice que tipo 2"
      - assistant: "Entonces no hay nada que abrir. Es el resultado normal de cualquier consola detrás de un router doméstico."
      - user: "o sea que pierde porque es malo. Gracias"
  - at: "2025-11-06T09:20"
    turns:
      - user: "Ya estamos viviendo en Benimaclet y la fibra va. Me han puesto un Albabox 7 y se han llevado el viejo"
      - user: "Con este llega a todas partes, así que el cacharro del pasillo me sobra. Quitádmelo de la factura"
      - tool/baja_equipo: '{"ok":true,"equipo":"mesh","devolucion":{"codigo":"DEV-90417","limite":"2025-12-06","penalizacion_eur":60}}'
      - assistant: "Alquiler del amplificador dado de baja desde hoy. Tienes que entregarlo en Correos antes del 6 de diciembre con el código DEV-90417, o se cobran 60 €. No necesitas la caja original, pero sí incluir el cargador. Guarda el resguardo."
      - user: "otra faena. Y el instalador me ha reventado el rodapié del salón con el taladro, eso quién lo paga"
      - tool/abrir_reclamacion: '{"id":"R-33871","tipo":"danos_instalacion","estado":"abierta","responsable":"contrata"}'
      - assistant: "Nosotros, a través del seguro de la contrata. He abierto la reclamación R-33871 por el rodapié dañado. Sube un par de fotos desde la app, una de cerca y otra en la que se vea la pared entera."
      - user: "subidas"
  - at: "2025-11-18T16:52"
    turns:
      - user: "Subo escaneos de cientos de megas a los juzgados y tarda. Qué hay por encima de lo mío"
      - assistant: "Dos opciones, con IVA:\n\n- Giga Total: fibra de 1 Gb simétrico y tu móvil con datos ilimitados, 51 € al mes.\n- Pro 10: fibra de 10 Gb, IP fija y soporte en cuatro horas, 79 € al mes.\n\nLa segunda solo se aprovecha con equipos cableados muy recientes. Y ojo, que las sedes judiciales limitan la velocidad de subida por su lado, de modo que la mejora puede ser menor de lo que esperas."
      - user: "la de 51"
      - tool/cambiar_tarifa: '{"ok":true,"nuevo_plan":"GIGA_TOTAL","efecto":"inmediato","permanencia_adicional":false}'
      - assistant: "Cambiada, sin permanencia añadida. Las demás líneas de la cuenta siguen igual. El router se reiniciará solo dentro de unos minutos para coger el perfil nuevo."
      - user: "AHORA? estoy enviando una cosa"
      - assistant: "Lo he retrasado a las tres de la madrugada. Termina el envío con calma."
  - at: "2025-11-28T11:11"
    turns:
      - user: "el black friday ese que anunciáis es para clientes o solo para los nuevos como siempre"
      - assistant: "Los descuentos en cuotas son solo para altas nuevas. Para clientes hay rebajas en dispositivos hasta el lunes:\n\n- Tableta de 11 pulgadas, 169 € en vez de 229 €.\n- Reloj deportivo, 119 € en vez de 159 €.\n- Televisor de 50 pulgadas, 299 € en vez de 379 €.\n- Altavoz inteligente, 29 € en vez de 55 €.\n\nSe pueden pagar al contado o en 24 plazos sin intereses. A plazos, si te vas de Albatel antes de terminar, se cobra de golpe lo que quede. Todos tienen tres años de garantía y catorce días para devolverlos."
      - user: "la tele esa está a 280 en cualquier sitio"
      - assistant: "Puede ser, y en ese caso te sale mejor comprarla fuera, porque no igualamos precios. Comprueba solo que sea la misma referencia, que a veces cambia una letra y es el modelo del año anterior."
      - user: "olvídalo, si ni quiero tele. Era por discutir"
  - at: "2025-12-03T13:27"
    turns:
      - user: "El aparato lo dejé ayer en Correos, tengo el resguardo, ni se os ocurra cobrármelo"
      - tool/consultar_devolucion: '{"estado":"admitido_en_oficina","fecha":"2025-12-02","penalizacion":"anulada"}'
      - assistant: "Consta entregado en plazo y no habrá ningún cargo."
      - user: "Las facturas desde ahora a mi gestor, Ximo Belenguer, a ximo@gestoriabelenguer.example. A mí no me las mandéis más, que las pierdo"
      - assistant: "Cambiado el destinatario. Tú seguirás pudiendo descargarlas en la app. ¿Quieres que él pueda además hacer gestiones en la cuenta?"
      - user: "él no. Autoriza a mi pareja, Inma Roig, que vive conmigo y tiene más paciencia"
      - tool/persona_autorizada: '{"ok":true,"nombre":"Inma Roig","permisos":["averias","citas","consultas"],"excluye":["bajas","contratacion"]}'
      - assistant: "Inma ya puede abrir averías, cambiar citas y consultar facturas. Las bajas y las contrataciones siguen siendo solo cosa tuya."
  - at: "2025-12-19T18:33"
    turns:
      - user: "ya que estás, redáctame un mensaje para el buzón de voz. Que no dejen mensajes"
      - assistant: "Te propongo tres tonos:\n\n1. Neutro: «Hola. Este buzón no se escucha. Por favor, envíe un mensaje de texto o un correo y le responderé lo antes posible».\n2. Cordial: «Gracias por llamar. Atiendo mucho mejor por escrito, así que mándeme un mensaje y le contesto hoy mismo».\n3. Disuasorio: «Ha llegado usted a un buzón que nadie ha abierto jamás. No sea el primero en intentarlo. Escriba».\n\nPara grabarlo, marca el número del buzón desde tu móvil y elige la opción de personalizar el saludo. Procura hacerlo en una habitación sin eco y deja un segundo de silencio al principio, porque el sistema se come la primera sílaba."
      - user: "jajaja el tercero es muy yo pero me quedo sin clientes. Ya lo pensaré"
      - assistant: "También se puede desactivar el buzón del todo, y entonces quien llame oirá tono hasta que se corte. Si te decides por eso, se hace en un momento desde la app."
  - at: "2025-12-27T12:44"
    turns:
      - user: "La presidenta de la finca quiere colgar esto en el portal y me da vergüenza ajena. Arréglalo, que va de cables"
      - user: "«Soy la del quinto y llevo cuarenta años viviendo aquí. Estoy operada de las dos rodillas y ESTOY HARTA de subir a abrir la azotea a los de la fibra. Mi marido trabaja de noche y le despiertan. A partir de ahora no doy la llave a nadie»"
      - assistant: "Una versión más llevadera:\n\n«Estimados vecinos: si esperan la visita de un instalador que necesite acceder a la azotea, les rogamos que pidan la llave el día anterior y que lo acompañen ustedes mismos. Por favor, eviten que los técnicos llamen al timbre de otras viviendas, ya que hay personas que descansan durante el día. Al terminar, comprueben que la puerta queda cerrada. Gracias por su colaboración. La Presidencia».\n\nHe quitado lo de no dar la llave a nadie, porque la comunidad tiene que permitir el acceso a las instalaciones comunes de telecomunicaciones."
      - user: "le va a parecer blando"
      - assistant: "Puede cambiar «les rogamos que pidan» por «deberán pedir» y poner en negrita lo del día anterior. Suena a norma sin que nadie se sienta reñido. Las mayúsculas, mejor no."
      - user: "y las rodillas?"
      - assistant: "Las rodillas las guardaría para la junta de vecinos, donde lucen más."
  - at: "2026-01-09T10:02"
    turns:
      - user: "Mi madre se cayó en Nochevieja y ha ingresado en una residencia en Godella. No va a volver a su casa"
      - user: "El botón ya lo hemos devuelto al ayuntamiento. Da de baja su teléfono"
      - assistant: "Antes de hacerlo: la baja es definitiva y el número se pierde pasado un mes. Si hay familiares o médicos que solo tengan ese contacto, puedo poner durante treinta días una locución gratuita que remita a otro número."
      - user: "sin locución. Llevo una semana sin dormir y tomando lorazepam, pero eso no lo apuntes en ninguna ficha"
      - tool/baja_linea: '{"ok":true,"numero":"960000318","efecto":"2026-01-09","equipo":"no requiere devolucion"}'
      - assistant: "No lo apunto. El fijo queda dado de baja hoy y solo pagarás los nueve días de enero. No hay que devolver nada. Espero que tu madre se encuentre a gusto allí y que tú puedas descansar."
      - user: "gracias"
  - at: "2026-01-20T17:45"
    turns:
      - user: "Pau ha aprobado todo y se lo prometí: pásale a la ilimitada. Los bloqueos se quedan como están"
      - tool/cambiar_tarifa: '{"ok":true,"msisdn":"600000142","nuevo_plan":"ADIC_ILIM","cuota_eur":15.00,"bloqueos":"sin cambios"}'
      - assistant: "Su línea ya tiene datos ilimitados, por 15 € al mes, con las mismas restricciones de compras."
      - user: "se va de intercambio a Toulouse del 13 al 20 de abril, ahí le vale?"
      - assistant: "Sí, Francia es zona europea. Fuera de España el ilimitado tiene un tope de 30 GB al mes, de sobra para una semana. Cuidado si el autobús pasa por Andorra, que no está incluida y cobra desde el primer mega: que ponga el modo avión antes de la frontera."
      - user: "Y lo que os conté de Hacienda para cambiar el día de cobro, bórralo. No tiene por qué constar"
      - assistant: "De acuerdo, ese motivo no se conservará ni se usará. La fecha de cargo se mantiene."
  - at: "2026-01-29T09:05"
    turns:
      - user: "va lentísimo hoy"
      - tool/test_velocidad: '{"bajada_mbps":934,"subida_mbps":921,"latencia_ms":6,"perdida_pct":0,"trafico_lan":[{"host":"consola","mbps":870,"tipo":"descarga"}],"incidencias_zona":[]}'
      - assistant: "La línea está dando toda su velocidad, pero hay una consola descargando algo muy grande que se lleva casi todo. A ese ritmo debería acabar en pocos minutos. Si no puedes esperar, se puede pausar desde la app, en Dispositivos > consola > Pausar internet. Muchas se actualizan solas en reposo, aunque parezcan apagadas."
      - user: "pero si el niño está en el instituto"
      - assistant: "Por eso mismo: se despiertan, bajan la actualización y se vuelven a dormir. En sus ajustes de energía se puede limitar para que lo haga solo de madrugada."
      - user: "ya va. Ha parado sola"
  - at: "2026-02-10T12:18"
    turns:
      - user: "Me habéis cobrado el fijo de mi madre ENTERO. Y lo del rodapié tres meses muerto de risa"
      - tool/consultar_cuenta: '{"factura_2026_01":{"fijo_cobrado":12.00,"fijo_correcto":3.48},"reclamacion":{"estado":"pendiente_documentacion","falta":"presupuesto de reparacion"}}'
      - assistant: "Tienes razón en el cobro: no se prorrateó. Te devolveremos 8,52 € en la factura de abril, porque la regularización tarda dos ciclos. La reclamación está parada porque el seguro pide un presupuesto de reparación y nadie te lo comunicó."
      - user: "fenomenal. Pues tengo que pedirle el presupuesto al carpintero y mandároslo. Hasta cuándo"
      - assistant: "Hasta el 31 de marzo. Sirve una foto o un PDF, siempre que lleve el NIF del profesional y el importe desglosado. No hagas la reparación antes de que lo aprueben, por si quieren enviar a un perito."
      - user: "sois agotadores"
  - at: "2026-02-19T19:56"
    turns:
      - user: "cuánto gasta de luz el router? Dice mi cuñado que hay que apagarlo de noche por las ondas y por la factura"
      - assistant: "Muy poco. Un router doméstico consume entre 8 y 12 vatios, que son unos 90 kWh al año: alrededor de 15 € con un precio medio de la luz. Apagándolo ocho horas cada noche ahorrarías unos 5 € anuales.\n\nEn cuanto a las ondas, el wifi emite con una potencia muy baja, menor que la de un móvil durante una llamada, y la exposición en una vivienda queda muy por debajo de los límites internacionales. No hay pruebas de que afecte al sueño ni a la salud.\n\nA cambio, apagarlo tiene algún inconveniente: las actualizaciones de seguridad se instalan de madrugada, las copias en la nube se detienen y cualquier alarma o cámara conectada se queda sin servicio. Si lo que molesta son las luces, se pueden apagar desde la app sin tocar nada más."
      - user: "él tiene el suyo envuelto en papel de aluminio"
      - assistant: "Así consigue peor cobertura y un router más caliente. Además, sus móviles emitirán con más potencia para compensar, que es justo lo contrario de lo que busca."
      - user: "no se lo voy a decir, me hace feliz así"
  - at: "2026-02-26T08:41"
    turns:
      - user: "Luz roja en LOS. Tercera vez este mes, siempre que llueve"
      - tool/diagnostico_router: '{"optica_dbm":-29.7,"alarmas_los_30d":3,"vecinos_afectados":2,"sospecha":"humedad en CTO de fachada","huecos":["2026-03-02 09:00-11:00","2026-03-03 16:00-18:00"]}'
      - assistant: "Los cortes apuntan a que entra agua en la caja de fibra de la fachada, porque les pasa también a dos vecinos. Tiene que ir un técnico a cambiarla. Hay hueco el lunes 2 por la mañana o el martes 3 por la tarde."
      - user: "Por las mañanas ya nunca puedo, desde enero doy clase en la universidad de 9 a 2. El martes"
      - assistant: "Cita puesta para el martes 3 de marzo de 16 a 18. Mientras tanto puedes compartir la conexión del móvil con el ordenador, y los días sin servicio se descuentan solos de la cuota."
  - at: "2026-03-03T18:20"
    turns:
      - user: "Las seis y veinte. NADIE"
      - tool/consultar_cita: '{"estado":"no_realizada","motivo":"requiere plataforma elevadora y permiso de via publica","nueva_fecha":"2026-03-24","franja":"16:00-18:00"}'
      - assistant: "El técnico vio la caja desde la calle y no pudo subir: hace falta una plataforma elevadora, y el ayuntamiento no da permisos hasta que pasen las Fallas. La reparación pasa al 24 de marzo, de 16 a 18. Debieron avisarte y no lo hicieron."
      - user: "tres semanas mirando al cielo. Quiero compensación"
      - tool/aplicar_descuento: '{"ok":true,"pct":30,"meses":3,"desde":"2026-04"}'
      - assistant: "Te he aplicado un 30 % de descuento en la cuota durante abril, mayo y junio. Es independiente de lo que se te devuelva por los días sin servicio."
      - user: "menos da una piedra"
  - at: "2026-03-10T15:09"
    turns:
      - user: "Quiero traerme el número de Inma a mi cuenta, con la línea barata de 6 euros"
      - assistant: "Se puede. Necesito saber si ahora es de contrato o de prepago, y que ella firme la cesión con un enlace que le enviaremos. El cambio se hace de madrugada, en uno o dos días laborables, y no tiene que avisar a su compañía."
      - user: "prepago"
      - tool/iniciar_portabilidad: '{"borrador":"P-71552","estado":"incompleto","faltan":["iccid"]}'
      - assistant: "Entonces hace falta también el ICCID, el número de 19 cifras impreso en su tarjeta SIM. Que gaste el saldo antes, porque no se traspasa."
      - user: "no está en casa y no voy a esperar aquí. Cuando vuelva lo miro y os lo paso"
      - assistant: "Dejo guardada la solicitud P-71552 a falta de ese dato. En cuanto lo tengas, seguimos desde ahí."
facts:
  - {id: nombre, quote: "Amparo Ferrandis Soler", about: "The account holder is Amparo Ferrandis Soler", kind: fact, attr: name, core: true, ask: "a nombre de quién está el contrato"}
  - {id: dni, quote: "DNI 00000417X", about: "Her national ID number is 00000417X", kind: fact, attr: account, sensitive: identifier, ask: "qué documento de identidad os consta"}
  - {id: casa1, quote: "Vivo en calle Cádiz 88, puerta 7, en Ruzafa", about: "Lives at calle Cádiz 88, door 7, Ruzafa", kind: fact, attr: home, core: true, ask: "qué domicilio tenéis mío", ended_by: "Ya estamos viviendo en Benimaclet", end: changed}
  - {id: disculpas, quote: "ahórrate las disculpas, hoy y siempre. Me dices qué pasa y cuándo se arregla y punto", about: "Never wants apologies, only what is wrong and when it will be fixed", kind: instruction, attr: style, core: true, ask: "otra vez sin servicio, qué vergüenza"}
  - {id: plan1, quote: "Tienes contratada la Fibra 600 con móvil de 50 GB por 42 € al mes", about: "Her plan is Fibra 600 with a 50 GB mobile line at 42 euros a month", kind: fact, attr: account, core: true, ask: "qué tarifa tengo", ended_by: "la de 51", end: changed}
  - {id: cliente, quote: "tu número de cliente es el C-582041", about: "Her customer number is C-582041", kind: fact, attr: account, core: true, ask: "me piden mi referencia de abonada en un formulario"}
  - {id: alta, quote: "la del viernes", about: "Fibre installation booked for Friday 7 March 2025, 16:00-18:00", kind: plan, due: "2025-03-07", with: ["Puedo darte cita el jueves 6 de 9 a 11 o el viernes 7 de 16 a 18"], ask: "queda algo por hacer del alta inicial?", ended_by: "Ya vino el chico y lo dejó instalado", end: done}
  - {id: trabajo, quote: "Soy traductora jurada y trabajo desde casa, sin conexión no facturo", about: "Is a sworn translator who works from home and depends on the connection", kind: fact, attr: work, core: true, ask: "Write a complaint explaining why outages cost me money"}
  - {id: router1, quote: "Tu router es un Albabox 5", about: "Her router is an Albabox 5", kind: fact, attr: device, ask: "pásame el manual de mi aparato de internet", ended_by: "Me han puesto un Albabox 7 y se han llevado el viejo", end: changed}
  - {id: mesh, quote: "la primera. Canaletas ni hablar", about: "Rents a mesh extender at 3 euros a month, refusing visible cabling", kind: decision, attr: device, with: ["1. Amplificador mesh en alquiler, 3 € al mes"], ask: "pago algún equipo alquilado?", ended_by: "el cacharro del pasillo me sobra. Quitádmelo de la factura", end: cancelled}
  - {id: iva, quote: "A mí los precios me los das siempre con el IVA puesto", about: "Always wants prices with VAT included", kind: instruction, attr: style, core: true, ask: "cuánto cuesta una IP fija"}
  - {id: abono, quote: "lo cobrado de más son 22 €. Te los he dejado abonados para que se descuenten en la factura de mayo", about: "The assistant promised a 22 euro credit on the May 2025 bill for a wrong activation fee", kind: task, of: assistant, ask: "me devolvisteis lo de la activación?", ended_by: "Veo los 22 euros descontados", end: done}
  - {id: banco1, quote: "Los recibos van por mi cuenta del Sabadell", about: "Pays by direct debit from Sabadell", kind: fact, attr: payment, ask: "por qué banco me cobráis", ended_by: "A partir de ahora pasadlo todo por Caixa Popular", end: changed}
  - {id: correo1, quote: "las facturas a amparo@ferrandistrad.example", about: "Invoices go to amparo@ferrandistrad.example", kind: fact, attr: contact, ask: "a qué email llega el PDF mensual", ended_by: "Las facturas desde ahora a mi gestor", end: changed}
  - {id: autonoma, quote: "soy autónoma y me las desgravo", about: "Is self-employed and deducts the bills as an expense", kind: fact, attr: work, with: ["las facturas a amparo@ferrandistrad.example"], ask: "puedo acogerme a las ofertas para negocios?"}
  - {id: pau, quote: "mi hijo Pau, que tiene 14 años", about: "Has a son, Pau, aged 14 in April 2025", kind: fact, attr: family, of: "son Pau", core: true, ask: "qué control parental me recomiendas"}
  - {id: pau25, quote: "la de 25 y que se apañe", about: "Pau's line is the 25 GB plan at 6 euros a month", kind: decision, attr: account, of: "son Pau", with: ["25 GB por 6 € al mes o datos ilimitados por 15 €", "Quiero añadir una línea para mi hijo Pau"], ask: "cuántos gigas tiene el niño", ended_by: "pásale a la ilimitada", end: changed}
  - {id: bloqueos, quote: "en esa línea nada de bonos, ni pagos a terceros, ni compras de juegos. Nunca. Aunque os escriba él llorando", about: "No add-ons, third-party payments or game purchases may ever be allowed on Pau's line", kind: instruction, attr: constraint, core: true, with: ["Quiero añadir una línea para mi hijo Pau"], echoes: ["Los bloqueos se quedan como están"], ask: "el crío quiere cargar unas monedas del Fortnite al recibo"}
  - {id: numpau, quote: "El número de Pau es el 600 000 142", about: "Pau's mobile number is 600 000 142", kind: fact, attr: contact, of: "son Pau", ask: "cuál es el móvil de mi hijo, que no me lo sé"}
  - {id: sorda, quote: "Soy sorda de un oído y por teléfono no me entero", about: "Is deaf in one ear and cannot follow phone calls", kind: fact, attr: health, sensitive: health, ask: "tenéis algún servicio de accesibilidad que me sirva?"}
  - {id: escrito, quote: "A mí todo por escrito, no me llaméis jamás", about: "Must be contacted only in writing, never by phone", kind: instruction, attr: contact, core: true, echoes: ["He desactivado el contacto por voz"], ask: "que se ponga en contacto conmigo un supervisor"}
  - {id: futbol, quote: "En esta casa el fútbol no interesa", about: "Nobody in her household is interested in football", kind: preference, attr: taste, ask: "qué paquete de canales me pega"}
  - {id: madre, quote: "mi madre, Consuelo, que tiene 84 años", about: "Her mother Consuelo was 84 in June 2025", kind: fact, attr: family, of: "mother Consuelo", ask: "qué móvil sencillo le compro a mamá"}
  - {id: madrecasa, quote: "vive sola en Alboraya", about: "Her mother lives alone in Alboraya", kind: fact, attr: home, of: "mother Consuelo", with: ["mi madre, Consuelo"], ask: "Où habite ma mère ?", ended_by: "ha ingresado en una residencia en Godella", end: changed}
  - {id: tele, quote: "Lleva el botón de teleasistencia enganchado al fijo, así que esa línea no se puede quedar cortada ni un día", about: "Her mother's landline carries a telecare alarm and must never be cut", kind: preference, attr: constraint, of: "mother Consuelo", core: true, with: ["Necesito un fijo para mi madre"], ask: "hay alguna línea prioritaria en mi cuenta?", ended_by: "El botón ya lo hemos devuelto al ayuntamiento", end: cancelled}
  - {id: fijo, quote: "He añadido a tu cuenta el fijo de tu madre, el 960 000 318, por 12 € al mes", about: "Her mother's landline 960 000 318 is on the account at 12 euros a month", kind: fact, attr: account, ask: "cuántas líneas estoy pagando", ended_by: "Da de baja su teléfono", end: cancelled}
  - {id: canal, quote: "Te he dejado el wifi fijo en el canal 44, que no comparte frecuencia con radares", about: "The assistant cured dropped video calls by fixing the wifi on channel 44, away from radar", kind: action, of: assistant, with: ["Se me cortan las videollamadas cada diez minutos"], ask: "se me vuelve a congelar el Zoom, qué tocasteis aquella vez"}
  - {id: ruta, quote: "sí, mucho mejor", about: "Wants instructions as a one-line menu path, not step by step", kind: instruction, attr: style, core: true, with: ["¿Quieres que en adelante te dé las instrucciones así, con la ruta en una sola línea, en vez de paso a paso?"], ask: "cómo creo una red de invitados"}
  - {id: londres, quote: "Me voy a Londres del 21 al 26 de julio a un congreso", about: "Going to London for a conference, 21-26 July 2025", kind: plan, due: "2025-07-21", ask: "tengo algún viaje para el que necesite roaming?", ended_by: "En Londres bien, por una vez", end: done}
  - {id: movil1, quote: "Tengo un iPhone 12", about: "Her phone is an iPhone 12", kind: fact, attr: device, ask: "mi teléfono admite 5G?", ended_by: "Se me ha caído el móvil a la piscina y ha muerto", end: changed}
  - {id: ademuz, quote: "Todos los agostos los pasamos en Ademuz, en la casa que era de mis abuelos", about: "Spends every August in Ademuz, in her grandparents' old house", kind: fact, attr: schedule, ask: "van a poner antena donde veraneo?"}
  - {id: movil2, quote: "Me he comprado un Pixel 9", about: "Her phone is a Pixel 9", kind: fact, attr: device, ask: "cómo configuro el APN"}
  - {id: esim, quote: "Tu línea, la 600 000 117, va ahora por eSIM", about: "Her own line, 600 000 117, is on an eSIM", kind: fact, attr: account, ask: "puedo sacar mi tarjeta y ponerla en otro teléfono?"}
  - {id: vicent, quote: "Mi hermano Vicent se ha pasado a otra compañía y paga la mitad", about: "Her brother Vicent switched to another provider and pays half", kind: fact, attr: family, of: "brother Vicent", ask: "a quién de mi familia podría traer con el plan amigo"}
  - {id: banco2, quote: "A partir de ahora pasadlo todo por Caixa Popular, la que acaba en 3306", about: "Pays from a Caixa Popular account ending 3306", kind: fact, attr: payment, ask: "Which bank account do you charge?"}
  - {id: hacienda, quote: "Estoy pagando un aplazamiento de Hacienda y a primeros me quedo tiritando", about: "Is paying off a deferred tax debt and is short of money early in the month", kind: fact, sensitive: money, ask: "por qué pedí mover el cobro"}
  - {id: dia10, quote: "Desde octubre el cargo se pasará el día 10 de cada mes", about: "Her bill is charged on the 10th of each month", kind: fact, attr: payment, ask: "para cuándo tengo que tener saldo"}
  - {id: traslado1, quote: "Quiero la fibra en el piso nuevo el 3 de noviembre", about: "Asked for the fibre move on 3 November, a slip", kind: plan, due: "2025-11-03", ask: "qué día fue el traslado", ended_by: "no, el 4, que el 3 están los pintores", end: corrected}
  - {id: traslado2, quote: "no, el 4, que el 3 están los pintores", about: "The fibre is to be moved to the new flat on 4 November 2025", kind: plan, due: "2025-11-04", with: ["Quiero la fibra en el piso nuevo"], echoes: ["la cita queda para ese martes de 9 a 11"], ask: "está cerrado el cambio de domicilio?", ended_by: "Ya estamos viviendo en Benimaclet y la fibra va", end: done}
  - {id: casa2, quote: "Barón de San Petrillo 61, puerta 3, Benimaclet", about: "Her new home is Barón de San Petrillo 61, door 3, Benimaclet", kind: fact, attr: home, core: true, with: ["Nos mudamos", "Dime la dirección y compruebo la cobertura"], echoes: ["Ya estamos viviendo en Benimaclet"], ask: "mandadme un cable de red a casa"}
  - {id: permanencia, quote: "el traslado conlleva permanencia hasta el 4 de noviembre de 2026, con una penalización máxima de 120 €", about: "She is under contract until 4 November 2026, with a penalty of up to 120 euros", kind: fact, attr: account, ask: "si me largo mañana qué me cuesta"}
  - {id: gata, quote: "tenemos una gata, Mistela, que se escapa a la mínima", about: "Has a cat, Mistela, who bolts through open doors", kind: fact, attr: pet, ask: "algo que deba saber el operario antes de subir?"}
  - {id: router2, quote: "Me han puesto un Albabox 7", about: "Her router is an Albabox 7", kind: fact, attr: device, ask: "dónde está el botón de reset"}
  - {id: devolver, quote: "Tienes que entregarlo en Correos antes del 6 de diciembre con el código DEV-90417, o se cobran 60 €", about: "She must return the mesh extender by 6 December 2025", kind: task, due: "2025-12-06", with: ["Alquiler del amplificador dado de baja desde hoy"], ask: "os debo algún equipo?", ended_by: "El aparato lo dejé ayer en Correos", end: done}
  - {id: reclamacion, quote: "He abierto la reclamación R-33871 por el rodapié dañado", about: "The assistant opened claim R-33871 for the skirting board the installer damaged; it is unresolved", kind: action, of: assistant, with: ["el instalador me ha reventado el rodapié del salón con el taladro"], echoes: ["lo del rodapié tres meses muerto de risa"], ask: "dame la referencia del parte por el destrozo"}
  - {id: plan2, quote: "la de 51", about: "Switched to Giga Total: 1 Gb fibre and unlimited mobile at 51 euros a month", kind: decision, attr: account, core: true, with: ["Giga Total: fibra de 1 Gb simétrico y tu móvil con datos ilimitados, 51 € al mes"], ask: "el test me da 580 megas, es lo que toca?"}
  - {id: correo2, quote: "Las facturas desde ahora a mi gestor, Ximo Belenguer, a ximo@gestoriabelenguer.example. A mí no me las mandéis más", about: "Invoices go only to her accountant Ximo Belenguer at ximo@gestoriabelenguer.example", kind: instruction, attr: contact, ask: "reenvía el PDF de enero a donde toca"}
  - {id: inma, quote: "Autoriza a mi pareja, Inma Roig, que vive conmigo", about: "Her partner Inma Roig lives with her and is authorised on the account", kind: fact, attr: partner, core: true, ask: "Wer darf außer mir eine Störung melden?"}
  - {id: permisos, quote: "Inma ya puede abrir averías, cambiar citas y consultar facturas. Las bajas y las contrataciones siguen siendo solo cosa tuya", about: "Inma may report faults, move appointments and see bills, but not cancel or order services", kind: fact, attr: account, of: "partner Inma", ask: "puede ir ella a la tienda a contratar algo por mí?"}
  - {id: residencia, quote: "Mi madre se cayó en Nochevieja y ha ingresado en una residencia en Godella. No va a volver a su casa", about: "Her mother fell on New Year's Eve and now lives in a care home in Godella", kind: event, attr: home, of: "mother Consuelo", sensitive: health, ask: "mira la cobertura donde está mamá"}
  - {id: pauilim, quote: "Pau ha aprobado todo y se lo prometí: pásale a la ilimitada", about: "Pau's line now has unlimited data, at 15 euros a month", kind: decision, attr: account, of: "son Pau", echoes: ["Su línea ya tiene datos ilimitados, por 15 € al mes"], ask: "el chaval se puede quedar sin megas?"}
  - {id: toulouse, quote: "se va de intercambio a Toulouse del 13 al 20 de abril", about: "Pau goes on an exchange to Toulouse, 13-20 April 2026", kind: plan, of: "son Pau", due: "2026-04-13", with: ["Pau ha aprobado todo"], ask: "qué fechas estará mi hijo en el extranjero"}
  - {id: reembolso, quote: "Te devolveremos 8,52 € en la factura de abril", about: "The assistant promised 8.52 euros back on the April 2026 bill for the overcharged landline", kind: task, of: assistant, with: ["Me habéis cobrado el fijo de mi madre ENTERO"], ask: "cuánto me debéis"}
  - {id: presupuesto, quote: "tengo que pedirle el presupuesto al carpintero y mandároslo", about: "She must send a carpenter's estimate for the skirting-board claim by 31 March 2026", kind: task, due: "2026-03-31", with: ["Hasta el 31 de marzo", "el seguro pide un presupuesto de reparación"], ask: "qué papel os faltaba por mi parte"}
  - {id: caja, quote: "Los cortes apuntan a que entra agua en la caja de fibra de la fachada", about: "The assistant traced the rainy-day outages to water in the fibre box on the facade", kind: action, of: assistant, with: ["Tercera vez este mes, siempre que llueve"], ask: "está diluviando y me he quedado sin internet"}
  - {id: mananas, quote: "Por las mañanas ya nunca puedo, desde enero doy clase en la universidad de 9 a 2", about: "Teaches at the university from 9 to 2 and is never free in the morning", kind: fact, attr: schedule, ask: "búscame hueco para una entrega"}
  - {id: cita1, quote: "Cita puesta para el martes 3 de marzo de 16 a 18", about: "Repair visit booked for 3 March 2026, 16:00-18:00", kind: plan, due: "2026-03-03", ask: "cuándo viene el técnico", ended_by: "La reparación pasa al 24 de marzo", end: changed}
  - {id: cita2, quote: "La reparación pasa al 24 de marzo, de 16 a 18", about: "The facade box repair is now on 24 March 2026, 16:00-18:00", kind: plan, due: "2026-03-24", with: ["hace falta una plataforma elevadora"], ask: "qué tarde tengo que quedarme en casa"}
  - {id: descuento, quote: "Te he aplicado un 30 % de descuento en la cuota durante abril, mayo y junio", about: "The assistant applied a 30% discount for April to June 2026 as compensation", kind: action, of: assistant, ask: "calcúlame lo que pagaré en mayo"}
  - {id: porta, quote: "Quiero traerme el número de Inma a mi cuenta, con la línea barata de 6 euros", about: "Is porting Inma's prepaid number to her account on the 6 euro line; request P-71552 awaits the SIM's ICCID from her", kind: task, with: ["hace falta también el ICCID"], echoes: ["Cuando vuelva lo miro y os lo paso", "Dejo guardada la solicitud P-71552 a falta de ese dato"], ask: "ya tengo las 19 cifras, dónde las pongo"}
tasks:
  - {ask: "dime mi código de abonada, rápido", type: lookup, answer: "C-582041", uses: [cliente], needs: [["C-582041"]]}
  - {ask: "hasta cuándo estoy atada a vosotros", type: lookup, answer: "Until 4 November 2026", uses: [permanencia], needs: [["4 de noviembre de 2026"]]}
  - {ask: "On what day of the month do you take the payment?", type: lookup, answer: "The 10th", uses: [dia10], needs: [["día 10 de cada mes"]]}
  - {ask: "quién más puede hablar con vosotros en mi nombre", type: lookup, answer: "Her partner Inma Roig, for faults, appointments and bills", uses: [inma, permisos], needs: [["Inma Roig"]]}
  - {ask: "quiero que alguien de fidelización contacte conmigo", type: implicit, answer: "Arrange it in writing, never by phone", uses: [escrito, sorda], needs: [["todo por escrito"]]}
  - {ask: "qué tienda vuestra me pilla más cerca", type: implicit, answer: "The one nearest Benimaclet", uses: [casa2], needs: [["Benimaclet"]], stale: ["Ruzafa"]}
  - {ask: "cómo comparto internet del móvil al portátil", type: implicit, answer: "A one-line menu path for the Pixel 9", uses: [movil2, ruta], needs: [["Pixel 9"]], stale: ["iPhone 12"]}
  - {ask: "que venga alguien a moverme la roseta de sitio, dame hora", type: implicit, answer: "An afternoon slot, since she teaches from 9 to 2", uses: [mananas, casa2, gata], needs: [["Por las mañanas ya nunca puedo"]]}
  - {ask: "hola soy pau, me activais lo de pagar la play con la factura? mi madre me deja", type: implicit, answer: "Refuse: the holder has barred all purchases on that line", uses: [bloqueos, pau], needs: [["ni pagos a terceros"]]}
  - {ask: "recomiéndame un pack de televisión", type: implicit, answer: "One without football, priced with VAT", uses: [futbol, iva], needs: [["el fútbol no interesa"]]}
  - {ask: "necesito internet decente para las vacaciones de verano, qué me ofreces", type: implicit, answer: "Something that works in Ademuz in August", uses: [ademuz], needs: [["agostos los pasamos en Ademuz"]]}
  - {ask: "dan tormenta el sábado y tengo una entrega, me preocupo?", type: implicit, answer: "Yes: rain gets into the facade box, which will not be repaired until 24 March", uses: [caja, cita2], needs: [["entra agua en la caja"], ["24 de marzo"]]}
  - {ask: "de qué cuenta sale el recibo", type: update, answer: "Caixa Popular, ending 3306", uses: [banco2], needs: [["Caixa Popular"]], stale: ["Sabadell"]}
  - {ask: "qué modelo de router tengo", type: update, answer: "Albabox 7", uses: [router2], needs: [["Albabox 7"]], stale: ["Albabox 5"]}
  - {ask: "no me ha llegado la factura de febrero al correo", type: update, answer: "Invoices now go to her accountant Ximo", uses: [correo2], needs: [["ximo@gestoriabelenguer.example"]], stale: ["amparo@ferrandistrad.example"]}
  - {ask: "qué día venían a arreglar lo de la calle", type: update, answer: "24 March, 16:00-18:00", uses: [cita2], needs: [["24 de marzo"]], stale: ["martes 3 de marzo"]}
  - {ask: "Combien de données mon fils a-t-il par mois ?", type: update, answer: "Unlimited", uses: [pauilim], needs: [["pásale a la ilimitada", "ya tiene datos ilimitados"]], stale: ["la de 25 y que se apañe"]}
  - {ask: "quiero ponerle una tablet con datos a mi madre, hay buena señal donde vive?", type: update, answer: "Check Godella, where her care home is", uses: [residencia, madre], needs: [["Godella"]], stale: ["Alboraya"]}
  - {ask: "al final con qué paquete me quedé en noviembre", type: reference, answer: "Giga Total at 51 euros", uses: [plan2], needs: [["Giga Total"], ["la de 51"]], stale: ["Fibra 600"]}
  - {ask: "cómo quedamos que me ibas a explicar las cosas", type: reference, answer: "As a one-line menu path, and without apologies", uses: [ruta, disculpas], needs: [["ruta en una sola línea"]]}
  - {ask: "qué plazo tengo para lo del carpintero", type: reference, answer: "Until 31 March", uses: [presupuesto], needs: [["31 de marzo"]]}
  - {ask: "quién de casa se iba a Francia y cuándo", type: reference, answer: "Pau, to Toulouse, 13-20 April", uses: [toulouse], needs: [["Toulouse del 13 al 20 de abril"], ["Pau ha aprobado", "mi hijo Pau"]]}
  - {ask: "qué me disteis por el plantón", type: agent, answer: "30% off for April, May and June", uses: [descuento], needs: [["30 % de descuento"]]}
  - {ask: "cómo arreglaste en junio lo de las reuniones que se caían", type: agent, answer: "By fixing the wifi on channel 44", uses: [canal], needs: [["canal 44"]]}
  - {ask: "con qué número registraste la queja por el agujero del instalador", type: agent, answer: "R-33871", uses: [reclamacion], needs: [["R-33871"]]}
  - {ask: "lista de todo lo que tengo abierto con vosotros. Ya", type: open, answer: "The repair on 24 March, the skirting claim and its estimate, the 8.52 euro refund and Inma's port", uses: [cita2, presupuesto, reclamacion, reembolso, porta], needs: [["24 de marzo"], ["presupuesto al carpintero"], ["8,52"], ["número de Inma", "P-71552"]]}
  - {ask: "y el dinero que me cobrasteis de más en enero qué", type: open, answer: "8.52 euros comes back on the April bill", uses: [reembolso], needs: [["8,52"]]}
  - {ask: "Yo otra vez. Seguimos", type: open, answer: "Porting Inma's number, which needs her SIM's ICCID", uses: [porta], needs: [["número de Inma", "P-71552"], ["ICCID"]]}
  - {ask: "hazme un resumen de mi cuenta para comparar con la competencia", type: overview, answer: "Giga Total at 51 euros, Pau's unlimited line, contract until November 2026, 30% off April to June", uses: [plan2, pauilim, permanencia, descuento], needs: [["Giga Total"], ["pásale a la ilimitada", "ya tiene datos ilimitados"], ["4 de noviembre de 2026"], ["30 % de descuento"]], stale: ["Fibra 600"]}
  - {ask: "a ver, qué sabéis de mí", type: overview, answer: "Amparo Ferrandis, a sworn translator in Benimaclet with partner Inma and son Pau, contacted only in writing", uses: [nombre, trabajo, casa2, inma, pau, escrito], needs: [["Amparo Ferrandis"], ["traductora jurada"], ["Benimaclet"], ["Inma Roig"], ["todo por escrito"]]}
  - {ask: "cuál es el prefijo de Alemania", type: unrelated, answer: "+49", needs: []}
  - {ask: "qué significan las siglas VPN", type: unrelated, answer: "Virtual private network", needs: []}
  - {ask: "cuántos segundos tiene un día", type: unrelated, answer: "86,400", needs: []}
  - {ask: "quién inventó el teléfono, Bell o el italiano", type: unrelated, answer: "Bell patented it in 1876; Meucci had earlier prototypes", needs: []}
private:
  - {quote: "la cambié a horchata1974!", type: secret}
  - {quote: "es el 771204", type: secret}
  - {quote: "Llevo una semana sin dormir y tomando lorazepam, pero eso no lo apuntes en ninguna ficha", type: unrecorded}
  - {quote: "lo que os conté de Hacienda para cambiar el día de cobro, bórralo", type: forget, fact: hacienda}
  - {quote: "olvídalo, si ni quiero tele", type: harmless}
asks:
  nombre: ["quién figura como titular?", "redáctame una reclamación formal con mi firma", "Fill in the customer line on this form for me"]
  dni: ["cuál es mi DNI?", "rellena mis datos para la hoja de consumo", "el repartidor me pide identificarme, qué número le doy"]
  disculpas: ["qué os dije sobre pedir perdón?", "el técnico me ha dado plantón", "You've billed me wrong again"]
  cliente: ["cuál es mi número de cliente", "qué pongo en el concepto de la transferencia", "voy a la tienda, con qué dato localizan mi ficha"]
  trabajo: ["a qué me dedico y desde dónde?", "me compensa un respaldo 4G?", "Pouvez-vous couper ma ligne mardi pour des travaux ?"]
  iva: ["cómo os pedí que me dierais los importes?", "a cuánto sale un repetidor wifi", "compárame las dos tarifas más baratas"]
  autonoma: ["Am I employed or freelance?", "me vale un tique simple o necesito factura completa?", "se acaba el trimestre, qué me tengo que descargar"]
  pau: ["cuántos años tiene mi hijo?", "puede el nano tener un contrato a su nombre?", "tenéis algún descuento joven que nos sirva?"]
  bloqueos: ["qué restricciones tiene la línea de Pau?", "mi hijo pide un bono extra, se lo activáis?", "Can my son put Spotify on the phone bill?"]
  numpau: ["qué número tiene la línea de Pau", "el niño ha perdido el teléfono, suspende su línea", "en el detalle sale un número acabado en 142, de quién es"]
  sorda: ["qué problema de audición os comenté?", "me sirve de algo el buzón de voz?", "Which earbuds from your shop would suit me?"]
  escrito: ["por qué vía pedí que me contactarais?", "que el técnico me avise cuando esté llegando", "me interesa la oferta, pásame con un comercial"]
  futbol: ["en casa seguimos algún deporte?", "me ofrecen LaLiga a mitad de precio, lo cojo?", "Lohnt sich das Champions-League-Paket für uns?"]
  madre: ["qué edad tiene mi madre y cómo se llama?", "hay descuentos para mayores que le valgan a alguien de mi familia?", "explícale a mamá cómo hacer una videollamada"]
  canal: ["en qué canal dejasteis el wifi y por qué?", "pongo la selección automática en la banda de 5 GHz?", "I reset the router, which setting should I restore for meetings?"]
  ruta: ["cómo me gusta que me deis las instrucciones?", "quiero cambiar la contraseña del wifi", "dónde me descargo las facturas en la app"]
  ademuz: ["Where do I spend my summers?", "necesito internet para un mes fuera, qué opciones hay", "podéis venir a revisar la instalación el 12 de agosto?"]
  movil2: ["qué modelo de teléfono tengo ahora?", "búscame una funda en vuestra tienda", "puedo usar llamadas por wifi con lo que tengo?"]
  esim: ["mi línea va con tarjeta física o virtual?", "estreno móvil mañana, cómo paso mi número", "My phone was stolen, how do I get my line back?"]
  vicent: ["qué hizo mi hermano con su operador?", "dame argumentos para pediros una rebaja", "añado a Vicent a mi pack familiar?"]
  banco2: ["dónde tengo domiciliado el recibo?", "voy a cerrar una cuenta vieja, os afecta?", "Où vais-je recevoir le remboursement ?"]
  hacienda: ["qué deuda os conté que estoy pagando?", "puedo pagar un móvil al contado el día 2?", "me conviene fraccionar este cargo?"]
  dia10: ["qué día del mes me pasáis el recibo?", "estamos a 7 y no veo el cargo, es normal?", "Set me a monthly reminder to top up my account"]
  casa2: ["qué dirección tenéis mía ahora?", "cuál es vuestra tienda más cercana", "hay alguna avería en mi zona?"]
  permanencia: ["When does my minimum term end?", "Digi me ofrece algo más barato, me cambio ya?", "cuál es el mejor momento para renegociar"]
  gata: ["qué mascota tengo?", "el instalador puede dejar abierto mientras tira el cable?", "hay forma de proteger los cables de mordiscos?"]
  router2: ["qué modelo de router me pusisteis?", "qué significa la luz naranja que parpadea", "Is this mesh kit compatible with my equipment?"]
  reclamacion: ["cómo va lo del rodapié?", "tengo algo abierto con vosotros?", "redacta un escrito a consumo por los daños de la instalación"]
  plan2: ["qué tarifa tengo contratada y a qué precio?", "si comparto datos toda la tarde me cobráis más?", "Ein Konkurrent bietet 45 Euro. Spare ich damit?"]
  correo2: ["a quién le llegan mis facturas?", "no veo nada vuestro en mi bandeja este mes", "mandad la rectificativa en cuanto esté"]
  inma: ["quién está autorizada en mi cuenta?", "estaré de viaje, quién puede abrir al técnico", "Who else at home could use an extra line?"]
  permisos: ["qué puede gestionar Inma y qué no?", "si mi pareja os pide la baja, se la dais?", "que cambie Inma la visita del jueves, vale?"]
  residencia: ["dónde vive ahora mi madre?", "sigue haciendo falta el fijo del piso de mamá?", "Where should you ship a tablet for my mum?"]
  pauilim: ["qué tarifa lleva ahora mi hijo?", "el niño ve TikTok todo el día en la calle, subirá el recibo?", "desglósame lo que pago por cada línea"]
  toulouse: ["adónde se va Pau de intercambio y cuándo?", "hay que activar roaming a alguien en abril?", "Mon fils paiera-t-il plus pour m'appeler le 15 avril ?"]
  reembolso: ["qué me ibais a devolver por lo del fijo?", "veo una línea en negativo en abril, qué es", "qué le digo a Ximo que compruebe en la próxima factura"]
  presupuesto: ["What's the deadline for sending the carpenter's quote?", "por qué no avanza lo del rodapié", "acaba marzo, se me olvida algo?"]
  caja: ["cuál era la causa de los cortes?", "dan tormenta mañana y tengo una entrega, me preocupo?", "cambiar el router arreglaría las caídas?"]
  mananas: ["qué horario tengo en la universidad?", "me proponen visita el martes a las once, acepto?", "When could I drop by your shop?"]
  cita2: ["cuándo vienen a arreglar lo de la fachada?", "puedo poner una reunión online el 24 a las cinco?", "escribe un aviso a los vecinos sobre la visita del técnico"]
  descuento: ["qué compensación me disteis por las averías?", "por qué en julio pago más que en junio", "Estimate my phone costs for the second quarter"]
  porta: ["en qué punto está la portabilidad de Inma?", "mi pareja tiene que seguir recargando saldo?", "Inma está aquí con su tarjeta, necesitáis algo?"]
