import { type Layout, latinLayout } from "../../latin/layout.ts";

const layouts: Layout[] = [];

export function layoutOf(size: number): Layout {
  layouts[size] ??= latinLayout(size, { noun: "height", nameOf: String });
  return layouts[size];
}
