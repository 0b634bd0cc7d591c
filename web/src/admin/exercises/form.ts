import type { ComponentType } from "react";
import type { Schemas } from "../../api/client";

export type Written = Schemas["ExercisePreview"]["exercise"];
export type TypeName = Written["type"];
type Of<Type extends TypeName> = Extract<Written, { type: Type }>;

export interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** The part of an exercise that is its type's own. The editor holds the rest. */
interface Own<Type extends TypeName> {
  content: Omit<Of<Type>["content"], "instruction" | "passage" | "picture">;
  solution: Omit<Of<Type>["solution"], "explanation">;
}

/** How one type is written. A draft keeps answers beside their questions, and has no ids. */
export interface TypeForm<Type extends TypeName, Draft> {
  blank: Draft;
  read(written: Own<Type>): Draft;
  write(draft: Draft): Own<Type>;
  Fields: ComponentType<Controlled<Draft>>;
}

/** Gives `field(name)`, the props that tie a control to one field of an object. */
export function fieldsOf<Value>({ value, onChange }: Controlled<Value>) {
  return <Name extends keyof Value>(name: Name): Controlled<Value[Name]> => ({
    value: value[name],
    onChange: (part) => onChange({ ...value, [name]: part }),
  });
}

/** The server knows each part by its position, from 1. */
export const idAt = (index: number) => String(index + 1);

export function byId<Part, Value>(parts: Part[], pick: (part: Part) => Value) {
  return Object.fromEntries(parts.map((part, index) => [idAt(index), pick(part)]));
}

const filled = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);

export const linesOf = (text: string) => filled(text.split("\n"));

/** A comma between digits belongs to a figure. */
export const keywordsOf = (text: string) => filled(text.split(/[\n;]|,(?!\d)|(?<!\d),/));

/** What is no number is sent as null, which the server refuses at its field. */
export const numberOf = (text: string) => (text.trim() ? Number(text.replace(",", ".")) : NaN);
