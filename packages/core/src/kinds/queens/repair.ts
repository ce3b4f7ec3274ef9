export { repairRegions as repair } from "../../regions/repair.ts";
