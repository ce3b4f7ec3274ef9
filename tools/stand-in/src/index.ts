export type { OptionValue, OptionValues } from "./command-data.ts";
export { buttonsOf, embedTexts, flatten, selectsOf, textOf } from "./contents.ts";
export { type DatabaseProxy, startDatabaseProxy } from "./database-proxy.ts";
export type { Exchange } from "./exchange.ts";
export type { Fault } from "./faults.ts";
export type { Person } from "./person.ts";
export { isSubcommand } from "./rules/commands.ts";
export { type StandIn, startStandIn } from "./stand-in.ts";
export type { Command, CommandOption, Component, Guild, Message, Modal, Upload } from "./types.ts";
