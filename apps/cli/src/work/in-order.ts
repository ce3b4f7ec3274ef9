import { nextTurn } from "../next-turn.ts";
import { Crew } from "./crew.ts";
import type { ItemOf, JobName, ResultOf, SettingsOf } from "./jobs.ts";

export interface Batch<Name extends JobName> {
  readonly job: Name;
  readonly settings: SettingsOf<Name>;
  readonly threads: number;
  /** Starts the workers at once, without first timing the work in this thread. */
  readonly isLong?: boolean;
  /** Items, in lots of any size. They are drawn only as fast as results are taken. */
  readonly lots: AsyncIterable<readonly ItemOf<Name>[]> | Iterable<readonly ItemOf<Name>[]>;
  /** Takes results in the order of their items, and answers whether more are wanted. */
  take(results: readonly ResultOf<Name>[]): Promise<boolean> | boolean;
}

/** Works through a batch with bounded memory. The results do not depend on the thread count. */
export async function runInOrder<Name extends JobName>(batch: Batch<Name>): Promise<void> {
  const crew = new Crew(batch.job, batch.settings, batch.threads);
  const underWay: Promise<boolean>[] = [];
  let latest = Promise.resolve(true);

  function start(items: readonly unknown[]): void {
    const chunk = crew.run(items);
    latest = latest.then(
      async (wanted) => wanted && batch.take((await chunk).results as ResultOf<Name>[]),
    );
    // A failure is raised where it is awaited in its turn; after a stop, nobody needs it.
    for (const promise of [chunk, latest]) promise.catch(() => {});
    underWay.push(latest);
  }

  try {
    for await (const lot of batch.lots) {
      for (let next = 0; next < lot.length; ) {
        await crew.hireIfWorthwhile(batch.isLong);
        const items = lot.slice(next, next + crew.chunkSize);
        next += items.length;
        start(items);
        if (underWay.length >= crew.capacity && !(await underWay.shift())) return;
        await nextTurn();
      }
    }
    await latest;
  } finally {
    await crew.dismiss();
  }
}
