export { QuizContext } from "./context";
export { Figures, WholeSection } from "./FromTheManual";
export { countBlocks, LessonView } from "./LessonView";
export { Markdown } from "./Markdown";
export { byPassage, Passage, SourceText } from "./SourceText";
export { LessonOrigin, ManualFacts, Quote, TakenBack, Writing } from "./Provenance";
export { useWriting } from "./useWriting";
