import { BOARDS_PER_PAGE, PAPERS, type PrintOptions } from "@gridwright/render";
import { useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { useFields } from "../storage/fields.ts";
import { NumberField, Select, Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";

const DEFAULTS = {
  title: "",
  /** 0 leaves it to the layout. */
  perPage: 0,
  firstNumber: 1,
  answers: true,
  example: false,
  colour: false,
  classroom: true,
};

const PAPER_NAMES = Object.keys(PAPERS) as (keyof typeof PAPERS)[];
const LAST_NUMBER = 99_999;

const localPaper = () => (/-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4");

/** How the pages look. It is remembered from one visit to the next. */
export function usePageSetup(book: boolean) {
  const { settings } = usePreferences();
  const [setup, change] = useFields("print", DEFAULTS);
  const paper = PAPER_NAMES.find((name) => name === settings.paper) ?? localPaper();
  const options = useMemo<PrintOptions>(
    () => ({
      paper,
      book,
      title: setup.title.trim(),
      perPage: BOARDS_PER_PAGE.find((count) => count === setup.perPage),
      firstNumber: setup.firstNumber,
      example: setup.example,
      theme: setup.colour ? "light" : "print",
      nameLine: setup.classroom && !book,
      permission: setup.classroom && !book,
    }),
    [setup, paper, book],
  );
  return { setup, change, paper, options };
}

export function PagesCard({ setup, change, paper, options }: ReturnType<typeof usePageSetup>) {
  const preferences = usePreferences();
  const option = (name: "answers" | "example" | "colour" | "classroom", label: string) => (
    <Switch label={label} on={setup[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <Card title="Pages">
      <div class="fields">
        <label class="field wide">
          Title
          <input
            type="text"
            maxLength={200}
            value={setup.title}
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        </label>
        <NumberField
          label="First number"
          value={setup.firstNumber}
          most={LAST_NUMBER}
          onChange={(firstNumber) => change({ firstNumber })}
        />
      </div>
      <div class="fields">
        <Select
          label="Paper"
          options={PAPER_NAMES}
          value={paper}
          nameOf={(name) => PAPERS[name].title}
          onChange={(name) => preferences.change({ paper: name })}
        />
        <Select
          label="Boards a page"
          options={[0, ...BOARDS_PER_PAGE]}
          value={setup.perPage}
          nameOf={(count) => String(count || "Automatic")}
          onChange={(perPage) => change({ perPage })}
        />
      </div>
      <div>
        {option("answers", "Answers, on their own pages")}
        {option("example", "A worked first step")}
        {option("colour", "Colour")}
        {!options.book && option("classroom", "Name, date and permission to copy")}
      </div>
    </Card>
  );
}
