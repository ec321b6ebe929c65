/** Adding points up, and writing them. */

/** 0.1 + 0.2 is 0.3. */
export function total(numbers: number[]): number {
  return Number(numbers.reduce((sum, each) => sum + each, 0).toFixed(6));
}

export function pointsOf(points: number): string {
  return `${points} ${points === 1 ? "point" : "points"}`;
}
