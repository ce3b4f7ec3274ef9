// A week for 4 classes of 15 lessons each, in 20 slots and 3 rooms. Every room is always in use.
import { ConstraintProblem } from "@gridwright/core";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri"];
const PERIODS = 4;
const ROOMS = 3;
const CLASSES = ["7A", "7B", "8A", "8B"];
const LESSONS_A_WEEK = { maths: 4, english: 4, science: 3, history: 2, art: 2 };

const lessons = CLASSES.flatMap((group) =>
  Object.entries(LESSONS_A_WEEK).flatMap(([subject, count]) =>
    Array.from({ length: count }, (_, n) => ({
      name: `${group} ${subject} ${n + 1}`,
      group,
      subject,
    })),
  ),
);
const namesOf = (group?: string, subject?: string) =>
  lessons
    .filter(
      (each) => each.group === (group ?? each.group) && each.subject === (subject ?? each.subject),
    )
    .map(({ name }) => name);
const slots = Array.from({ length: DAYS.length * PERIODS }, (_, slot) => slot);
const dayOf = (slot: number) => Math.floor(slot / PERIODS);

// The rooms are alike, so it is enough to choose each lesson's slot.
const week = ConstraintProblem.over(namesOf(), slots);
week.eachAtMost(namesOf(), ROOMS).named(`there are ${ROOMS} rooms`);
for (const group of CLASSES) week.allDifferent(namesOf(group)).named(`${group} is in one place`);
for (const subject of Object.keys(LESSONS_A_WEEK)) {
  week.allDifferent(namesOf(undefined, subject)).named(`${subject} has one teacher`);
  for (const group of CLASSES) {
    week.allDifferent(namesOf(group, subject), dayOf).named(`${subject} is at most once a day`);
  }
}

// Art is better after lunch, so each morning art lesson costs 1.
const isMorning = (slot: number) => Number(slot % PERIODS < PERIODS / 2);
const { solution, cost } = week.minimise(
  namesOf(undefined, "art").map((name) => [isMorning, name]),
);
if (!solution) throw new Error("There is no timetable.");
for (const group of CLASSES) {
  console.log(group);
  for (const [day, label] of DAYS.entries()) {
    const subjects = slots
      .filter((slot) => dayOf(slot) === day)
      .map((slot) => lessons.find((each) => each.group === group && solution[each.name] === slot));
    console.log(
      `  ${label}  ${subjects.map((each) => (each?.subject ?? "-").padEnd(8)).join("")}`.trimEnd(),
    );
  }
}
console.log(`Art lessons in the morning: ${cost}`);

// One wish too many: which rules does it clash with?
week.occurrences(namesOf(undefined, "maths"), (slot) => dayOf(slot) < 2, "=", 0);
week.named("the maths teacher is away until Wednesday");
console.log(`These cannot all hold: ${week.conflict().names?.join("; ")}.`);
