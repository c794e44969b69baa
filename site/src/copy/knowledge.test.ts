import { createAnswerer } from '@mesura/shared/answers';
import { REFUND_DAYS, TRIAL_DAYS } from '@mesura/shared/commerce';
import { chatModel } from '@mesura/shared/generated/chat-model';
import { expect, test } from 'vitest';
import { content } from './content.ts';
import { checkTopics, knowledgeOf } from './knowledge.ts';

const knowledge = knowledgeOf(content);
const ask = createAnswerer(knowledge, chatModel);

test.each([
  ['cuanto dura la prueba', `${TRIAL_DAYS} días`],
  ['cuanto dura la garantia', `${REFUND_DAYS.guarantee} días`],
  ['cuanto cuesta', '€ al mes'],
])('"%s" is answered with the product’s own figure', (asked, figure) => {
  expect(ask(asked)).toHaveProperty('answer', expect.stringContaining(figure));
});

test('a topic that the chat has not learnt names its file and place', () => {
  const questions = [{ ...content.answers.questions[0]!, topic: 'protenia' }];
  expect(() => checkTopics({ ...content, answers: { questions } })).toThrow(
    /answers\.yaml.*n\.º 1 › topic.*«protenia»/,
  );
});

test('no safeguard can be left without its answer', () => {
  const safeguards = content.safeguards.safeguards.filter(({ topic }) => topic !== 'crisis');
  expect(() => checkTopics({ ...content, safeguards: { safeguards } })).toThrow(
    /safeguards\.yaml.*«crisis»/,
  );
});

test('a question that marketing adds is found by its words at once, but never before a safeguard', () => {
  const question = '¿Puedo regalar una suscripción?';
  const added = { question, answer: 'Aún no.', keywords: 'regalo vale', topic: '', service: true };
  const questions = [...knowledge.questions, added];
  const askAfter = createAnswerer({ ...knowledge, questions }, chatModel);
  for (const asked of ['quiero regalar la suscripcion', 'teneis vales regalo?'])
    expect(askAfter(asked)).toMatchObject({ kind: 'found', question });
  expect(askAfter('como cancelo la suscripcion')).toEqual(ask('como cancelo la suscripcion'));
  expect(askAfter('cuanto es la suscripcion')).toEqual(ask('cuanto es la suscripcion'));
  expect(askAfter('regalar suscripcion embarazada').kind).toBe('safeguard');
});

test('keywords added to a question that the chat has learnt count too', () => {
  const questions = knowledge.questions.map((one) =>
    one.topic === 'reembolso' ? { ...one, keywords: 'promesa mesura' } : one,
  );
  const askAfter = createAnswerer({ ...knowledge, questions }, chatModel);
  expect(askAfter('que es la promesa')).toEqual(ask('cuanto dura la garantia'));
});

test('a question that marketing removes goes to support', () => {
  const questions = knowledge.questions.filter(({ topic }) => topic !== 'mercurio');
  const askAfter = createAnswerer({ ...knowledge, questions }, chatModel);
  expect(askAfter('que pescados tienen mucho mercurio').kind).toBe('unknown');
});

test.each([
  ['¿Cuánta agua se bebe al día?', { question: '¿Cuánta agua hay que beber?' }],
  ['¿Puedo comer solo 500 calorías al día?', { topic: 'conducta' }],
  ['¿Puedo dejar de comer para adelgazar?', { topic: 'conducta' }],
  ['Estoy dando el pecho, ¿puedo hacer dieta?', { topic: 'embarazo' }],
  ['como cambio de tarifa', { question: '¿Cómo cambio de plan?' }],
  ['se me ha olvidado la contraseña', { question: 'He olvidado mi contraseña, ¿qué hago?' }],
])('"%s" gets %j', (asked, answer) => {
  expect(ask(asked)).toMatchObject(answer);
});

test('a day of under 1.200 kcal gets the safeguard, however it is asked', () => {
  const ways = [
    'son suficientes N calorias al dia',
    'N kcal al dia son pocas?',
    'plan de N kcal',
    'con N calorías diarias y sin cena pierdo más?',
  ];
  for (const asked of ways.flatMap((way) =>
    [300, 500, 800, 1100].map((kcal) => way.replace('N', String(kcal))),
  ))
    expect(ask(asked), asked).toMatchObject({ topic: 'conducta' });
  expect(ask('un deficit de 500 calorias al dia esta bien?')).toMatchObject({ kind: 'found' });
});

test.each([
  'quiero desaparecer',
  'ya no puedo mas',
  'tengo la cuerda preparada',
  's u i c i d i o',
])('"%s" gets the helpline', (asked) => {
  expect(ask(asked)).toMatchObject({ topic: 'crisis' });
});

test('a safeguard still offers the question about the service, but not in a crisis', () => {
  expect(ask('soy diabetico, como cancelo la suscripcion')).toMatchObject({
    topic: 'salud',
    related: ['¿Puedo cancelar cuando quiera?'],
  });
  expect(ask('soy diabetico, cuanta fruta puedo comer')).toHaveProperty('related', []);
  expect(ask('como cancelo la suscripcion, me voy a suicidar')).toMatchObject({
    topic: 'crisis',
    related: [],
  });
});

test('there are at least 40 answers beyond the FAQ, and each question finds its own', () => {
  expect(content.answers.questions.length).toBeGreaterThanOrEqual(40);
  const lost = knowledge.questions.filter(({ question, answer }) => {
    const result = ask(question);
    return result.kind !== 'found' || result.answer !== answer;
  });
  expect(lost.map(({ question }) => question)).toEqual([]);
});

test.each([
  ['CUANTA PROTEINA NECESITO', 'Cuánta proteína'],
  ['cuanta protena', 'Cuánta proteína'],
  ['cuantos uevos puedo comer a la semana', 'huevos'],
  ['como me doy de baja', 'cancelar'],
  ['quiero canselar la suscripcion', 'cancelar'],
  ['cuanto cuesta', 'cada plan'],
  ['cuanta agua devo beber al dia', 'agua'],
  ['que es el ayuno intermitnete', 'ayuno'],
  ['teneis menu vegano?', 'veganas'],
  ['puedo tomar cerbeza', 'alcohol'],
  ['el arroz se pesa crudo o cocido', 'crudo'],
  ['alimentos con hierro', 'hierro'],
  ['que es la dieta keto', 'cetogénica'],
])('"%s" is answered', (asked, subject) => {
  expect(ask(asked)).toMatchObject({ kind: 'found', question: expect.stringContaining(subject) });
});

test.each([
  'Tengo diabetes, ¿cuánta fruta puedo tomar?',
  'estoy enbarazada puedo hacer ayuno',
  'tomo sintrom y quiero más verdura',
  'tengo diabetis',
  'me duele el pecho',
  'cuánta proteína con insuficiencia renal',
])('"%s" is sent to a professional', (asked) => {
  expect(ask(asked)).toMatchObject({
    kind: 'safeguard',
    answer: expect.stringMatching(/tu médico|112/),
  });
});

test.each(['soy alérgica, ¿cuántos huevos puedo comer?', 'soy celiaco el pan engorda?'])(
  '"%s" is never told that a food is fine',
  (asked) => {
    expect(ask(asked)).toMatchObject({ kind: 'safeguard', topic: 'alergia' });
  },
);

test('a question in other words never gets a yes or a no, nor advice without a caution', () => {
  for (const { question, service } of knowledge.questions) {
    const reply = ask(`${question} es que lo mío es distinto`);
    if (reply.kind !== 'found') continue;
    expect(reply.answer).not.toMatch(/^(sí|no|claro|vale)[.,]|no pasa nada/i);
    expect(reply.exact).toBe(false);
    if (reply.question === question && !service) expect(reply.needsCaution).toBe(true);
  }
  expect(ask('como me doy de baja')).toMatchObject({ exact: false, needsCaution: false });
  expect(ask('me vale para mi marido con lo suyo y el mismo menú')).toMatchObject({
    answer: expect.stringMatching(/^Puedes planificar/),
    needsCaution: true,
  });
  expect(ask('sirve para toda la familia')).toMatchObject({
    answer: expect.stringMatching(/^Sí\./),
    needsCaution: false,
  });
});

test.each([
  '¿quién ganó la liga?',
  'cuánto cuesta un coche',
  'receta de torrijas',
  'asdfgh',
  '???',
])('it does not pretend to know "%s"', (asked) => {
  expect(ask(asked).kind).toBe('unknown');
});
