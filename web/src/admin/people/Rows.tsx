import { type ReactNode, useState } from "react";
import { Button, Row, Table } from "../../design";
import { useText } from "./text";

const STEP = 25;

/** A long table that shows its first rows, and more on request. */
export function Rows(props: {
  label: string;
  className?: string;
  headings: string[];
  children: ReactNode[][];
}) {
  const t = useText();
  const [shown, show] = useState(STEP);
  return (
    <>
      <Table label={props.label}>
        <thead>
          <tr>
            {props.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={props.className}>
          {props.children.slice(0, shown).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {props.children.length > shown && (
        <Row justify="center">
          <Button onPress={() => show(shown * 4)}>{t("import.more")}</Button>
        </Row>
      )}
    </>
  );
}
