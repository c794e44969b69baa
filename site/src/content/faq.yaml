# Las preguntas frecuentes. Salen en la portada y en /faq, y el chat también las responde.
# «topic», «keywords» y «service» son opcionales, y se explican en answers.yaml.

seo:
  title: Preguntas frecuentes · $producto
  description: Para quién es $producto, qué incluye cada plan, cómo se cancela y qué pasa si no te gusta una receta o tienes poco tiempo para cocinar.
eyebrow: Preguntas frecuentes
title: Antes de *sentarte a la mesa*.
text:
  promise: ¿Te queda alguna duda? Respondemos en menos de 2 horas.
  evidence:
  otherwise: ¿Te queda alguna duda? Pregunta al asistente o escríbenos.
emailButton: Enviar consulta por email
chatButton:
  promise: Chat en vivo (9:00-18:00)
  evidence:
  otherwise: Abrir el chat automático

questions:
  - question: ¿Funciona para cualquier persona?
    topic: para-quien
    answer: Está pensado para personas sanas de 15 a 80 años que quieren perder peso, ganarlo o comer mejor. El plan parte de tu edad, tu talla, tu peso y tu actividad. A los menores de 18 no les propone adelgazar, y para suscribirse hay que ser mayor de edad. En tu mesa caben también niños desde los 3 años, con raciones para su edad y sin contar calorías.
  - question: ¿Y si no tengo tiempo para cocinar?
    topic: sin-tiempo
    answer:
      claim: Las recetas se hacen en 15-30 minutos. Además, puedes aprovechar las sobras o cocinar en días fijos y dejar la semana hecha.
      evidence:
      otherwise: Cada receta indica cuánto se tarda, y puedes limitar el tiempo de cocina. También puedes aprovechar las sobras, o cocinar en días fijos y dejar la semana hecha, con los pasos en orden.
  - question: ¿Es seguro? ¿Debo consultar a mi médico?
    topic: es-seguro
    answer: Para perder peso, el plan nunca baja de 1.200 kcal en mujeres ni de 1.500 en hombres, y no recorta calorías en el embarazo, la lactancia o con bajo peso. Aun así, no es un tratamiento. Si tienes una enfermedad, tomas medicación o has tenido un trastorno de la conducta alimentaria, habla antes con tu médico.
  - question: ¿Qué pasa si no me gusta una receta?
    topic: no-me-gusta
    answer: La cambias por otra que mantiene el día en su objetivo, sin tocar el resto de la semana. Si marcas «No me gusta», no vuelve a salir. También puedes excluir alimentos desde el principio.
  - question: ¿A qué ritmo voy a perder peso?
    topic: ritmo
    answer:
      claim: Lo esperable es entre 0,5 y 1 kg por semana. El plan se calcula para el ritmo que elijas y se ajusta con tu evolución; cada cuerpo responde a su manera.
      evidence:
      otherwise: No podemos prometerte una cifra, porque cada cuerpo responde a su manera. Tú eliges el ritmo, dentro de unos límites de seguridad, y desde la tercera semana lo revisamos con la tendencia de tu peso.
  - question: ¿Qué incluye cada plan?
    topic: precios
    service: true
    answer:
      promise: Todos los planes de pago ($planes) abren el planificador completo, con recetas, lista de la compra y seguimiento. Todos valen para una familia, y pueden entrar dos adultos. Premium añade consultas 1:1 y soporte 24/7.
      evidence:
      otherwise: Todos los planes de pago ($planes) abren el planificador completo, con recetas, lista de la compra y seguimiento. Todos valen para una familia, y pueden entrar dos adultos.
  - question: ¿Puedo cancelar cuando quiera?
    topic: cancelar
    service: true
    answer: Sí, desde tu cuenta y sin permanencia. Conservas el acceso hasta el final del mes pagado. Y durante los primeros $garantia de tu primera suscripción de pago te devolvemos el importe completo.
  - question: ¿Hay opciones vegetarianas y veganas?
    topic: vegano
    answer: Sí. Elige el estilo vegetariano o el vegano y todo el menú lo respeta, caldos incluidos. Con dieta vegana te recordaremos que necesitas un suplemento de vitamina B12.
  - question: ¿Necesito tomar suplementos?
    topic: suplementos
    answer: El plan se hace con comida y no vendemos suplementos. La excepción es la vitamina B12 en dietas veganas. Verás los nutrientes de tu semana junto a sus valores de referencia; si alguno te preocupa, coméntalo con un profesional.
  - question: ¿Qué pasa cuando alcanzo mi objetivo?
    topic: al-llegar
    answer: Cuando la tendencia de tu peso llega a la meta, te avisamos y te proponemos pasar a mantenimiento. Sigues teniendo tu menú y tu compra, ahora con las calorías para quedarte donde estás.
