// Every glyph is drawn about the origin, for a cell 100 units wide.
import type { Pen } from "../look.ts";
import { circle, type Figure, line, ORIGIN, path, type Segment } from "../scene/scene.ts";

export function crown(ink: string): Figure[] {
  const solid = { fill: ink, stroke: ink, lineWidth: 3 };
  const body: Segment[] = [
    ["M", -19, 13],
    ["L", -26, -11],
    ["C", -20, -3, -14, 0, -11, -1],
    ["C", -7, -2, -3, -11, 0, -20],
    ["C", 3, -11, 7, -2, 11, -1],
    ["C", 14, 0, 20, -3, 26, -11],
    ["L", 19, 13],
    ["Z"],
  ];
  return [
    path(body, solid),
    path(line(-18, 22, 18, 22), { stroke: ink, lineWidth: 6 }),
    circle({ x: -27, y: -13 }, 4.5, { fill: ink }),
    circle({ x: 0, y: -22 }, 5, { fill: ink }),
    circle({ x: 27, y: -13 }, 4.5, { fill: ink }),
  ];
}

export function cross(ink: string, reach = 9, lineWidth = 4): Figure[] {
  const strokes = [...line(-reach, -reach, reach, reach), ...line(reach, -reach, -reach, reach)];
  return [path(strokes, { stroke: ink, lineWidth })];
}

export function sign(equal: boolean, ink: string): Figure[] {
  if (!equal) return cross(ink, 7, 4);
  return [
    path([...line(-8, -4.5, 8, -4.5), ...line(-8, 4.5, 8, 4.5)], { stroke: ink, lineWidth: 4 }),
  ];
}

/** Without colour, a given is solid and the player's is hollow. */
export function sun({ ink, bold, theme }: Pen): Figure[] {
  const rays = Array.from({ length: 8 }, (_, ray) => {
    const [x, y] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    return line(x * 24.5, y * 24.5, x * 30, y * 30);
  });
  const [fill, stroke] = theme.coloured ? ["#ffbb2e", "#e8890c"] : [bold ? ink : undefined, ink];
  return [
    path(rays.flat(), { stroke, lineWidth: theme.coloured ? 5 : 3.5 }),
    circle(ORIGIN, 16.5, { fill, stroke, lineWidth: 3 }),
  ];
}

export function moon({ ink, bold, theme }: Pen): Figure[] {
  const crescent: Segment[] = [
    ["M", -3, -26],
    ["C", -16, -24, -25, -13, -25, 0],
    ["C", -25, 14.5, -13.5, 26, 1, 26],
    ["C", 13, 26, 23.5, 17.5, 26, 6],
    ["C", 17.5, 12, 6, 11, -1.5, 3],
    ["C", -9, -5, -9.5, -17, -3, -26],
    ["Z"],
  ];
  const [fill, stroke] = theme.coloured ? ["#5b93f0", "#2f66cf"] : [bold ? ink : undefined, ink];
  return [path(crescent, { fill, stroke, lineWidth: 3 })];
}
