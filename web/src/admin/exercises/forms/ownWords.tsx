import {
  byId,
  type Controlled,
  fieldsOf,
  idAt,
  keywordsOf,
  numberOf,
  type TypeForm,
} from "../form";
import { Amount, Keywords, Line, Paragraph } from "../parts/Entries";
import { List } from "../parts/List";
import { useText } from "../text";

function Question(props: Controlled<string>) {
  const t = useText();
  return <Paragraph {...props} label={t("fields.question")} rows={2} path="content.question" />;
}

export const essay: TypeForm<
  "tribunal_opiniones" | "debate_digital",
  { question: string; keywords: string; words: string }
> = {
  // Fewer than the graders' own defaults, since most learners type on a phone.
  blank: { question: "", keywords: "", words: "50" },
  read: ({ content, solution }) => ({
    question: content.question,
    keywords: solution.keywords.join(", "),
    words: String(solution.min_words),
  }),
  write: ({ question, keywords, words }) => ({
    content: { question },
    solution: { keywords: keywordsOf(keywords), min_words: numberOf(words) },
  }),
  Fields: function EssayFields(props) {
    const t = useText();
    const field = fieldsOf(props);
    return (
      <>
        <Question {...field("question")} />
        <Keywords {...field("keywords")} path="solution.keywords" />
        <Amount {...field("words")} label={t("fields.minWords")} path="solution.min_words" />
      </>
    );
  },
};

const NO_VIEW = { who: "", keywords: "" };

export const matrix: TypeForm<
  "matriz_perspectivas",
  { question: string; views: (typeof NO_VIEW)[]; shortest: string }
> = {
  blank: { question: "", views: [NO_VIEW, NO_VIEW], shortest: "50" },
  read: ({ content, solution }) => ({
    question: content.question,
    views: content.perspectives.map((who, at) => ({
      who,
      keywords: solution.perspectiveKeywords[idAt(at)]?.join(", ") ?? "",
    })),
    shortest: String(solution.min_chars_per_cell),
  }),
  write: ({ question, views, shortest }) => ({
    content: { question, perspectives: views.map(({ who }) => who) },
    solution: {
      requiredPerspectives: views.map((_, at) => idAt(at)),
      perspectiveKeywords: byId(views, ({ keywords }) => keywordsOf(keywords)),
      min_chars_per_cell: numberOf(shortest),
    },
  }),
  Fields: function MatrixFields(props) {
    const t = useText();
    const field = fieldsOf(props);
    return (
      <>
        <Question {...field("question")} />
        <List
          {...field("views")}
          noun="view"
          path="content.perspectives"
          fresh={NO_VIEW}
          least={2}
          most={8}
          framed
        >
          {(view, at) => (
            <>
              <Line
                {...fieldsOf(view)("who")}
                label={t("fields.who")}
                path={`content.perspectives.${at}`}
              />
              <Keywords
                {...fieldsOf(view)("keywords")}
                description={t("fields.viewKeywordsHint")}
                path={`solution.perspectiveKeywords.${idAt(at)}`}
              />
            </>
          )}
        </List>
        <Amount
          {...field("shortest")}
          label={t("fields.minChars")}
          path="solution.min_chars_per_cell"
        />
      </>
    );
  },
};

// Only `skillnet grade` reads an exercise's own formats, so the form passes them through.
const FORMATS = ["mp3", "wav", "ogg"];

export const podcast: TypeForm<
  "podcast_argumentativo",
  { question: string; shortest: string; longest: string; size: string; formats: string[] }
> = {
  blank: { question: "", shortest: "30", longest: "120", size: "50", formats: FORMATS },
  read: ({ content, solution }) => ({
    question: content.question,
    shortest: String(solution.min_duration_seconds),
    longest: String(solution.max_duration_seconds),
    size: String(solution.max_size_mb),
    formats: solution.allowed_formats,
  }),
  write: ({ question, shortest, longest, size, formats }) => ({
    content: { question },
    solution: {
      min_duration_seconds: numberOf(shortest),
      max_duration_seconds: numberOf(longest),
      max_size_mb: numberOf(size),
      allowed_formats: formats,
    },
  }),
  Fields: function PodcastFields(props) {
    const t = useText();
    const field = fieldsOf(props);
    return (
      <>
        <Question {...field("question")} />
        <Amount
          {...field("shortest")}
          label={t("fields.minSeconds")}
          path="solution.min_duration_seconds"
        />
        <Amount
          {...field("longest")}
          label={t("fields.maxSeconds")}
          path="solution.max_duration_seconds"
        />
        <Amount {...field("size")} label={t("fields.maxSize")} path="solution.max_size_mb" />
      </>
    );
  },
};
