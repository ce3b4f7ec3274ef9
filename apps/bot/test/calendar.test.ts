import { describe, expect, test } from "vitest";
import { readKinds, readTime, readZone, suggestKinds } from "../src/commands/setup-options.ts";
import {
  dayStart,
  gradeOf,
  numberAt,
  numbersFrom,
  numbersPossiblyLive,
  UTC_CALENDAR,
} from "../src/daily/calendar.ts";
import { daysLostTo, streakOf } from "../src/daily/streaks.ts";

const at = Date.parse;
const calendar = (postTime, zone) => ({ postTime, zone, leastNumber: 1 });
const numberOf = (date) => numberAt(UTC_CALENDAR, at(date));

describe("the calendar", () => {
  test("numbers days from a fixed Monday, and rises through the week", () => {
    expect([numberOf("2024-01-01"), numberOf("2027-01-04")]).toEqual([1, 1100]);
    expect(numbersFrom(1100, 1106).map(gradeOf).join()).toBe(
      "easy,easy,medium,medium,hard,hard,expert",
    );
  });

  test.each([
    ["02:30", "2027-03-13", "2027-03-13T07:30Z"],
    ["02:30", "2027-03-14", "2027-03-14T07:30Z"],
    ["02:30", "2027-03-15", "2027-03-15T06:30Z"],
    ["01:30", "2027-11-07", "2027-11-07T05:30Z"],
    ["01:30", "2027-11-08", "2027-11-08T06:30Z"],
  ])("%s in New York on %s is %s", (time, date, instant) => {
    expect(dayStart(calendar(time, "America/New_York"), numberOf(date))).toBe(at(instant));
  });

  test.each([
    ["01:45", "America/New_York"],
    ["02:15", "Australia/Lord_Howe"],
    ["00:00", "America/Santiago"],
    ["23:30", "America/Nuuk"],
    ["00:00", "Pacific/Kiritimati"],
    ["23:59", "Pacific/Pago_Pago"],
  ])("at %s in %s, every day of a year begins once", (time, zone) => {
    const local = calendar(time, zone);
    for (const number of numbersFrom(1100, 1465)) {
      const start = dayStart(local, number);
      expect([numberAt(local, start - 1), numberAt(local, start)]).toEqual([number - 1, number]);
      expect(numbersPossiblyLive(start)).toContain(number);
      expect(numbersPossiblyLive(start - 1)).toContain(number - 1);
    }
  });
});

describe("streaks", () => {
  test.each([
    ["nothing solved", [], [], { current: 0, best: 0 }],
    ["today is still open", [8, 9], [], { current: 2, best: 2 }],
    ["yesterday was missed", [6, 7, 8], [], { current: 0, best: 3 }],
    ["a gap", [3, 4, 5, 9, 10], [], { current: 2, best: 3 }],
    ["an excused gap", [6, 7, 10], [8, 9], { current: 3, best: 3 }],
    ["a gap only partly excused", [6, 7, 10], [8], { current: 1, best: 2 }],
    ["tomorrow's, solved further east", [10, 11], [], { current: 2, best: 2 }],
  ])("%s", (_, solved, excused, streak) => {
    expect(streakOf(solved, new Set(excused), 10)).toMatchObject(streak);
  });

  test("an outage excuses the days that it took hours from, and not one that it grazed", () => {
    const outage = { startedAt: at("2027-01-04T13:00Z"), endedAt: at("2027-01-06T09:30Z") };
    expect(daysLostTo([outage], calendar("09:00", "UTC"))).toEqual([1100, 1101]);
  });
});

describe("the options of /setup", () => {
  test.each([
    ["9", "09:00"],
    ["9:05", "09:05"],
    [" 21.30 ", "21:30"],
    ["0930", "09:30"],
    ["6:30 PM", "18:30"],
    ["12am", "00:00"],
  ])("reads the time %j", (typed, time) => expect(readTime(typed)).toBe(time));

  test.each(["25:00", "9:60", "noonish", ""])("refuses the time %j", (typed) => {
    expect(() => readTime(typed)).toThrow("not a time of day");
  });

  test("takes a zone by name or city, but no offset or abbreviation", () => {
    expect(["new york", "europe/paris", "utc", "Kolkata"].map(readZone)).toEqual([
      "America/New_York",
      "Europe/Paris",
      "UTC",
      "Asia/Kolkata",
    ]);
    for (const typed of ["+02:00", "EST", "Mars/Olympus", ""]) {
      expect(() => readZone(typed)).toThrow("not a named time zone");
    }
  });

  test("reads and completes a list of kinds", () => {
    expect(readKinds("Tango, queens and tango")).toEqual(["tango", "queens", "tango"]);
    expect(readKinds("Star Battle, Mini Sudoku")).toEqual(["stars", "mini-sudoku"]);
    expect(readKinds("all")).toContain("sudoku");
    expect(() => readKinds("queens, chess")).toThrow("Name any of");
    expect(suggestKinds("queens, sk")).toEqual(["queens, skyscrapers", "all"]);
  });
});
