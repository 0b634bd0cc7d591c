import { useMutation } from "@tanstack/react-query";
import { $api, api, type Schemas } from "../../api/client";
import { useDraftWrite } from "./seen";

export type Schema = Schemas["CourseSchemaRead"];
export type SchemaNode = Schemas["SchemaNode"];
export type NodeUpdate = Schemas["NodeUpdate"];

type OfCourse = Pick<Schema, "course_id">;

export function beingPrepared({ preparation }: SchemaNode): boolean {
  return preparation === "pending" || preparation === "stale";
}

export function beingProposed({ proposal }: Schema): boolean {
  return proposal?.status === "pending" || proposal?.status === "running";
}

export function isEditable(schema: Schema): boolean {
  return !schema.archived && !beingProposed(schema);
}

/** Whether learners have had its topics, which edits then wait beside. */
export function wasPublished({ nodes, removed_nodes }: Schema): boolean {
  return removed_nodes.length > 0 || nodes.some(({ published }) => published);
}

/** Whether the open update of the manual has changed this topic's text, or made the topic. */
export function isUpdated({ new_document_id }: Schema, node: SchemaNode): boolean {
  return !!new_document_id && node.has_draft && node.source_document_id === new_document_id;
}

export function tabPath({ course_id }: OfCourse, tab: string, nodeId?: string): string {
  return ["/admin/courses", course_id, tab, nodeId].filter(Boolean).join("/");
}

/** The app requires every topic that holds a rule, where the API's own default does not. */
export function proposeTopics(
  params: { path: OfCourse; query?: { seen: number; tab: string } },
  wish: Partial<Schemas["ProposalRequest"]>,
) {
  const body = { require_rules: true, ...wish };
  return api.POST("/api/v1/courses/{course_id}/schema/propose", { params, body });
}

export function paramsOf({ course_id }: OfCourse) {
  return { path: { course_id } };
}

/** Polls while workers are writing, which also sends again any job that was lost. */
export function useSchema(courseId: string) {
  return $api.useQuery(
    "get",
    "/api/v1/courses/{course_id}/schema",
    { params: { path: { course_id: courseId } } },
    {
      refetchInterval: ({ state: { data } }) =>
        data && (beingProposed(data) || data.nodes.some(beingPrepared)) ? 1500 : false,
    },
  );
}

/** A change to a course, which is read again afterwards whether or not it was accepted. */
export function useCourseWrite<Input = void>(
  write: (input: Input) => Promise<unknown>,
  onDone?: () => void,
) {
  return useMutation({ mutationFn: write, onSuccess: () => onDone?.() });
}

/** Saves the nodes in the order given, dropping prerequisites that are no longer among them. */
export function useSaveNodes(schema: Schema, onDone?: () => void, seen = schema.draft_version) {
  return useDraftWrite(
    seen,
    (query, nodes: NodeUpdate[]) => {
      const ids = new Set(nodes.map(({ id }) => id));
      return api.PUT("/api/v1/courses/{course_id}/schema", {
        params: { ...paramsOf(schema), query },
        body: {
          nodes: nodes.map((node, place) => ({
            ...node,
            position: place + 1,
            prerequisite_node_ids: node.prerequisite_node_ids?.filter((id) => ids.has(id)),
          })),
        },
      });
    },
    onDone,
  );
}
