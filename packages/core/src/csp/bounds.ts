export const CONSTRAINT_LIMITS = { entries: 2_000_000, pathValues: 4_096 } as const;
