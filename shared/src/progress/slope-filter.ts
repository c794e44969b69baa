/** A Kalman filter on level and slope. Variances are in units of one reading's variance. */
export interface Line {
  kg: number;
  kgPerDay: number;
  levelVariance: number;
  covariance: number;
  slopeVariance: number;
}

const FIRST_SLOPE_DEVIATION = 0.1;
const USUAL_DAY = { levelDrift: 0.15, slopeDrift: 0.006, slopeKept: 1 };
/** Days off the scale are often holidays: the weight moves more, and the old pace fades. */
const DAY_AWAY = { levelDrift: 0.5, slopeDrift: 0.02, slopeKept: 0.93 };
const AWAY_AFTER_DAYS = 7;
/** What an interruption adds to the doubt in the level. */
const INTERRUPTION_VARIANCE = 1;

export function lineFrom(kg: number): Line {
  const slopeVariance = FIRST_SLOPE_DEVIATION ** 2;
  return { kg, kgPerDay: 0, levelVariance: 1, covariance: 0, slopeVariance };
}

/** The line after some days with no reading. */
export function carried(line: Line, days: number): Line {
  let { kg, kgPerDay, levelVariance, covariance, slopeVariance } = line;
  for (let day = 1; day <= days; day++) {
    const { levelDrift, slopeDrift, slopeKept } = day > AWAY_AFTER_DAYS ? DAY_AWAY : USUAL_DAY;
    kg += kgPerDay;
    kgPerDay *= slopeKept;
    levelVariance += 2 * covariance + slopeVariance + levelDrift ** 2;
    covariance = slopeKept * (covariance + slopeVariance);
    slopeVariance = slopeKept ** 2 * slopeVariance + slopeDrift ** 2;
  }
  return { kg, kgPerDay, levelVariance, covariance, slopeVariance };
}

/**
 * The line, given a chance that it ended unseen, before a reading above it (`side` 1) or below (-1).
 * A slope that leads away from that reading is given up.
 */
export function interrupted(line: Line, side: number, chance: number): Line {
  return {
    ...line,
    kgPerDay: line.kgPerDay * (side * line.kgPerDay < 0 ? 1 - chance : 1),
    levelVariance: line.levelVariance + chance * INTERRUPTION_VARIANCE,
  };
}

/** The line after a reading, which pulls it by a share `trust` of what an ordinary one would. */
export function corrected(line: Line, readKg: number, trust: number): Line {
  const { kg, kgPerDay, levelVariance, covariance, slopeVariance } = line;
  const levelGain = (trust * levelVariance) / (levelVariance + 1);
  const slopeGain = (trust * covariance) / (levelVariance + 1);
  return {
    kg: kg + levelGain * (readKg - kg),
    kgPerDay: kgPerDay + slopeGain * (readKg - kg),
    levelVariance: levelVariance * (1 - levelGain),
    covariance: covariance * (1 - levelGain),
    slopeVariance: slopeVariance - slopeGain * covariance,
  };
}
