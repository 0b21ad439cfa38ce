import './author-bar.css';
import './authoring.css';
import './steps.css';

export { AuthorBar } from './author-bar.tsx';
export { ExercisePanel } from './exercise-panel.tsx';
export { makeExercise } from './make-exercise.ts';
