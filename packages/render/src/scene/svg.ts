import type { Figure, Paint, Scene, Segment } from "./scene.ts";
import { baselineOf, FONT_FAMILIES, plainText, weightOf } from "./type.ts";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Makes one SVG element, from words or from the elements within it. */
export type ElementMaker<T> = (name: string, attributes: Attributes, content?: string | T[]) => T;

function escaped(words: string): string {
  return plainText(words).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function markup(name: string, attributes: Attributes, content?: string | string[]): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    opening += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  if (content === undefined) return `<${opening}/>`;
  const gap = name === "svg" ? "\n" : "";
  const inside = typeof content === "string" ? escaped(content) : ["", ...content, ""].join(gap);
  return `<${opening}>${inside}</${name}>`;
}

function painted({ fill, stroke, lineWidth, opacity }: Paint): Attributes {
  return { fill, stroke, "stroke-width": stroke && lineWidth, opacity };
}

function pathData(segments: readonly Segment[]): string {
  return segments.map(([command, ...values]) => command + values.map(rounded).join(" ")).join("");
}

function figureElement<T>(figure: Figure, element: ElementMaker<T>): T {
  if (figure.type === "path") {
    return element("path", { d: pathData(figure.segments), ...painted(figure) });
  }
  const { x, y } = figure;
  switch (figure.type) {
    case "rect": {
      const { width, height, radius } = figure;
      return element("rect", { x, y, width, height, rx: radius, ...painted(figure) });
    }
    case "circle":
      return element("circle", { cx: x, cy: y, r: figure.radius, ...painted(figure) });
    case "text": {
      const { size, fill, align = "middle" } = figure;
      const font = { "font-size": size, "font-weight": weightOf(figure), "text-anchor": align };
      return element("text", { x, y: baselineOf(figure), fill, ...font }, figure.text);
    }
    case "group": {
      const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(figure.scale)})`;
      return element(
        "g",
        { transform },
        figure.figures.map((inner) => figureElement(inner, element)),
      );
    }
  }
}

/** A scene's SVG, in whatever form `element` makes: text, or the nodes of a page. */
export function sceneElement<T>(scene: Scene, element: ElementMaker<T>): T {
  const { width, height, background, description, figures } = scene;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    width,
    height,
    role: description && "img",
    "aria-label": description,
    fill: "none",
    "font-family": FONT_FAMILIES,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const paper = background ? [element("rect", { width, height, fill: background })] : [];
  return element("svg", root, [
    ...paper,
    ...figures.map((figure) => figureElement(figure, element)),
  ]);
}

/** A document that stands alone, and has no ids or styles to clash with a page that holds it. */
export function sceneSvg(scene: Scene): string {
  return `${sceneElement(scene, markup)}\n`;
}
