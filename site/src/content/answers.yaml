# Lo que responde el chat, además de faq.yaml y safeguards.yaml.
#
# Para añadir una pregunta basta con «question» y «answer». El chat la reconoce por sus palabras y
# por las de «keywords», si las escribes. Las que llevan «topic» las reconoce mucho mejor, porque ha
# aprendido cientos de formas de preguntar por ese tema; pide que le enseñen las nuevas. Puedes
# retocar cualquier pregunta, pero si pasa a tratar de otra cosa, borra su «topic».
#
# A quien pregunta con otras palabras, el chat le quita el «Sí» o el «No» inicial y le añade el aviso
# de chat.yaml. «service: true» evita el aviso: es solo para lo que no habla de comida ni de salud.

questions:
  - question: ¿Cuánta proteína necesito?
    topic: proteina
    answer: La referencia europea para adultos es de 0,83 g por kilo de peso al día. Quien entrena fuerza o está perdiendo peso suele tomar más. El reparto que recomendamos no pasa de 2,2 g por kilo.
  - question: ¿Qué alimentos tienen proteína vegetal?
    topic: proteina-vegetal
    answer: Las legumbres, el tofu, la soja texturizada, los frutos secos y las semillas. Con legumbres y cereales a lo largo del día tienes todos los aminoácidos; no hace falta juntarlos en el mismo plato.
  - question: ¿Qué es la TMB o metabolismo basal?
    topic: metabolismo
    answer: 'Es la energía que gasta tu cuerpo en reposo. La estimamos con la fórmula de Mifflin-St Jeor, a partir de tu peso, talla, edad y sexo. Es un punto de partida: en algunas personas se desvía más de un 10 %.'
  - question: ¿Cuántas calorías necesito al día?
    topic: calorias
    answer: Depende de tu cuerpo y de cuánto te mueves. Multiplicamos tu metabolismo basal por tu nivel de actividad y lo ajustamos a tu objetivo. Comer muy por debajo de esa cifra no es seguro. Después lo afinamos con la evolución de tu peso.
  - question: ¿Qué es un déficit calórico?
    topic: deficit
    answer: Es comer menos energía de la que gastas. El nuestro es de 275, 550 u 825 kcal al día, según el ritmo que elijas, y nunca más de una cuarta parte de tu gasto.
  - question: ¿Qué son los macros?
    topic: macros
    answer: Los macronutrientes son las proteínas, los carbohidratos y las grasas. Los dos primeros aportan 4 kcal por gramo y la grasa, 9. Puedes elegir su reparto o usar el recomendado.
  - question: ¿Qué es el IMC?
    topic: imc
    answer: El índice de masa corporal es tu peso en kilos dividido entre el cuadrado de tu altura en metros. De 18,5 a 25 se considera peso normal. Es orientativo, porque no distingue músculo de grasa.
  - question: ¿El pan engorda?
    topic: pan
    answer: Ningún alimento engorda por sí solo; cuenta el conjunto. El pan cabe en casi cualquier plan, mejor integral. Una ración habitual son de 40 a 60 g.
  - question: ¿Engordan los carbohidratos por la noche?
    topic: hidratos-de-noche
    answer: Importa mucho más el total del día que la hora. Puedes cenar arroz, patata o pasta si entran en tu plan.
  - question: ¿Cuántas comidas hay que hacer al día?
    topic: comidas-al-dia
    answer: No hay un número mágico, mientras comas lo que necesitas cada día. El plan reparte la misma energía entre las comidas que elijas, hasta cinco, y a las horas que quieras.
  - question: ¿Es obligatorio desayunar?
    topic: desayuno
    answer: No. Si por la mañana no tienes hambre, puedes repartir la energía entre las demás comidas. Si desayunas, fruta, pan integral y un lácteo son una buena base.
  - question: ¿Sirve el ayuno intermitente?
    topic: ayuno-intermitente
    answer: A igualdad de calorías, sus resultados se parecen a los de un horario normal. A algunas personas les resulta cómodo. Hablamos de horas, nunca de días sin comer. No es adecuado para menores, en el embarazo, con diabetes ni con antecedentes de trastornos alimentarios.
  - question: ¿Cuánta agua hay que beber?
    topic: agua
    answer: La referencia europea es de unos 2 litros al día para mujeres y 2,5 para hombres, contando la de los alimentos. Con calor o ejercicio hace falta más.
  - question: ¿Cuánta fruta conviene tomar?
    topic: fruta
    answer: 'La AESAN recomienda 2 o 3 raciones al día, a cualquier hora. Mejor entera: el zumo no cuenta como ración.'
  - question: ¿Cuánta verdura conviene tomar?
    topic: verdura
    answer: Al menos 3 raciones al día, de unos 150 a 200 g cada una. Valen crudas, cocinadas o congeladas.
  - question: ¿Cuántas veces por semana conviene comer legumbres?
    topic: legumbres
    answer: La AESAN recomienda al menos 4 raciones a la semana. Una ración son de 50 a 60 g en seco. Las de bote valen igual; basta con enjuagarlas.
  - question: ¿Cuánto pescado conviene comer?
    topic: pescado
    answer: Al menos 3 raciones a la semana, con preferencia por el azul, como la sardina, la caballa o el salmón. Valen el congelado y la conserva.
  - question: ¿Qué pescados tienen más mercurio?
    topic: mercurio
    answer: El pez espada o emperador, el atún rojo, el tiburón (cazón, marrajo) y el lucio. La AESAN aconseja evitarlos en el embarazo, la lactancia y antes de los 10 años.
  - question: ¿Cuánta carne se puede comer?
    topic: carne
    answer: La AESAN aconseja un máximo de 3 raciones a la semana, mejor de ave o conejo, y reducir al mínimo los embutidos.
  - question: ¿Cuántos huevos se pueden comer?
    topic: huevos
    answer: La orientación de la AESAN es de hasta 4 a la semana para la población general. Son una fuente de proteína buena y barata.
  - question: ¿Los frutos secos engordan?
    topic: frutos-secos
    answer: Son muy energéticos, pero sacian y tienen grasas saludables. Una ración es un puñado de 20 a 30 g, mejor sin sal y sin freír.
  - question: ¿Cuánto aceite de oliva puedo usar?
    topic: aceite
    answer: Es la grasa de elección, a diario. Una cucharada de 10 g aporta 90 kcal, así que merece la pena medirlo. En nuestras recetas va siempre contado.
  - question: ¿Son necesarios los lácteos?
    topic: lacteos
    answer: No son imprescindibles, aunque son una fuente cómoda de calcio. La AESAN sugiere como mucho 3 raciones al día, sin azúcar añadido.
  - question: ¿Qué grasas son saludables?
    topic: grasas
    answer: Las del aceite de oliva, los frutos secos, el aguacate y el pescado azul. Conviene moderar las saturadas, abundantes en embutidos, mantequilla y bollería.
  - question: ¿Cuánta fibra necesito?
    topic: fibra
    answer: Unos 25 g al día. Está en legumbres, verduras, fruta, frutos secos y cereales integrales. Auméntala poco a poco y bebe agua.
  - question: ¿Cuánta sal es demasiada?
    topic: sal
    answer: El límite recomendado es de 5 g al día. Buena parte viene del pan, los embutidos, el queso y los precocinados. Nuestras recetas cuentan también la que añades.
  - question: ¿Cuánto azúcar se puede tomar?
    topic: azucar
    answer: La OMS aconseja que los azúcares libres no lleguen al 10 % de la energía del día. Cuentan los de la miel y los zumos, pero no los de la fruta entera.
  - question: ¿Son mejores los edulcorantes?
    topic: edulcorantes
    answer: Apenas aportan calorías, pero no han demostrado ayudar a controlar el peso a largo plazo. Lo más útil es acostumbrarse poco a poco a menos dulzor.
  - question: ¿El zumo cuenta como fruta?
    topic: zumo
    answer: No. Al exprimir la fruta se pierde buena parte de la fibra y sacia mucho menos. Mejor la pieza entera.
  - question: ¿Puedo beber alcohol?
    topic: alcohol
    answer: 'Cuanto menos, mejor: no hay una cantidad beneficiosa. Aporta 7 kcal por gramo y el plan no lo incluye como bebida.'
  - question: ¿Cuánto café puedo tomar?
    topic: cafe
    answer: Para adultos sanos, la EFSA considera seguros hasta 400 mg de cafeína al día, unos cuatro cafés. Si te sienta mal, marca la intolerancia a la cafeína en tu plan.
  - question: ¿Dónde hay hierro?
    topic: hierro
    answer: En legumbres, mejillones, berberechos, carne y frutos secos. El de origen vegetal se absorbe mejor con vitamina C, como la del pimiento o la naranja.
  - question: ¿Dónde hay calcio?
    topic: calcio
    answer: En los lácteos, las sardinas con espina, las almendras, el tofu cuajado con calcio y las bebidas vegetales enriquecidas. Un adulto necesita unos 950 mg al día.
  - question: ¿Quién necesita vitamina B12?
    topic: b12
    answer: Todo el mundo, pero solo está de forma fiable en alimentos de origen animal o enriquecidos. Con dieta vegana hay que suplementarla; consulta la dosis con un profesional.
  - question: ¿Cómo consigo vitamina D?
    topic: vitamina-d
    answer: Sobre todo con el sol; también está en el pescado azul y el huevo. Es difícil cubrirla solo con comida. No tomes suplementos sin consultarlo.
  - question: ¿Dónde hay omega 3?
    topic: omega-3
    answer: En el pescado azul y, en su forma vegetal, en las nueces, el lino y la chía.
  - question: ¿Qué es la dieta mediterránea?
    topic: mediterranea
    answer: Verdura, fruta, legumbres, cereales integrales, pescado, frutos secos y aceite de oliva, con poca carne roja y pocos dulces. Es uno de los estilos que puedes elegir.
  - question: ¿Qué es la dieta cetogénica?
    topic: cetogenica
    answer: Una dieta con menos de 50 g de carbohidratos al día. Puedes elegirla, pero es muy restrictiva, y no la ofrecemos a menores, con bajo peso ni con ciertas condiciones de salud.
  - question: ¿Qué es la dieta baja en FODMAP?
    topic: fodmap
    answer: Limita ciertos carbohidratos que fermentan en el intestino. Es temporal, de 2 a 6 semanas, y conviene hacerla con un profesional que guíe la reintroducción.
  - question: ¿Qué es el índice glucémico?
    topic: indice-glucemico
    answer: Mide con qué rapidez sube la glucosa tras comer un alimento. Las legumbres y muchos cereales integrales lo tienen bajo. Puedes elegir un estilo de bajo índice glucémico.
  - question: ¿Funcionan las dietas detox?
    topic: detox
    answer: No hay pruebas de que depuren nada; de eso se ocupan el hígado y los riñones. Tampoco hay alimentos que quemen grasa por sí solos.
  - question: ¿Se puede perder grasa solo de la barriga?
    topic: barriga
    answer: No se puede elegir de dónde se pierde. Con un déficit moderado y actividad física, la cintura baja junto con el resto.
  - question: ¿Cómo gano masa muscular?
    topic: musculo
    answer: Con entrenamiento de fuerza, proteína suficiente, descanso y algo más de energía. Si eliges ganar peso, el plan añade de un 5 a un 15 % a tu gasto, según el ritmo.
  - question: ¿Qué como antes y después de entrenar?
    topic: entrenar
    answer: Antes, algo fácil de digerir, como fruta o una tostada. Después, una comida normal con proteína y carbohidratos. Lo que más cuenta es el total del día.
  - question: ¿Por qué mi peso cambia de un día a otro?
    topic: peso-diario
    answer: 'Casi todo es agua y digestión: la sal, los carbohidratos o el ciclo menstrual pueden moverlo un kilo o más. Por eso miramos la tendencia y no un día suelto.'
  - question: ¿Cada cuánto debo pesarme?
    topic: pesarse
    answer: Varias veces por semana, al levantarte y en las mismas condiciones, da una tendencia fiable. Si pesarte te angustia, no lo hagas y coméntalo con un profesional.
  - question: ¿Qué hago si me estanco?
    topic: estancarse
    answer: 'Dos o tres semanas sin cambios son normales. Sigue apuntando tu peso y tus comidas: la revisión semanal ajusta el objetivo, como mucho 150 kcal cada vez.'
  - question: ¿Qué es el efecto rebote?
    topic: rebote
    answer: Es recuperar el peso al dejar una dieta, algo frecuente tras las muy estrictas. Ayuda ir despacio, con comida que puedas mantener. Nadie puede garantizar que no ocurra.
  - question: ¿Qué hago si tengo hambre entre horas?
    topic: hambre
    answer: Prueba a repartir el día en más comidas y a dar sitio a verdura, legumbres y proteína. Si el hambre es constante, puede que el déficit sea demasiado para ti.
  - question: ¿Y si como fuera o me salto el plan?
    topic: comer-fuera
    answer: Una comida distinta no estropea la semana, y no hay que compensarla. Anótala en Hoy, aunque sea un menú del día, y sigue con la siguiente.
  - question: ¿Los alimentos se pesan en crudo o cocinados?
    topic: crudo-o-cocinado
    answer: En crudo y ya limpios. El arroz, la pasta y las legumbres secas, en seco; las conservas, escurridas. Cada receta lo indica.
  - question: ¿Cuánto duran las sobras en la nevera?
    topic: sobras
    answer: Hasta tres días según el plato, y solo uno si lleva arroz, pescado o huevo. Enfríalas pronto, guárdalas tapadas y recaliéntalas bien. Si cocinas en días fijos, el plan te dice qué congelar y cuándo sacarlo.
  - question: ¿Cuánto dura la prueba gratis?
    topic: prueba
    service: true
    answer: Creas tu cuenta, verificas tu email y tienes $prueba con todo el planificador. No pedimos tarjeta, así que al terminar no se te cobra nada.
  - question: ¿Cuánto dura la garantía y cómo pido un reembolso?
    topic: reembolso
    service: true
    answer: La garantía cubre los primeros $garantia de tu primera suscripción de pago, y de cualquiera puedes desistir durante $desistimiento. Se pide desde tu cuenta, y te devolvemos todo lo pagado por el mismo medio de pago.
  - question: ¿Puedo borrar o descargar mis datos?
    topic: mis-datos
    service: true
    answer: Sí. Puedes borrarlos o descargarlos desde tu cuenta y cuando quieras, aunque haya terminado tu prueba.
  - question: ¿Cómo funciona la lista de la compra?
    topic: lista
    service: true
    answer: Se crea sola con tu plan, por pasillos y en los formatos que vende la tienda. Lleva un precio estimado, y puedes tachar, añadir cosas y usarla sin cobertura.
  - question: ¿Puedo ponerle un presupuesto a la semana?
    topic: presupuesto
    service: true
    answer: Sí. Escríbelo en «Presupuesto», en las preguntas del planificador, y elegiremos platos que quepan; si no llega, te lo decimos. Los importes son estimados y puedes corregirlos con los de tu tienda. «Abaratar» te propone cambios.
  - question: ¿Cómo anoto lo que como?
    topic: anotar
    answer: En Hoy, marca cada comida entera, media o repetida. Con «Añadir» buscas cualquier otro alimento y lo sumas a tu diario. Progreso te enseña cómo va tu semana con lo que hayas marcado.
  - question: ¿Puedo añadir mis propias recetas?
    topic: recetas-propias
    service: true
    answer: Sí. En Recetas, abre «Tus recetas» y escríbela o pega su texto. Calculamos sus cifras con los ingredientes, y podrás ponerla en tu semana.
  - question: ¿Puedo escanear un código de barras?
    topic: codigo-de-barras
    service: true
    answer: Sí, desde «Añadir», en Hoy. Lo buscamos en Open Food Facts, una base de datos colaborativa, y tú lo compruebas con la etiqueta. Si no está, copias sus cifras una vez y queda guardado.
  - question: ¿Puedo activar recordatorios?
    topic: recordatorios
    service: true
    answer: 'Sí, en «Recordatorios», dentro de tu perfil: pesarte, descongelar, el táper de mañana y planificar la semana siguiente. Solo llegan los que actives, a tu dispositivo o por email.'
  - question: ¿Cómo cambio de plan?
    topic: cambiar-de-plan
    service: true
    answer: En tu perfil, pulsa «Tarjeta, facturas y plan» y elige otro. El nuevo precio se aplica desde el siguiente cobro.
  - question: He olvidado mi contraseña, ¿qué hago?
    topic: contrasena
    service: true
    answer: En la pantalla de acceso, pulsa «¿Has olvidado tu contraseña?» y escribe tu email. Te enviaremos un enlace para elegir otra. Si te registraste con Google, entra con ese botón.
  - question: No me llega el email de verificación
    topic: verificacion
    service: true
    answer: Mira en el correo no deseado. Si no está, inicia sesión y pulsa «Reenviar email». Tu prueba no empieza a contar hasta que lo verificas.
  - question: ¿Cómo se paga?
    topic: pago
    service: true
    answer: Con tarjeta, cada mes, en la página de pago de Stripe. Nosotros no vemos ni guardamos su número. No admitimos otros medios de pago.
  - question: ¿Dónde veo mis facturas o cambio de tarjeta?
    topic: facturas
    service: true
    answer: En tu perfil, pulsa «Tarjeta, facturas y plan». Ahí puedes descargar cada factura y poner otra tarjeta.
  - question: ¿Hay app para el móvil?
    topic: movil
    service: true
    answer: Funciona en el navegador del móvil, la tableta o el ordenador, y puedes añadirlo a la pantalla de inicio. No está en las tiendas de aplicaciones. Tu plan y tu lista se abren también sin conexión.
  - question: ¿Sirve para toda la familia?
    topic: familia
    answer: Sí. Puedes planificar para un máximo de $comensales personas, con los mismos platos, la ración de cada una y una sola lista de la compra. Otro adulto puede entrar con su propia cuenta, con la misma suscripción.
  - question: ¿Puedo imprimir el menú?
    topic: imprimir
    service: true
    answer: Sí. Desde tu semana puedes exportarlo en PDF o en Excel, o añadirlo a tu calendario.
  - question: ¿Puedo importar mis pesos de otra app o báscula?
    topic: importar
    service: true
    answer: Sí. Se importan con un archivo. En Progreso, pulsa «Importar historial» y elige el CSV o el Excel de tu báscula, o la exportación de Salud de Apple. No hay conexión automática con relojes ni básculas.
  - question: ¿Qué es $producto y cómo empiezo?
    topic: empezar
    answer: Es un planificador de menús. Creas tu cuenta, respondes unas preguntas y tienes una semana de comida española a tu medida, con sus recetas y su lista de la compra. Los primeros $prueba son gratis.
  - question: ¿Cómo cambio mi objetivo o mis medidas?
    topic: cambiar-objetivo
    answer: Vuelve a las preguntas del planificador, cambia lo que quieras y genera de nuevo tu plan. Tu peso se apunta y se corrige en Progreso.
  - question: ¿Cómo cambio mi email o mi nombre?
    topic: cambiar-email
    service: true
    answer: En tu perfil, dentro de «Información de la cuenta».
  - question: ¿Quién ha hecho los menús?
    topic: autores
    answer: Las recetas y estas respuestas se han escrito con inteligencia artificial, y las cantidades las calcula un programa a partir de tablas de composición de alimentos. No sustituyen a un dietista-nutricionista.
  - question: ¿Hay alimentos que engordan o están prohibidos?
    topic: prohibidos
    answer: Ningún alimento engorda ni adelgaza por sí solo; cuentan la cantidad y el conjunto de la semana. Los más energéticos, como fritos, dulces y bollería, caben de vez en cuando.
  - question: ¿Hace falta ejercicio para adelgazar?
    topic: ejercicio
    answer: No es imprescindible, pero ayuda a conservar el músculo y a mantener el peso. La OMS aconseja de 150 a 300 minutos de actividad moderada a la semana, como andar a buen paso, y dos días de fuerza. No damos rutinas de entrenamiento.
  - question: ¿Hablo con una persona?
    topic: robot
    service: true
    answer: No, soy un asistente automático con respuestas escritas de antemano. Si quieres que te lea una persona, escríbenos desde la página de contacto.
  - question: Hola
    topic: hola
    service: true
    answer: ¡Hola! Pregúntame por el plan, tu suscripción o cualquier duda de nutrición.
  - question: Gracias
    topic: gracias
    service: true
    answer: A ti. Aquí me tienes si te surge otra duda.
