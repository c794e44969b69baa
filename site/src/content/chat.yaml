# El chat automático. Responde con safeguards.yaml, faq.yaml y answers.yaml.

widget:
  open: Abrir chat
  close: Cerrar chat
  title: Soporte $producto
  badge: Asistente automático
  greeting: ¡Hola! El creador de $producto te da la bienvenida. Yo soy su asistente automático y respondo dudas sobre el plan y sobre nutrición. No doy consejo médico.
  start: Nueva conversación
  prompt: ¿Qué quieres saber? Escribe tu pregunta o elige una de estas.
  starters:
    - ¿Cuánta proteína necesito?
    - ¿Puedo cancelar cuando quiera?
    - ¿El pan engorda?
  field: Tu pregunta
  send: Enviar
  searching: Buscando…
  unknown: No tengo una respuesta para eso, y prefiero no inventármela. Puedo pasar tu pregunta a soporte.
  # Acompaña a toda respuesta que pueda tomarse por un consejo, salvo que la pregunta sea una de la lista.
  caution: No puedo valorar tu caso. No comas menos de lo que marca un plan ni cambies una medicación por tu cuenta. Si tienes una enfermedad o síntomas, o lo estás pasando mal, habla con tu médico; si es grave, pide ayuda ahora mismo.
  # Acompaña a una respuesta de safeguards.yaml cuando el chat no está seguro.
  misread: Si no te he entendido, pregúntamelo con otras palabras o escribe a soporte.
  related: 'Quizá te sirva:'
  offline: No he podido cargar las respuestas. Revisa tu conexión y vuelve a preguntar. Si es urgente, llama al 112; si piensas en hacerte daño, al 024.
  handOver: Escribir a soporte
  back: Volver al chat

# El formulario de consulta, en el chat y en /contacto.
support:
  title: Escríbenos
  text: Cuéntanos tu duda y te responderemos por email. No incluyas datos de salud.
  email: Tu email
  message: Tu consulta
  submit: Enviar consulta
  sending: Enviando…
  privacy: Usamos tu email solo para responderte.
  privacyLink: Política de privacidad
  failure: No hemos podido enviar tu consulta. Tu texto sigue aquí; inténtalo de nuevo.
  sentTitle: Consulta recibida
  sentText: Gracias por escribirnos. Te responderemos al email que nos has dado.
