export const DAY_MS = 86_400_000;

/** The longest that an acceptance may cover a confirmed finding. */
export const MAX_CONFIRMED_DAYS = 366;

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** As YYYY-MM-DD, in UTC. */
export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}
