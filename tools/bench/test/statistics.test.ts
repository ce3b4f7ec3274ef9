import { expect, test } from "vitest";
import { median, percentile, spearman } from "../src/statistics.ts";

test("a percentile is one of the values, by nearest rank", () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0, 0.99, 1].map((share) => percentile(values, share))).toEqual([1, 198, 200]);
  expect(median([9, 100, 10])).toBe(10);
});

test("Spearman's ρ looks at order alone", () => {
  expect(spearman([1, 2, 3, 4], [1, 10, 100, 1000])).toBeCloseTo(1);
  expect(spearman([1, 2, 3, 4], [8, 4, 2, 1])).toBeCloseTo(-1);
});

test("tied values share a rank", () => {
  // The ranks 1.5, 1.5, 3.5, 3.5 against 1, 2, 3, 4.
  expect(spearman([0, 0, 1, 1], [1, 2, 3, 4])).toBeCloseTo(2 / Math.sqrt(5));
});
