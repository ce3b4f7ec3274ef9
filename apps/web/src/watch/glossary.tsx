import { Card } from "../ui/layout.tsx";

const TERMS = {
  Variable: "A thing to decide, such as the colour of a state.",
  Domain: "The values that a variable may take.",
  Constraint: "A rule between variables, such as that neighbours differ in colour.",
  "Legal value": "A value that breaks no constraint with the values assigned so far.",
  Assigned: "The legal values that were tried. Each is a node of a textbook's search tree.",
  Rejected:
    "The values that were tested and found illegal. Inference removes these before they are reached.",
  Backtrack: "Taking back an assignment that led to no solution.",
  Pruning: "Inference removing a value from a domain.",
  MRV: "Minimum remaining values: choose the variable with the fewest legal values, so that a dead end shows early.",
  Degree:
    "How much a variable constrains those that have no value yet. The highest degree breaks a tie in MRV.",
  LCV: "Least constraining value: first try the value that rules out the fewest values elsewhere.",
  "Forward checking": "After each assignment, prune the values that conflict with it.",
  "Arc consistency":
    "Go on pruning until every value that is left has a partner in each of its constraints.",
};

export function Glossary() {
  return (
    <Card title="What the words mean">
      <dl class="glossary">
        {Object.entries(TERMS).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}.</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
