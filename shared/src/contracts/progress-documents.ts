import * as z from 'zod/mini';
import { answersSchema, calendarDateSchema, GOALS, PACES } from './request.ts';

const measurementSchema = z.object({
  kg: z.number().check(z.positive()),
  waistCm: z.optional(z.number()),
  /** Shared by the readings of one import, so that it can be undone. Editing one removes it. */
  importedAtMs: z.optional(z.number()),
});

export const weighingsSchema = z.object({
  readings: z.record(calendarDateSchema, measurementSchema),
});

/** When the weight typed in the profile gives way to the scale. */
const handoverSchema = z.object({
  /** At the first reading from this day on. */
  scaleFrom: calendarDateSchema,
  /** Or when the day before no longer reads this, as it did when the weight was typed. */
  overruledKg: z.optional(z.number()),
});

const goalSchema = z.object({
  weightKg: z.number(),
  direction: z.enum(['lose', 'gain']),
  setOn: calendarDateSchema,
  /** With the readings, this gives the weight that `direction` was taken from. */
  start: z.optional(z.object({ typedKg: z.number(), ...handoverSchema.shape })),
  /** The plan's goal before this one changed it. It holds again if `direction` proves wrong. */
  replaced: z.optional(z.enum(GOALS)),
});

/** A target that a check-in set, with the body and the goal that it was set for. */
const adjustmentSchema = z.object({
  expenditureKcal: z.number(),
  planCalories: z.number(),
  basis: z.object({
    gender: z.enum(['male', 'female']),
    weight: z.number(),
    height: z.number(),
    activityLevel: z.number(),
    goal: z.enum(GOALS),
    pace: z.optional(z.enum(PACES)),
    /** For pregnancy or breastfeeding: part of `planCalories`, and not of `expenditureKcal`. */
    extraKcal: z.optional(z.number()),
    /** Set by hand, so `planCalories` is the user's figure and not one that was learnt. */
    energyKcal: z.optional(z.number()),
  }),
});

const checkInSchema = z.object({
  date: calendarDateSchema,
  /** Missing when the target was raised on the weights alone. */
  estimate: z.optional(z.object({ kcal: z.number(), marginKcal: z.number() })),
  previousKcal: z.number(),
  adjustment: adjustmentSchema,
  explanation: z.string(),
  declined: z.boolean(),
});

/** The user's choices on the day of a check-in. What it found follows from the readings. */
const heldCheckInSchema = z.object({
  profile: answersSchema.shape.profile,
  safety: answersSchema.shape.safety,
  ...handoverSchema.shape,
  /** The energy of the plan that they were following. */
  planKcal: z.optional(z.number()),
  declined: z.boolean(),
});

const intakeSchema = z.object({
  /** What was ticked, with each pending meal counted as planned. */
  kcal: z.number(),
  /** The share of the day's planned energy whose meals were ticked one way or another. */
  knownShare: z.number(),
});

/** The `progress` field of the user's document. With the readings, it is all that a plan needs. */
export const progressStateSchema = z.object({
  goal: z.optional(goalSchema),
  ...z.partial(handoverSchema).shape,
  /** The check-ins of the last weeks, which are worked out afresh each time. */
  held: z.optional(z.record(calendarDateSchema, heldCheckInSchema)),
  /** The day logs that they rest on, summed, so that working them out reads no log. */
  intakes: z.optional(z.record(calendarDateSchema, intakeSchema)),
  /** The last check-in before those in `held`, settled as it came out. */
  checkIn: z.optional(checkInSchema),
  /** What held before `checkIn`, and holds again if the user declines it. */
  earlier: z.optional(adjustmentSchema),
  /** Format 1 copied the trend into the profile, and noted the copy here. */
  trend: z.optional(z.object({ date: calendarDateSchema, kg: z.number() })),
});

export type Weighings = z.output<typeof weighingsSchema>;
export type Reading = z.output<typeof measurementSchema> & { date: string };
export type Handover = z.output<typeof handoverSchema>;
export type WeightGoal = z.output<typeof goalSchema>;
export type Adjustment = z.output<typeof adjustmentSchema>;
export type CheckIn = z.output<typeof checkInSchema>;
export type ProgressState = z.output<typeof progressStateSchema>;
export type HeldCheckIn = z.output<typeof heldCheckInSchema>;
export type DayIntake = z.output<typeof intakeSchema> & { date: string };
