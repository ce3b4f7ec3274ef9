import type { Budget } from "../solving/budget.ts";
import { CdclSolver, type Clause, type Literal, TRUE } from "../solving/cdcl.ts";
import { refused, taken } from "./clauses.ts";
import type { Neighbours } from "./graph.ts";

/** Clause learning in which "one colour a node" and the edges are rules rather than clauses. */
export class CdclSearch extends CdclSolver {
  private readonly neighbours: Neighbours;
  private readonly colours: number;

  constructor(neighbours: Neighbours, colours: number, clauses: Clause[], budget: Budget) {
    super(neighbours.length * colours, budget);
    this.neighbours = neighbours;
    this.colours = colours;
    for (const clause of clauses) this.require(clause);
  }

  /** Goes on to a colouring, to `null` if there is none, or to `undefined` when steps run out. */
  run(): number[] | null | undefined {
    const found = this.findNext();
    if (!found) return found === false ? null : undefined;
    return this.neighbours.map((_, node) => {
      let colour = 0;
      while (this.truth[taken(node * this.colours + colour)] !== TRUE) colour++;
      return colour;
    });
  }

  /** A node that takes a colour loses its others, and its neighbours lose that one. */
  protected infer(literal: Literal): Clause | undefined {
    const choice = literal >> 1;
    if (literal !== taken(choice)) return undefined;
    const { colours } = this;
    const colour = choice % colours;
    const others = this.neighbours[(choice - colour) / colours];
    this.budget.work += colours + others.length;
    for (let rival = choice - colour; rival < choice - colour + colours; rival++) {
      if (rival !== choice && !this.refuse(rival, choice)) return [refused(rival), refused(choice)];
    }
    for (let index = 0; index < others.length; index++) {
      const rival = others[index] * colours + colour;
      if (!this.refuse(rival, choice)) return [refused(rival), refused(choice)];
    }
    return undefined;
  }

  protected explain(literal: Literal, choice: number): Clause {
    return [literal, refused(choice)];
  }

  protected override explainAnyTime = this.explain;

  protected firstValue(): number {
    return 1;
  }

  private refuse(rival: number, choice: number): boolean {
    const truth = this.truth[taken(rival)];
    if (truth === 0) this.imply(refused(rival), choice);
    return truth !== TRUE;
  }
}
