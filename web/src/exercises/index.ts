export { answerToSend, type ExerciseAnswer } from "./answers";
export { Solution } from "./card/Solution";
export { Exercise } from "./Exercise";
export { ExercisePlayer } from "./ExercisePlayer";
export { useText as useExerciseText } from "./text";
