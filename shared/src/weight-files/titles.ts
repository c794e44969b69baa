// What a column's title says that it holds, in the languages that scales export in.
import { fold } from '../text/index.ts';
import type { Row } from './model.ts';
import { unitNamed, wordsOf } from './written-weight.ts';

const anyOf = (words: string): RegExp => new RegExp(`^(${fold(words).replaceAll(' ', '|')})$`);

const WEIGHT = anyOf(
  'pesos? pesaje pes pisua (body)?weight wt (körper)?gewicht poids vikt waga masa? massa? masse',
);
/** Figures in kilos that are not the day's weighing. */
const NOT_THE_WEIGHING = anyOf(`
  óptim[a-z]* ideal standard estándar goal target objetivo objectif obiettivo meta ziel deseado previsto teórico
  trend tendencia average avg mean media medio promedio moving smoothed min max mínimo máximo
  change cambio diff[a-z]* diferencia variación delta control loss lost pérdid[oa] gain ganado restante
  start starting initial inicial previous anterior unit units unidad`);
/** Whatever else is measured, and its units. */
const OTHER_MEASURE = anyOf(`
  % index índice bmi imc bmr tmb metaból[a-z]* fat grasa graso grassa grasse gorda [a-z]*fett[a-z]*
  muscle músculo muscular muscolare musculaire muskel[a-z]* skeletal bone óse[ao] ossea osseuse hueso
  water agua hydration hidratación lean magra magro maigre protein proteínas? visceral
  age edad height altura estatura talla waist cintura hips? cadera chest pecho neck cuello cm
  gluco[a-z]* glucemia glycemi[a-z]* sugar azúcar insulina? mg dl mmol ch?olesterol
  heart pul puls[eo]? pulsaciones latidos frecuencia fc bpm ppm lpm hrv
  pressure presión tensión s[iy]stólica? diastólica? mmhg
  oxygen oxígeno spo saturación temp temperatur[ae] sleep sueño steps pasos distance distancia km
  calories calorías kcal energy energía minutes minutos duration duración score puntos points
  training lifting lifted reps repeticiones price precio importe eur euros`);
const HIGH_PRESSURE = anyOf('alta high upper max máxima s[iy]s s[iy]st[a-z]* tas pas sbp');
const LOW_PRESSURE = anyOf('baja low lower min mínima dia dias diast[a-z]* tad pad dbp');
const OF_THE_BODY = anyOf('body corporal corpóreo corporel mi my actual current en in de');
const SUMMARY = anyOf('average avg mean medio promedio min max minimo maximo');
const DATE = anyOf(
  'fechas? dates? datetime timestamp día day data datum jour giorno tag eguna time',
);
const NOT_THE_DATE = anyOf(
  'birth[a-z]* dob nacimiento naissance geburt[a-z]* nascita updated? modified created? creation creación export[a-z]* goal objetivo',
);
const DATE_PARTS = [anyOf('día day'), anyOf('mes month'), anyOf('año any year')];
const TIME = anyOf('time hora ora heure uhrzeit zeit tijd hour');
const PERSON = anyOf(`
  users? user(name|id) usuari[oa]?s? name nombre nom nome naam nick(name)? alias apellidos? surname
  persona?s? personne pessoa miembros? members? membre mitglied family familiar? profile? perfil
  quién who benutzer utilisateur utente gebruiker patient paciente cliente? subject participante?
  account cuenta owner email correo dni u?u?id identificador`);
const NOT_A_PERSON = anyOf(
  'device dispositivo source fuente scale báscula app file package pkg log record row entry registro data measurement metric',
);
const KIND = anyOf(
  'type tipo metric métrica measure(ment)? medida medición key parámetro parameter variable',
);
const REMARK = anyOf('notas? notes? comments? comentarios? observación(es)?');
const OCCASION = anyOf('momento moment cuándo when weekday semana week día day mes month');
const HEIGHT = anyOf('height altura estatura talla altezza grö(ss)?e');
const WAIST = anyOf('waist cintura');
const UNIT = anyOf('units? unidad(es)? unité einheit unità');
const VALUE = anyOf(
  'value valor amount cantidad quantity qty result resultado reading lectura wert valeur valore',
);

const says =
  (meaning: RegExp, unless?: RegExp) =>
  (title: string): boolean => {
    const words = wordsOf(title);
    return words.some((word) => meaning.test(word)) && !words.some((word) => unless?.test(word));
  };

export const namesDate = says(DATE, NOT_THE_DATE);
export const namesOtherDate = says(NOT_THE_DATE);
export const namesTime = says(TIME, anyOf('zone zona offset'));
export const namesPerson = says(PERSON, NOT_A_PERSON);
export const namesKind = says(KIND);
export const namesHeight = says(HEIGHT);
export const namesWaist = says(WAIST, anyOf('hip cadera ratio'));
export const namesUnit = says(UNIT);
export const namesValue = says(VALUE);
export const namesOccasion = says(OCCASION);
export const namesRowNumber = says(anyOf('u?u?id identificador'));
export const namesRepetitions = says(anyOf('reps repetitions repeticiones'));
export const namesRemark = says(REMARK);
export const namesOtherMeasure = says(OTHER_MEASURE);
export const namesHighPressure = says(HIGH_PRESSURE);
export const namesLowPressure = says(LOW_PRESSURE);
export const namesWeight = says(WEIGHT, OTHER_MEASURE);
export const namesDecoy = (title: string): boolean =>
  says(NOT_THE_WEIGHING)(title) || namesOtherMeasure(title);

/** "Average weight (kg)" or "Peso mínimo", which is all that Google Fit keeps of a day. */
export function namesWeightSummary(title: string): boolean {
  const others = wordsOf(title).filter((word) => !SUMMARY.test(word));
  return says(SUMMARY)(title) && weightRank(others.join(' ')) === 2;
}

/** Where the titles "Día", "Mes" and "Año" are, in that order. One that is missing is -1. */
export function datePartsIn(header: Row): number[] {
  return DATE_PARTS.map((part) => header.findIndex((title) => part.test(wordsOf(title).join())));
}

/** 2 for plain "Peso (kg)", 1 for "Peso en ayunas", 0 for "Peso ideal" and anything else. */
export function weightRank(title: string): 0 | 1 | 2 {
  const words = wordsOf(title);
  if (words.length === 0 || namesDecoy(title)) return 0;
  const others = words.filter((word) => !WEIGHT.test(word) && !unitNamed(word));
  if (others.length === 0) return 2;
  if (!words.some((word) => WEIGHT.test(word))) return 0;
  return others.every((word) => OF_THE_BODY.test(word)) ? 2 : 1;
}
