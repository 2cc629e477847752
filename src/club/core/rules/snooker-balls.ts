/** In the order of the closing sequence. */
export const COLOURS = ['yellow', 'green', 'brown', 'blue', 'pink', 'black'] as const;

export type Colour = (typeof COLOURS)[number];
export type ObjectBall = 'red' | Colour;
export type SnookerBall = 'cue' | ObjectBall;

/** `colour` is the free choice after a red; a colour's name is the closing sequence. */
export type BallOn = ObjectBall | 'colour';

export const VALUES: Record<SnookerBall, number> = {
  cue: 0,
  red: 1,
  yellow: 2,
  green: 3,
  brown: 4,
  blue: 5,
  pink: 6,
  black: 7,
};

const LEAST_PENALTY = 4;

export function isColour(ball: SnookerBall | BallOn): ball is Colour {
  return ball !== 'cue' && ball !== 'red' && ball !== 'colour';
}

export function isOn(ball: SnookerBall, on: BallOn): boolean {
  return on === 'colour' ? isColour(ball) : ball === on;
}

export function highestFirst(colours: readonly Colour[]): Colour[] {
  return colours.toSorted((first, second) => VALUES[second] - VALUES[first]);
}

/** The least that a foul costs. */
export function leastPenalty(on: SnookerBall): number {
  return Math.max(LEAST_PENALTY, VALUES[on]);
}

/** The most that the striker can still score by potting. */
export function pointsRemaining(reds: number, on: BallOn): number {
  const lowest = isColour(on) ? VALUES[on] : VALUES.yellow;
  const sequence = COLOURS.reduce((sum, colour) => (VALUES[colour] >= lowest ? sum + VALUES[colour] : sum), 0);
  const colourDue = on === 'colour' ? VALUES.black : 0;
  return reds * (VALUES.red + VALUES.black) + colourDue + sequence;
}
