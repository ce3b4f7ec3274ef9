import { expect, test } from "vitest";
import { OrderFilter } from "../../src/kinds/skyscrapers/orders.ts";
import { canShow, narrowBySight } from "../../src/kinds/skyscrapers/sight.ts";
import { seededRandom } from "./boards.ts";
import { ordersOf, seen } from "./oracle.ts";

/** Random candidates and clues, with the candidates that a list of every order leaves. */
function* randomLines(size, hasFarClue) {
  const random = seededRandom(`lines ${size}`);
  const orders = ordersOf(Array.from({ length: size }, (_, index) => index + 1));
  const anyMask = () => random.below(1 << size);
  for (let round = 0; round < 300; round++) {
    const line = Int32Array.from({ length: size }, () => anyMask() | (round % 2 && anyMask()) || 1);
    const [near, far] = [random.below(size + 1), hasFarClue ? random.below(4) : 0];
    const fitting = orders.filter(
      (order) =>
        order.every((height, place) => line[place] & (1 << (height - 1))) &&
        (!near || seen(order) === near) &&
        (!far || seen(order.toReversed()) === far),
    );
    const used = line.map((_, at) => fitting.reduce((mask, one) => mask | (1 << (one[at] - 1)), 0));
    yield { line, near, far, used, fits: fitting.length > 0 };
  }
}

test.each([3, 5, 7])("the order filter keeps exactly what some order of %i uses", (size) => {
  const filter = new OrderFilter(size);
  for (const { line, near, far, used, fits } of randomLines(size, true)) {
    expect(filter.narrow(line, near, far)).toBe(fits);
    if (fits) expect(line).toEqual(used);
  }
});

test.each([3, 5, 7])("counting along %i cells drops just the heights that miscount", (size) => {
  for (const { line, near, used, fits } of randomLines(size, false)) {
    if (near === 0 || !fits) continue;
    const counted = line.map((heights, place) => {
      const bits = Array.from({ length: size }, (_, bit) => heights & (1 << bit));
      const kept = bits.filter((bit) => bit && canShow(line.with(place, bit), near));
      return kept.reduce((mask, bit) => mask | bit);
    });
    expect(narrowBySight(line, near)).toBe(true);
    expect(line).toEqual(counted);
    expect(line.map((heights, place) => heights & used[place])).toEqual(used);
  }
});
