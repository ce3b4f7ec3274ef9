// For Gridwright's own packages. Any release may change what is exported here.
export { checked } from "./render.ts";
export { drawScene } from "./scene/canvas.ts";
