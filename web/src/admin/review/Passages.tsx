import { Plus } from "lucide-react";
import { useState } from "react";
import { Button, Fold, QueryView, Row } from "../../design";
import { byPassage, Passage, SourceText } from "../../lesson";
import type { SchemaNode } from "../course/schema";
import { Examples } from "./Examples";
import {
  doubtfulFirst,
  type Fact,
  isKept,
  type Item,
  type Material,
  type Reviewing,
  type Start,
  useFirstShown,
  useMaterial,
} from "./material";
import { QuestionDialog } from "./QuestionDialog";
import styles from "./review.module.css";
import { Rule } from "./Rule";
import { Task } from "./Task";
import { useText } from "./text";

type Props = Pick<Reviewing, "place" | "lang" | "editable"> & { node: SchemaNode };

/** A topic's passages, each once, with its rules and what is asked about them. */
export function Passages(props: Props) {
  const query = useMaterial(props.place);
  return (
    <QueryView query={query}>{(material) => <Loaded {...{ material, ...props }} />}</QueryView>
  );
}

function Loaded({ node, ...props }: Props & { material: Material }) {
  const { place, material, lang, editable } = props;
  const t = useText();
  // Held here, so that the dialog and its text outlast a question that a colleague removes.
  const [opened, onEdit] = useState<Item | Start>();
  const [firstFacts] = useState(material.facts);
  const [firstKept] = useState(() => firstFacts.filter((fact) => isKept(material, fact)));
  const firstItems = useFirstShown(material.items);
  const checked = node.proof === "check";
  const shared = { ...props, onEdit };
  const itemsOn = ({ id }: Fact) =>
    checked ? firstItems.filter((first) => ruleOf(material, first) === id) : undefined;
  const isDoubtful = (fact: Fact) =>
    [firstFacts.find(({ id }) => id === fact.id), ...(itemsOn(fact) ?? [])].some(
      (each) => each?.flags?.length,
    );
  const lacking = node.shortfalls.flatMap(({ params }) => String(params.fact_ids).split(", "));
  const passages = doubtfulFirst(byPassage(material.sections, material.facts), (facts) =>
    facts.some(isDoubtful),
  );
  const kept = passages.filter((facts) =>
    facts.every(({ id }) => firstKept.some((fact) => fact.id === id)),
  );
  const card = ([first, ...others]: Fact[]) =>
    first && (
      <article
        key={first.id}
        className={styles.passage}
        data-asked={[first, ...others].some((fact) => itemsOn(fact)?.length) || undefined}
      >
        <div className={styles.source}>
          <Passage
            sections={material.sections}
            fact={first}
            {...{ others, lang }}
            manual={material}
          />
        </div>
        <div>
          {doubtfulFirst([first, ...others], isDoubtful).map((fact) => (
            <Rule
              key={fact.id}
              fact={fact}
              firstShown={itemsOn(fact)}
              lacksStatements={lacking.includes(fact.id)}
              isAlone={others.length === 0}
              {...shared}
            />
          ))}
        </div>
      </article>
    );
  return (
    <>
      <Task node={node} material={material} />
      {passages.filter((facts) => !kept.includes(facts)).map(card)}
      <Examples {...shared} notices={node.notices} />
      {editable && checked && material.sections.length > 0 && (
        <Row gap={2}>
          <Button size="sm" icon={Plus} onPress={() => onEdit({ item_type: "true_false" })}>
            {t("statement.add")}
          </Button>
          <Button size="sm" icon={Plus} onPress={() => onEdit({ item_type: "test" })}>
            {t("question.add")}
          </Button>
        </Row>
      )}
      {kept.length > 0 && <Fold title={t("kept", { count: kept.length })}>{kept.map(card)}</Fold>}
      <Fold title={t("wholeSource")} startsOpen={passages.length === 0}>
        <SourceText sections={material.sections} facts={material.facts} lang={lang} />
      </Fold>
      {opened && (
        <QuestionDialog {...{ place, material, opened }} onClose={() => onEdit(undefined)} />
      )}
    </>
  );
}

/** An edit may have moved it to another rule. */
function ruleOf({ items }: Material, first: Item): string {
  return (items.find(({ item_id }) => item_id === first.item_id) ?? first).fact_id;
}
