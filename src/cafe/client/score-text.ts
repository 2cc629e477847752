const grouped = new Intl.NumberFormat('ko');

/** A long combo in Classic runs to six digits. */
export function scoreText(score: number): string {
  return `${grouped.format(score)}점`;
}
