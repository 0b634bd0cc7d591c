export { QuizContext } from "./context";
export { Figures, WholeSection } from "./FromTheManual";
export { countBlocks, LessonView } from "./LessonView";
export { Markdown } from "./Markdown";
export { LessonOrigin, ManualFacts, Quote, Writing } from "./Provenance";
export { byPassage, Passage, SourceText } from "./SourceText";
export { useWriting } from "./useWriting";
