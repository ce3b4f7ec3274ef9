// What a page and the bot share in order to play one game. It needs no browser.
export { applyChange, type Change, describeAction, isStored, type Stored } from "./changes.ts";
export * from "./protocol.ts";
