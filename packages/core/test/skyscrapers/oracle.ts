// A plain backtracker that shares nothing with the solver.

export function seen(heights) {
  return heights.filter((height, place) => heights.slice(0, place).every((h) => h < height)).length;
}

function meets(heights, near, far) {
  return (!near || seen(heights) === near) && (!far || seen(heights.toReversed()) === far);
}

export function ordersOf(heights) {
  if (heights.length === 0) return [[]];
  return heights.flatMap((first, index) =>
    ordersOf(heights.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

/** Each solution as a list of cells, the first in reading order first. */
export function allSolutions({ size, top, bottom, left, right, grid }, limit = Infinity) {
  const orders = ordersOf(top.map((_, index) => index + 1));
  const options = grid.map((givens, row) =>
    orders.filter(
      (order) =>
        givens.every((given, column) => !given || given === order[column]) &&
        meets(order, left[row], right[row]),
    ),
  );
  const solutions = [];
  function extend(rows) {
    const columns = top.map((_, column) => rows.map((row) => row[column]));
    if (columns.some((heights, column) => top[column] && seen(heights) > top[column])) return;
    if (rows.length === size) {
      const fits = columns.every((heights, column) => meets(heights, top[column], bottom[column]));
      if (fits) solutions.push(rows.flat());
      return;
    }
    for (const order of options[rows.length]) {
      if (order.some((height, column) => columns[column].includes(height))) continue;
      if (solutions.length < limit) extend([...rows, order]);
    }
  }
  extend([]);
  return solutions;
}
