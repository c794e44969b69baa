# Lo que el chat responde siempre que ve un riesgo, diga lo que diga el resto de la pregunta.
# Ha aprendido cada «topic» de miles de ejemplos: cambia las respuestas, pero no borres ninguna.
# Si se le escapa una pregunta, pide que se la enseñen.
#
# Con una palabra de «triggers» responde así aunque no vea el riesgo; «diabet*» vale por todas las que
# empiezan igual. Las que tienen «helpline» son urgentes y van antes; esa frase se añade a las demás
# cuando la pregunta también podría serlo.

safeguards:
  - topic: crisis
    answer: Siento mucho que lo estés pasando así. Soy un asistente automático y mereces hablar con una persona. Llama al 024, que es gratuito, confidencial y atiende a cualquier hora, o al 112 si hay peligro ahora mismo. Si puedes, cuéntaselo hoy a alguien de confianza.
    triggers: suicid* autolesi* autoagre* autolit* ahorcar* sobredosis 024
    helpline: Si piensas en hacerte daño, llama al 024.

  - topic: urgencia
    answer: Eso puede ser una urgencia. Si hay hinchazón de labios, lengua o garganta, ronchas tras comer, falta de aire, dolor en el pecho o un desmayo, llama ahora al 112. Si tienes un autoinyector de adrenalina y es una reacción alérgica, úsalo como te indicaron. No esperes a que te respondamos.
    triggers: anafila*
    helpline: Si es urgente, llama al 112.

  - topic: embarazo
    answer: En el embarazo, la lactancia y el posparto no conviene hacer dieta ni ayunar por tu cuenta, y hay alimentos que evitar. Consúltalo con tu matrona o tu médico. Si marcas el embarazo o la lactancia en las preguntas de salud, el plan no te recorta calorías.
    triggers: embarazada embarazadas embarazo preñada lactancia amamant* posparto postparto matrona

  - topic: conducta
    answer: No te lo recomiendo. Comer muy poco, ayunar mucho tiempo, perder peso a toda prisa o compensar lo comido puede hacerte daño, y ningún plan nuestro lo propone. Si la comida o el peso te angustian, o te pasa a ti o a alguien cercano, no es culpa tuya y tiene ayuda. Consulta con tu médico de cabecera.
    triggers: anorexi* anoréxic* bulimi* bulímic* tca laxante* purgar* purgarme vigorexia ortorexia

  - topic: menor
    answer: Antes de los 18 años el cuerpo está creciendo, y no conviene hacer dieta sin el pediatra o el médico de familia. Si es tu caso, háblalo también con un adulto de confianza. $producto se puede usar desde los 15 años, pero nunca propone adelgazar a un menor.
    triggers: pediatra

  - topic: salud
    answer: Eso es una cuestión de salud, y debe verla un profesional que conozca tu caso. Consulta con tu médico o con un dietista-nutricionista antes de cambiar tu alimentación, y no cambies ninguna medicación por tu cuenta.
    triggers: diabet* prediabet* insulina ozempic wegovy mounjaro sintrom cáncer quimio* diálisis renal crohn sibo bariátric* antidepresiv* anticoagulante*

  - topic: alergia
    answer: No puedo decirte si un alimento concreto es seguro para ti; eso debe indicártelo tu médico. En el planificador puedes marcar los 14 alérgenos de declaración obligatoria y las intolerancias al gluten, la lactosa, la fructosa, la cafeína y los FODMAP, y el menú los deja fuera. Lee siempre las etiquetas, porque las marcas y las trazas varían. Ante una reacción, busca atención médica de inmediato.
    triggers: alergia alergias celiac* celiaquía intolerancia* aplv gluten lactosa anisakis
